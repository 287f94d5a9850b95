package geom

import "umpire/engine/game"

// cuts reports whether two segments cross at a point that ends neither.
func cuts(a, b, p, q game.Point) bool { return parts(a, b, p, q) && parts(p, q, a, b) }

// parts reports whether p and q are on opposite sides of the line through a and b.
func parts(a, b, p, q game.Point) bool {
	d := b.Sub(a)
	s, t := Cross(d, p.Sub(a)), Cross(d, q.Sub(a))
	return s < 0 && t > 0 || s > 0 && t < 0
}

func onSegment(p, a, b game.Point) bool {
	return Cross(a.Sub(p), b.Sub(p)) == 0 && Dot(a.Sub(p), b.Sub(p)) <= 0
}

// Meeting gives, to the nearest point, where two segments that are not parallel meet.
func Meeting(a, b, p, q game.Point) (game.Point, bool) {
	d, e, offset := b.Sub(a), q.Sub(p), p.Sub(a)
	whole, first, second := Cross(d, e), Cross(offset, e), Cross(offset, d)
	if whole < 0 {
		whole, first, second = -whole, -first, -second
	}
	if whole == 0 || min(first, second) < 0 || max(first, second) > whole {
		return game.Point{}, false
	}
	return a.Add(Part(d, first, whole)), true
}

// Foot is the point of the segment nearest to p, rounded.
func Foot(p, a, b game.Point) game.Point {
	if a == b {
		return a
	}
	d := b.Sub(a)
	return a.Add(Part(d, min(max(Dot(d, p.Sub(a)), 0), Dot(d, d)), Dot(d, d)))
}
