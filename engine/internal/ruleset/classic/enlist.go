package classic

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/internal/lists"
	"umpire/internal/names"
)

// strongestArmour is the highest that a hull's armour goes.
const strongestArmour = 20

// roles are what a file may say of a model. A sergeant has one more A and Ld.
var roles = []string{"sergeant", characterRole}

const characterRole = "character"

// Enlist reads a unit's profiles.
func (r *Rules) Enlist(s *rules.State, spec roster.Unit) error {
	sheet, f := &Sheet{Unit: spec.ID}, &figures{at: spec.Source}
	i := r.index(spec.ID)
	r.Sheets = slices.Insert(slices.Clip(r.Sheets), i, sheet)
	r.Records = slices.Insert(r.Records, i, Record{})
	if spec.Type.Text != "" {
		f.note(spec.Type.Problemf("a classic unit has no type: list its models, each with a type or a profile"))
	}
	if spec.Suppression > 0 || spec.CommandPoints > 0 {
		f.note(spec.Source.Problemf("classic has neither suppression nor command points"))
	}
	sheet.readAbilities(spec, f)
	for _, g := range spec.Groups {
		group, err := readGroup(g, spec.Vehicle != nil, sheet.Abilities)
		group.Pool = slices.IndexFunc(append(slices.Clip(sheet.Groups), group), group.like)
		sheet.Groups = append(sheet.Groups, group)
		sheet.Character = sheet.Character || names.Same(g.Role.Text, characterRole) ||
			len(spec.Groups) == 1 && g.Count == 1 && slices.ContainsFunc(catalogue().Characters, func(name string) bool { return names.Same(name, g.Type.Text) })
		f.note(err)
	}
	sheet.Scoring = spec.Vehicle == nil && (spec.Scoring == nil || *spec.Scoring)
	if v := spec.Vehicle; v != nil {
		sheet.Vehicle = &Vehicle{Front: v.Front, Side: v.Side, Rear: v.Rear, Capacity: v.Capacity}
		if min(v.Front, v.Side, v.Rear) < 1 || max(v.Front, v.Side, v.Rear) > strongestArmour {
			f.note(spec.Source.Problemf("armour runs from 1 to %d", strongestArmour))
		}
		if sheet.Character {
			f.note(spec.Source.Problemf("a vehicle cannot be an independent character"))
		}
	}
	if models := len(s.Table.Unit(spec.ID).Models); sheet.Character && models > 1 {
		f.note(spec.Source.Problemf("an independent character is a unit of one model, and this has %d", models))
	}
	return errors.Join(f.problems...)
}

// readAbilities takes a unit's abilities, and those of its models that only a whole unit can have.
func (s *Sheet) readAbilities(spec roster.Unit, f *figures) {
	words := slices.Clone(spec.Abilities)
	for _, g := range spec.Groups {
		words = append(words, slices.DeleteFunc(slices.Clone(g.Abilities), isTrait)...)
	}
	for _, word := range words {
		switch {
		case Suits(word.Text, spec.Vehicle != nil):
			f.note(s.set(word))
		case spec.Vehicle == nil:
			f.note(word.Problemf("%s is for a vehicle: give this unit a vehicle, with its length, width and armour", names.Quote(word.Text)))
		default:
			f.note(word.Problemf("a vehicle cannot have %s", names.Quote(word.Text)))
		}
	}
	if s.Walker && (s.Fast || s.Skimmer || s.Tank) {
		f.note(spec.Source.Problemf("a Walker cannot also be Fast, a Skimmer or a Tank"))
	}
}

// like reports whether two groups have the same profile and gear.
func (g Group) like(other Group) bool {
	count := func(weapons []Weapon) map[Weapon]int {
		counts := map[Weapon]int{}
		for _, w := range weapons {
			counts[w]++
		}
		return counts
	}
	return g.Profile == other.Profile && g.Traits == other.Traits && maps.Equal(count(g.Weapons), count(other.Weapons))
}

func isTrait(word roster.Word) bool { return IsTrait(word.Text) }

