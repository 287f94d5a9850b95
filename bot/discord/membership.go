package discord

import (
	"encoding/json"
	"sync"

	"github.com/bwmarrin/discordgo"

	"umpire/app"
)

// membership is the servers that each shard has said that the bot is in.
type membership struct {
	mu     sync.Mutex
	shards map[shard]map[app.ServerID]bool
}

func (m *membership) note(from shard, event string, data json.RawMessage) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	type presence struct {
		ID          app.ServerID
		Unavailable bool
	}
	servers := m.shards[from]
	switch {
	case event == "READY":
		return decoded(data, func(ready struct{ Guilds []presence }) {
			if m.shards == nil {
				m.shards = map[shard]map[app.ServerID]bool{}
			}
			m.shards[from] = map[app.ServerID]bool{}
			for _, s := range ready.Guilds {
				m.shards[from][s.ID] = true
			}
		})
	case servers != nil && (event == "GUILD_CREATE" || event == "GUILD_DELETE"):
		return decoded(data, func(s presence) { servers[s.ID] = event == "GUILD_CREATE" || s.Unavailable })
	}
	return nil
}

// InServer reports whether the bot is in a server. That is known only while it
// is connected, and never of a server that is not Discord's.
func (c *Client) InServer(server app.ServerID) (member, known bool) {
	if _, err := discordgo.SnowflakeTimestamp(string(server)); err != nil || !c.Connected() {
		return false, false
	}
	if c.byHTTP() {
		return c.askInServer(server)
	}
	c.members.mu.Lock()
	defer c.members.mu.Unlock()
	for from, servers := range c.members.shards {
		member, known = member || servers[server], from.count == len(c.members.shards)
	}
	return member, known
}
