package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/table"
)

// fillStandard gives a unit that has only a type the fewest models of its entry, and returns their groups.
func fillStandard(u *table.Unit, spec roster.Unit) []roster.Group {
	entry, err := catalogue().findUnit(spec.Type)
	if err != nil {
		// Any models will do until classify reports the type.
		entry = &catalogue().Units[0]
	}
	var groups []roster.Group
	for _, k := range entry.Ranks {
		groups = append(groups, roster.Group{Source: spec.Source, Type: roster.Word{Text: k.Model}, Count: k.Least, Weapons: byName(k.standardGear()...)})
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
func (k rank) standardGear() []string {
	model, _ := catalogue().findModel(roster.Word{Text: k.Model})
	if slices.ContainsFunc(k.Loadouts, func(l loadout) bool { return l.allows(model.Gear) }) {
		return model.Gear
	}
	return k.Loadouts[0].combinations(nil, 0)[0]
}
