package commands

import (
	"maps"
	"slices"
	"strconv"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/internal/notation"
)

// queueVerbs leaves out the secret orders, which may be given at any time.
var queueVerbs = []game.Verb{
	game.Move, game.Run, game.Shoot, game.Charge, game.DigIn, game.Deploy, game.Wait, game.Hold, game.Embark, game.Disembark, game.Done,
}

func queueCommands() []command {
	// A command has at most 25 options. The Queue button on an order given out of turn takes these too.
	options := filter(sharedOptions, func(o chat.Option) bool {
		return !slices.Contains([]chat.OptionName{"with", "in", "flank", "then"}, o.Name)
	})
	return []command{{
		Command: chat.Command{Name: "queue add", About: "Secretly give an order now, to run when your turn comes", Options: slices.Insert(options, 0,
			required(wordOption("order", "The order. Its options are those of the command of that name", queueVerbs...)),
		)},
		run:     inSeat(queueAdd),
		suggest: suggestQueued,
	}, {
		Command: chat.Command{Name: "queue list", About: "See your queued orders, and any that are held"},
		run:     inSeat(queueList),
	}, {
		Command: chat.Command{Name: "queue clear", About: "Empty your queue, or take one order out of it", Options: []chat.Option{
			{Name: "number", About: "The one order to take out, as /queue list numbers it", Kind: chat.NumberOption},
		}},
		run: inSeat(queueClear),
	}}
}

func queueAdd(c *call, m *match, side game.Side) (chat.Reply, error) {
	verb, typed := game.Verb(c.option("order")), c.typed()
	delete(typed, "order")
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		if typed[name] != "" && !slices.Contains(notation.OrderOptions(verb), name) {
			return chat.Reply{}, refusef("/%s has no option %s. /help topic:%[1]s lists those that it has.", verb, name)
		}
	}
	order, err := notation.Order(m.view(side), verb, typed)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.enqueue(m, side, order, nil)
}

func suggestQueued(c *call) ([]chat.Suggestion, error) {
	m, side, err := c.seated()
	if err != nil {
		return nil, err
	}
	view := m.view(side)
	switch c.Focused {
	case "unit", "join", "into":
		return unitSuggestions(view, func(u game.Unit) bool { return u.Side == side && u.Where != game.Destroyed }), nil
	case "target", "shoot", "trap":
		return unitSuggestions(view, func(u game.Unit) bool { return u.Side != side && onTable(u) }), nil
	case "to", "at", "face", "consolidate", "prisoner-to":
		return placeSuggestions(view), nil
	default:
		return nil, nil
	}
}

func queueList(c *call, m *match, side game.Side) (chat.Reply, error) {
	queue, err := c.queueOf(m, side)
	return listQueue(m, side, queue), err
}

func listQueue(m *match, side game.Side, queue records.Queue) chat.Reply {
	if len(queue.Orders)+len(queue.Held) == 0 {
		return say(chat.Join(chat.Plain("Your queue is empty. Add to it with "), chat.Code("/queue add"), chat.Plain(", or press Queue under any post.")))
	}
	view := m.view(side)
	var waiting, held []chat.Text
	for i, q := range queue.Orders {
		waiting = append(waiting, chat.Join(chat.Plainf("%d. ", i+1), chat.Code(notation.Format(view, q.Order)), chat.Plain(" for "+turnName(q.Turn))))
	}
	var items []chat.Item
	for i, order := range queue.Held {
		held = append(held, chat.Join(chat.Plain("• "), chat.Code(notation.Format(view, order))))
		items = append(items, chat.Item{Value: strconv.Itoa(i), Label: notation.Format(view, order)})
	}
	if waiting != nil {
		waiting = slices.Insert(waiting, 0, chat.Bold("Your secret queue"))
	}
	if held != nil {
		held = slices.Insert(held, 0, chat.Join(chat.Bold("Held."), chat.Plain(" "+queue.Why)))
	}
	reply := say(paragraphs(chat.Lines(held...), chat.Lines(waiting...)))
	reply.Rows = slices.Concat(
		menu("Preview a held order, to play it after all…", heldControl.id(m.ID.Number, queue.Revision), items),
		rows(button("Clear the queue", chat.Danger, clearQueueControl.id(m.ID.Number))),
	)
	return reply
}

func queueClear(c *call, m *match, side game.Side) (chat.Reply, error) {
	queue, err := c.queueOf(m, side)
	if err != nil {
		return chat.Reply{}, err
	}
	number, err := c.wholeNumber("number", 0, maxQueued)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case number > len(queue.Orders):
		return chat.Reply{}, refusef("Your queue has no order %d. /queue list shows it.", number)
	case number > 0:
		queue.Orders = slices.Delete(queue.Orders, number-1, number)
	default:
		queue.Orders, queue.Held = nil, nil
	}
	err = c.changeQueue(m, side, queue, nil)
	queue.Revision++
	return listQueue(m, side, queue), err
}

func pressHeld(c *call, args arguments) (chat.Reply, error) {
	return pressedInSeat(func(c *call, m *match, side game.Side) (chat.Reply, error) {
		queue, err := c.queueOf(m, side)
		if i := args.number(2); err == nil && args.number(1) == queue.Revision && i >= 0 && i < len(queue.Held) {
			return c.preview(m, side, queue.Held[i])
		}
		return listQueue(m, side, queue), err
	})(c, args)
}
