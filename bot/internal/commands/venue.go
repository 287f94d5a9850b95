package commands

import (
	"errors"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
	"umpire/bot/internal/show"
	"umpire/internal/names"
)

// Venue describes a channel. A request describes only the one that it came from, and not a thread's parent.
func (c *Call) Venue(channel app.ChannelID) (chat.Venue, error) {
	if channel == c.Channel {
		return chat.Venue{Kind: c.Kind, Missing: c.Missing}, nil
	}
	return c.Poster.Platform.Venue(c.Context, channel)
}

// MayPostIn refuses a channel that cannot hold the bot's posts.
func (c *Call) MayPostIn(channel app.ChannelID) error {
	venue, err := c.Venue(channel)
	if fault, isFault := errors.AsType[*delivery.Fault](err); isFault {
		return unfitVenue(channel, ". "+fault.Why+" Try again, or use another text channel.")
	}
	if err != nil {
		return err
	}
	if err := RequireTextChannel(channel, venue.Kind); err != nil || len(venue.Missing) == 0 {
		return err
	}
	return unfitVenue(channel, ", because I do not have "+names.Or(venue.Missing)+" there. "+
		"Use another text channel, or ask someone who manages the server to grant that.")
}

// RequireTextChannel refuses any other kind of channel.
func RequireTextChannel(channel app.ChannelID, kind chat.ChannelKind) error {
	const advice = " Use an ordinary text channel, where I can open a thread for each game."
	switch kind {
	case chat.TextChannel:
		return nil
	case chat.Forum:
		return unfitVenue(channel, ", because it is a forum."+advice)
	case chat.VoiceChat:
		return unfitVenue(channel, ", because it is a voice channel."+advice)
	case chat.Thread:
		return unfitVenue(channel, ", because it is a thread."+advice)
	default:
		return unfitVenue(channel, "."+advice)
	}
}

func unfitVenue(channel app.ChannelID, why string) error {
	return &Declined{Text: chat.Join(chat.Plain("I cannot run a game in "), show.ChannelLink(channel), chat.Plain(why))}
}
