package table

import (
	"sort"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// Template is a blast or spray: a circle of Radius about Points[0], or else the convex polygon Points.
type Template struct {
	Points []game.Point
	Radius game.Length
}

// Blast is a round template.
func Blast(centre game.Point, diameter game.Length) Template {
	return Template{Points: []game.Point{centre}, Radius: diameter / 2}
}

// Spray is a triangle whose tip is on the firer's edge, pointing from its centre at a point.
func Spray(firer Body, toward game.Point, length, width game.Length) Template {
	aim := toward.Sub(firer.At)
	if aim == (game.Point{}) {
		aim = geom.AngleOf(firer.Heading).Heading()
	}
	tip := firer.edge(aim)
	end, side := tip.Add(geom.Scale(aim, length)), geom.Scale(geom.Right(aim), width/2)
	return Template{Points: []game.Point{tip, end.Sub(side), end.Add(side)}}
}

// Teardrop is the hull of a tip on the firer's edge and a circle of radius centred reach beyond it, along a bearing.
func Teardrop(firer Body, bearing game.Bearing, reach, radius game.Length) Template {
	// At this spacing the polygon is within 0.002" of a 1.25" circle.
	const spacing = 6 * geom.Degree
	aim := geom.AngleOf(bearing)
	tip := firer.edge(aim.Heading())
	centre := tip.Add(aim.Out(reach))
	points := append(make([]game.Point, 0, geom.FullTurn/spacing), tip)
	for turn := -geom.FullTurn / 2; turn < geom.FullTurn/2; turn += spacing {
		// The side of the circle that faces the tip is inside the hull.
		if turn.Out(reach).Y >= -radius {
			points = append(points, centre.Add((aim + turn).Out(radius)))
		}
	}
	return Template{Points: points}
}

// edge is where a ray from the centre leaves the body, rounded outwards.
func (b Body) edge(direction game.Point) game.Point {
	out := func(length int) game.Point { return b.At.Add(geom.Scale(direction, game.Length(length))) }
	return out(sort.Search(int(b.extent())+2, func(length int) bool { return b.Clear(Body{At: out(length)}, 0) }))
}

// Covers reports whether the template overlaps the body, even partly.
func (m Template) Covers(b Body) bool { return b.nearer(m.Points, m.Radius) }

// Mark gives the template's shape for drawing.
func (m Template) Mark(side game.Side) game.Mark {
	return game.Mark{Kind: game.TemplateMark, Side: side, Points: m.Points, Radius: m.Radius}
}

// Under lists the living models on the table that the template covers, in unit and roster order.
func (t *Table) Under(m Template) []*Model {
	var under []*Model
	box := geom.BoxOf(m.Points...).Grow(m.Radius)
	for _, model := range t.standing() {
		if box.Grow(model.extent()).Holds(model.At) && m.Covers(model.Body) {
			under = append(under, model)
		}
	}
	return under
}
