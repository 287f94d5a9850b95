package commands

import (
	"fmt"
	"slices"

	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/notation"
	"umpire/store"
)

// takeBack prepares the entry that puts the table back as it was before an order.
// The log only grows, so no order number, and so no die, is used twice.
func (s *Service) takeBack(m *match, back records.OrderNumber, by game.Side) (*change, error) {
	var table engine.Game
	var since []records.Entry
	var h history
	err := s.Store.View(func(tx *store.Tx) (err error) {
		if table, since, err = records.Before(tx, m.ID, back); err == nil {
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
	return s.prepare(m, table, records.Entry{Kind: records.Undone, Side: by, Back: back, Events: events})
}

// giveAgain carries a secret order over an undo. One that would now be refused, or
// be seen, lapses. Its owner alone is told of that, or of its moving to an earlier turn.
func (m *match) giveAgain(table engine.Game, entry records.Entry) (engine.Game, []game.Event) {
	order := notation.Format(m.view(entry.Side), entry.Order)
	whisper := func(format string) []game.Event {
		return []game.Event{{Kind: game.Noted, Side: entry.Side, Secret: true, Text: fmt.Sprintf(format, order)}}
	}
	next, events, err := table.Apply(entry.Side, entry.Order, game.Entropy{})
	switch {
	case err != nil || len(public(events)) > 0:
		return table, whisper("Your secret order %s has lapsed: it does not fit the game as the undo left it.")
	case next.View(game.Nobody).Turn != m.view(game.Nobody).Turn:
		return next, whisper("The undo went back a turn, and your secret order %s now applies from there.")
	}
	return next, nil
}

// tellOfCorrection gives each side its secret news of an undo or a ruling, which no order's reply carries.
func (s *Service) tellOfCorrection(tx *store.Tx, ch *change) error {
	if ch.Entry.Kind != records.Undone && ch.Entry.Kind != records.Ruled || ch.After.Stage != records.Playing {
		return nil
	}
	for _, side := range sides {
		news, err := holdUndoneQueue(tx, ch, side)
		if err != nil {
			return err
		}
		for _, event := range secrets(ch.Entry.Events, side) {
			news = append(news, event.Text)
		}
		if err := s.whisper(tx, ch.After, side, news); err != nil {
			return err
		}
	}
	return nil
}

// holdUndoneQueue hands back the queued orders that an undo took back, with those that were to follow them.
func holdUndoneQueue(tx *store.Tx, ch *change, side game.Side) (news []string, err error) {
	if ch.Entry.Kind != records.Undone {
		return nil, nil
	}
	h, err := loadHistory(tx, ch.After.ID, ch.Entry.Back, ch.Before.Head.Number)
	var undone []game.Order
	for _, e := range h.inForce() {
		if e.Side == side && e.Source == records.FromQueue {
			undone = append(undone, e.Order)
		}
	}
	if undone == nil {
		return nil, err
	}
	const why = "An undo took back orders that it had played."
	_, err = records.Queues.Edit(tx, ch.After.ID.For(side), func(queue *records.Queue) {
		queue.Held, queue.Orders, queue.Why = slices.Concat(undone, queue.Held, ordersOf(queue.Orders)), nil, why
		queue.Revision++
	})
	return []string{"Your queue is held. " + why + " /queue list has your orders."}, err
}
