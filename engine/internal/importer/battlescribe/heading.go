package battlescribe

import "slices"

// dissolve shares out a heading: its rules go to each of its units, and its cost and wargear to the first.
func (c *converter) dissolve(heading *selection, units []*selection) {
	c.note(heading.Name, "each unit within it is played on its own")
	var given []label
	for _, rule := range heading.Rules {
		if _, known := unitAbility(rule.Name); !known {
			c.noEffect(rule.Name)
		}
	}
	for _, rule := range slices.Concat(heading.Rules, heading.Categories) {
		ability, known := unitAbility(rule.Name)
		if known && !slices.Contains(given, label{Name: text(ability)}) {
			given = append(given, label{Name: text(ability)})
			c.guess(rule.Name, "it is listed for %s, so each unit within that has it", heading.Name)
		}
	}
	for _, unit := range units {
		unit.Rules = append(unit.Rules, given...)
	}
	first := units[0]
	for _, gear := range heading.Selections {
		c.guess(gear.Name, "it is listed for %s, so %s has it", heading.Name, first.Name)
	}
	first.Selections, heading.Selections = append(first.Selections, heading.Selections...), nil
	if cost := heading.cost(); cost != 0 {
		first.surcharge += cost
		c.aside(heading.Name, "its own %v points are counted with %s", cost, first.Name)
	}
	for _, p := range heading.profiles(weapon, hold, other) {
		c.noEffect(p.Name)
	}
	for _, p := range heading.profiles(infantry, vehicle) {
		if !usesProfile(units, p) {
			c.note(p.Name, "no model of its unit uses this profile")
		}
	}
}
