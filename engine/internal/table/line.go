package table

import "umpire/engine/game"

// Line runs right across the table: east-west at a y, or else north-south at an x.
type Line struct {
	At         game.Length
	NorthSouth bool
}

// EastWest gives the line at a y.
func EastWest(y game.Length) Line { return Line{At: y} }

// Foot is the point of the line nearest to p.
func (l Line) Foot(p game.Point) game.Point {
	if l.NorthSouth {
		return game.Point{X: l.At, Y: p.Y}
	}
	return game.Point{X: p.X, Y: l.At}
}

// Holds reports whether p is on the line.
func (l Line) Holds(p game.Point) bool { return l.Foot(p) == p }

// through gives the parallel line that holds p.
func (l Line) through(p game.Point) Line {
	if l.NorthSouth {
		return Line{p.X, true}
	}
	return EastWest(p.Y)
}
