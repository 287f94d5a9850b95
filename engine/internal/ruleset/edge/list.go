package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
)

// armyList gives a faction's list with every way to arm each model spelt out.
func armyList(f *roster.Faction, house houseFigures) game.ArmyList {
	list := game.ArmyList{Rules: "edge", Faction: f.Name, Limits: map[game.Size]int{}}
	for _, size := range []game.Size{game.Quick, game.Standard} {
		list.Limits[size] = house.pointsLimit(f.Limits, size)
	}
	for _, entry := range f.Units {
		unit := game.ListedUnit{Type: entry.Name.Text}
		for _, k := range entry.Ranks {
			unit.Ranks = append(unit.Ranks, game.Rank{Type: k.Type.Text, Least: k.Least, Most: k.Most, Extras: roster.Texts(k.Options), Loadouts: waysToArm(f, k)})
		}
		list.Units = append(list.Units, unit)
	}
	return list
}

// limit gives a faction's own, or else the house figure of a name.
func (h houseFigures) limit(own *int, name string) int {
	if own != nil {
		return *own
	}
	return h[name]
}

func (h houseFigures) pointsLimit(own roster.FactionLimits, size game.Size) int {
	if size == game.Quick {
		return h.limit(own.Quick, "quick-points")
	}
	return h.limit(own.Standard, "standard-points")
}

// loadoutsOf gives those of a rank, or else its model's own weapons at no charge.
func loadoutsOf(f *roster.Faction, k roster.Rank) []roster.Loadout {
	if len(k.Loadouts) > 0 {
		return k.Loadouts
	}
	model, _ := catalogue{f}.findModel(k.Type) // The faction has been checked.
	return []roster.Loadout{{From: model.Weapons, Free: true}}
}

// waysToArm stops soon after there are more than a faction may have.
func waysToArm(f *roster.Faction, k roster.Rank) (ways [][]string) {
	for _, l := range loadoutsOf(f, k) {
		if l.Take == 0 {
			ways = append(ways, roster.Texts(l.From))
		} else {
			ways = combinations(ways, l, nil, 0)
		}
	}
	return ways
}

// combinations adds the ways to complete a choice with the loadout's items from an index on.
func combinations(ways [][]string, l roster.Loadout, chosen []string, from int) [][]string {
	if len(chosen) == l.Take {
		return append(ways, chosen)
	}
	for i := from; i < len(l.From) && len(ways) <= roster.MaxWaysToArm; i++ {
		next := i
		if slices.Contains(roster.Texts(l.Once), l.From[i].Text) {
			next++
		}
		ways = combinations(ways, l, append(slices.Clip(chosen), l.From[i].Text), next)
	}
	return ways
}

func allows(l roster.Loadout, gear []string) bool {
	from, once := roster.Texts(l.From), roster.Texts(l.Once)
	if l.Take == 0 {
		return slices.Equal(slices.Sorted(slices.Values(gear)), slices.Sorted(slices.Values(from)))
	}
	for i, name := range gear {
		if !slices.Contains(from, name) || slices.Contains(once, name) && slices.Contains(gear[:i], name) {
			return false
		}
	}
	return len(gear) == l.Take
}
