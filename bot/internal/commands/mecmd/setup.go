package mecmd

import (
	"cmp"
	"errors"

	"umpire/app"
	"umpire/app/accounts"
	"umpire/app/delivery"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/show"
)

func setUp(c *commands.Call) (chat.Reply, error) {
	if accounts.MaySetUp(c.Actor()) != nil {
		return chat.Reply{}, commands.Refusef("Only someone with the Manage Server permission can use /setup.")
	}
	server, err := c.Accounts.Server(c.Server)
	if err != nil {
		return chat.Reply{}, err
	}
	if channel := cmp.Or(app.ChannelID(c.Option("channel")), server.Channel, c.Home()); channel != server.Channel {
		server.Channel, server.Notice = channel, ""
	}
	// A channel that cannot be asked about is reported below, when the notice fails.
	if venue, err := c.Venue(server.Channel); err == nil && venue.Kind != chat.TextChannel {
		return chat.Reply{}, commands.RequireTextChannel(server.Channel, venue.Kind)
	}
	server.Organisers = cmp.Or(app.RoleID(c.Option("organisers")), server.Organisers)

	notice := chat.Message{Text: chat.Lines(
		chat.Join(chat.Plain("Umpire runs this server's leagues here. Organisers are "), show.Organisers(server), chat.Plain(".")),
		c.Usage("league join", "league standings", "game new"),
	)}
	_, trouble := c.Poster.KeepPosted(c.Context, server.Channel, &server.Notice, delivery.Key("setup-"+c.ID), notice)
	if trouble == nil {
		trouble = c.Poster.Platform.Pin(c.Context, server.Channel, server.Notice)
	}
	if _, isFault := errors.AsType[*delivery.Fault](trouble); trouble != nil && !isFault {
		return chat.Reply{}, trouble
	}
	err = c.Accounts.SetUp(c.Req(), server)
	return chat.Say(
		chat.Join(chat.Plain("New leagues will run in "), show.ChannelLink(server.Channel), chat.Plain(".")),
		chat.Join(chat.Plain("Organisers are "), show.Organisers(server), chat.Plain(".")),
		permissionReport(c, server.Channel, trouble),
	), err
}

// permissionReport can list all that is missing only for the channel that the command was typed in.
func permissionReport(c *commands.Call, channel app.ChannelID, trouble error) chat.Text {
	var faults []chat.Text
	if channel == c.Home() {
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
