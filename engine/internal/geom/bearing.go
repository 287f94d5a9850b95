package geom

import "umpire/engine/game"

// Angle is a direction in eighths of a degree, clockwise from north: fine
// enough for both whole degrees and the corners of a 32-gon.
type Angle int

// The units of Angle.
const (
	Degree   Angle = 8
	FullTurn       = 360 * Degree
	quarter        = FullTurn / 4
)

// one is the length of a Heading.
const one = 1 << 30

// sines holds the first quadrant, from Taylor's series in integers.
var sines = func() (table [quarter + 1]game.Length) {
	const unit, halfPi = 1 << 60, 1811004864519280711
	for i := range table {
		x, _ := mulDiv(halfPi, int64(i), int64(quarter))
		square, _ := mulDiv(x, x, unit)
		var sum int64
		for term, n, sign := x, int64(1), int64(1); term > 0; n, sign = n+2, -sign {
			sum += sign * term
			term, _ = mulDiv(term/((n+1)*(n+2)), square, unit)
		}
		table[i] = game.Length((sum + unit/one/2) / (unit / one))
	}
	return table
}()

// AngleOf converts a bearing.
func AngleOf(b game.Bearing) Angle { return Angle(b%360) * Degree }

// Heading is a very long displacement in the angle's direction.
func (a Angle) Heading() game.Point {
	if a %= FullTurn; a < 0 {
		a += FullTurn
	}
	return headings[a]
}

var headings = func() (table [FullTurn]game.Point) {
	for a := range quarter {
		d := game.Point{X: sines[a], Y: sines[quarter-a]}
		for turned := a; turned < FullTurn; turned += quarter {
			table[turned], d = d, Right(d)
		}
	}
	return table
}()

// Out is the displacement of the given length in the angle's direction, rounded to nearest.
func (a Angle) Out(length game.Length) game.Point { return Out(a.Heading(), length) }

// Out is the displacement of the given length along a Heading.
func Out(heading game.Point, length game.Length) game.Point {
	return game.Point{X: whole(length * heading.X), Y: whole(length * heading.Y)}
}

// Right turns a displacement a quarter turn clockwise.
func Right(d game.Point) game.Point { return game.Point{X: d.Y, Y: -d.X} }

// Rotate turns a displacement clockwise, rounding to nearest.
func Rotate(d game.Point, by Angle) game.Point {
	h := by.Heading()
	return game.Point{X: whole(d.X*h.Y + d.Y*h.X), Y: whole(d.Y*h.Y - d.X*h.X)}
}

// whole rounds a length that has been multiplied by a part of a Heading.
func whole(l game.Length) game.Length {
	if l < 0 {
		return (l - one/2) / one
	}
	return (l + one/2) / one
}

// Step is the displacement of the given length along a bearing, rounded so that it is never longer.
func Step(bearing game.Bearing, length game.Length) game.Point {
	return shorten(AngleOf(bearing).Out(length), Abs(length))
}

// BearingTo is the nearest whole-degree bearing, 0 to 359, from one point to another; North if they are equal.
func BearingTo(from, to game.Point) game.Bearing {
	if from == to {
		return game.North
	}
	d, base := to.Sub(from), game.North
	for d.X < 0 || d.Y <= 0 {
		d, base = game.Point{X: -d.Y, Y: d.X}, base+game.East
	}
	low, high := game.North, game.East
	for low < high {
		if middle := (low + high) / 2; Cross((AngleOf(middle)+Degree/2).Heading(), d) < 0 {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return (base + low) % 360
}

// Ahead reports whether p is in the arc of the given width, centred on facing, about from. The boundary counts.
func Ahead(from game.Point, facing game.Bearing, arc int, p game.Point) bool {
	d, middle, half := p.Sub(from), AngleOf(facing), Angle(arc)*Degree/2
	pastLeft := Cross((middle-half).Heading(), d) <= 0
	beforeRight := Cross((middle+half).Heading(), d) >= 0
	if half > quarter {
		return pastLeft || beforeRight || half >= FullTurn/2
	}
	return pastLeft && beforeRight && Dot(middle.Heading(), d) >= 0
}
