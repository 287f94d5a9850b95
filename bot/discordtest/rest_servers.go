package discordtest

// botRole is the role that the invite link makes. It holds the usual permissions, and channels overwrite them.
const botRole ID = "100000000000000001"

func (d *Discord) inServer(serve func(*Server) any) endpoint {
	return func(c *call) (any, *apiError) {
		server := d.servers[ID(c.PathValue("guild_id"))]
		if server == nil || server.removed {
			return nil, errUnknownServer
		}
		return serve(server), nil
	}
}

// listRoles starts with @everyone, which has the server's id.
func listRoles(s *Server) any {
	return []object{{"id": s.ID, "permissions": ViewChannel.wire()}, {"id": botRole, "permissions": usualPermissions.wire()}}
}

func botMember(*Server) any {
	return object{"user": object{"id": BotID, "bot": true}, "roles": []ID{botRole}}
}

// overwrites denies to everyone and allows to the bot's role, as servers usually do.
func (c *Channel) overwrites() []object {
	return []object{
		{"id": c.server.ID, "type": 0, "allow": "0", "deny": (usualPermissions &^ c.permissions).wire()},
		{"id": botRole, "type": 0, "allow": (c.permissions &^ usualPermissions).wire(), "deny": "0"},
	}
}
