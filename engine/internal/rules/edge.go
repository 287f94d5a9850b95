package rules

import (
	"umpire/engine/game"
	"umpire/engine/internal/table"
)

// Edge is one edge of the table. It measures along itself, from the west or south, and away from itself.
type Edge struct {
	// Home is the bearing of the edge from the middle of the table.
	Home game.Bearing `json:"home"`
	// Length is the edge's own, and Across the distance to the one opposite.
	Length game.Length `json:"length"`
	Across game.Length `json:"across"`
}

// Edge gives the one that lies at a cardinal bearing.
func (s *State) Edge(home game.Bearing) Edge {
	e := Edge{home, s.Table.Width, s.Table.Depth}
	if e.NorthSouth() {
		e.Length, e.Across = e.Across, e.Length
	}
	return e
}

// LongEdge is the bearing of a side's edge, unless the mission gives it another.
func LongEdge(side game.Side) game.Bearing {
	if side == game.Red {
		return game.South
	}
	return game.North
}

// FromEdge gives the y that lies depth in from a side's LongEdge.
func (s *State) FromEdge(side game.Side, depth game.Length) game.Length {
	return s.Edge(LongEdge(side)).Line(depth).At
}

// NorthSouth reports whether it is the west or the east edge.
func (e Edge) NorthSouth() bool { return e.Home == game.East || e.Home == game.West }

// Inward is the bearing that leads onto the table.
func (e Edge) Inward() game.Bearing { return (e.Home + game.South) % 360 }

// Line gives the one that lies a distance away from the edge.
func (e Edge) Line(away game.Length) table.Line {
	if e.Home == game.North || e.Home == game.East {
		away = e.Across - away
	}
	return table.Line{At: away, NorthSouth: e.NorthSouth()}
}

// Point gives the one that lies so far along the edge, and so far away from it.
func (e Edge) Point(along, away game.Length) game.Point {
	return e.Line(away).Foot(game.Point{X: along, Y: along})
}

// Midpoint is the middle of the edge.
func (e Edge) Midpoint() game.Point { return e.Point(e.Length/2, 0) }

// Along is how far along the edge a point lies.
func (e Edge) Along(p game.Point) game.Length {
	if e.NorthSouth() {
		return p.Y
	}
	return p.X
}

// Away is how far from the edge a point lies.
func (e Edge) Away(p game.Point) game.Length {
	if e.NorthSouth() {
		return e.Line(p.X).At
	}
	return e.Line(p.Y).At
}
