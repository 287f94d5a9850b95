package games

import (
	"fmt"
	"slices"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/store"
)

// takeBack prepares the entry that puts the table back as it was before an order.
// The log only grows, so no order number, and so no die, is used twice.
func (s *Service) takeBack(m *match, back OrderNumber, by game.Side) (*change, error) {
	var table engine.Game
	var since []Entry
	var h History
	err := s.env.Store.View(func(tx store.Reader) (err error) {
		if table, since, err = stateBefore(tx, m.ID, back); err == nil {
			h, err = loadHistory(tx, m.ID, back, m.Head.Number)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	events := []game.Event{{Kind: game.Noted, Side: by, Text: "Taken back:\n" + h.listOrders()}}
	for _, entry := range since {
		if entry.Step.Secret() && entry.Order.Verb != "" {
			var told []game.Event
			table, told = m.giveAgain(table, entry)
			events = append(events, told...)
		}
	}
	return s.prepare(m, table, Entry{Kind: Undone, Side: by, Back: back, Events: events})
}

func (m *match) giveAgain(table engine.Game, entry Entry) (engine.Game, []game.Event) {
	order := notation.Format(m.view(entry.Side), entry.Order)
	tell := func(format string) []game.Event {
		return []game.Event{{Kind: game.Noted, Side: entry.Side, Secret: true, Text: fmt.Sprintf(format, order)}}
	}
	next, events, err := table.Apply(entry.Side, entry.Order, game.Entropy{})
	switch {
	case err != nil || len(Public(events)) > 0:
		return table, tell("Your secret order %s has lapsed: it does not fit the game as the undo left it.")
	case next.View(game.Nobody).Turn != m.view(game.Nobody).Turn:
		return next, tell("The undo went back a turn, and your secret order %s now applies from there.")
	}
	return next, nil
}

// noteCorrection gives each side its private news of an undo or a ruling, which no order's answer carries.
func noteCorrection(tx store.Tx, ch *change) error {
	if ch.entry.Kind != Undone && ch.entry.Kind != Ruled || ch.after.Stage != Playing {
		return nil
	}
	for _, side := range game.Sides() {
		news, err := holdUndoneQueue(tx, ch, side)
		if err != nil {
			return err
		}
		*ch.notices.Of(side) = slices.Concat(news, noticesIn(ch.entry, side))
	}
	return nil
}

// holdUndoneQueue hands back the queued orders that an undo took back, with those that were to follow them.
func holdUndoneQueue(tx store.Tx, ch *change, side game.Side) (news []Notice, err error) {
	if ch.entry.Kind != Undone {
		return nil, nil
	}
	h, err := loadHistory(tx, ch.after.ID, ch.entry.Back, ch.before.Head.Number)
	var undone []game.Order
	for _, e := range h.InForce() {
		if e.Side == side && e.Source == FromQueue {
			undone = append(undone, e.Order)
		}
	}
	if undone == nil {
		return nil, err
	}
	const why = "An undo took back orders that it had played."
	_, err = queues.Edit(tx, ch.after.ID.forSide(side), func(queue *Queue) {
		queue.Held, queue.Orders, queue.Why = slices.Concat(undone, queue.Held, ordersOf(queue.Orders)), nil, why
		queue.Revision++
	})
	return []Notice{{Text: "Your queue is held. " + why, Held: true}}, err
}
