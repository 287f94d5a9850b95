package discordtest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

type interactionKind int

const (
	commandInteraction interactionKind = iota + 2
	componentInteraction
	autocompleteInteraction
)

// TokenPrefix starts every interaction's token, so that a test can look for them in a log.
const TokenPrefix = "aW50ZXJhY3Rpb246"

// ErrLate is what a person sees when the bot misses the three-second deadline.
var ErrLate = errors.New("the application did not respond")

// Interaction is a command, press or autocomplete on its way to being answered.
type Interaction struct {
	// ID depends only on the number of interactions before it.
	ID   ID
	Sent time.Time

	kind    interactionKind
	from    *Person
	channel *Channel
	pressed *Message
	focused optionKind
	event   json.RawMessage

	changed      signal
	acknowledged time.Time
	late         bool
	toldExpired  bool
	original     *Message
	reply        *Message
	suggestions  []Item
}

// send gives the interaction an id and a token, and delivers it.
func (i *Interaction) send(data object) (*Interaction, error) {
	c, d := i.channel, i.channel.d
	switch {
	case c.gone() || c.server != i.from.server && c.recipient != i.from:
		return nil, fmt.Errorf("%s cannot see #%s", i.from.Name, c.Name)
	case c.archived && (c.locked || i.kind != componentInteraction):
		return nil, fmt.Errorf("#%s is archived", c.Name)
	}
	i.ID, i.Sent = d.newID(interactionIDs), d.now()
	token := TokenPrefix + string(i.ID)
	event := object{
		"id": i.ID, "application_id": BotID, "type": i.kind, "token": token, "version": 1, "data": data,
		"channel_id": c.ID, "channel": c.wire(), "app_permissions": c.root().permissions.wire(), "locale": "en-GB",
	}
	if c.server == nil {
		event["user"] = i.from.wireUser()
	} else {
		event["guild_id"], event["member"] = c.server.ID, i.from.wireMember()
	}
	if i.pressed != nil {
		event["message"] = i.pressed.wire()
	}
	i.event, d.interactions[token] = event.encode(), i
	if !d.deliver(i) {
		return nil, errors.New("the bot is offline")
	}
	return i, nil
}

// Repeat delivers the interaction again, as a replay after a resume does.
func (i *Interaction) Repeat() {
	i.channel.change(func() { i.channel.d.deliver(i) })
}

// Acknowledged waits for the bot's callback, and gives its time on the stand-in's clock.
func (i *Interaction) Acknowledged(ctx context.Context) (time.Time, error) {
	var at time.Time
	err := i.await(ctx, func() bool { at = i.acknowledged; return !at.IsZero() })
	return at, err
}

// Reply waits for the bot's answer: the new message, or the pressed one as it was changed.
func (i *Interaction) Reply(ctx context.Context) (Message, error) {
	var reply *Message
	if err := i.await(ctx, func() bool { reply = i.reply; return reply != nil }); err != nil {
		return Message{}, err
	}
	return *reply, nil
}

func (i *Interaction) await(ctx context.Context, done func() bool) error {
	late := false
	err := i.channel.d.await(ctx, &i.changed, "an answer to "+i.from.Name, func() bool {
		late = i.late
		return late || done()
	})
	if late {
		return ErrLate
	}
	return err
}
