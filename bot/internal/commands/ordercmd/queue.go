package ordercmd

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"umpire/app"
	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/drafts"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/lists"
)

func queueCommands() []commands.Command {
	// A command has at most 25 options. The Queue button on an order given out of turn takes these too.
	options := lists.Filter(sharedOptions, func(o chat.Option) bool {
		return !slices.Contains([]chat.OptionName{"with", "in", "flank", "then"}, o.Name)
	})
	return []commands.Command{{
		Command: chat.Command{Name: "queue add", About: "Secretly give an order now, to run when your turn comes", Options: slices.Insert(options, 0,
			commands.Required(commands.WordOption("order", "The order. Its options are those of the command of that name", games.QueueVerbs...)),
		)},
		Run:     commands.InSeat(queueAdd),
		Suggest: suggestQueued,
	}, {
		Command: chat.Command{Name: "queue list", About: "See your queued orders, and any that are held"},
		Run:     commands.InSeat(queueList),
	}, {
		Command: chat.Command{Name: "queue clear", About: "Empty your queue, or take one order out of it", Options: []chat.Option{
			{Name: "number", About: "The one order to take out, as /queue list numbers it", Kind: chat.NumberOption},
		}},
		Run: commands.InSeat(queueClear),
	}}
}

func queueAdd(c *commands.Call, m games.Seen) (chat.Reply, error) {
	verb, typed := game.Verb(c.Option("order")), c.Typed()
	delete(typed, "order")
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		if typed[name] != "" && !slices.Contains(notation.OrderOptions(verb), name) {
			return chat.Reply{}, commands.Refusef("/%s has no option %s. /help topic:%[1]s lists those that it has.", verb, name)
		}
	}
	order, err := notation.Order(m.View(), verb, typed)
	if err != nil {
		return chat.Reply{}, err
	}
	return enqueue(c, c.Req(), m, order)
}

func enqueue(c *commands.Call, req app.Request, g games.Seen, order game.Order) (chat.Reply, error) {
	preview, err := c.Games.Enqueue(req, g, order)
	if err != nil {
		return chat.Reply{}, err
	}
	view, when := g.View(), "It runs when your turn comes, unless things change first."
	if g.ToAct == view.Viewer {
		when = "It is your move now, so it runs after your next order, as soon as it can."
	}
	reply := show.Forecast(c.Log, preview, show.CloseUp(view, preview, order))
	reply.Text = chat.Paragraphs(chat.Lines(
		chat.Join(chat.Bold("Queued in secret"), chat.Plainf(" for %s: ", games.TurnName(preview.View.Turn)), chat.Code(notation.Format(view, order))),
		chat.Plain(when),
	), reply.Text)
	reply.Rows = controls.Rows(append(show.PlanButtons(g.Game, "Queue another"), controls.Button("My queue", chat.Quiet, controls.ListQueue.ID(g.ID.Number)))...)
	return reply, nil
}

// offerQueue answers the refusal of an order given out of turn: with a button to queue it, or with why that would not do.
func offerQueue(c *commands.Call, g games.Seen, order game.Order, refusal error) (chat.Reply, error) {
	if !app.IsRefusal(refusal) || g.ToAct == g.Viewer() || !slices.Contains(games.QueueVerbs, order.Verb) {
		return chat.Reply{}, refusal
	}
	reply := c.Explain(refusal)
	preview, err := c.Games.PreviewQueued(g, order)
	if app.IsRefusal(err) {
		reply.Text = chat.Lines(reply.Text, chat.Plain("It cannot be queued as it stands. "+commands.Words(err)))
		return reply, nil
	}
	draft, failure := c.Keep(g, drafts.Draft{Orders: []game.Order{order}})
	reply.Text = chat.Lines(reply.Text, chat.Plainf("You can queue this order for %s, and it will run when your turn comes.", games.TurnName(preview.View.Turn)))
	reply.Rows = append(controls.Rows(controls.Button("Queue it", chat.Primary, draft.ID(controls.Queue, 0))), reply.Rows...)
	return reply, errors.Join(err, failure)
}

func suggestQueued(c *commands.Call) ([]chat.Suggestion, error) {
	m, err := c.Seated()
	if err != nil {
		return nil, err
	}
	view := m.View()
	switch c.Focused {
	case "unit", "join", "into":
		return commands.UnitSuggestions(view, func(u game.Unit) bool { return u.Side == view.Viewer && u.Where != game.Destroyed }), nil
	case "target", "shoot", "trap":
		return commands.UnitSuggestions(view, func(u game.Unit) bool { return u.Side != view.Viewer && commands.OnTable(u) }), nil
	case "to", "at", "face", "consolidate", "prisoner-to":
		return commands.PlaceSuggestions(view), nil
	default:
		return nil, nil
	}
}

func queueList(c *commands.Call, m games.Seen) (chat.Reply, error) {
	queue, err := c.Games.Queue(m)
	return listQueue(m, queue), err
}

func listQueue(m games.Seen, queue games.Queue) chat.Reply {
	if len(queue.Orders)+len(queue.Held) == 0 {
		return chat.Say(chat.Join(chat.Plain("Your queue is empty. Add to it with "), chat.Code("/queue add"), chat.Plain(", or press Queue under the latest post.")))
	}
	view := m.View()
	var waiting, held []chat.Text
	for i, q := range queue.Orders {
		waiting = append(waiting, chat.Join(chat.Plainf("%d. ", i+1), chat.Code(notation.Format(view, q.Order)), chat.Plain(" for "+games.TurnName(q.Turn))))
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
	reply := chat.Say(chat.Paragraphs(chat.Lines(held...), chat.Lines(waiting...)))
	reply.Rows = slices.Concat(
		controls.Menu("Preview a held order, to play it after all…", controls.Held.ID(m.ID.Number, queue.Revision), items),
		controls.Rows(controls.Button("Clear the queue", chat.Danger, controls.ClearQueue.ID(m.ID.Number))),
	)
	return reply
}

func queueClear(c *commands.Call, g games.Seen) (chat.Reply, error) {
	number, err := c.WholeNumber("number", 0, games.MaxQueued)
	if err != nil {
		return chat.Reply{}, err
	}
	queue, err := c.Games.Unqueue(c.Req(), g, number)
	return listQueue(g, queue), err
}

// pressHeld previews a held order.
func pressHeld(c *commands.Call, g games.Seen) (chat.Reply, error) {
	queue, err := c.Games.Queue(g)
	if i := c.Args.Number(2); err == nil && c.Args.Number(1) == queue.Revision && i >= 0 && i < len(queue.Held) {
		return Preview(c, g, queue.Held[i])
	}
	return listQueue(g, queue), err
}
