package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/table"
)

// fillStandard gives a unit that has only a type the fewest models of its entry, and returns their groups.
func (c catalogue) fillStandard(u *table.Unit, spec roster.Unit) []roster.Group {
	entry, err := c.findUnit(spec.Type)
	if err != nil {
		// Any models will do until classify reports the type.
		entry = &c[0].Units[0]
	}
	f := c[slices.IndexFunc(c, func(f *roster.Faction) bool { return unitType(f, entry.Name.Text) == entry })]
	var groups []roster.Group
	for _, k := range entry.Ranks {
		if k.Least > 0 {
			groups = append(groups, roster.Group{Source: spec.Source, Type: roster.Word{Text: k.Type.Text}, Count: k.Least, Weapons: byName(standardGear(f, k)...)})
		}
		for range k.Least {
			m := table.Model{Ref: table.Ref{Unit: u.ID, Index: len(u.Models)}}
			if u.Where == game.Destroyed {
				m.Fell = m.Index + 1
			}
			u.Models = append(u.Models, m)
		}
	}
	return groups
}

// standardGear is the model's own, if the rank allows that, and otherwise the rank's first choice.
func standardGear(f *roster.Faction, k roster.Rank) []string {
	model, _ := catalogue{f}.findModel(k.Type) // The faction has been checked.
	own := roster.Texts(model.Weapons)
	if slices.ContainsFunc(loadoutsOf(f, k), func(l roster.Loadout) bool { return allows(l, own) }) {
		return own
	}
	return waysToArm(f, k)[0]
}
