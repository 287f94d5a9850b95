package referee

import (
	"errors"
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/internal/names"
)

// checkUnits refuses the armies and units that would make orders slow.
func checkUnits(s *rules.State) error {
	var problems []error
	var units, models game.PerSide[int]
	for _, u := range s.Table.Units {
		*units.Of(u.Side)++
		*models.Of(u.Side) += len(u.Models)
		if u.Joined != 0 {
			continue
		}
		var load roster.Load
		for _, member := range s.Table.Party(u.ID) {
			for _, m := range member.Models {
				arsenal := s.Ruleset.WeaponCount(s, m.Ref)
				load.Models, load.Radius = load.Models+1, max(load.Radius, m.Radius)
				load.Weapons, load.Shots, load.Markers = load.Weapons+arsenal.Weapons, load.Shots+arsenal.Shots, load.Markers+arsenal.Markers
			}
		}
		if err := load.Check(); err != nil {
			problems = append(problems, fmt.Errorf("the unit %s %w; split it into smaller units", names.Quote(u.Name), err))
		}
	}
	return errors.Join(roster.CheckSide(max(units.Red, units.Blue), max(models.Red, models.Blue)), errors.Join(problems...))
}

// checkForceLimits holds a sound force to the limits on what is newly brought in.
func checkForceLimits(definition rules.RulesetDefinition, force roster.Force, size game.Size, values game.Values) error {
	g, err := blank(game.Setup{Rules: definition.ID, Values: values})
	if err != nil {
		return err
	}
	g.state.Size = size
	if _, err := checkForce(g.state, game.Red, force); err != nil {
		return err
	}
	return checkUnits(g.state)
}

// CheckLimits holds a game that starts from a position to the limits on what is newly brought in.
func (g Game) CheckLimits() error {
	return errors.Join(roster.CheckTerrain(g.state.Table.Terrain), checkUnits(g.state))
}
