package classic

import (
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// WeaponCount counts what a model carries.
func (r *Rules) WeaponCount(s *rules.State, model table.Ref) rules.WeaponCount {
	weapons := reading(s).group(s.Table.Model(model)).Weapons
	arsenal := rules.WeaponCount{Weapons: len(weapons)}
	for i := range weapons {
		w := &weapons[i]
		if arsenal.Shots += w.Shots; w.Template || w.blasts() {
			arsenal.Markers += w.Shots
		}
	}
	return arsenal
}
