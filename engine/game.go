// Package engine referees a game. It does no I/O and reads no clock. An error
// about the rules is a *game.Refusal.
package engine

import (
	"umpire/engine/game"
	"umpire/engine/internal/referee"
	"umpire/engine/internal/roster"
)

// Game is a game at one moment. It never changes, so it may be shared between goroutines.
type Game struct{ inner referee.Game }

// New starts a game. The error names every reason why it cannot.
func New(setup game.Setup, entropy game.Entropy) (Game, []game.Event, error) {
	g, events, err := referee.New(setup, entropy)
	return Game{g}, events, err
}

// CheckSetup reports whether New would accept the setup. A seat left empty takes a ready-made force.
// A position, which no import has seen, is also held to the limits on new files.
func CheckSetup(setup game.Setup) error {
	if err := roster.CheckLength(setup.Position); err != nil {
		return err
	}
	g, _, err := New(setup, game.Entropy{})
	if err == nil && setup.Position != nil {
		return g.inner.CheckLimits()
	}
	return err
}

// SizeOf gives the size that New would use: the setup's, or else that of its built-in map or of red's ready-made force.
func SizeOf(setup game.Setup) game.Size { return referee.SizeOf(setup) }

// MissionTitle names a setup's mission for people.
func MissionTitle(setup game.Setup) string { return referee.MissionTitle(setup) }

// UnevenMap gives the setup's map if its long edges differ, so that a Seat's Edge matters.
func UnevenMap(setup game.Setup) (game.Map, bool) { return referee.UnevenMap(setup) }

// ScoringOf says which scores a game that starts from the setup can give.
func ScoringOf(setup game.Setup) (game.Scoring, error) { return referee.ScoringOf(setup) }

// Open reads what Save wrote.
func Open(saved []byte) (Game, error) {
	g, err := referee.Open(saved)
	return Game{g}, err
}

// Save gives the whole game, secrets included, as JSON.
func (g Game) Save() ([]byte, error) { return g.inner.Save() }

// SaveBare is Save without the map that the game began with, so its size does not grow with the map.
func (g Game) SaveBare() ([]byte, error) { return g.inner.SaveBare() }

// Reopen reads what Save or SaveBare wrote at any moment of this same game.
func (g Game) Reopen(saved []byte) (Game, error) {
	other, err := g.inner.Reopen(saved)
	return Game{other}, err
}

// Setup gives what a game that has just begun was set up with. Its seats only name their forces.
func (g Game) Setup() (game.Setup, error) { return g.inner.Setup() }

// Position writes the game as a position file, which holds no secrets.
func (g Game) Position() ([]byte, error) { return g.inner.Position() }

// Apply plays an order and every step after it that needs no choice. An order whose
// events are all Secret has changed nothing that anyone else may know of.
func (g Game) Apply(side game.Side, order game.Order, entropy game.Entropy) (Game, []game.Event, error) {
	next, events, err := g.inner.Apply(side, order, entropy)
	return Game{next}, events, err
}

// Preview refuses exactly what Apply refuses.
func (g Game) Preview(side game.Side, order game.Order) (game.Preview, error) {
	return g.inner.Preview(side, order)
}

// View gives what a side, or Nobody, may know.
func (g Game) View(viewer game.Side) game.View { return g.inner.View(viewer) }

// SeenBy gives the game without the secrets that a side, or Nobody, may not know.
func (g Game) SeenBy(viewer game.Side) Game { return Game{g.inner.SeenBy(viewer)} }

// Choices lists what the side may do now: one complete order for each unit, verb
// and target. Out of turn it lists only secret orders.
func (g Game) Choices(side game.Side) []game.Choice { return g.inner.Choices(side) }

// Suggestions gives a few common whole orders with their odds, from what the side may know. Out of turn it gives none.
func (g Game) Suggestions(side game.Side) []game.Suggestion { return g.inner.Suggestions(side) }

// Destinations varies a Movable choice's place: objectives, cover, firing spots, eight directions. At most 25.
func (g Game) Destinations(side game.Side, order game.Order) []game.Choice {
	return g.inner.Destinations(side, order)
}

// Nudges shifts the place where an order leaves its unit by an inch, each way that it can go.
func (g Game) Nudges(side game.Side, order game.Order) []game.Choice {
	return g.inner.Nudges(side, order)
}

// Targets varies an order's Target over the enemies that it would be accepted for.
func (g Game) Targets(side game.Side, order game.Order) []game.Choice {
	return g.inner.Targets(side, order)
}

// Options lists the legal variations of an order in its other options, each differing from it in one.
func (g Game) Options(side game.Side, order game.Order) []game.Choice {
	return g.inner.Options(side, order)
}

// Odds previews a round of fire by any unit at any time, from where it stands or else from a place.
func (g Game) Odds(viewer game.Side, unit, target game.UnitID, from game.Place) (game.Preview, error) {
	return g.inner.Odds(viewer, unit, target, from)
}

// Measure gives the distance and sight between two places, as a line of text and a mark.
func (g Game) Measure(from, to game.Place) (game.Event, error) { return g.inner.Measure(from, to) }

// Overlay gives the marks that answer a question about a unit.
func (g Game) Overlay(show game.Overlay, unit game.UnitID) ([]game.Mark, error) {
	return g.inner.Overlay(show, unit)
}

// Card describes a unit in full.
func (g Game) Card(unit game.UnitID) (game.Card, error) { return g.inner.Card(unit) }
