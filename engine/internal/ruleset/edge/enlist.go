package edge

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/internal/names"
)

const (
	grenadeHarness = "Grenade Harness"
	xenoSpotter    = "Xeno Spotter"
)

func (r *ruleset) Enlist(s *rules.State, spec roster.Unit) error {
	u := s.Table.Unit(spec.ID)
	unit := &sheet{}
	r.Sheets[u.ID] = unit
	r.Conditions = append(r.Conditions, condition{Unit: u.ID})

	var problems []error
	if spec.Vehicle != nil || spec.In != 0 || spec.Where == game.Embarked {
		problems = append(problems, spec.Source.Problemf("edge has no vehicles"))
	}
	if len(spec.Groups) == 0 {
		spec.Groups = fillStandard(u, spec)
	}
	var profiles []profile
	for _, group := range spec.Groups {
		group.Abilities = slices.Concat(group.Abilities, spec.Abilities)
		p, err := r.readProfile(group)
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
	return errors.Join(append(problems, unit.classify(spec))...)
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
func (s *sheet) classify(spec roster.Unit) error {
	first := s.Profiles[0]
	if slices.ContainsFunc(s.Profiles, func(p profile) bool { return p.Large != first.Large }) {
		return spec.Source.Problemf("a unit cannot mix large models with infantry")
	}
	s.Scoring = !s.isCharacter()
	typeName := spec.Type
	for _, entry := range catalogue().Units {
		if typeName.Text == "" && (names.Same(entry.Name, spec.Name) || entry.Name == first.Name && len(s.ProfileOf) == 1) {
			typeName.Text = entry.Name
		}
	}
	if typeName.Text != "" {
		entry, err := catalogue().findUnit(typeName)
		if err != nil {
			return err
		}
		s.Type, s.Scoring = entry.Name, entry.Core
	}
	if spec.Scoring != nil {
		s.Scoring = *spec.Scoring
	}
	return nil
}

func (s *sheet) isCharacter() bool { return len(s.ProfileOf) == 1 && s.Profiles[0].Role == character }

func (r *ruleset) readProfile(group roster.Group) (profile, error) {
	p := profile{Name: cmp.Or(group.Name, "Model"), Role: trooper, Large: group.Large}
	stats, abilities, carried := roster.Stats{}, group.Abilities, group.Weapons
	var keeps []string
	if group.Type.Text != "" {
		entry, err := catalogue().findModel(group.Type)
		if err != nil {
			return p, err
		}
		var inborn []roster.Word
		stats, inborn = r.house.spell(entry.Entry)
		abilities, keeps = slices.Concat(inborn, abilities), entry.Keeps
		p.Name, p.Role, p.Large, p.Inorganic = entry.Entry.Name, cmp.Or(entry.Role, trooper), entry.Large || group.Large, entry.Inorganic
		if len(carried) == 0 {
			carried = byName(entry.Gear...)
		}
	}
	maps.Copy(stats, group.Profile)
	// Files may list these two as abilities, though they are gear.
	abilities = slices.DeleteFunc(slices.Clone(abilities), func(word roster.Word) bool {
		isGear := names.Same(word.Text, grenadeHarness) || names.Same(word.Text, xenoSpotter)
		if isGear {
			carried = append(slices.Clone(carried), roster.Weapon{Name: word})
		}
		return isGear
	})
	problems := []error{p.readStats(stats, group.Source), readAbilities(modelAbilityList, abilities, &p.modelAbilities), p.readKind(group)}
	for _, item := range carried {
		problems = append(problems, r.arm(&p, item))
	}
	for _, item := range byName(keeps...) {
		if !slices.Contains(p.gear, item.Name.Text) {
			problems = append(problems, r.arm(&p, item))
		}
	}
	if p.Cost = 1 + r.price(p.gear); group.Cost != nil {
		p.Cost = *group.Cost
	}
	return p, errors.Join(problems...)
}

func byName(gear ...string) []roster.Weapon {
	items := make([]roster.Weapon, len(gear))
	for i, name := range gear {
		items[i].Name.Text = name
	}
	return items
}

func (p *profile) readKind(group roster.Group) error {
	var kindErr, roleErr error
	var i int
	if group.Kind.Text != "" {
		i, kindErr = lookUp("kind (organic or inorganic)", group.Kind, []string{"organic", "inorganic"})
		p.Inorganic = i == 1
	}
	if roles := []string{string(trooper), string(boss), string(character)}; group.Role.Text != "" {
		i, roleErr = lookUp("role (trooper, boss or character)", group.Role, roles)
		if p.Role = role(roles[i]); p.Role == boss && p.Name == "Rabble Trooper" {
			p.Name = "Rabble Boss"
		}
	}
	return errors.Join(kindErr, roleErr)
}

// arm gives a model a weapon or piece of gear.
func (r *ruleset) arm(p *profile, item roster.Weapon) error {
	if item.Stats != nil {
		w, err := readWeapon(item.Name, item.Stats, item.Abilities)
		p.Weapons, p.gear = append(p.Weapons, w), append(p.gear, "its own "+w.Name)
		return err
	}
	name, entries, err := catalogue().findGear(item.Name)
	if err != nil {
		return err
	}
	into := &p.Weapons
	switch name {
	case xenoSpotter:
		p.BoobyTraps++
	case grenadeHarness:
		if into = &p.Harness; len(p.Harness) > 0 {
			return item.Name.Problemf("a model may not have more than one Grenade Harness")
		}
	}
	p.gear = append(p.gear, name)
	for _, entry := range entries {
		stats, abilities := r.house.spell(entry)
		w, err := readWeapon(roster.Word{Text: entry.Name}, stats, slices.Concat(abilities, item.Abilities))
		if err != nil {
			return err
		}
		*into = append(*into, w)
	}
	return nil
}

func (r *ruleset) price(gear []string) int {
	sum := 0
	for _, name := range gear {
		sum += r.house.number(catalogue().Prices[name])
	}
	return sum
}
