package edge

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"umpire/engine/internal/roster"
	"umpire/internal/names"
)

const (
	grenadeHarness = "Grenade Harness"
	xenoSpotter    = "Xeno Spotter"
)

func (c catalogue) readProfile(group roster.Group) (profile, error) {
	p := profile{Name: cmp.Or(group.Name, "Model"), Role: trooper, Large: group.Large, Cost: 1}
	stats, abilities, carried := roster.Stats{}, group.Abilities, group.Weapons
	var keeps []string
	var problems []error
	if group.Type.Text != "" {
		entry, err := c.findModel(group.Type)
		if err != nil {
			return p, err
		}
		maps.Copy(stats, entry.Profile)
		abilities, keeps = slices.Concat(entry.Abilities, abilities), roster.Texts(entry.Keeps)
		p.Name, p.Large = entry.Name.Text, entry.Large || group.Large
		if problems = append(problems, p.readKind(entry.Kind, entry.Role)); len(carried) == 0 {
			carried = byName(roster.Texts(entry.Weapons)...)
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
	problems = append(problems, p.readStats(stats, group.Source), readAbilities(modelAbilityList, abilities, &p.modelAbilities), p.readKind(group.Kind, group.Role))
	for _, item := range carried {
		problems = append(problems, c.arm(&p, item))
	}
	for _, item := range byName(keeps...) {
		if !slices.Contains(p.gear, item.Name.Text) {
			problems = append(problems, c.arm(&p, item))
		}
	}
	// A cost below 0 could not be written to a position.
	if p.Cost = max(p.Cost, 0); group.Cost != nil {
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

func (p *profile) readKind(kindWord, roleWord roster.Word) error {
	var kindErr, roleErr error
	var i int
	if kindWord.Text != "" {
		i, kindErr = lookUp("kind (organic, inorganic or neither)", kindWord, kindWords[:])
		p.Inorganic, p.Neither = kind(i) == inorganic, kind(i) == neither
	}
	if roles := []string{string(trooper), string(boss), string(character)}; roleWord.Text != "" {
		i, roleErr = lookUp("role (trooper, boss or character)", roleWord, roles)
		if p.Role = role(roles[i]); p.Role == boss && p.Name == "Rabble Trooper" {
			p.Name = "Rabble Boss"
		}
	}
	return errors.Join(kindErr, roleErr)
}

// arm gives a model a weapon or piece of gear.
func (c catalogue) arm(p *profile, carried roster.Weapon) error {
	defer p.listArms()
	if carried.Stats != nil {
		w, err := readWeapon(carried.Name, carried.Stats, carried.Abilities)
		p.Weapons, p.gear = append(p.Weapons, w), append(p.gear, "its own "+w.Name)
		return err
	}
	it, err := c.findItem(carried.Name)
	if err != nil {
		return err
	}
	into := &p.Weapons
	if it.Name.Text == grenadeHarness {
		if into = &p.Harness; len(p.Harness) > 0 {
			return carried.Name.Problemf("a model may not have more than one Grenade Harness")
		}
	}
	p.gear, p.Cost = append(p.gear, it.Name.Text), p.Cost+it.Points
	for _, entry := range it.profiles() {
		w, err := readWeapon(entry.Name, entry.Stats, slices.Concat(entry.Abilities, carried.Abilities))
		if err != nil {
			return err
		}
		*into = append(*into, w)
	}
	return p.gain(it.Abilities)
}
