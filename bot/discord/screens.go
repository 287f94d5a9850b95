package discord

import (
	"context"
	"encoding/json"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"umpire/app"
	"umpire/bot/chat"
	"umpire/store"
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

// screenTopic tells the other processes of a reply, since each can delete only the screens that it showed.
const screenTopic store.Topic = "screen"

// screenTurn is a reply, as far as it bears on the screens before it.
type screenTurn struct {
	Who  app.UserID
	In   app.ChannelID
	Kind chat.Screen
	// Pressed is the private message whose place it takes, if any.
	Pressed string
}

// outdate forgets the screen that a reply replaces, and gives the one that it puts out of date, if any.
func (c *Client) outdate(turn screenTurn) (outdated *screen) {
	for _, kind := range chat.Screens {
		key := screenKey{turn.Who, turn.In, kind}
		old, shown := c.screens.Get(key)
		if !shown {
			continue
		}
		if id := old.message.Load(); turn.Pressed != "" && (id == nil || *id == turn.Pressed) {
			c.screens.Remove(key)
		} else if kind == turn.Kind {
			outdated = old
			c.screens.Remove(key)
		}
	}
	return outdated
}

func (c *Client) hearOfScreen(words string) {
	var turn screenTurn
	if json.Unmarshal([]byte(words), &turn) != nil {
		return
	}
	if outdated := c.outdate(turn); outdated != nil {
		go c.deleteScreen(context.Background(), outdated)
	}
}

// turnScreen notes a reply that is about to be shown, and gives the screen that it puts out of date, if any.
func (c *Client) turnScreen(i *interaction, who app.UserID, reply chat.Reply) (now, outdated *screen) {
	turn := screenTurn{Who: who, In: i.ChannelID, Kind: reply.Screen}
	if i.onPrivate() {
		turn.Pressed = i.Message.ID
	}
	if outdated = c.outdate(turn); turn.Kind != "" || turn.Pressed != "" {
		words, _ := json.Marshal(turn) // It is plain data.
		c.peers.Announce(screenTopic, string(words))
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
