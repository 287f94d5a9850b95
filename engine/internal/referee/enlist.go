package referee

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/internal/yamlfile"
)

// checkForce numbers a force's units, adds them to the table's list and prices them.
func checkForce(s *rules.State, side game.Side, force roster.Force) (rules.Costs, error) {
	var base game.UnitID
	if side == game.Blue {
		base = max(10, game.UnitID(len(s.Table.Units)+9)/10*10)
	}
	force.Units = slices.Clone(force.Units)
	for i := range force.Units {
		u := &force.Units[i]
		u.Side, u.Where, u.Facing = side, game.Undeployed, s.Zone(side).Inward()
		for _, id := range []*game.UnitID{&u.ID, &u.Joined, &u.In} {
			if *id != 0 {
				*id += base
			}
		}
	}
	if ruleset, musters := s.Ruleset.(rules.Musterer); musters {
		ruleset.Muster(side, force)
	}
	enlistErr := enlist(s, force.Units)
	costs, forceErr := s.Ruleset.CheckForce(s, side, force)
	if _, is := errors.AsType[otherRulesError](enlistErr); is {
		return costs, enlistErr
	}
	return costs, errors.Join(yamlfile.InOrder(enlistErr, forceErr)...)
}

// otherRulesError stands for all the problems of units that are read under the wrong ruleset.
type otherRulesError struct{ meant game.RulesetID }

func (e otherRulesError) Error() string {
	return fmt.Sprintf("the units are written for %[1]s, and the file does not say so; add rules: %[1]s at its top, in place of any other rules", e.meant)
}

// enlist adds units to the game. If another ruleset reads them far better, that is the one problem.
func enlist(s *rules.State, units []roster.Unit) error {
	const farBetter = 3
	problems := readUnits(s, units)
	if len(problems) == 0 {
		return nil
	}
	for _, definition := range rulesets() {
		trial, err := blank(game.Setup{Rules: definition.ID, Values: nil})
		if err != nil {
			return err
		}
		trial.state.Table.Map = s.Table.Map
		// An unknown type hides its group's other problems, so only full profiles can be compared by number.
		if left := len(readUnits(trial.state, units)); left == 0 || left*farBetter < len(problems) && !slices.ContainsFunc(units, namesAType) {
			return otherRulesError{definition.ID}
		}
	}
	return errors.Join(problems...)
}

func namesAType(u roster.Unit) bool {
	return u.Type.Text != "" || slices.ContainsFunc(u.Groups, func(g roster.Group) bool { return g.Type.Text != "" })
}

// readUnits adds units to the table's list, and then has the ruleset read each.
func readUnits(s *rules.State, units []roster.Unit) []error {
	for _, spec := range units {
		u := table.Unit{
			ID: spec.ID, Side: spec.Side, Name: cmp.Or(spec.Name, rules.UnnamedUnit(spec.ID)), Where: spec.Where,
			Facing: spec.Facing, Joined: spec.Joined, Carrier: spec.In, Suppression: spec.Suppression,
		}
		for _, group := range spec.Groups {
			for i := range group.Count {
				m := table.Model{Ref: table.Ref{Unit: u.ID, Index: len(u.Models)}, Injuries: group.Injuries, Fell: group.Casualty}
				m.Radius = cmp.Or(group.Radius, table.StandardRadius)
				if spec.Vehicle != nil {
					m.Radius, m.Hull, m.Heading = 0, spec.Vehicle.Hull, spec.Facing
				}
				if len(group.At) > 0 {
					m.At = group.At[i]
				}
				if u.Where == game.Destroyed {
					m.Fell = cmp.Or(m.Fell, m.Index+1)
				}
				u.Models = append(u.Models, m)
			}
		}
		s.Table.Units = append(s.Table.Units, u)
	}
	slices.SortFunc(s.Table.Units, func(a, b table.Unit) int { return cmp.Compare(a.ID, b.ID) })
	var problems []error
	for _, spec := range units {
		problems = append(problems, s.Ruleset.Enlist(s, spec))
	}
	return yamlfile.InOrder(problems...)
}
