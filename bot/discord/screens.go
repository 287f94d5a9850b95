package discord

import (
	"context"
	"net/http"
	"time"

	"umpire/app"
	"umpire/bot/chat"
)

// screenKey is one kind of private screen, as one person has it in one channel.
type screenKey struct {
	who  app.UserID
	in   app.ChannelID
	kind chat.Screen
}

// shownScreen is a private message, which only the interaction that last wrote it can delete.
type shownScreen struct {
	hook, token string
	message     string
	at          time.Time
}

// replaceScreen deletes the screen of its kind that a reply has put out of date, if Discord still lets it.
func (c *Client) replaceScreen(ctx context.Context, i *interaction, who app.UserID, reply chat.Reply, id string) {
	for _, kind := range chat.Screens {
		key := screenKey{who, i.ChannelID, kind}
		old, shown := c.screens.Get(key)
		switch {
		case shown && old.message == id:
			// The reply has taken its place.
			c.screens.Remove(key)
		case shown && kind == reply.Screen:
			if c.screens.Remove(key); c.options.Now().Sub(old.at) < tokenLife-time.Minute {
				// One that stays is only clutter.
				_ = c.rest.do(ctx, call{method: http.MethodDelete, path: old.hook + "/messages/@original", token: old.token})
			}
		}
	}
	if reply.Screen != "" && !reply.Lasting {
		c.screens.Add(screenKey{who, i.ChannelID, reply.Screen}, shownScreen{i.hook(), i.Token, id, c.options.Now()})
	}
}

func (i *interaction) hook() string { return "webhooks/" + i.Application + "/" + i.Token }
