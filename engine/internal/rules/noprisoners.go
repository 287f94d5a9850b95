package rules

import (
	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/table"
)

// NoPrisoners is embedded by a mission that has no orders of its own and nothing to escort.
type NoPrisoners struct{}

// Forget has no secrets to drop.
func (NoPrisoners) Forget(game.Side) {}

// Advance has no set-up to do.
func (NoPrisoners) Advance(*Play) {}

// Prompt never asks for anything.
func (NoPrisoners) Prompt(*State) game.Phrase { return nil }

// Candidates offers nothing.
func (NoPrisoners) Candidates(*State, game.Side) []game.Choice { return nil }

// Plan refuses every order.
func (NoPrisoners) Plan(*State, game.Side, game.Order) (Plan, *game.Refusal) {
	return Plan{}, Refuse("orders-and-options", "This mission has no prisoners.")
}

// Check refuses any escort.
func (NoPrisoners) Check(_ *State, m Move) *game.Refusal {
	if len(m.Escort.Prisoners) > 0 || m.PrisonerTo.Given() {
		return Refuse("orders-and-options", "This mission has no prisoners to escort.")
	}
	return nil
}

// Moved takes nothing along.
func (NoPrisoners) Moved(*Play, Move) bool { return false }

// Consolidation has no say.
func (NoPrisoners) Consolidation(*State, game.UnitID, game.Escort, game.Length) game.Point {
	return game.Point{}
}

// Spares no model.
func (NoPrisoners) Spares(*State, *table.Model) bool { return false }

// RejectPrisoners is the problem with a position that has prisoners, if it has.
func (NoPrisoners) RejectPrisoners(position roster.Position) error {
	if len(position.Prisoners) > 0 {
		return position.Prisoners[0].ID.Problemf("this mission has no prisoners")
	}
	return nil
}
