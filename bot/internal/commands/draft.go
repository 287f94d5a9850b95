package commands

import (
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// The controls whose arguments are a game, its order number, a draft and an index into that.
const (
	// confirmControl plays the order.
	confirmControl controlKind = "confirm"
	// insteadControl treats it as if it had been typed.
	insteadControl controlKind = "instead"
	// varyControl previews it.
	varyControl controlKind = "vary"
	// offerControl plays it in secret, and previews the draft's first order again.
	offerControl controlKind = "offer"
)

var errStale = refusef("That button has been used, or the game has moved on, so it did nothing. /board shows the game as it stands.")

// draftRef says where the orders behind a private message's controls are kept.
type draftRef struct {
	game   int
	at     records.OrderNumber
	number int
}

func (c *call) keepDraft(m *match, side game.Side, choices []game.Choice) (draftRef, error) {
	orders := make([]game.Order, len(choices))
	for i, choice := range choices {
		orders[i] = choice.Order
	}
	return c.keep(m, side, records.Draft{Orders: orders})
}

func (c *call) keep(m *match, side game.Side, draft records.Draft) (draftRef, error) {
	draft.Trail = c.trail
	ref := draftRef{game: m.ID.Number, at: m.Head.Number}
	err := c.Store.Update(func(tx *store.Tx) (err error) {
		ref.number, err = records.AddDraft(tx, m.ID, side, draft)
		return err
	})
	return ref, err
}

// id makes a button's id from an index. A menu gives none here: its values are indexes.
func (d draftRef) id(kind controlKind, index ...any) chat.ControlID {
	return kind.id(append([]any{d.game, d.at, d.number}, index...)...)
}

func (c *call) insteadButton(m *match, instead game.Choice) (chat.Button, error) {
	draft, err := c.keepDraft(m, m.side(c.From.ID), []game.Choice{instead})
	return button(instead.Label, chat.Primary, draft.id(insteadControl, 0)), err
}

// picked is the order of a draft that a control stands for.
type picked struct {
	match *match
	side  game.Side
	draft records.Draft
	index int
}

// pick finds a control's order.
func (c *call) pick(args arguments) (picked, error) {
	p, err := c.pickDraft(args)
	if err == nil && (p.index < 0 || p.index >= len(p.draft.Orders)) {
		err = errStale
	}
	return p, err
}

// pickDraft finds a control's draft, if no public order has been played since it was offered.
func (c *call) pickDraft(args arguments) (picked, error) {
	m, err := c.pressed(args)
	if err != nil {
		return picked{}, err
	}
	if int(m.Head.Number) != args.number(1) {
		return picked{}, errStale
	}
	p := picked{match: m, index: args.number(3)}
	if p.side, err = c.seatIn(m); err != nil {
		return picked{}, err
	}
	p.draft, err = records.Read(c.Store, func(tx *store.Tx) (records.Draft, error) {
		return records.FindDraft(tx, m.ID, p.side, args.number(2))
	})
	if c.trail = p.draft.Trail; err == nil {
		p.match, err = c.asAsked(m, p.side)
	}
	return p, err
}

func (p picked) order() game.Order { return p.draft.Orders[p.index] }

// spent catches the double click on a secret order, which leaves the order number as it was.
func (p picked) spent() bool { return slices.Contains(p.draft.Spent, p.index) }

func (p picked) submission() submission {
	return submission{Side: p.side, Order: p.order(), Also: func(tx *store.Tx, _ *change) error {
		return records.SpendDraft(tx, p.match.ID, p.side, p.draft.Number, p.index)
	}}
}

func pressConfirm(c *call, args arguments) (chat.Reply, error) {
	p, err := c.pick(args)
	if err != nil {
		return chat.Reply{}, err
	}
	if p.spent() {
		return chat.Reply{}, errStale
	}
	return c.give(p.match, p.submission())
}

func pressInstead(c *call, args arguments) (chat.Reply, error) {
	p, err := c.pick(args)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.planning() {
		return c.preview(p.match, p.side, p.order())
	}
	return c.propose(p.match, p.side, p.order())
}

func pressVary(c *call, args arguments) (chat.Reply, error) {
	p, err := c.pick(args)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.preview(p.match, p.side, p.order())
}

func pressOffer(c *call, args arguments) (chat.Reply, error) {
	p, err := c.pick(args)
	if err != nil {
		return chat.Reply{}, err
	}
	if p.spent() {
		return c.preview(p.match, p.side, p.draft.Orders[0])
	}
	ch, err := c.submit(p.match, p.submission())
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.preview(ch.After, p.side, p.draft.Orders[0])
	reply.Text = paragraphs(narrate(secrets(ch.Entry.Events, p.side)), reply.Text)
	return reply, err
}
