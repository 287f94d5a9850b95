package games

import (
	"fmt"
	"slices"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/store"
)

// orderBatch is an order and all that it sets off at once: an absent side's defaults, and both sides'
// queues. They are stored together, so that only whoever must act at the end is called.
type orderBatch struct {
	s *Service
	submission
	// now is the game as the changes leave it.
	now     *match
	changes []*change
	queues  game.PerSide[Queue]
	// news is what each side must be told in private about its queue.
	news game.PerSide[[]Notice]
}

// run plays the submission's order and those that follow from it, storing nothing.
func (b *orderBatch) run() (err error) {
	if b.queues, err = records.Read(b.s.env.Store, func(tx store.Reader) (game.PerSide[Queue], error) { return queuesOf(tx, b.now.ID) }); err != nil {
		return err
	}
	if err := b.apply(b.Side, b.Order, b.Source); err != nil {
		return err
	}
	for b.Source == FromTimeout && b.now.ToAct == b.Side {
		if err := b.apply(b.Side, b.now.table.Default(), b.Source); err != nil {
			return err
		}
	}
	for more := !b.now.Head.Secret(); more && err == nil; {
		more, err = b.runQueued()
	}
	return err
}

func (b *orderBatch) apply(side game.Side, order game.Order, source Source) error {
	m := b.now
	var unspent []game.Event
	for _, ch := range b.changes {
		unspent = append(unspent, ch.entry.Events...)
	}
	table, events, err := m.table.Apply(side, order, b.s.dice.entropy(m.Secret, m.Head.Number+1, b.DiceNonce, unspent...))
	if err != nil {
		return err
	}
	ch, err := b.s.prepare(m, table, Entry{Kind: Ordered, Side: side, Order: order, Source: source, DiceNonce: b.DiceNonce, Events: events})
	if err != nil {
		return err
	}
	b.now, b.changes = ch.after, append(b.changes, ch)
	if side == m.ToAct && !ch.entry.Step.Secret() {
		followOwn(b.queues.Of(side), ch)
	}
	return nil
}

// runQueued plays, holds or drops the next order of the side to act, and reports whether to go on.
func (b *orderBatch) runQueued() (more bool, err error) {
	side := b.now.ToAct
	queue := b.queues.Of(side)
	if side == game.Nobody || len(queue.Orders) == 0 {
		return false, nil
	}
	next, view := queue.Orders[0], b.now.view(side)
	switch {
	case next.Turn > view.Turn:
		return false, nil
	case next.Turn < view.Turn:
		if queue.Orders = queue.Orders[1:]; next.Order.Verb != game.Done {
			b.tell(side, false, "Your queued order %s has lapsed: it was for %s.", notation.Format(view, next.Order), TurnName(next.Turn))
		}
		return true, nil
	}
	why := whatChanged(next, view)
	if why == "" {
		rest := queue.Orders[1:]
		switch err := b.apply(side, next.Order, FromQueue); {
		case err == nil:
			queue.Orders = rest
			return true, nil
		case !app.IsRefusal(err):
			return false, err
		case view.Turn == 0 && b.tooEarly(next.Order):
			return false, nil
		default:
			why = notation.SpellError(err)
		}
	}
	b.hold(view, why)
	return false, nil
}

func (b *orderBatch) tooEarly(order game.Order) bool {
	_, err := previewAhead(b.now, b.now.ToAct, nil, order)
	return err == nil
}

// hold stops the whole queue, since its later orders may count on the first.
func (b *orderBatch) hold(view game.View, why string) {
	queue := b.queues.Of(view.Viewer)
	queue.Held, queue.Why, queue.Orders = ordersOf(queue.Orders), why, nil
	b.tell(view.Viewer, true, "Your queue is held at %s. %s", notation.Format(view, queue.Held[0]), why)
}

func (b *orderBatch) tell(side game.Side, held bool, format string, args ...any) {
	*b.news.Of(side) = append(*b.news.Of(side), Notice{Text: fmt.Sprintf(format, args...), Held: held})
}

// followOwn keeps a queue in step with an order from its own side.
func followOwn(queue *Queue, ch *change) {
	order := ch.entry.Order
	queue.Held = slices.DeleteFunc(queue.Held, func(held game.Order) bool {
		return ch.after.ToAct != ch.entry.Side || held.Verb == order.Verb && held.Unit() == order.Unit()
	})
	if len(queue.Orders) == 0 {
		return
	}
	before, after := ch.before.view(ch.entry.Side), ch.after.view(ch.entry.Side)
	for i := range queue.Orders {
		excuse(&queue.Orders[i], order, before, after)
	}
}

// store records every change, the queues as they are left, and the private news.
func (b *orderBatch) store(tx store.Tx) error {
	last := b.changes[len(b.changes)-1]
	if last.endsBatch = len(b.changes) > 1; b.Source == FromPlayer {
		last.present = b.Side
	}
	for _, side := range game.Sides() {
		if last.entry.Step.Secret() || b.now.Stage != Playing {
			break
		}
		*last.notices.Of(side) = slices.Concat(b.unheard(side), *b.news.Of(side))
		if err := putQueue(tx, b.now.ID.forSide(side), *b.queues.Of(side)); err != nil {
			return err
		}
	}
	for _, ch := range b.changes {
		ch.followed = ch != last
		if err := b.s.record(tx, ch); err != nil {
			return err
		}
	}
	return nil
}

// unheard gives the side's secret events, but for those in the answer to its own order.
func (b *orderBatch) unheard(side game.Side) (news []Notice) {
	for _, ch := range b.changes {
		if ch.entry.Side != side || ch.entry.Source != FromPlayer {
			news = append(news, noticesIn(ch.entry, side)...)
		}
	}
	return news
}
