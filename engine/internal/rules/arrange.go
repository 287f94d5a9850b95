package rules

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/table"
)

// Layout is the spots that an order wants for a unit's members, before any is found illegal.
type Layout struct {
	Wanted []game.Point
	// Fixed are the members that the order placed by hand.
	Fixed []int
}

// Shape says how a unit is to stand about a place.
type Shape struct {
	// Formation is empty to keep the unit's present shape.
	Formation game.Formation
	Facing    game.Bearing
	// Span is the farthest that a base may be from the leader's, or 0.
	Span   game.Length
	Models []game.ModelSpot
}

// Lay works out where a unit's members want to stand for its centre to be at a point.
func (s *State) Lay(id game.UnitID, centre game.Point, shape Shape) (Layout, *game.Refusal) {
	members := s.Table.Members(id)
	bodies := make(table.Footprint, len(members))
	for i, m := range members {
		bodies[i] = m.Body
	}
	var layout Layout
	if shape.Formation != "" {
		layout.Wanted = table.FormUp(bodies, shape.Formation, centre, shape.Facing, shape.Span)
	} else {
		shift := centre.Sub(bodies.Centre())
		for _, body := range bodies {
			layout.Wanted = append(layout.Wanted, body.At.Add(shift))
		}
	}
	for _, spot := range shape.Models {
		i := slices.IndexFunc(members, func(m *table.Model) bool { return m.Unit == id && m.Index == spot.Model-1 })
		if i < 0 {
			return layout, Advise(Refuse("placement", "%s has no living model %d.", s.Name(id), spot.Model), "%s lists its models by number.", game.Action{Card: true})
		}
		from := layout.Wanted[i]
		if s.Table.Unit(id).Where == game.OnTable {
			from = members[i].At
		}
		aim, refusal := s.Aim(spot.At, from)
		if refusal != nil {
			return layout, refusal
		}
		layout.Wanted[i] = aim.Point
		if !slices.Contains(layout.Fixed, i) {
			layout.Fixed = append(layout.Fixed, i)
		}
	}
	return layout, nil
}

// Arrived refuses a move to an exact place if impassable terrain would keep the unit, ending as given, from it.
func (s *State) Arrived(id game.UnitID, ends table.Footprint, aim Aim) *game.Refusal {
	switch {
	case s.Table.Access().Arrived(ends, aim.Point):
		return nil
	case !s.Table.Holds(table.Body{At: aim.Point}):
		return Refuse("paths", "%s is in impassable terrain.", Spot(aim.Point))
	}
	return Refuse("paths", "%s has no way to %s in this move: impassable terrain is in the way.", s.Name(id), aim.Reading)
}

// NoRoom explains why a member found no spot. Needs ends the sentence "A base must be…".
func (s *State) NoRoom(id game.UnitID, layout Layout, stuck int, needs string) *game.Refusal {
	m := s.Table.Members(id)[stuck]
	if slices.Contains(layout.Fixed, stuck) {
		return Refuse("placement", "Model %d cannot stand at %v. A base must be %s.", m.Index+1, layout.Wanted[stuck], needs).At(layout.Wanted[stuck])
	}
	return Advise(Refuse("placement", "There is no room for %s at %s. Every base must be %s.", s.Name(id), Spot(layout.Wanted[stuck]), needs),
		"Try a more open place.")
}
