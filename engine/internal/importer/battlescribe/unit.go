package battlescribe

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/ruleset/classic"
	"umpire/internal/lists"
)

// entry converts one top selection: a unit of its infantry, and one of each vehicle.
func (c *converter) entry(top *selection, bodies []*body) error {
	for _, b := range bodies {
		c.models += b.count
	}
	if c.models > roster.MaxNewModels {
		return fmt.Errorf("the roster has more than the limit of %d models", roster.MaxNewModels)
	}
	c.lend(bodies)
	models, err := c.equip(top, bodies)
	if err != nil {
		return err
	}
	isMember := func(m *model) bool { return !m.isTransport() }
	if !slices.ContainsFunc(models, isMember) {
		isMember = func(*model) bool { return true }
	}
	members := lists.Filter(models, isMember)
	name := cmp.Or(top.CustomName, top.Name)
	if top.count > 1 && bodies[0].selection != top && !members[0].isVehicle() {
		c.note(name, "the roster lists %d in one entry, so they are played as one unit", top.count)
	}
	units := c.formUp(name, members, c.isTroops(top))
	if len(units) > 1 {
		c.note(name, "each vehicle is a unit of its own, so it is played as %d units", len(units))
	}
	listed := []game.UnitReport{{Name: string(name), Models: len(members), Points: max(whole(top.cost()), 0)}}
	for _, m := range models {
		if !isMember(m) {
			transport := c.vehicle(m)
			transport.Points = min(transport.Points, listed[0].Points)
			listed[0].Points -= transport.Points
			units, listed = append(units, transport), append(listed, game.UnitReport{Name: transport.Name, Models: 1, Points: transport.Points})
		}
	}
	// The first unit bears whatever the others were not charged for.
	left := listed[0].Points
	for i := len(units) - len(listed); i > 0; i-- {
		units[i].Points = min(units[i].Points, left)
		left -= units[i].Points
	}
	units[0].Points = min(left, mostNumber)
	c.Force.Units, c.Listed = append(c.Force.Units, units...), append(c.Listed, listed...)
	return nil
}

func (c *converter) formUp(name text, members []*model, scoring bool) []roster.Unit {
	var units []roster.Unit
	if foot := lists.Filter(members, func(m *model) bool { return !m.isVehicle() }); len(foot) > 0 {
		if members[0].isVehicle() {
			name = foot[0].Name
		}
		units = append(units, c.squad(name, foot, scoring))
	}
	for _, m := range members {
		if m.isVehicle() {
			units = append(units, c.vehicle(m))
		}
	}
	if len(members) == 1 {
		units[0].Name = string(name)
	} else if members[0].isVehicle() && units[0].Vehicle == nil {
		units = append(units[1:], units[0])
	}
	return units
}

func (c *converter) squad(name text, models []*model, scoring bool) roster.Unit {
	unit := roster.Unit{Name: string(name), Scoring: &scoring}
	// The board and the rules take the first model as the leader.
	leaders := lists.Filter(models, (*model).isRanked)
	for _, m := range slices.Concat(leaders, lists.Filter(models, func(m *model) bool { return !slices.Contains(leaders, m) })) {
		group := roster.Group{Name: string(m.title()), Weapons: m.weapons()}
		for _, ability := range slices.Sorted(slices.Values(m.abilities)) {
			if classic.IsTrait(ability) && len(having(ability, models)) < len(models) {
				group.Abilities = append(group.Abilities, word(ability))
			}
		}
		if m.profile == nil {
			group.Type = word("Regular")
		} else {
			group.Profile, group.Radius = c.modelStats(m), radius(m.profile)
			c.readUnitType(m)
		}
		i := slices.IndexFunc(unit.Groups, func(g roster.Group) bool { g.Count = 0; return reflect.DeepEqual(g, group) })
		if i < 0 {
			i, unit.Groups = len(unit.Groups), append(unit.Groups, group)
		}
		unit.Groups[i].Count++
	}
	unit.Abilities = c.squadAbilities(name, models)
	return unit
}

func having(ability string, models []*model) []*model {
	return lists.Filter(models, func(m *model) bool { return slices.Contains(m.abilities, ability) })
}

// abilitiesOf lists what any of the models has, in classic's order.
func abilitiesOf(models []*model) (all []string) {
	for _, name := range classic.UnitAbilities() {
		for _, m := range models {
			for _, ability := range m.abilities {
				if (ability == name || strings.HasPrefix(ability, name+" (")) && !slices.Contains(all, ability) {
					all = append(all, ability)
				}
			}
		}
	}
	return all
}

func (c *converter) squadAbilities(name text, models []*model) (shared []roster.Word) {
	for _, ability := range abilitiesOf(models) {
		switch with := having(ability, models); {
		case classic.IsTrait(ability) && len(with) < len(models):
		case !classic.Suits(ability, false):
			c.note(name, "it is not a vehicle, so it is played without %s", ability)
		case isUnitType(ability) && ability != jump && 2*len(with) < len(models):
			c.guess(name, "few of its models have %s, so the whole unit is played without it", ability)
		case ability == character && len(models) > 1:
			c.note(name, "it has %d models, so it is an ordinary unit and not an Independent Character", len(models))
		default:
			if shared = append(shared, word(ability)); len(with) < len(models) {
				c.guess(name, "only some of its models have %s, and the whole unit is played with it", ability)
			}
		}
	}
	return shared
}

func (c *converter) vehicle(m *model) roster.Unit {
	c.readUnitType(m)
	c.readFirePoints(m)
	fights := m.profile.fights()
	if fights {
		grant(walker, []*model{m})
	}
	group := roster.Group{Count: 1, Profile: roster.Stats{"BS": word("0")}}
	if m.profile.has("BS") || len(m.arms) > 0 {
		group.Profile["BS"] = word(strconv.Itoa(c.read(m.profile, skill)))
	}
	for _, s := range modelFigures {
		if fights && slices.Contains([]figure{"WS", "S", "I", "A"}, s.figure) {
			group.Profile[string(s.figure)] = word(strconv.Itoa(c.read(m.profile, s)))
		}
	}
	for _, a := range m.arms {
		if a.kind() == melee && !fights {
			c.note(text(a.Name.Text), "a vehicle makes no attacks in an assault, so it is not used")
		} else {
			group.Weapons = append(group.Weapons, a.Weapon)
		}
	}
	unit := roster.Unit{
		Name: string(cmp.Or(m.CustomName, m.title())), Scoring: new(false), Vehicle: c.hull(m.body), Groups: []roster.Group{group},
		Points: min(max(whole(m.cost()/float64(m.count)), 0), mostNumber),
	}
	for _, ability := range abilitiesOf([]*model{m}) {
		switch {
		case !classic.Suits(ability, true), fights && (ability == "Fast" || ability == "Skimmer" || ability == tank):
			c.note(m.Name, "a vehicle is not played as %s", ability)
		case ability == walker && !fights:
			c.guess(m.Name, "its profile lacks WS, S, I or A, so it is an ordinary vehicle and not a Walker")
		default:
			unit.Abilities = append(unit.Abilities, word(ability))
		}
	}
	return unit
}

func (m *model) weapons() []roster.Weapon {
	var weapons []roster.Weapon
	for _, a := range m.arms {
		weapons = append(weapons, a.Weapon)
	}
	return weapons
}
