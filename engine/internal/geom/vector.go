// Package geom is exact plane geometry on whole thousandths of an inch.
// Coordinates may be up to 10,000" from the origin.
package geom

import (
	"math"
	"math/bits"

	"umpire/engine/game"
)

// Dot is the dot product of two displacements.
func Dot(a, b game.Point) int64 { return int64(a.X*b.X + a.Y*b.Y) }

// Cross is positive when b points to the left of a, and 0 when they are parallel.
func Cross(a, b game.Point) int64 { return int64(a.X*b.Y - a.Y*b.X) }

// Squared is the square of the length from a to b.
func Squared(a, b game.Point) int64 {
	d := b.Sub(a)
	return Dot(d, d)
}

// Root is the square root, rounded down; 0 for a negative number.
func Root(n int64) int64 {
	if n <= 0 {
		return 0
	}
	root := int64(math.Sqrt(float64(n))) // only a first guess
	for root*root > n {
		root--
	}
	for n-root*root > 2*root {
		root++
	}
	return root
}

// Distance is the length from a to b, rounded to nearest.
func Distance(a, b game.Point) game.Length { return game.Length(Root(4*Squared(a, b))+1) / 2 }

// Within reports exactly whether a and b are at most limit apart.
func Within(a, b game.Point, limit game.Length) bool {
	d := b.Sub(a)
	return Abs(d.X) <= limit && Abs(d.Y) <= limit && (limit > math.MaxInt32 || Dot(d, d) <= int64(limit*limit))
}

// Abs drops a length's sign.
func Abs(l game.Length) game.Length { return max(l, -l) }

// Part is the displacement d times num/den, rounded to nearest alike in every direction. den is positive.
func Part(d game.Point, num, den int64) game.Point {
	return game.Point{X: share(d.X, num, den), Y: share(d.Y, num, den)}
}

func share(l game.Length, num, den int64) game.Length {
	if num < 0 {
		l, num = -l, -num
	}
	whole, rest := mulDiv(int64(Abs(l)), num, den)
	if 2*rest >= den {
		whole++
	}
	if l < 0 {
		whole = -whole
	}
	return game.Length(whole)
}

// Scale gives the displacement d at the given length, rounded so that it is never longer. Zero stays zero.
func Scale(d game.Point, length game.Length) game.Point {
	if d == (game.Point{}) {
		return d
	}
	// A long vector keeps the rounding of its own length from mattering.
	doublings := max(bits.Len(one/2)-bits.Len64(uint64(max(Abs(d.X), Abs(d.Y)))), 0)
	d = game.Point{X: d.X << doublings, Y: d.Y << doublings}
	return shorten(Part(d, int64(length), Root(Dot(d, d))), Abs(length))
}

// shorten undoes any rounding that made d longer than length.
func shorten(d game.Point, length game.Length) game.Point {
	for Dot(d, d) > int64(length*length) {
		x, y := Abs(d.X), Abs(d.Y)
		if x >= y {
			d.X -= d.X / x
		}
		if y >= x {
			d.Y -= d.Y / y
		}
	}
	return d
}

// Mean is the centre of the points. Shifting them all shifts it by exactly as much.
func Mean(points []game.Point) game.Point {
	if len(points) == 0 {
		return game.Point{}
	}
	var sum game.Point
	for _, p := range points {
		sum = sum.Add(p)
	}
	n := game.Length(len(points))
	return game.Point{X: FloorDiv(sum.X+n/2, n), Y: FloorDiv(sum.Y+n/2, n)}
}

// FloorDiv divides by a positive length, rounding down also below zero.
func FloorDiv(l, by game.Length) game.Length {
	if l < 0 {
		l -= by - 1
	}
	return l / by
}
