package discord

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"umpire/bot/internal/chat"
)

const (
	// callbackTries fit inside Discord's three seconds, at the live tempo.
	callbackTries = 4
	replyTries    = 6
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
	if repeated, _ := c.seen.ContainsOrAdd(i.ID, struct{}{}); repeated {
		return
	}
	c.servers.Add(i.ChannelID, i.Server)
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
		c.handle(ctx, handler, request, newHook(i))
	default:
		c.turnedAway(request)
	}
}

// deferral starts a private reply, or keeps the private message that was pressed for the reply to replace.
func deferral(i *interaction) callback {
	if i.Message.Flags&discordgo.MessageFlagsEphemeral != 0 {
		return callback{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	}
	return callback{discordgo.InteractionResponseDeferredChannelMessageWithSource, map[string]discordgo.MessageFlags{"flags": discordgo.MessageFlagsEphemeral}}
}

func (c *Client) acknowledge(ctx context.Context, i *interaction, with callback) bool {
	request := call{method: http.MethodPost, path: "interactions/" + string(i.ID) + "/" + i.Token + "/callback", token: i.Token, body: with}
	failed := c.rest.insist(ctx, request, callbackTries, c.options.Tempo.Retry)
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

func (c *Client) handle(ctx context.Context, handler chat.Handler, request chat.Request, h *hook) {
	c.hooks.Add(request.Channel, h)
	defer close(h.settled)

	began := time.Now()
	reply := chat.Reply{Message: chat.Message{Text: chat.Plain(panicWords)}}
	c.survive("answering /"+string(request.Command), func() {
		ctx, cancel := context.WithTimeout(context.WithValue(ctx, answering{}, true), handleTime)
		defer cancel()
		if c.flood.inTurn(ctx, request, func() { reply = handler.Handle(ctx, request) }) != nil {
			reply.Text = chat.Plain(busyWords)
			c.turnedAway(request)
		}
	})
	failed := c.reply(ctx, h, reply.Message)
	h.usable.Store(failed == nil)
	log := c.log.With("interaction", request.ID, "server", request.Server, "channel", request.Channel, "command", request.Command)
	if failed != nil {
		log.Warn("a reply was not delivered", "why", failed.Why)
		c.turnedAway(request)
	} else {
		log.Debug("answered", "refused", reply.Refused, "took", time.Since(began))
	}
}

// reply fills in the deferred message, and sends what does not fit as private follow-ups.
func (c *Client) reply(ctx context.Context, h *hook, m chat.Message) *failure {
	send := func(request call) *failure { return c.rest.insist(ctx, request, replyTries, c.options.Tempo.Retry) }
	if blank(m.Text.String()) && len(m.Files)+len(m.Rows) == 0 {
		m.Text = chat.Plain("Done.")
	}
	parts := compose(m)
	if failed := send(h.editReply(parts[0])); failed != nil {
		if failed.Kind == chat.Rejected && !failed.deadHook() {
			return cmp.Or(send(h.editReply(composeOne(chat.Message{Text: chat.Plain(unsentWords + failed.Why)}))), failed)
		}
		return failed
	}
	for _, part := range parts[1:] {
		part.Flags = discordgo.MessageFlagsEphemeral
		if failed := send(h.followUp(part)); failed != nil {
			return failed
		}
	}
	return nil
}
