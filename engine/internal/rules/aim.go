package rules

import (
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/table"
)

// Aim is a place, resolved.
type Aim struct {
	Point game.Point
	// Loose means "as near as the move allows".
	Loose bool
	// Reading says how the place was understood.
	Reading string
}

// Aim resolves a place for a piece that stands at from. A unit resolves to its
// model nearest to there. The point may lie off the table.
func (s *State) Aim(place game.Place, from game.Point) (Aim, *game.Refusal) {
	switch place.Kind {
	case game.AtPoint:
		return Aim{Point: place.Point, Reading: s.reading(func() string { return "the point " + place.Point.String() })}, nil
	case game.AtSquare:
		return Aim{Point: place.Point, Reading: "square " + place.Point.Square()}, nil
	case game.AtStep:
		reading := s.reading(func() string { return fmt.Sprintf("%v %v", place.Distance, place.Bearing) })
		return Aim{Point: from.Add(geom.Step(place.Bearing, place.Distance)), Reading: reading}, nil
	case game.AtUnit:
		u, refusal := s.Surviving(place.Unit)
		if refusal != nil {
			return Aim{}, refusal
		}
		if u.Where != game.OnTable && u.Where != game.Embarked {
			return Aim{}, Refuse("naming", "%s is not on the table.", s.Name(u.ID))
		}
		return Aim{Point: s.Table.Footprint(s.Table.Host(u.ID).ID).Nearest(table.Body{At: from}).At, Loose: true, Reading: s.Name(u.ID)}, nil
	case game.AtObjective:
		for _, o := range s.Mission.Objectives(s) {
			if o.ID == place.Objective {
				return Aim{Point: o.At, Loose: true, Reading: ObjectiveName(o)}, nil
			}
		}
		return Aim{}, Refuse("naming", "There is no %s on the table.", place.Objective)
	case game.AtTerrain:
		for i, piece := range s.Table.Terrain {
			if piece.Name != "" && piece.Name == place.Terrain {
				return Aim{Point: s.Table.Middle(i), Loose: true, Reading: piece.Name}, nil
			}
		}
		return Aim{}, Refuse("naming", "No terrain is called %s.", place.Terrain)
	default:
		return Aim{}, Advise(Refuse("naming", "Name a place."), `It may be a square (F7), a point (30,18), a step (6 north), or something on the table.`)
	}
}

func (s *State) reading(words func() string) string {
	if s.Unread {
		return ""
	}
	return words()
}

// ObjectiveName names a prisoner or marker in a sentence.
func ObjectiveName(o game.Objective) string {
	if o.Owner == game.Nobody {
		return "marker " + string(o.ID)
	}
	return "prisoner " + string(o.ID)
}

// Waypoints resolves a move's via places, for a piece that stands at from.
func (s *State) Waypoints(via []game.Place, from game.Point) ([]game.Point, *game.Refusal) {
	points := make([]game.Point, len(via))
	for i, place := range via {
		aim, refusal := s.Aim(place, from)
		if refusal != nil {
			return nil, refusal
		}
		points[i] = aim.Point
	}
	return points, nil
}

// Facing resolves a facing for a piece that stands at from.
func (s *State) Facing(face game.Place, from game.Point) (game.Bearing, *game.Refusal) {
	if face.Kind == game.AtStep {
		return face.Bearing, nil
	}
	aim, refusal := s.Aim(face, from)
	if refusal != nil {
		return 0, refusal
	}
	if face.Kind == game.AtUnit {
		aim.Point = s.Table.Footprint(s.Table.Host(face.Unit).ID)[0].At
	}
	return geom.BearingTo(from, aim.Point), nil
}

// OnTable refuses a point that lies off the table.
func (s *State) OnTable(aim Aim) *game.Refusal {
	if p := aim.Point; p.X < 0 || p.Y < 0 || p.X > s.Table.Width || p.Y > s.Table.Depth {
		return Refuse("measuring", "That is off the table: %s would be at %v, and the table is %v by %v.", aim.Reading, p, s.Table.Width, s.Table.Depth).
			At(p)
	}
	return nil
}

// Whereabouts says where a unit stands, as in "F7 (16.5,19.5), in Old Mill".
func (s *State) Whereabouts(id game.UnitID) string {
	bodies := s.Table.Footprint(id)
	centre := bodies.Centre()
	text := Spot(centre)
	for _, piece := range s.Table.Terrain {
		if piece.Name != "" && !piece.Impassable && geom.Contains(piece.Polygon, centre) {
			inside := 0
			for _, body := range bodies {
				if geom.Contains(piece.Polygon, body.At) {
					inside++
				}
			}
			// Cover goes by where most of the models stand, and the words must agree with it.
			if 2*inside <= len(bodies) {
				text += " partly"
			}
			return text + " in " + piece.Name
		}
	}
	return text
}

// Spot names a point by its square and its position to a tenth of an inch.
func Spot(p game.Point) string {
	const tenth = game.Inch / 10
	rounded := game.Point{X: (p.X + tenth/2) / tenth * tenth, Y: (p.Y + tenth/2) / tenth * tenth}
	return fmt.Sprintf("%s (%v)", p.Square(), rounded)
}
