package commands

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/store"
)

func setupCommand() command {
	return command{
		Command: chat.Command{Name: "setup", About: "Pick the league channel and the organiser role, and check my permissions", ForManagers: true, Options: []chat.Option{
			{Name: "channel", About: "Where leagues are run (default: as before, or else here)", Kind: chat.ChannelOption},
			{Name: "organisers", About: "The role that runs leagues and decides rulings", Kind: chat.RoleOption},
		}},
		run: setUpServer,
	}
}

func loadServer(tx *store.Tx, id chat.ServerID) (records.Server, error) {
	server, _, err := records.Servers.Find(tx, records.KeyOf(id))
	return server, err
}

func (s *Service) server(id chat.ServerID) (records.Server, error) {
	return records.Read(s.Store, func(tx *store.Tx) (records.Server, error) { return loadServer(tx, id) })
}

// isOrganiser reports whether the caller has the organiser role or manages the server.
func (c *call) isOrganiser() (bool, error) {
	server, err := c.server(c.Server)
	return c.organises(server), err
}

func (c *call) organises(server records.Server) bool {
	return c.From.Manager || server.Organisers != "" && slices.Contains(c.From.Roles, server.Organisers)
}

// requireOrganiser refuses anyone else. The deed completes "Only an organiser can".
func (c *call) requireOrganiser(deed string) error {
	if is, err := c.isOrganiser(); is || err != nil {
		return err
	}
	server, err := c.server(c.Server)
	if err != nil {
		return err
	}
	return &declined{Text: chat.Join(chat.Plainf("Only an organiser can %s. Organisers are ", deed), organisers(server), chat.Plain("."))}
}

func organisers(server records.Server) chat.Text {
	if server.Organisers == "" {
		return chat.Plain("those who manage the server, until /setup names a role")
	}
	return chat.Join(chat.RoleMention(server.Organisers), chat.Plain(" and those who manage the server"))
}

func setUpServer(c *call) (chat.Reply, error) {
	if !c.From.Manager {
		return chat.Reply{}, refusef("Only someone with the Manage Server permission can use /setup.")
	}
	server, err := c.server(c.Server)
	if err != nil {
		return chat.Reply{}, err
	}
	if channel := cmp.Or(chat.ChannelID(c.option("channel")), server.Channel, c.home()); channel != server.Channel {
		server.Channel, server.Notice = channel, ""
	}
	// A channel that cannot be asked about is reported below, when the notice fails.
	if venue, err := c.venue(server.Channel); err == nil && venue.Kind != chat.TextChannel {
		return chat.Reply{}, requireTextChannel(server.Channel, venue.Kind)
	}
	server.Organisers = cmp.Or(chat.RoleID(c.option("organisers")), server.Organisers)

	notice := chat.Message{Text: chat.Lines(
		chat.Join(chat.Plain("Umpire runs this server's leagues here. Organisers are "), organisers(server), chat.Plain(".")),
		c.usage("league join", "league standings", "game new"),
	)}
	_, trouble := c.keepPosted(c.ctx, server.Channel, &server.Notice, chat.PostKey("setup-"+c.ID), notice)
	if trouble == nil {
		trouble = c.Platform.Pin(c.ctx, server.Channel, server.Notice)
	}
	if _, isFault := errors.AsType[*chat.Fault](trouble); trouble != nil && !isFault {
		return chat.Reply{}, trouble
	}
	err = c.update(c.receipt(), func(tx *store.Tx) error { return records.Servers.Put(tx, records.KeyOf(c.Server), server) })
	return say(
		chat.Join(chat.Plain("New leagues will run in "), channelLink(server.Channel), chat.Plain(".")),
		chat.Join(chat.Plain("Organisers are "), organisers(server), chat.Plain(".")),
		c.permissionReport(server.Channel, trouble),
	), err
}

// permissionReport can list all that is missing only for the channel that the command was typed in.
func (c *call) permissionReport(channel chat.ChannelID, trouble error) chat.Text {
	var faults []chat.Text
	if channel == c.home() {
		for _, permission := range c.Missing {
			faults = append(faults, chat.Plainf("⚠ I lack the permission %s.", permission))
		}
	}
	if trouble != nil {
		faults = append(faults, chat.Plainf("⚠ I could not post and pin a notice there: %v", trouble))
	}
	switch {
	case faults != nil:
		return chat.Lines(chat.Lines(faults...), chat.Plain("Grant that in the channel's settings, then use /setup again."))
	case channel != c.Channel:
		return chat.Plain("I can post and pin there. Use /setup in that channel to check threads and pictures too.")
	}
	return chat.Join(chat.Plain("I have every permission that I need. Next: "), chat.Code("/league create"))
}

// keepPosted edits a standing message, or posts it and sets its id if there is none or it was deleted.
func (s *Service) keepPosted(ctx context.Context, in chat.ChannelID, id *chat.MessageID, key chat.PostKey, m chat.Message) (fresh bool, err error) {
	if *id != "" {
		if err := s.Platform.Edit(ctx, in, *id, m); !isFault(err, chat.MessageGone) {
			return false, err
		}
	}
	*id, err = s.Platform.Post(ctx, in, key, m)
	return err == nil, err
}
