package commands

import (
	"errors"
	"fmt"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/internal/notation"
	"umpire/store"
)

// maxQueued is enough for every unit of a large force to move and shoot.
const maxQueued = 25

const (
	// queueControl queues a draft's order.
	queueControl      controlKind = "queue"
	listQueueControl  controlKind = "queue-list"
	clearQueueControl controlKind = "queue-clear"
	// heldControl previews a held order. Its arguments are the game, the queue's revision and an index.
	heldControl controlKind = "queue-held"
)

func queuesOf(tx *store.Tx, id records.GameID) (queues game.PerSide[records.Queue], err error) {
	for _, side := range sides {
		if *queues.Of(side), _, err = records.Queues.Find(tx, id.For(side)); err != nil {
			break
		}
	}
	return queues, err
}

func (s *Service) queueOf(m *match, side game.Side) (records.Queue, error) {
	queues, err := records.Read(s.Store, func(tx *store.Tx) (game.PerSide[records.Queue], error) { return queuesOf(tx, m.ID) })
	return *queues.Of(side), err
}

// putQueue stores a queue, unless the stored one has changed since this was read.
func putQueue(tx *store.Tx, key records.Key, queue records.Queue) error {
	stored, _, err := records.Queues.Find(tx, key)
	switch {
	case err != nil:
		return err
	case stored.Revision != queue.Revision:
		return errOvertaken
	case len(stored.Orders)+len(stored.Held)+len(queue.Orders) == 0:
		return nil
	}
	queue.Revision++
	return records.Queues.Put(tx, key, queue)
}

func ordersOf(queued []records.Queued) []game.Order {
	orders := make([]game.Order, len(queued))
	for i, q := range queued {
		orders[i] = q.Order
	}
	return orders
}

func turnName(turn int) string {
	if turn == 0 {
		return "set-up"
	}
	return fmt.Sprint("turn ", turn)
}

func previewAhead(m *match, side game.Side, earlier []game.Order, order game.Order) (game.Preview, error) {
	preview, err := m.Table.Ahead(side, earlier, order).Preview(side, order)
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		// Its button would play the other order, not queue it.
		refusal.Instead = nil
	}
	return preview, err
}

// rehearse checks an order for the queue, and finds its place: after the others for the same turn.
func rehearse(m *match, side game.Side, queue records.Queue, order game.Order) (at int, preview game.Preview, err error) {
	turn, earlier := m.view(side).Turn, ordersOf(queue.Orders)
	if len(earlier) >= maxQueued {
		return 0, preview, refusef("Your queue has %d orders, which is the limit.", maxQueued)
	}
	if at = slices.IndexFunc(queue.Orders, func(q records.Queued) bool { return q.Turn > turn }); at >= 0 {
		if preview, err = previewAhead(m, side, earlier[:at], order); err == nil && preview.View.Turn == turn {
			return at, preview, nil
		}
	}
	preview, err = previewAhead(m, side, earlier, order)
	if err == nil && preview.View.Turn > turn+1 {
		err = refusef("That would be for turn %d, and a queue reaches no further than turn %d. /queue list shows yours.", preview.View.Turn, turn+1)
	}
	return len(earlier), preview, err
}

// enqueue checks an order as far as it can be, and adds it to the side's queue.
// Also, if set, joins its transaction, and is given no change.
func (c *call) enqueue(m *match, side game.Side, order game.Order, also hook) (chat.Reply, error) {
	queue, err := c.queueOf(m, side)
	if err != nil {
		return chat.Reply{}, err
	}
	at, preview, err := rehearse(m, side, queue, order)
	if err != nil {
		return chat.Reply{}, err
	}
	view := m.view(side)
	queue.Orders = slices.Insert(queue.Orders, at, premise(order, view, preview.View))
	err = c.changeQueue(m, side, queue, func(tx *store.Tx, _ *change) error {
		if err := c.startClock(tx, m); err != nil || also == nil {
			return err
		}
		return also(tx, nil)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	when := "It runs when your turn comes, unless things change first."
	if m.ToAct == side {
		when = "It is your move now, so it runs after your next order, as soon as it can."
	}
	reply := c.forecast(preview, closeUp(view, preview, order))
	reply.Text = paragraphs(chat.Lines(
		chat.Join(chat.Bold("Queued in secret"), chat.Plainf(" for %s: ", turnName(preview.View.Turn)), chat.Code(notation.Format(view, order))),
		chat.Plain(when),
	), reply.Text)
	reply.Rows = rows(append(planButtons(m, "Queue another"), button("My queue", chat.Quiet, listQueueControl.id(m.ID.Number)))...)
	return reply, nil
}

// changeQueue stores a queue that was judged against the game as it was loaded.
func (c *call) changeQueue(m *match, side game.Side, queue records.Queue, also hook) error {
	return c.update(c.receipt(), func(tx *store.Tx) error {
		if err := m.unchanged(tx); err != nil {
			return err
		}
		if err := putQueue(tx, m.ID.For(side), queue); err != nil || also == nil {
			return err
		}
		return also(tx, nil)
	})
}

// unchanged is errOvertaken if the game has a new entry since it was loaded.
func (m *match) unchanged(tx *store.Tx) error {
	now, err := records.Games.Get(tx, m.ID.Key())
	if err == nil && now.Head != m.Head {
		return errOvertaken
	}
	return err
}

// offerQueue answers the refusal of an order given out of turn: with a button to queue it, or with why that would not do.
func (c *call) offerQueue(m *match, side game.Side, order game.Order, refusal error) (chat.Reply, error) {
	if !isRefusal(refusal) || m.ToAct == side || !slices.Contains(queueVerbs, order.Verb) {
		return chat.Reply{}, refusal
	}
	queue, err := c.queueOf(m, side)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := c.explain(refusal)
	_, preview, err := rehearse(m, side, queue, order)
	if err != nil {
		reply.Text = chat.Lines(reply.Text, chat.Plainf("It cannot be queued as it stands. %v", err))
		return reply, nil
	}
	draft, err := c.keepDraft(m, side, []game.Choice{{Order: order}})
	reply.Text = chat.Lines(reply.Text, chat.Plainf("You can queue this order for %s, and it will run when your turn comes.", turnName(preview.View.Turn)))
	reply.Rows = append(rows(button("Queue it", chat.Primary, draft.id(queueControl, 0))), reply.Rows...)
	return reply, err
}

func pressQueue(c *call, args arguments) (chat.Reply, error) {
	p, err := c.pick(args)
	if err != nil {
		return chat.Reply{}, err
	}
	if p.spent() {
		return chat.Reply{}, errStale
	}
	// The pick may hold the table ahead, and an order is queued against the real one.
	return c.enqueue(c.about, p.side, p.order(), p.submission().Also)
}

// dropSecrets removes what a finished game kept for each side.
func dropSecrets(tx *store.Tx, ch *change) error {
	for _, side := range sides {
		if err := records.Queues.Delete(tx, ch.After.ID.For(side)); err != nil {
			return err
		}
		if err := records.Whispers.Delete(tx, ch.After.ID.For(side)); err != nil {
			return err
		}
	}
	return nil
}
