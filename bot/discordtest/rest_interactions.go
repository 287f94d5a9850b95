package discordtest

import (
	"slices"
	"time"
)

const (
	callbackDeadline = 3 * time.Second
	tokenLife        = 15 * time.Minute
	dailyCreations   = 200
)

func (d *Discord) registerCommands(c *call) (any, *apiError) {
	commands, err := decode[[]command](c)
	if err == nil && c.route == RegisterCommands {
		commands, err = d.withoutEntryPoint(commands)
	}
	if err == nil {
		err = checkCommands(commands)
	}
	if err != nil {
		return nil, err
	}
	if ID(c.PathValue("application_id")) != BotID {
		return nil, errNoAccess
	}
	scope := ID(c.PathValue("guild_id"))
	for i, c := range commands {
		if old := slices.IndexFunc(d.commands[scope], func(o command) bool { return o.Name == c.Name }); old >= 0 {
			commands[i].ID = d.commands[scope][old].ID
		} else if left, _ := d.spend("creations "+string(scope), dailyCreations, 24*time.Hour); left < 0 {
			return nil, errTooManyCreations
		} else {
			commands[i].ID = d.newID(messageIDs)
		}
	}
	d.commands[scope] = commands
	return commands, nil
}

var validCallbacks = map[interactionKind][]callbackKind{
	commandInteraction:      {replyNow, replyLater, showModal},
	componentInteraction:    {replyNow, replyLater, updateLater, updateNow, showModal},
	autocompleteInteraction: {suggest},
}

func (d *Discord) callback(c *call) (any, *apiError) {
	i := d.interactions[c.PathValue("interaction_token")]
	p, err := decode[callbackPayload](c)
	switch {
	case err != nil:
		return nil, err
	case i == nil || i.ID != ID(c.PathValue("interaction_id")):
		return nil, errUnknownInteraction
	case !i.acknowledged.IsZero():
		return nil, errAcknowledged
	case i.late || d.now().Sub(i.Sent) > callbackDeadline:
		i.late = true
		i.changed.raise()
		return nil, errUnknownInteraction
	case i.channel.archived && i.kind == componentInteraction:
		return nil, errThreadArchived
	case !slices.Contains(validCallbacks[i.kind], p.Type):
		return nil, invalid("callback %d does not answer an interaction of type %d", p.Type, i.kind)
	}
	if err := i.acknowledge(p, c.files); err != nil {
		return nil, err
	}
	i.acknowledged = d.now()
	i.changed.raise()
	return nil, nil
}

func (i *Interaction) acknowledge(p callbackPayload, files []File) (err *apiError) {
	switch p.Type {
	case replyNow:
		i.original, err = i.channel.post(p.Data.messagePayload, files, i.audience(p.Data.Flags), "users")
	case replyLater:
		if p.Data.Flags&^privateFlag != 0 {
			return invalid("a deferred reply cannot have flags %d", p.Data.Flags)
		}
		d := i.channel.d
		i.original = &Message{ID: d.newID(messageIDs), Channel: i.channel, For: i.audience(p.Data.Flags), Posted: d.now(), loading: true}
		i.channel.messages = append(i.channel.messages, i.original)
	case updateLater:
		i.original = i.pressed
	case updateNow:
		i.original, err = i.pressed, i.pressed.edit(p.Data.messagePayload, files)
	case suggest:
		return i.takeSuggestions(p.Data.Choices)
	case showModal:
		return checkModal(p)
	}
	if err == nil && (p.Type == replyNow || p.Type == updateNow) {
		i.answer()
	}
	return err
}

func (i *Interaction) takeSuggestions(choices *[]choice) *apiError {
	if choices == nil {
		return invalid("autocomplete has no choices")
	}
	var a limitCheck
	if a.choices(*choices, i.focused); a.first != nil {
		return a.first
	}
	for _, c := range *choices {
		value, _ := c.text()
		i.suggestions = append(i.suggestions, Item{Label: c.Name, Value: value})
	}
	return nil
}

func (i *Interaction) audience(flags int) *Person {
	if flags&privateFlag != 0 {
		return i.from
	}
	return nil
}

// answer records the original message as the reply that the person waits for.
func (i *Interaction) answer() {
	i.reply = new(*i.original)
	i.changed.raise()
}

type tokenEndpoint func(*call, *Interaction) (any, *apiError)

func (d *Discord) withToken(serve tokenEndpoint) endpoint {
	return func(c *call) (any, *apiError) {
		i := d.interactions[c.PathValue("webhook_token")]
		switch {
		case i == nil || i.acknowledged.IsZero() || ID(c.PathValue("webhook_id")) != BotID:
			d.violate("%s with a token that was never acknowledged", c.route)
			return nil, errUnknownWebhook
		case d.now().Sub(i.Sent) > tokenLife:
			if i.toldExpired {
				d.violate("%s with a token that the bot knew had expired", c.route)
			}
			i.toldExpired = true
			return nil, errExpiredToken
		case i.channel.gone():
			return nil, errUnknownChannel
		case i.from.server.removed:
			return nil, errUnknownWebhook
		}
		return serve(c, i)
	}
}

func followUp(c *call, i *Interaction) (any, *apiError) {
	if i.original != nil && i.original.loading {
		// Discord's trap: this fills in the deferred reply, whatever privacy it asks for.
		defer i.answer()
		return editMessage(c, i.original)
	}
	p, err := decode[messagePayload](c)
	if err != nil {
		return nil, err
	}
	if p.Flags&privateFlag == 0 {
		i.channel.d.violate("a public follow-up, which names %s and their command to everyone", i.from.Name)
	}
	if err := i.channel.wake(); err != nil {
		return nil, err
	}
	m, err := i.channel.post(p, c.files, i.audience(p.Flags), "users")
	if err != nil {
		return nil, err
	}
	m.response = i
	return m.wire(), nil
}

func onReply(serve messageEndpoint) tokenEndpoint {
	return func(c *call, i *Interaction) (any, *apiError) {
		m := i.original
		if id := c.PathValue("message_id"); id != "@original" {
			m = i.channel.find(ID(id))
		}
		if m == nil || m.deleted || m != i.original && m.response != i {
			return nil, errUnknownMessage
		}
		answer, err := serve(c, m)
		if err == nil && m == i.original && c.route == EditReply {
			i.answer()
		}
		return answer, err
	}
}
