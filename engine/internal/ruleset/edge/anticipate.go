package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// Anticipate stays in this turn if the order's unit has still to act in it.
func (*ruleset) Anticipate(p *rules.Play, side game.Side, order game.Order, _ bool) {
	b := during(p)
	b.ToAct = side
	if b.Turn == 0 && len(b.Table.UnitsIn(side, game.Undeployed)) > 0 {
		b.Phase = deploymentPhase
		return
	}
	acted := func(id game.UnitID) bool { return b.Table.Unit(id) != nil && b.condition(id).Activated }
	if b.Turn == 0 || len(b.ready(side)) == 0 || slices.ContainsFunc(order.Units, acted) {
		b.Turn++
		b.Holding = false
		b.refresh()
	}
	b.Phase, b.Activations, b.Begun = activationPhase, activationsEach, true
}
