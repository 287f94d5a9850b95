package commands

import (
	"errors"

	"umpire/bot/internal/chat"
	"umpire/internal/names"
)

// venue describes a channel. A request describes only the one that it came from, and not a thread's parent.
func (c *call) venue(channel chat.ChannelID) (chat.Venue, error) {
	if channel == c.Channel {
		return chat.Venue{Kind: c.Kind, Missing: c.Missing}, nil
	}
	return c.Platform.Venue(c.ctx, channel)
}

// mayPostIn refuses at once what would otherwise fail out of sight.
func (c *call) mayPostIn(channel chat.ChannelID) error {
	venue, err := c.venue(channel)
	if fault, isFault := errors.AsType[*chat.Fault](err); isFault {
		return unfitVenue(channel, ". "+fault.Why+" Try again, or use another text channel.")
	}
	if err != nil {
		return err
	}
	if err := requireTextChannel(channel, venue.Kind); err != nil || len(venue.Missing) == 0 {
		return err
	}
	return unfitVenue(channel, ", because I do not have "+names.Or(venue.Missing)+" there. "+
		"Use another text channel, or ask someone who manages the server to grant that.")
}

func requireTextChannel(channel chat.ChannelID, kind chat.ChannelKind) error {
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

func unfitVenue(channel chat.ChannelID, why string) error {
	return &declined{Text: chat.Join(chat.Plain("I cannot run a game in "), channelLink(channel), chat.Plain(why))}
}
