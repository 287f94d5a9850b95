package commands

import (
	"fmt"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/internal/notation"
	"umpire/store"
)

// relay is an order and all that it sets off at once: an absent side's defaults, and both sides'
// queues. They are stored together, so that only whoever must act at the end is pinged.
type relay struct {
	*Service
	submission
	// now is the game as the changes leave it.
	now     *match
	changes []*change
	queues  game.PerSide[records.Queue]
	// news is what each side must be told in private about its queue.
	news game.PerSide[[]string]
}

var sides = []game.Side{game.Red, game.Blue}

// run plays the submission's order and those that follow from it, storing nothing.
func (r *relay) run() (err error) {
	if r.queues, err = records.Read(r.Store, func(tx *store.Tx) (game.PerSide[records.Queue], error) { return queuesOf(tx, r.now.ID) }); err != nil {
		return err
	}
	if err := r.apply(r.Side, r.Order, r.Source); err != nil {
		return err
	}
	for r.Source == records.FromTimeout && r.now.ToAct == r.Side {
		if err := r.apply(r.Side, r.now.Table.Default(), r.Source); err != nil {
			return err
		}
	}
	for more := !r.now.Head.Secret(); more && err == nil; {
		more, err = r.runQueued()
	}
	return err
}

func (r *relay) apply(side game.Side, order game.Order, source records.Source) error {
	m := r.now
	var unspent []game.Event
	for _, ch := range r.changes {
		unspent = append(unspent, ch.Entry.Events...)
	}
	table, events, err := m.Table.Apply(side, order, r.dice.entropy(m.Secret, m.Head.Number+1, r.Release, unspent...))
	if err != nil {
		return err
	}
	ch, err := r.prepare(m, table, records.Entry{Kind: records.Ordered, Side: side, Order: order, Source: source, Release: r.Release, Events: events})
	if err != nil {
		return err
	}
	r.now, r.changes = ch.After, append(r.changes, ch)
	if side == m.ToAct && !ch.Entry.Step.Secret() {
		followOwn(r.queues.Of(side), ch)
	}
	return nil
}

// runQueued plays, holds or drops the next order of the side to act, and reports whether to go on.
func (r *relay) runQueued() (more bool, err error) {
	side := r.now.ToAct
	queue := r.queues.Of(side)
	if side == game.Nobody || len(queue.Orders) == 0 {
		return false, nil
	}
	next, view := queue.Orders[0], r.now.view(side)
	switch {
	case next.Turn > view.Turn:
		return false, nil
	case next.Turn < view.Turn:
		if queue.Orders = queue.Orders[1:]; next.Order.Verb != game.Done {
			r.tell(side, "Your queued order %s has lapsed: it was for %s.", notation.Format(view, next.Order), turnName(next.Turn))
		}
		return true, nil
	}
	why := whatChanged(next, view)
	if why == "" {
		rest := queue.Orders[1:]
		switch err := r.apply(side, next.Order, records.FromQueue); {
		case err == nil:
			queue.Orders = rest
			return true, nil
		case !isRefusal(err):
			return false, err
		case view.Turn == 0 && r.tooEarly(next.Order):
			return false, nil
		default:
			why = err.Error()
		}
	}
	r.hold(view, why)
	return false, nil
}

// tooEarly reports whether a refused order is only waiting for a later step of set-up.
func (r *relay) tooEarly(order game.Order) bool {
	_, err := previewAhead(r.now, r.now.ToAct, nil, order)
	return err == nil
}

// hold stops the whole queue, since its later orders may count on the first.
func (r *relay) hold(view game.View, why string) {
	queue := r.queues.Of(view.Viewer)
	queue.Held, queue.Why, queue.Orders = ordersOf(queue.Orders), why, nil
	r.tell(view.Viewer, "Your queue is held at %s. %s /queue list has your orders.", notation.Format(view, queue.Held[0]), why)
}

func (r *relay) tell(side game.Side, format string, args ...any) {
	*r.news.Of(side) = append(*r.news.Of(side), fmt.Sprintf(format, args...))
}

// followOwn keeps a queue in step with an order from its own side.
func followOwn(queue *records.Queue, ch *change) {
	order := ch.Entry.Order
	queue.Held = slices.DeleteFunc(queue.Held, func(held game.Order) bool {
		return ch.After.ToAct != ch.Entry.Side || held.Verb == order.Verb && held.Unit() == order.Unit()
	})
	if len(queue.Orders) == 0 {
		return
	}
	before, after := ch.Before.view(ch.Entry.Side), ch.After.view(ch.Entry.Side)
	for i := range queue.Orders {
		excuse(&queue.Orders[i], order, before, after)
	}
}

// store records every change, the queues as they are left, and the secret news.
func (r *relay) store(tx *store.Tx) error {
	last := r.changes[len(r.changes)-1]
	last.relayed = len(r.changes) > 1
	if r.Source == records.FromPlayer {
		last.present = r.Side
	}
	also := r.Also
	for _, ch := range r.changes {
		ch.followed = ch != last
		if err := r.record(tx, ch, also); err != nil {
			return err
		}
		also = nil
	}
	if last.Entry.Step.Secret() || r.now.Stage != records.Playing {
		return nil
	}
	for _, side := range sides {
		if err := putQueue(tx, r.now.ID.For(side), *r.queues.Of(side)); err != nil {
			return err
		}
		if err := r.whisper(tx, r.now, side, slices.Concat(r.unheard(side), *r.news.Of(side))); err != nil {
			return err
		}
	}
	return nil
}

// unheard gives the side's secret events, but for those in the reply to its own order.
func (r *relay) unheard(side game.Side) (lines []string) {
	for _, ch := range r.changes {
		if ch.Entry.Side == side && ch.Entry.Source == records.FromPlayer {
			continue
		}
		for _, event := range secrets(ch.Entry.Events, side) {
			lines = append(lines, event.Text)
		}
	}
	return lines
}

// relayNote tells whoever gave an order that queued ones have followed it.
func relayNote(ch *change) chat.Text {
	switch followed := ch.After.Head.Number - ch.Entry.Step.Number; followed {
	case 0:
		return nil
	case 1:
		return chat.Plain("A queued order followed. It is posted in the thread.")
	default:
		return chat.Plainf("%d queued orders followed. They are posted in the thread.", followed)
	}
}
