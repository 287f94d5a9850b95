package games

import (
	"errors"
	"slices"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// queues is keyed by ID and then side, and is that side's secret.
const queues records.Table[Queue] = "queue"

// MaxQueued is enough for every unit of a large force to move and shoot.
const MaxQueued = 25

// QueueVerbs leaves out the secret orders, which may be given at any time.
var QueueVerbs = []game.Verb{
	game.Move, game.Run, game.Shoot, game.Charge, game.DigIn, game.Deploy, game.Wait, game.Hold, game.Embark, game.Disembark, game.Done,
}

// Queue is the orders that a side has given ahead of time.
type Queue struct {
	// Revision counts the changes, so that one made meanwhile is noticed.
	Revision int      `json:"revision"`
	Orders   []Queued `json:"orders,omitempty"`
	// Held are the orders that were stopped, and Why the reason. They are kept until play passes.
	Held []game.Order `json:"held,omitempty"`
	Why  string       `json:"why,omitempty"`
}

// Queued is an order that waits for its side's move.
type Queued struct {
	Order game.Order `json:"order"`
	// Turn is the turn that it is for.
	Turn int `json:"turn"`
	// Ground is where its units would stand before and after it, and where its target stands.
	Ground     []game.Point     `json:"ground,omitempty"`
	Units      []game.Unit      `json:"units"`
	Objectives []game.Objective `json:"objectives,omitempty"`
}

func queuesOf(tx store.Reader, id ID) (both game.PerSide[Queue], err error) {
	for _, side := range game.Sides() {
		if *both.Of(side), _, err = queues.Find(tx, id.forSide(side)); err != nil {
			break
		}
	}
	return both, err
}

// Queue gives the viewer's.
func (s *Service) Queue(g Seen) (Queue, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (Queue, error) { return viewersOwn(tx, queues, g) })
}

// putQueue stores a queue, unless the stored one has changed since this was read.
func putQueue(tx store.Tx, key records.Key, queue Queue) error {
	stored, _, err := queues.Find(tx, key)
	switch {
	case err != nil:
		return err
	case stored.Revision != queue.Revision:
		return app.ErrConflict
	case len(stored.Orders)+len(stored.Held)+len(queue.Orders) == 0:
		return nil
	}
	queue.Revision++
	return queues.Put(tx, key, queue)
}

func ordersOf(queued []Queued) []game.Order {
	return lists.Map(queued, func(q Queued) game.Order { return q.Order })
}

// Ahead gives the table that the viewer's queue leads to.
func (s *Service) Ahead(g Seen) (Seen, error) {
	queue, err := s.Queue(g)
	g = g.of(g.m.table.Ahead(g.viewer, ordersOf(queue.Orders), game.Order{}))
	g.EndQueued = len(queue.Orders) > 0 && queue.Orders[len(queue.Orders)-1].Order.Verb == game.Done
	return g, err
}

func previewAhead(m *match, side game.Side, earlier []game.Order, order game.Order) (game.Preview, error) {
	preview, err := m.table.Ahead(side, earlier, order).Preview(side, order)
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		// The other order is one to play, not to queue.
		refusal.Instead = nil
	}
	return preview, err
}

// placeInQueue checks an order for the queue, and finds its place: after the others for the same turn.
func placeInQueue(m *match, side game.Side, queue Queue, order game.Order) (at int, preview game.Preview, err error) {
	turn, earlier := m.view(side).Turn, ordersOf(queue.Orders)
	if len(earlier) >= MaxQueued {
		return 0, preview, app.Limit.Errorf("Your queue has %d orders, which is the limit.", MaxQueued)
	}
	if at = slices.IndexFunc(queue.Orders, func(q Queued) bool { return q.Turn > turn }); at >= 0 {
		if preview, err = previewAhead(m, side, earlier[:at], order); err == nil && preview.View.Turn == turn {
			return at, preview, nil
		}
	}
	preview, err = previewAhead(m, side, earlier, order)
	if err == nil && preview.View.Turn > turn+1 {
		err = app.Limit.Errorf("That would be for turn %d, and a queue reaches no further than turn %d.", preview.View.Turn, turn+1).With(app.SeeQueue)
	}
	return len(earlier), preview, err
}

// PreviewQueued says what Enqueue would, and stores nothing.
func (s *Service) PreviewQueued(g Seen, order game.Order) (game.Preview, error) {
	queue, err := s.Queue(g)
	if err != nil {
		return game.Preview{}, err
	}
	_, preview, err := placeInQueue(g.m, g.viewer, queue, order)
	return preview, err
}

// Enqueue checks an order as far as it can be, and adds it to the actor's queue.
func (s *Service) Enqueue(req app.Request, g Seen, order game.Order) (preview game.Preview, err error) {
	_, err = s.changeQueue(req, g.m, true, func(side game.Side, queue *Queue) (err error) {
		var at int
		if at, preview, err = placeInQueue(g.m, side, *queue, order); err == nil {
			queue.Orders = slices.Insert(queue.Orders, at, premise(order, g.m.view(side), preview.View))
		}
		return err
	})
	return preview, err
}

// Unqueue takes out the actor's order of a number, from 1, or with 0 empties their queue.
func (s *Service) Unqueue(req app.Request, g Seen, number int) (Queue, error) {
	return s.changeQueue(req, g.m, false, func(_ game.Side, queue *Queue) error {
		switch {
		case number > len(queue.Orders):
			return app.NotFound.Errorf("Your queue has no order %d.", number).With(app.SeeQueueNumbers)
		case number > 0:
			queue.Orders = slices.Delete(queue.Orders, number-1, number)
		default:
			queue.Orders, queue.Held = nil, nil
		}
		return nil
	})
}

// changeQueue edits outside the transaction, since judging an order is slow.
func (s *Service) changeQueue(req app.Request, m *match, startsClock bool, edit func(game.Side, *Queue) error) (Queue, error) {
	side, err := m.seatOf(req.Actor)
	if err != nil {
		return Queue{}, err
	}
	queue, err := s.Queue(m.seenBy(side))
	if err == nil {
		err = edit(side, &queue)
	}
	if err != nil {
		return queue, err
	}
	err = s.env.Update(req, func(tx store.Tx) error {
		if err := m.unchanged(tx); err != nil {
			return err
		}
		if err := putQueue(tx, m.ID.forSide(side), queue); err != nil || !startsClock {
			return err
		}
		return s.startClock(tx, m)
	})
	queue.Revision++
	return queue, err
}
