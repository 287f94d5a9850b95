package geom

import (
	"iter"
	"slices"

	"umpire/engine/game"
)

// Edges yields the two ends of each of the polygon's edges.
func Edges(polygon []game.Point) iter.Seq2[game.Point, game.Point] {
	return func(yield func(a, b game.Point) bool) {
		last := len(polygon) - 1
		for i, p := range polygon {
			if !yield(polygon[last], p) {
				return
			}
			last = i
		}
	}
}

// Clockwise reports whether the polygon's inside is to the right of its edges.
func Clockwise(polygon []game.Point) bool {
	var area int64
	for a, b := range Edges(polygon) {
		area += Cross(a, b)
	}
	return area < 0
}

// locate places the point midway between a and b, which need not be a whole one.
func locate(polygon []game.Point, a, b game.Point) (inside, onEdge bool) {
	twice := a.Add(b)
	for p, q := range Edges(polygon) {
		p, q = p.Add(p), q.Add(q)
		if twice.Y < min(p.Y, q.Y) || twice.Y > max(p.Y, q.Y) {
			continue
		}
		if onSegment(twice, p, q) {
			return false, true
		}
		if rises := q.Y > twice.Y; rises != (p.Y > twice.Y) && rises == (Cross(q.Sub(p), twice.Sub(p)) > 0) {
			inside = !inside
		}
	}
	return inside, false
}

// Contains reports whether p is inside or on the polygon.
func Contains(polygon []game.Point, p game.Point) bool {
	inside, onEdge := locate(polygon, p, p)
	return inside || onEdge
}

// Crosses reports whether the segment passes through the polygon's inside.
func Crosses(polygon []game.Point, a, b game.Point) bool {
	stops := append(make([]game.Point, 0, 8), a, b)
	for p, q := range Edges(polygon) {
		if cuts(a, b, p, q) {
			return true
		}
		if onSegment(p, a, b) {
			stops = append(stops, p)
		}
	}
	if len(stops) == 2 {
		inside, _ := locate(polygon, a, b)
		return inside
	}
	// Between the corners that it touches, the segment is wholly in, on or out.
	slices.SortFunc(stops, Compare)
	for i := 1; i < len(stops); i++ {
		if inside, _ := locate(polygon, stops[i-1], stops[i]); inside {
			return true
		}
	}
	return false
}

// Overlap reports whether a convex polygon and any other share some of their insides.
func Overlap(convex, other []game.Point) bool {
	for a, b := range Edges(other) {
		if Crosses(convex, a, b) {
			return true
		}
	}
	inside, _ := locate(other, convex[0], Mean(convex))
	return inside
}

// Compare orders points by lowest y, then x.
func Compare(a, b game.Point) int {
	if a.Y != b.Y {
		return int(a.Y - b.Y)
	}
	return int(a.X - b.X)
}

// Middle is a point well inside the polygon, also when it is concave.
func Middle(polygon []game.Point) game.Point {
	if len(polygon) < 3 {
		return Mean(polygon)
	}
	best, deepest := polygon[0], Span(0)
	try := func(p game.Point) {
		depth := Between(p, polygon[0])
		for a, b := range Edges(polygon) {
			if depth = min(depth, ToSegment(p, a, b)); depth <= deepest {
				return
			}
		}
		if Contains(polygon, p) {
			best, deepest = p, depth
		}
	}
	try(Mean(polygon))
	// The mean is the natural middle, so it stands unless another point is much deeper.
	deepest *= 2
	const rows = 16
	box := BoxOf(polygon...)
	for row := range game.Length(rows - 1) {
		y := box.Min.Y + (box.Max.Y-box.Min.Y)*((row+rows/2-1)%(rows-1)+1)/rows
		var hits []game.Point
		for a, b := range Edges(polygon) {
			if hit, ok := Meeting(game.Point{X: box.Min.X, Y: y}, game.Point{X: box.Max.X, Y: y}, a, b); ok {
				hits = append(hits, hit)
			}
		}
		slices.SortFunc(hits, Compare)
		for i := 1; i < len(hits); i++ {
			try(Mean(hits[i-1 : i+1]))
		}
	}
	return best
}
