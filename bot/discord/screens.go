package discord

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"umpire/app"
	"umpire/bot/chat"
)

// screenKey is one kind of private screen, as one person has it in one channel.
type screenKey struct {
	who  app.UserID
	in   app.ChannelID
	kind chat.Screen
}

// screen is a private message, which only the interaction that last wrote it can delete.
type screen struct {
	hook, token string
	at          time.Time
	// message is nil until Discord has said which it is.
	message atomic.Pointer[string]
}

// turnScreen notes a reply that is about to be shown, and gives the screen that it puts out of date, if any.
func (c *Client) turnScreen(i *interaction, who app.UserID, reply chat.Reply) (now, outdated *screen) {
	for _, kind := range chat.Screens {
		key := screenKey{who, i.ChannelID, kind}
		old, shown := c.screens.Get(key)
		if !shown {
			continue
		}
		// The answer to a press on a private message takes that message's place.
		if id := old.message.Load(); i.onPrivate() && (id == nil || *id == i.Message.ID) {
			c.screens.Remove(key)
		} else if kind == reply.Screen {
			outdated = old
			c.screens.Remove(key)
		}
	}
	now = &screen{hook: i.hook(), token: i.Token, at: c.options.Now()}
	if reply.Screen != "" && !reply.Lasting {
		c.screens.Add(screenKey{who, i.ChannelID, reply.Screen}, now, 1)
	}
	return now, outdated
}

// deleteScreen does so if Discord still lets it. One that stays is only clutter.
func (c *Client) deleteScreen(ctx context.Context, s *screen) {
	if s != nil && c.options.Now().Sub(s.at) < tokenLife-time.Minute {
		_ = c.rest.do(ctx, call{method: http.MethodDelete, path: s.hook + "/messages/@original", token: s.token})
	}
}

func (i *interaction) onPrivate() bool { return i.Message.Flags&discordgo.MessageFlagsEphemeral != 0 }

func (i *interaction) hook() string { return "webhooks/" + i.Application + "/" + i.Token }
