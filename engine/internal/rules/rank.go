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
	own, enemies := s.Table.Footprint(id), s.Table.Fielded(s.Table.Unit(id).Side.Other())
	ids, gaps := make([]game.UnitID, len(enemies)), make(map[game.UnitID]game.Length, len(enemies))
	for i, u := range enemies {
		ids[i], gaps[u.ID] = u.ID, own.Gap(s.Table.Footprint(u.ID))
	}
	slices.SortStableFunc(ids, func(a, b game.UnitID) int { return cmp.Compare(gaps[a], gaps[b]) })
	return ids
}
