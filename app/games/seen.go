package games

import (
	"sync"

	"umpire/app"
	"umpire/engine"
	"umpire/engine/game"
)

// Seen is a game at one moment, as one viewer may know it. A use-case that is given one fails
// with app.ErrConflict if the game has moved on since.
type Seen struct {
	Game
	// EndQueued is set on a table ahead, if the queue that leads to it closes by ending a phase or the turn.
	EndQueued bool

	viewer game.Side
	m      *match
	// table is m's, unless this is a table ahead.
	table engine.Game
	view  func() game.View
}

func (m *match) seenBy(side game.Side) Seen {
	return Seen{Game: m.public(), viewer: side, m: m}.of(m.table)
}

func (g Seen) of(table engine.Game) Seen {
	viewer := g.viewer
	g.table, g.view = table, sync.OnceValue(func() game.View { return table.View(viewer) })
	return g
}

// Viewer is Nobody for a spectator.
func (g Seen) Viewer() game.Side { return g.viewer }

// Spectated gives the game as anyone may know it.
func (g Seen) Spectated() Seen { return g.m.seenBy(game.Nobody) }

// View is the engine's view, with any ending that happened away from the table. Its lists are shared, and must not be changed.
func (g Seen) View() game.View {
	view := g.view()
	if g.Stage == Finished {
		view.Over, view.Winner, view.ToAct, view.Prompt = true, g.Result.Winner, game.Nobody, nil
		view.Score, view.OnLosses, view.Outlook = g.Result.Score, g.Result.OnLosses, nil
	}
	return view
}

// Preview plays an order as far as it goes without dice.
func (g Seen) Preview(order game.Order) (game.Preview, error) {
	return g.table.Preview(g.viewer, order)
}

// Choices lists orders that the viewer may give.
func (g Seen) Choices() []game.Choice { return g.table.Choices(g.viewer) }

// Suggestions lists a few common whole orders. They are no hint, so any game may have them.
func (g Seen) Suggestions() []game.Suggestion { return g.table.Suggestions(g.viewer) }

// Destinations lists places for an order to go.
func (g Seen) Destinations(order game.Order) []game.Choice {
	return g.table.Destinations(g.viewer, order)
}

// Targets lists enemies that an order could have.
func (g Seen) Targets(order game.Order) []game.Choice { return g.table.Targets(g.viewer, order) }

// Options lists other ways to give an order.
func (g Seen) Options(order game.Order) []game.Choice { return g.table.Options(g.viewer, order) }

// Nudges lists small changes to where an order goes.
func (g Seen) Nudges(order game.Order) []game.Choice { return g.table.Nudges(g.viewer, order) }

// Odds forecasts a round of fire.
func (g Seen) Odds(unit, target game.UnitID, from game.Place) (game.Preview, error) {
	return g.table.Odds(g.viewer, unit, target, from)
}

// Measure gives the distance and sight between two places.
func (g Seen) Measure(from, to game.Place) (game.Event, error) { return g.table.Measure(from, to) }

// Overlay marks what a unit can reach, see or fear.
func (g Seen) Overlay(show game.Overlay, unit game.UnitID) ([]game.Mark, error) {
	return g.table.Overlay(show, unit)
}

// Card describes a unit.
func (g Seen) Card(unit game.UnitID) (game.Card, error) { return g.table.Card(unit) }

// Position gives the table as a position file, without anyone's secret orders.
func (g Seen) Position() ([]byte, error) { return g.table.Position() }

// Suggest gives the order that the computer would, if it is the viewer's move.
func (g Seen) Suggest(level game.Level, seed uint64) (game.Order, error) {
	if g.viewer != g.ToAct {
		return game.Order{}, app.Forbidden.Errorf("It is not your move.")
	}
	return g.table.Suggest(level, seed)
}
