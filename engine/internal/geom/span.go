package geom

import (
	"math"
	"math/bits"

	"umpire/engine/game"
)

// Span is a distance kept so that it compares exactly with any whole length:
// twice the whole part of its square, plus one if the square has a fraction.
type Span int64

// SpanOf converts a length that is not negative.
func SpanOf(l game.Length) Span { return Span(2 * l * l) }

// Ceil is the least length that the span does not exceed.
func (s Span) Ceil() game.Length {
	l := game.Length(Root(int64(s / 2)))
	if SpanOf(l) < s {
		l++
	}
	return l
}

// Between is the distance between two points.
func Between(a, b game.Point) Span { return Span(2 * Squared(a, b)) }

// ToSegment is the distance from p to the segment from a to b.
func ToSegment(p, a, b game.Point) Span {
	d, offset := b.Sub(a), p.Sub(a)
	along, length := Dot(d, offset), Dot(d, d)
	switch {
	case along <= 0:
		return Between(p, a)
	case along >= length:
		return Between(p, b)
	}
	area := Cross(d, offset)
	area = max(area, -area)
	whole, rest := mulDiv(area, area, length)
	return Span(2*whole + min(rest, 1))
}

// ToPolygon is the distance from the segment to the polygon, and 0 if they meet.
// Here and below, a segment may have no length and a polygon may be a single point.
func ToPolygon(polygon []game.Point, a, b game.Point) Span {
	if len(polygon) == 1 {
		return ToSegment(polygon[0], a, b)
	}
	if Contains(polygon, a) {
		return 0
	}
	least := Span(math.MaxInt64)
	for p, q := range Edges(polygon) {
		least = min(least, betweenSegments(a, b, p, q))
	}
	return least
}

// Nearer reports whether the segment comes nearer to the polygon than limit, or passes through its inside.
func Nearer(polygon []game.Point, a, b game.Point, limit Span) bool {
	switch {
	case len(polygon) == 1:
		return nearSegment(polygon[0], a, b, limit)
	case limit == 0:
		return Crosses(polygon, a, b)
	}
	sweep := Along(a, b, limit.Ceil())
	for p, q := range Edges(polygon) {
		if sweep.Meets(BoxOf(p, q)) && nearSegments(a, b, p, q, limit) {
			return true
		}
	}
	return Contains(polygon, a)
}

// Apart is the distance between two polygons, and 0 if they meet.
func Apart(first, second []game.Point) Span {
	least := ToPolygon(first, second[0], second[0])
	for a, b := range Edges(first) {
		least = min(least, ToPolygon(second, a, b))
	}
	return least
}

func betweenSegments(a, b, p, q game.Point) Span {
	if a == b {
		return ToSegment(a, p, q)
	}
	if cuts(a, b, p, q) {
		return 0
	}
	return min(ToSegment(a, p, q), ToSegment(b, p, q), ToSegment(p, a, b), ToSegment(q, a, b))
}

// nearSegment is ToSegment < limit, without the division.
func nearSegment(p, a, b game.Point, limit Span) bool {
	d, offset := b.Sub(a), p.Sub(a)
	along, length := Dot(d, offset), Dot(d, d)
	switch {
	case along <= 0:
		return Between(p, a) < limit
	case along >= length:
		return Between(p, b) < limit
	}
	area := Cross(d, offset)
	area = max(area, -area)
	high, low := bits.Mul64(uint64(area), uint64(area))
	mostHigh, mostLow := bits.Mul64(uint64(limit/2), uint64(length))
	return high < mostHigh || high == mostHigh && (low < mostLow || low == mostLow && limit%2 == 1)
}

// nearSegments is betweenSegments < limit, for a limit above 0.
func nearSegments(a, b, p, q game.Point, limit Span) bool {
	return nearSegment(a, p, q, limit) ||
		a != b && (cuts(a, b, p, q) || nearSegment(b, p, q, limit) || nearSegment(p, a, b, limit) || nearSegment(q, a, b, limit))
}

// mulDiv divides a·b by c through 128 bits. None is negative, and the quotient must fit.
func mulDiv(a, b, c int64) (quotient, remainder int64) {
	high, low := bits.Mul64(uint64(a), uint64(b))
	q, r := bits.Div64(high, low, uint64(c))
	return int64(q), int64(r)
}