func readGroup(spec roster.Group, vehicle bool, unit Abilities) (Group, error) {
	group, f := Group{Name: spec.Name, Count: spec.Count, Traits: unit.Traits}, &figures{stats: roster.Stats{}, at: spec.Source}
	if spec.Type.Text != "" {
		name, stats, err := catalogue().Models.find(spec.Type, "a type of model")
		if err != nil {
			return group, err
		}
		group.Name, f.stats = cmp.Or(spec.Name, name), stats
	}
	maps.Copy(f.stats, spec.Profile)
	for _, word := range lists.Filter(spec.Abilities, isTrait) {
		f.note(group.set(word))
	}
	switch {
	case unit.Walker:
		group.Profile = readWalkerProfile(f)
	case vehicle:
		group.Profile = readVehicleProfile(f, len(spec.Weapons) > 0)
	default:
		group.Profile = readProfile(f)
	}
	if spec.Role.Text != "" && !names.Same(spec.Role.Text, characterRole) {
		_, err := pick(spec.Role, roles, "a role")
		f.note(err)
		group.Name, group.Profile.A, group.Profile.Ld = cmp.Or(spec.Name, title(roles[0])), min(group.Profile.A+1, greatest), min(group.Profile.Ld+1, greatest)
	}
	if spec.Kind.Text != "" || spec.Large {
		f.note(spec.Source.Problemf("classic has no use for kind or large; a big model needs only its base"))
	}
	if spec.Injuries >= group.Profile.W {
		f.note(spec.Source.Problemf("a model with W %d cannot survive %s", group.Profile.W, rules.Count(spec.Injuries, "injury", "injuries")))
	}
	for _, w := range spec.Weapons {
		weapon, err := readWeapon(w)
		group.Weapons = append(group.Weapons, weapon)
		f.note(err)
	}
	return group, errors.Join(f.problems...)
}

// CheckForce checks who starts with whom, and prices each unit: by its points, or else by its models' costs.
func (r *Rules) CheckForce(s *rules.State, _ game.Side, force roster.Force) (rules.Costs, error) {
	problems := []error{reading(s).checkCompany(force.Units)}
	if word := cmp.Or(force.Faction, force.Objective); word.Text != "" && !names.Same(word.Text, "none") {
		problems = append(problems, word.Problemf("classic has no factions or faction objectives"))
	}
	points := make([]int, len(force.Units))
	for i, u := range force.Units {
		for _, group := range u.Groups {
			if group.Cost != nil {
				points[i] += group.Count * *group.Cost
			}
		}
		points[i] = cmp.Or(u.Points, points[i])
	}
	return rules.Costs{Points: points}, errors.Join(problems...)
}

// checkCompany holds a file's joined and in to the rules, and puts characters where their units are.
func (b battle) checkCompany(units []roster.Unit) error {
	var problems []error
	for _, spec := range units {
		if spec.Joined == 0 {
			continue
		}
		u, host := b.Table.Unit(spec.ID), b.Table.Unit(spec.Joined)
		u.Carrier = host.Carrier
		switch {
		case !b.sheet(u.ID).Character || b.isVehicle(host.ID):
			problems = append(problems, spec.Source.Problemf("only a unit with the ability Independent Character joins another, and never a vehicle"))
		case u.Where != host.Where || spec.In != 0 && spec.In != host.Carrier:
			problems = append(problems, spec.Source.Problemf("a character must be where the unit that it has joined is"))
		}
	}
	for _, spec := range units {
		if spec.In != 0 && spec.Joined == 0 {
			b.setCarrier(spec.ID, 0)
		}
	}
	for _, spec := range units {
		if spec.In == 0 || spec.Joined != 0 || spec.Where == game.Destroyed {
			continue
		}
		if refusal := b.mayBoard(spec.ID, spec.In); refusal != nil {
			problems = append(problems, spec.Source.Problemf("%s", strings.TrimSuffix(refusal.Why, ".")))
		} else {
			b.board(spec.ID, spec.In)
		}
	}
	return errors.Join(problems...)
}
