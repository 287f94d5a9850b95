package rules

import (
	"cmp"
	"slices"

	"umpire/engine/game"
)

// TrueFirst compares two flags for sorting.
func TrueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

// EnemiesByDistance lists the enemy units on the table from the nearest to a unit to the farthest, the lower number on a tie.
func (s *State) EnemiesByDistance(id game.UnitID) []game.UnitID {
	type enemy struct {
		id  game.UnitID
		gap game.Length
	}
	own, enemies := s.Table.Footprint(id), make([]enemy, 0, 16)
	for _, u := range s.Table.Fielded(s.Table.Unit(id).Side.Other()) {
		enemies = append(enemies, enemy{u.ID, own.Gap(s.Table.Footprint(u.ID))})
	}
	slices.SortStableFunc(enemies, func(a, b enemy) int { return cmp.Compare(a.gap, b.gap) })
	ids := make([]game.UnitID, len(enemies))
	for i, e := range enemies {
		ids[i] = e.id
	}
	return ids
}
