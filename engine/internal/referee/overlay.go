package referee

import (
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// mostCellsAcross bounds an overlay's work on a very large table.
const mostCellsAcross = 96

// Overlay gives the marks that answer a question about a unit.
func (g Game) Overlay(show game.Overlay, id game.UnitID) ([]game.Mark, error) {
	s := g.state
	if _, refusal := s.Surviving(id); refusal != nil {
		return nil, refusal
	}
	u := s.Table.Host(id)
	if u.Where != game.OnTable {
		return nil, rules.Refuse("naming", "%s is not on the table.", s.Name(id))
	}
	switch show {
	case game.Reach:
		return reachOverlay(s, u), nil
	case game.Sight:
		return sightOverlay(s, u), nil
	case game.Threat:
		return threatOverlay(s, u), nil
	default:
		return nil, rules.Refuse("naming", "A board can show %s, %s or %s.", game.Reach, game.Sight, game.Threat)
	}
}

// area marks the cells whose centres pass a test.
func area(s *rules.State, side game.Side, label string, holds func(game.Point) bool) game.Mark {
	cell := max(game.Inch, max(s.Table.Width, s.Table.Depth)/mostCellsAcross)
	mark := game.Mark{Kind: game.AreaMark, Side: side, Radius: cell / 2, Label: label}
	for y := cell / 2; y < s.Table.Depth; y += cell {
		for x := cell / 2; x < s.Table.Width; x += cell {
			if at := (game.Point{X: x, Y: y}); holds(at) {
				mark.Points = append(mark.Points, at)
			}
		}
	}
	return mark
}

// reachOverlay shows where the unit's centre can go, by its leader's path.
func reachOverlay(s *rules.State, u *table.Unit) []game.Mark {
	ranges, bodies := s.Ruleset.Ranges(s, u.ID), s.Table.Footprint(u.ID)
	leader, centre := bodies[0], bodies.Centre()
	router := s.Table.Router(table.Walker{
		Radius: max(leader.Radius, leader.Hull.Width/2), Flies: ranges.Flies,
		Avoid: []table.Obstacle{{Bodies: s.Table.Bodies(u.Side.Other()), Gap: ranges.EnemyGap}},
	})
	within := func(allowance game.Length) func(game.Point) bool {
		return func(at game.Point) bool {
			if !geom.Within(centre, at, allowance) {
				return false
			}
			path, found := router.Route(leader.At, leader.At.Add(at.Sub(centre)))
			return found && s.Table.Cost(path, max(ranges.Difficult, 1)) <= allowance
		}
	}
	return []game.Mark{
		area(s, u.Side, fmt.Sprintf("%s %v", ranges.RunName, ranges.Run), within(ranges.Run)),
		area(s, u.Side, fmt.Sprintf("%s %v", ranges.WalkName, ranges.Walk), within(ranges.Walk)),
	}
}

// covers reports whether any of the bodies sees the point within a range.
func covers(s *rules.State, bodies table.Footprint, at game.Point, reach game.Length) bool {
	return slices.ContainsFunc(bodies, func(b table.Body) bool { return b.Gap(table.Body{At: at}) <= reach && s.Table.Sees(b.At, at) })
}

// underFire reports whether a unit's guns reach a point, with sight of it or without.
func underFire(s *rules.State, bodies table.Footprint, at game.Point, ranges rules.Ranges) bool {
	return ranges.Blind > 0 && bodies.GapTo(at) <= ranges.Blind || covers(s, bodies, at, ranges.Shot)
}

func sightOverlay(s *rules.State, u *table.Unit) []game.Mark {
	bodies, ranges := s.Table.Footprint(u.ID), s.Ruleset.Ranges(s, u.ID)
	return []game.Mark{
		area(s, u.Side, "in sight", func(at game.Point) bool { return covers(s, bodies, at, s.Table.Width+s.Table.Depth) }),
		area(s, u.Side, fmt.Sprintf("in range %v", ranges.Shot), func(at game.Point) bool { return underFire(s, bodies, at, ranges) }),
	}
}

// threatOverlay shows what the enemy reaches from where it stands. Charges are measured straight, so they err on the safe side.
func threatOverlay(s *rules.State, u *table.Unit) []game.Mark {
	type threat struct {
		bodies table.Footprint
		rules.Ranges
	}
	var threats []threat
	for _, enemy := range s.Table.Fielded(u.Side.Other()) {
		threats = append(threats, threat{s.Table.Footprint(enemy.ID), s.Ruleset.Ranges(s, enemy.ID)})
	}
	return []game.Mark{
		area(s, u.Side.Other(), "under enemy guns", func(at game.Point) bool {
			return slices.ContainsFunc(threats, func(t threat) bool { return underFire(s, t.bodies, at, t.Ranges) })
		}),
		area(s, u.Side.Other(), "in charge reach", func(at game.Point) bool {
			return slices.ContainsFunc(threats, func(t threat) bool { return t.Charge > 0 && t.bodies.GapTo(at) <= t.Charge })
		}),
	}
}
