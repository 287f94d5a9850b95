package edge

import (
	"slices"

	"umpire/engine/game"
)

// armyList gives the Broken list with every way to arm each model spelt out.
func armyList(house houseFigures) game.ArmyList {
	list := game.ArmyList{
		Rules: "edge", Faction: brokenFaction,
		Limits: map[game.Size]int{game.Quick: house["quick-points"], game.Standard: house["standard-points"]},
	}
	for _, entry := range catalogue().Units {
		unit := game.ListedUnit{Type: entry.Name}
		for _, k := range entry.Ranks {
			listed := game.Rank{Type: k.Model, Least: k.Least, Most: k.Most, Extras: k.Options}
			for _, l := range k.Loadouts {
				listed.Loadouts = append(listed.Loadouts, l.combinations(nil, 0)...)
			}
			unit.Ranks = append(unit.Ranks, listed)
		}
		list.Units = append(list.Units, unit)
	}
	return list
}

// combinations lists the ways to complete a choice with the loadout's items from an index on.
func (l loadout) combinations(chosen []string, from int) [][]string {
	if len(chosen) == l.Take {
		if l.allows(chosen) {
			return [][]string{chosen}
		}
		return nil
	}
	var combinations [][]string
	for i := from; i < len(l.From); i++ {
		combinations = append(combinations, l.combinations(append(slices.Clip(chosen), l.From[i]), i)...)
	}
	return combinations
}
