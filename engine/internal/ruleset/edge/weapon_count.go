package edge

import (
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

func (*ruleset) WeaponCount(s *rules.State, model table.Ref) rules.WeaponCount {
	arms := during(&rules.Play{State: s}).profile(model).arms
	arsenal := rules.WeaponCount{Weapons: len(arms)}
	for i := range arms {
		// A unit throws one grenade, however many it has.
		if arsenal.Shots += arms[i].Shots; arms[i].AoE != "" && !arms[i].Grenade {
			arsenal.Markers++
		}
	}
	return arsenal
}
