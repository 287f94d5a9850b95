package web

import (
	"errors"
	"net/http"
	"slices"

	"umpire/app"
	"umpire/app/games"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/lists"
	"umpire/web/internal/wire"
)

// maxAimed is how many ways of moving one drag may try.
const maxAimed = 6

// vet writes an order out and reads it back, so that the board can give only what chat can, within the same limits.
func vet(view game.View, order game.Order) (game.Order, error) {
	return notation.Order(view, order.Verb, notation.Options(view, order))
}

// find gives the table that a question is about, and the events of a sandbox's last move.
func (b *Board) find(g games.Seen, where wire.Where) (games.Seen, []game.Event, error) {
	switch {
	case where.Sandbox != nil:
		return b.app.Games.Try(g, *where.Sandbox, vet)
	case !where.Ahead:
		return g, nil, nil
	case g.Stage != games.Playing || g.Viewer() == game.Nobody:
		return g, nil, games.ErrNotInPlay
	}
	ahead, err := b.app.Games.Ahead(g)
	return ahead, nil, err
}

func (b *Board) table(_ call, g games.Seen, where wire.Where) (wire.Table, error) {
	g, events, err := b.find(g, where)
	if err != nil {
		return wire.Table{}, err
	}
	choices := lists.Filter(g.Choices(), func(c game.Choice) bool { return !where.Ahead || slices.Contains(games.QueueVerbs, c.Order.Verb) })
	return wire.Table{View: bare(g.View()), Choices: choices, Events: events}, nil
}

func (b *Board) aim(_ call, g games.Seen, in wire.Aiming) (aim wire.Aim, err error) {
	if len(in.Orders) == 0 || len(in.Orders) > maxAimed {
		return aim, app.Limit.Errorf("Ask about 1 to %d orders.", maxAimed)
	}
	if g, _, err = b.find(g, in.Where); err != nil {
		return aim, err
	}
	view := g.View()
	aim.Order = in.Orders[0]
	for i := 0; i < len(in.Orders) && err == nil; i++ {
		in.Orders[i], err = vet(view, in.Orders[i])
	}
	var preview game.Preview
	if err == nil {
		aim.Order, preview, err = g.Aim(in.Orders)
	}
	if refusal, refused := errors.AsType[*game.Refusal](err); refused {
		aim.Refusal = refusal
		return aim, nil
	} else if err != nil {
		return aim, err
	}
	preview.View = bare(preview.View)
	aim.Preview = &preview
	if in.Settled {
		aim.Options = g.Options(aim.Order)
	}
	if takes := notation.OrderOptions(aim.Order.Verb); slices.Contains(takes, "shoot") || slices.Contains(takes, "target") {
		aim.Targets = lists.Map(g.Targets(aim.Order), func(c game.Choice) games.Target { return games.Target{Choice: c} })
	}
	return aim, nil
}

// aboutOrder answers a question about one order.
func aboutOrder[Out any](b *Board, answer func(games.Seen, game.Order) Out) http.Handler {
	return inGame(b, func(_ call, g games.Seen, in wire.Placing) (out Out, err error) {
		if g, _, err = b.find(g, in.Where); err != nil {
			return out, err
		}
		order, err := vet(g.View(), in.Order)
		if err != nil {
			return out, err
		}
		return answer(g, order), nil
	})
}

func (b *Board) look(_ call, g games.Seen, in wire.Looking) (look wire.Look, err error) {
	if g, _, err = b.find(g, in.Where); err != nil {
		return look, err
	}
	if look.Card, err = g.Card(in.Unit); err == nil && in.Overlay != "" {
		look.Marks, err = g.Overlay(in.Overlay, in.Unit)
	}
	return look, err
}

func (b *Board) measure(_ call, g games.Seen, in wire.Measuring) (game.Event, error) {
	g, _, err := b.find(g, in.Where)
	if err != nil {
		return game.Event{}, err
	}
	view := g.View()
	from, fromErr := notation.Place(view, notation.FormatPlace(view, in.From))
	to, toErr := notation.Place(view, notation.FormatPlace(view, in.To))
	if err := errors.Join(fromErr, toErr); err != nil {
		return game.Event{}, err
	}
	return g.Measure(from, to)
}
