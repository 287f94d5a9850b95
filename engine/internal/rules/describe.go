package rules

import (
	"reflect"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/table"
)

// Describe writes a unit for a position file. Profile gives the ruleset's part of one model.
func Describe(u *table.Unit, profile func(*table.Model) roster.Group) roster.Unit {
	spec := roster.Unit{ID: u.ID, Name: u.Name, Side: u.Side, Where: u.Where, Facing: u.Facing, Suppression: u.Suppression, Joined: u.Joined, In: u.Carrier}
	var previous roster.Group
	for i := range u.Models {
		m := &u.Models[i]
		group := profile(m)
		if group.Radius, group.Casualty = m.Radius, m.Fell; m.Fell == 0 {
			group.Injuries = m.Injuries
		}
		if len(spec.Groups) == 0 || !reflect.DeepEqual(group, previous) {
			spec.Groups, previous = append(spec.Groups, group), group
		}
		last := &spec.Groups[len(spec.Groups)-1]
		if last.Count++; u.Where == game.OnTable && m.Fell == 0 {
			last.At = append(last.At, m.At)
		}
	}
	return spec
}
