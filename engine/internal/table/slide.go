package table

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// Slide applies the rule "forced-move" to a unit: up to distance along direction (any non-zero displacement), in steps.
// It changes nothing, and gives the displacement and whether the table's edge is what stopped it.
// A model that starts nearer than enemyGap to an enemy may leave it, but not close on it.
func (t *Table) Slide(id game.UnitID, direction game.Point, distance, step, enemyGap game.Length) (shift game.Point, atEdge bool) {
	unit := t.Footprint(id)
	friends, enemies := t.neighbours(id, unit, distance+enemyGap)
	moved := slices.Clone(unit)
	for gone := game.Length(0); gone < distance; {
		gone = min(gone+max(step, 1), distance)
		next := geom.Scale(direction, gone)
		for i, b := range unit {
			moved[i].At = b.At.Add(next)
		}
		if slices.ContainsFunc(moved, func(b Body) bool { return !t.onTable(b) }) {
			return shift, true
		}
		for i, b := range moved {
			if !t.Holds(b) || !t.Open(unit[i].At, b.At) || closesOn(enemies, unit[i], b, enemyGap) {
				return shift, false
			}
		}
		if moved.Clear(friends, 0) {
			shift = next
		}
	}
	return shift, false
}

func closesOn(enemies Footprint, before, after Body, gap game.Length) bool {
	return slices.ContainsFunc(enemies, func(enemy Body) bool {
		return !after.Clear(enemy, gap) && (before.Clear(enemy, gap) || after.Gap(enemy) < before.Gap(enemy) || !after.Clear(enemy, 0))
	})
}
