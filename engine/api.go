// Package engine referees a game. It does no I/O and reads no clock.
package engine

import "umpire/engine/game"

// BEING IMPLEMENTED; this file then goes. Errors about rules are *game.Refusal.

// Game is a game at one moment. It never changes, so it may be shared between goroutines.
type Game struct{}

// New starts a game. The error names every reason why it cannot.
func New(game.Setup, game.Entropy) (Game, []game.Event, error) { panic("todo") }

// CheckSetup reports whether New would accept the setup. A seat left empty takes a ready-made force.
func CheckSetup(game.Setup) error { panic("todo") }

// Open reads what Save wrote.
func Open([]byte) (Game, error) { panic("todo") }

// Save gives the whole game, secrets included, as JSON.
func (Game) Save() ([]byte, error) { panic("todo") }

// Apply plays an order and every step after it that needs no choice. An order whose
// events are all Secret has changed nothing that anyone else may know of.
func (Game) Apply(game.Side, game.Order, game.Entropy) (Game, []game.Event, error) { panic("todo") }

// Preview refuses exactly what Apply refuses.
func (Game) Preview(game.Side, game.Order) (game.Preview, error) { panic("todo") }

// View gives what a side, or Nobody, may know.
func (Game) View(game.Side) game.View { panic("todo") }

// Choices lists what the side may do now: one complete order for each unit, verb and target.
// Out of turn there may be a few (an early /prisoner, /vanish).
func (Game) Choices(game.Side) []game.Choice { panic("todo") }

// Destinations varies a Movable choice's place: objectives, cover, firing spots, eight directions. At most 25.
func (Game) Destinations(game.Side, game.Order) []game.Choice { panic("todo") }

// Targets varies an order's Target over the enemies that it would be accepted for.
func (Game) Targets(game.Side, game.Order) []game.Choice { panic("todo") }

// Options lists the legal variations of an order in its other options (escort, rally, trap, join,
// alone, weapons, reserve, transport…), each differing from it in one.
func (Game) Options(game.Side, game.Order) []game.Choice { panic("todo") }

// Odds previews a round of fire by any unit at any time, from where it stands or else from a place.
func (Game) Odds(viewer game.Side, unit, target game.UnitID, from game.Place) (game.Preview, error) {
	panic("todo")
}

// Measure gives the distance and sight between two places, as a line of text and a mark.
func (Game) Measure(from, to game.Place) (game.Event, error) { panic("todo") }

// Overlay gives the marks that answer a question about a unit.
func (Game) Overlay(game.Overlay, game.UnitID) ([]game.Mark, error) { panic("todo") }

// Card describes a unit in full.
func (Game) Card(game.UnitID) (game.Card, error) { panic("todo") }

// Tuned lists the game's values that differ from the defaults.
func (Game) Tuned() []game.Tunable { panic("todo") }

// Suggest gives the order that a computer player would give for the side to act. A seed repeats it.
func (Game) Suggest(level Level, seed uint64) (game.Order, error) { panic("todo") }

// Level is the strength of a computer player.
type Level string

// The levels.
const (
	Random Level = "random"
	Easy   Level = "easy"
	Hard   Level = "hard"
)

// Secret fixes all of a game's dice.
type Secret [32]byte

// Commitment is the secret's SHA-256 in hex, which is posted at the start.
func (Secret) Commitment() string { panic("todo") }

// Entropy gives the dice of one order, from its number and the id of what released it.
func (Secret) Entropy(number uint64, release string) game.Entropy { panic("todo") }

// Catalogue lists the rulesets, missions, maps, forces and tunable values.
func Catalogue() game.Catalogue { panic("todo") }

// CheckValue reports whether a tunable value may be set so.
func CheckValue(game.ValueName, string) error { panic("todo") }

// Rules gives the rules reference of a ruleset: the table, its own rules and every mission's.
func Rules(game.RulesetID) []game.Rule { panic("todo") }

// Check reads a force, map or position file. The error names every problem, with its line.
func Check(file []byte) (game.Report, error) { panic("todo") }
