package discord

import (
	"context"
	"net/http"
	"sync/atomic"
	"time"

	"umpire/bot/internal/chat"
)

const (
	// hookLife stops short of the 15 minutes that an interaction's token lasts.
	hookLife = 14 * time.Minute
	// hookPatience is how long a post waits for the private reply that must go before it.
	hookPatience = 2 * time.Second
)

// hook is an acknowledged interaction's token, with which the bot may speak in its channel.
type hook struct {
	path, token string
	expires     time.Time
	// settled is closed once the reply has been sent or given up.
	settled chan struct{}
	// usable is not set until the deferred reply is filled in: a follow-up before that would become the private reply.
	usable atomic.Bool
}

// answering marks the context of a request in hand, whose own posts cannot wait for its reply.
type answering struct{}

func newHook(i *interaction) *hook {
	return &hook{path: "webhooks/" + i.Application + "/" + i.Token, token: i.Token, expires: time.Now().Add(hookLife), settled: make(chan struct{})}
}

func (h *hook) followUp(m message) call {
	return call{method: http.MethodPost, path: h.path, token: h.token, body: m, files: m.files}
}

func (h *hook) editReply(m message) call {
	return call{method: http.MethodPatch, path: h.path + "/messages/@original", token: h.token, body: m, files: m.files}
}

// followUp posts through the channel's latest interaction. It gives no id if it cannot, or is not sure that it did.
func (c *Client) followUp(ctx context.Context, to chat.ChannelID, part message) chat.MessageID {
	h, found := c.hooks.Get(to)
	if !found || time.Now().After(h.expires) {
		return ""
	}
	if ctx.Value(answering{}) == nil {
		select {
		case <-h.settled:
		case <-time.After(hookPatience):
		case <-ctx.Done():
		}
	}
	var posted created[chat.MessageID]
	request := h.followUp(part)
	request.answer = &posted
	if !h.usable.Load() || c.rest.heldFor(request.route()) > 0 {
		return ""
	}
	if failed := c.rest.do(ctx, request); failed != nil {
		h.usable.Store(false)
		c.log.Debug("a follow-up failed, so the post goes to the channel", "channel", to, "why", failed.Why)
	}
	return posted.ID
}
