package discord

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"umpire/app/delivery"
	"umpire/bot/chat"
)

const (
	// callbackTries fit inside Discord's three seconds, at the live timing.
	callbackTries = 4
	replyTries    = 6
	// An interaction must be acknowledged within callbackTime, and answered within tokenLife.
	callbackTime = 3 * time.Second
	tokenLife    = 15 * time.Minute
	// suggestTime leaves some of the three seconds for the answer to travel.
	suggestTime = 2500 * time.Millisecond
	handleTime  = 2 * time.Minute

	floodWords  = "You are sending commands faster than Umpire takes them. Wait a few seconds and try again; nothing was changed."
	busyWords   = "Umpire is too busy in this server to take that. Try again in a minute; nothing was changed."
	panicWords  = "Something went wrong inside Umpire, and it has been logged. Look at /board before you try again."
	unsentWords = "Umpire dealt with that, but could not show you its answer. "
)

type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
}

func (c *Client) answer(ctx context.Context, handler chat.Handler, i *interaction) {
	if _, repeated := c.seen.GetOrAdd(i.ID, struct{}{}, 1); repeated {
		return
	}
	c.note(i.Server, i.ChannelID, i.Channel.Type)
	request := c.request(i)
	allowance := c.flood.of(request.From.ID)
	switch {
	case i.Type == discordgo.InteractionApplicationCommandAutocomplete:
		var suggestions []chat.Suggestion
		if allowance.keystrokes.Allow() {
			ctx, cancel := context.WithTimeout(ctx, suggestTime)
			defer cancel()
			c.survive("suggesting for /"+string(request.Command), func() {
				// If its turn comes too late, it offers nothing.
				_ = c.flood.inTurn(ctx, request, func() { suggestions = handler.Suggest(ctx, request) })
			})
		}
		c.suggest(ctx, i, suggestions)
	case i.Type != discordgo.InteractionApplicationCommand && i.Type != discordgo.InteractionMessageComponent:
		c.log.Warn("an interaction of an unknown type was ignored", "type", int(i.Type))
	case !allowance.commands.Allow():
		refusal := plainMessage(floodWords)
		refusal.Flags = discordgo.MessageFlagsEphemeral
		c.acknowledge(ctx, i, callback{discordgo.InteractionResponseChannelMessageWithSource, refusal})
	// An interaction that cannot be acknowledged has already failed for the person, so it must change nothing.
	case c.acknowledge(ctx, i, deferral(i)):
		c.handle(ctx, handler, request, i)
	default:
		c.turnedAway(request)
	}
}

// deferral starts a private reply, or keeps the private message that was pressed for the reply to replace.
func deferral(i *interaction) callback {
	if i.onPrivate() {
		return callback{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	}
	return callback{discordgo.InteractionResponseDeferredChannelMessageWithSource, map[string]discordgo.MessageFlags{"flags": discordgo.MessageFlagsEphemeral}}
}

func (c *Client) acknowledge(ctx context.Context, i *interaction, with callback) bool {
	request := call{method: http.MethodPost, path: "interactions/" + string(i.ID) + "/" + i.Token + "/callback", token: i.Token, body: with}
	failed := c.awake(ctx, i.ChannelID, func() *failure { return c.rest.doWithRetries(ctx, request, callbackTries, callbackTime) })
	if i.acknowledged != nil {
		i.acknowledged()
	}
	if failed != nil {
		c.log.Warn("an interaction could not be acknowledged", "interaction", i.ID, "why", failed.Why)
	}
	return failed == nil
}

func (c *Client) suggest(ctx context.Context, i *interaction, suggestions []chat.Suggestion) {
	kind := discordgo.ApplicationCommandOptionString
	_, arguments := i.command()
	for _, a := range arguments {
		if a.Focused {
			kind = a.Type
		}
	}
	c.acknowledge(ctx, i, callback{discordgo.InteractionApplicationCommandAutocompleteResult, map[string][]choice{"choices": choices(suggestions, kind)}})
}

func (c *Client) handle(ctx context.Context, handler chat.Handler, request chat.Request, i *interaction) {
	began := time.Now()
	reply := chat.Reply{Message: chat.Message{Text: chat.Plain(panicWords)}}
	c.survive("answering /"+string(request.Command), func() {
		ctx, cancel := context.WithTimeout(ctx, handleTime)
		defer cancel()
		if c.flood.inTurn(ctx, request, func() { reply = handler.Handle(ctx, request) }) != nil {
			reply.Text = chat.Plain(busyWords)
			c.turnedAway(request)
		}
	})
	now, outdated := c.turnScreen(i, request.From.ID, reply)
	var shown created[string]
	failed := c.reply(ctx, i, reply.Message, &shown)
	log := c.log.With("interaction", request.ID, "server", request.Server, "channel", request.Channel, "command", request.Command)
	if failed != nil {
		log.Warn("a reply was not delivered", "why", failed.Why)
		c.turnedAway(request)
	} else {
		log.Debug("answered", "refused", reply.Refused, "took", time.Since(began))
		now.message.Store(&shown.ID)
		c.deleteScreen(ctx, outdated)
	}
}

// reply fills in the deferred message, and sends what does not fit as private follow-ups.
func (c *Client) reply(ctx context.Context, i *interaction, m chat.Message, shown *created[string]) *failure {
	hook := i.hook()
	send := func(method, path string, part message) *failure {
		return orTextAlone(part, func(part message) *failure {
			request := call{method: method, path: path, token: i.Token, body: part, files: part.files}
			if method == http.MethodPatch {
				request.answer = shown
			}
			return c.awake(ctx, i.ChannelID, func() *failure { return c.rest.doWithRetries(ctx, request, replyTries, tokenLife) })
		})
	}
	edit := func(part message) *failure { return send(http.MethodPatch, hook+"/messages/@original", part) }
	if blank(m.Text.String()) && len(m.Files)+len(m.Rows) == 0 {
		m.Text = chat.Plain("Done.")
	}
	parts := compose(m)
	if failed := edit(parts[0]); failed != nil {
		if failed.Kind == delivery.Rejected && !failed.deadHook() {
			return cmp.Or(edit(composeOne(chat.Message{Text: chat.Plain(unsentWords + failed.Why)})), failed)
		}
		return failed
	}
	for _, part := range parts[1:] {
		part.Flags = discordgo.MessageFlagsEphemeral
		if failed := send(http.MethodPost, hook, part); failed != nil {
			return failed
		}
	}
	return nil
}
