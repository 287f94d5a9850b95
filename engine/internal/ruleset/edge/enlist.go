package edge

import (
	"cmp"
	"errors"
	"reflect"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/internal/names"
)

func (r *ruleset) Enlist(s *rules.State, spec roster.Unit) error {
	u := s.Table.Unit(spec.ID)
	unit, c := &sheet{}, r.catalogueOf(u.Side)
	r.Sheets.put(u.ID, unit)
	r.Conditions = append(r.Conditions, condition{Unit: u.ID})

	var problems []error
	if spec.Vehicle != nil || spec.In != 0 || spec.Where == game.Embarked {
		problems = append(problems, spec.Source.Problemf("edge has no vehicles"))
	}
	if len(spec.Groups) == 0 {
		spec.Groups = c.fillStandard(u, spec)
	}
	var profiles []profile
	for _, group := range spec.Groups {
		group.Abilities = slices.Concat(group.Abilities, spec.Abilities)
		p, err := c.readProfile(group)
		problems, p.misread = append(problems, err), err != nil
		if group.Injuries >= p.Fortitude && err == nil {
			problems = append(problems, group.Source.Problemf("with FOR %d, %s would make the model a casualty", p.Fortitude, rules.Count(group.Injuries, "injury", "injuries")))
		}
		for range group.Count {
			u.Models[len(profiles)].Radius = cmp.Or(group.Radius, r.baseRadius(p))
			profiles = append(profiles, p)
		}
	}
	unit.fill(u, profiles)
	for i := range u.Models {
		if p := r.profile(u.Models[i].Ref); p.Command > 0 || p.BoobyTraps > 0 {
			r.Commanders = append(r.Commanders, commander{Ref: u.Models[i].Ref})
		}
	}
	return errors.Join(append(problems, unit.classify(c, spec))...)
}

func (r *ruleset) baseRadius(p profile) game.Length {
	const tenthsOfMillimetrePerInch = 254
	millimetres := r.house["infantry-base"]
	if p.Large {
		millimetres = r.house["large-base"]
	}
	return game.Length(millimetres) * 10 * game.Inch / tenthsOfMillimetrePerInch / 2
}

// fill records each model's profile, with the models put in roster order.
func (s *sheet) fill(u *table.Unit, profiles []profile) {
	seniority := func(m table.Model) int { return slices.Index([]role{character, boss, trooper}, profiles[m.Index].Role) }
	slices.SortStableFunc(u.Models, func(a, b table.Model) int { return seniority(a) - seniority(b) })
	for i := range u.Models {
		p := profiles[u.Models[i].Index]
		kind := slices.IndexFunc(s.Profiles, func(other profile) bool { return reflect.DeepEqual(p, other) })
		if kind < 0 {
			kind, s.Profiles = len(s.Profiles), append(s.Profiles, p)
		}
		u.Models[i].Index, s.ProfileOf = i, append(s.ProfileOf, kind)
	}
}

// classify finds the unit's catalogue type, and whether it scores.
func (s *sheet) classify(c catalogue, spec roster.Unit) error {
	first := s.Profiles[0]
	if slices.ContainsFunc(s.Profiles, func(p profile) bool { return p.Large != first.Large }) {
		return spec.Source.Problemf("a unit cannot mix large models with infantry")
	}
	s.Scoring = !s.isCharacter()
	typeName := spec.Type
	for _, entry := range c[0].Units {
		if name := entry.Name.Text; typeName.Text == "" && (names.Same(name, spec.Name) || name == first.Name && len(s.ProfileOf) == 1) {
			typeName.Text = name
		}
	}
	if typeName.Text != "" {
		entry, err := c.findUnit(typeName)
		if err != nil {
			return err
		}
		s.Type, s.Scoring = entry.Name.Text, entry.Scoring
	}
	if spec.Scoring != nil {
		s.Scoring = *spec.Scoring
	}
	return nil
}

func (s *sheet) isCharacter() bool { return len(s.ProfileOf) == 1 && s.Profiles[0].Role == character }
