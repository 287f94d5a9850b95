// Package game holds the plain data that passes between the engine and its
// users: orders in; events, views, choices and refusals out. Text in it is
// plain, and may hold names that players typed.
package game

import (
	"strconv"
)

// Length is a distance in thousandths of an inch.
type Length int64

const (
	// Inch is the unit that players measure in.
	Inch Length = 1000
	// SquareSize is the side of a lettered square on the board.
	SquareSize = 3 * Inch
)

// Inches converts for display. No rule may depend on it.
func (l Length) Inches() float64 { return float64(l) / float64(Inch) }

// String gives the length to the nearest tenth of an inch, as in 6.5".
func (l Length) String() string { return l.rounded(Inch/10) + `"` }

// Against gives the length as finely as it takes to tell it from limit, so that
// a refusal never reads "6 is more than 6".
func (l Length) Against(limit Length) string {
	step := Inch / 10
	for step > 1 && l != limit && l.rounded(step) == limit.rounded(step) {
		step /= 10
	}
	return l.rounded(step) + `"`
}

func (l Length) rounded(step Length) string {
	half := step / 2
	if l < 0 {
		half = -half
	}
	return strconv.FormatFloat(((l + half) / step * step).Inches(), 'f', -1, 64)
}

// Point is a position east and north of the table's south-west corner, or a
// displacement.
type Point struct {
	X Length `json:"x"`
	Y Length `json:"y"`
}

// Add shifts p by the displacement d.
func (p Point) Add(d Point) Point { return Point{p.X + d.X, p.Y + d.Y} }

// Sub gives the displacement from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// String gives the point as a player types it, to a hundredth of an inch.
func (p Point) String() string { return p.X.rounded(Inch/100) + "," + p.Y.rounded(Inch/100) }

// Square names the square that holds p. A point on a line belongs to the square
// south or west of it, so that the table's far edges have names.
func (p Point) Square() string {
	return ColumnName(int(max(p.X-1, 0)/SquareSize)) + strconv.Itoa(int(max(p.Y-1, 0)/SquareSize)+1)
}

// ColumnName letters the columns from 0: A to Z, then AA.
func ColumnName(column int) string {
	const letters = 26
	name := string(rune('A' + column%letters))
	if column < letters {
		return name
	}
	return ColumnName(column/letters-1) + name
}

// Bearing is a direction in whole degrees clockwise from north.
type Bearing int

// The four cardinal bearings.
const (
	North Bearing = 0
	East  Bearing = 90
	South Bearing = 180
	West  Bearing = 270
)

// String names the nearest of the eight compass points.
func (b Bearing) String() string {
	names := [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}
	return names[((b%360+360)*2+45)/90%8]
}
