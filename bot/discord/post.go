package discord

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/bot/chat"
)

const (
	postNeeds = "Send Messages and Send Messages in Threads"
	// plainThreadName stands in for one that AutoMod refuses, as it may a player's name.
	plainThreadName = "Umpire game"
	// archiveMinutes is the longest that Discord leaves an idle thread open: a week.
	archiveMinutes = 10080
)

type created[ID any] struct {
	ID ID `json:"id"`
}

// Post sends a message, as several if it is long, and gives the id of the last.
func (c *Client) Post(ctx context.Context, to app.ChannelID, key delivery.Key, m chat.Message) (app.MessageID, error) {
	var id app.MessageID
	for n, part := range compose(m) {
		var failed *failure
		if id, failed = c.postPart(ctx, to, nonce(to, key, n), part, m.Urgent); failed != nil {
			return "", failed.fault()
		}
	}
	return id, nil
}

// nonce fits a post's identity into Discord's 25 characters.
func nonce(to app.ChannelID, key delivery.Key, part int) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %d %s", to, part, key))
	return base64.RawURLEncoding.EncodeToString(sum[:18])
}

// postPart never uses a follow-up, which would show whose private command it followed.
func (c *Client) postPart(ctx context.Context, to app.ChannelID, nonce string, part message, urgent bool) (app.MessageID, *failure) {
	if id, sent := c.sent.Get(nonce); sent {
		return id, nil
	}
	var posted created[app.MessageID]
	failed := orNotice(part, func(part message) *failure {
		part.Nonce, part.EnforceNonce = nonce, true
		return c.inChannel(ctx, to, call{method: http.MethodPost, path: "/messages", body: part, files: part.files, answer: &posted, urgent: urgent, needs: postNeeds})
	})
	if failed == nil {
		c.sent.Add(nonce, posted.ID, 1)
	}
	return posted.ID, failed
}

// Edit replaces the whole of a message.
func (c *Client) Edit(ctx context.Context, in app.ChannelID, id app.MessageID, m chat.Message) error {
	return orNotice(composeOne(m), func(one message) *failure {
		return c.inChannel(ctx, in, call{method: http.MethodPatch, path: "/messages/" + string(id), body: one, files: one.files, needs: postNeeds})
	}).fault()
}

// AwaitLull waits until an edit in the channel could go at once.
func (c *Client) AwaitLull(ctx context.Context, in app.ChannelID) error {
	return c.rest.awaitLull(ctx, call{method: http.MethodPatch, path: "channels/" + string(in) + "/messages/any"}).fault()
}

// CanEdit is true.
func (*Client) CanEdit() bool { return true }

// ClearControls takes a message's buttons and menus away.
func (c *Client) ClearControls(ctx context.Context, in app.ChannelID, id app.MessageID) error {
	body := map[string]any{"components": []any{}, "allowed_mentions": map[string][]string{"parse": {}}}
	return c.inChannel(ctx, in, call{method: http.MethodPatch, path: "/messages/" + string(id), body: body, needs: postNeeds}).fault()
}

// Pin pins a message.
func (c *Client) Pin(ctx context.Context, in app.ChannelID, id app.MessageID) error {
	return c.inChannel(ctx, in, call{method: http.MethodPut, path: "/messages/pins/" + string(id), needs: "Pin Messages"}).fault()
}

// OpenThread makes a public thread.
func (c *Client) OpenThread(ctx context.Context, in app.ChannelID, name string) (app.ChannelID, error) {
	wanted := threadName{parent: in, name: label(name, maxLabel)}
	if id := c.threads.claim(wanted); id != "" {
		return id, nil
	}
	if c.byHTTP() {
		if id, failed := c.askForThread(ctx, wanted); id != "" || failed != nil {
			return id, failed.fault()
		}
	}
	kind := discordgo.ChannelTypeGuildPublicThread
	if _, news := c.news.Get(in); news {
		kind = discordgo.ChannelTypeGuildNewsThread
	}
	var thread created[app.ChannelID]
	open := func(name string) *failure {
		return c.inChannel(ctx, in, call{
			method: http.MethodPost, path: "/threads", answer: &thread, needs: "Create Public Threads",
			body: discordgo.ThreadStart{Name: name, Type: kind, AutoArchiveDuration: archiveMinutes},
		})
	}
	failed := open(wanted.name)
	c.threads.settle(wanted, failed != nil && failed.Kind == delivery.Passing)
	if failed != nil && failed.Kind == delivery.Rejected {
		failed = blamePlace(open(plainThreadName))
	}
	return thread.ID, failed.fault()
}

// DirectChannel gives the channel for direct messages to a person.
func (c *Client) DirectChannel(ctx context.Context, with app.UserID) (app.ChannelID, error) {
	var direct created[app.ChannelID]
	body := map[string]app.UserID{"recipient_id": with}
	failed := c.rest.do(ctx, call{method: http.MethodPost, path: "users/@me/channels", body: body, answer: &direct})
	return direct.ID, failed.fault()
}

// inChannel makes a call whose path is under a channel's.
func (c *Client) inChannel(ctx context.Context, id app.ChannelID, request call) *failure {
	request.path = "channels/" + string(id) + request.path
	request.server = c.serverOf(ctx, id)
	return c.awake(ctx, id, func() *failure { return c.rest.do(ctx, request) })
}

// awake tries something in a channel, and once more if that is an archived thread that it can reopen.
func (c *Client) awake(ctx context.Context, id app.ChannelID, try func() *failure) *failure {
	failed := try()
	if failed == nil || failed.code != codeArchived {
		return failed
	}
	wake := call{method: http.MethodPatch, path: "channels/" + string(id), body: map[string]bool{"archived": false}, needs: postNeeds}
	wake.server = c.serverOf(ctx, id)
	if failed := c.rest.do(ctx, wake); failed != nil {
		return failed
	}
	return try()
}
