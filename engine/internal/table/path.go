package table

import (
	"slices"
	"sort"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// Path is the corners of a route, from its start to its end. A path of one point goes nowhere.
type Path []game.Point

// leg is a straight part of a path, taken in steps of a thousandth of an inch along its longer axis.
type leg struct{ from, to game.Point }

// legEnd is how many steps at each end of a slanting leg Cut never stops in. A leg
// may end hard against an obstacle, where a rounded point could fall inside it.
const legEnd = 10

func (l leg) length() game.Length { return geom.Between(l.from, l.to).Ceil() }

func (l leg) steps() int {
	d := l.to.Sub(l.from)
	return int(max(geom.Abs(d.X), geom.Abs(d.Y)))
}

// at is the point after some steps. It is at most half a thousandth of an inch off the line.
func (l leg) at(step int) game.Point {
	if step == 0 {
		return l.from
	}
	return l.from.Add(geom.Part(l.to.Sub(l.from), int64(step), int64(l.steps())))
}

// exact reports whether every step is exactly on the line.
func (l leg) exact() bool {
	d := l.to.Sub(l.from)
	return d.X == 0 || d.Y == 0 || geom.Abs(d.X) == geom.Abs(d.Y)
}

// cut is the farthest safe point within length, which is less than the leg's.
func (l leg) cut(length game.Length) game.Point {
	step := min(int(length*game.Length(l.steps())/l.length())+1, l.steps())
	for step > 0 && !geom.Within(l.from, l.at(step), length) {
		step--
	}
	if !l.exact() {
		if step = min(step, l.steps()-legEnd); step < legEnd {
			return l.from
		}
	}
	return l.at(step)
}

// meets gives the first step at which a base of the given radius is within gap of the body.
func (l leg) meets(radius game.Length, b Body, gap game.Length) (int, bool) {
	var room [4]game.Point
	core, limit := b.core(&room), geom.SpanOf(radius+gap+b.pad())
	if geom.ToPolygon(core, l.from, l.to) > limit {
		return 0, false
	}
	// Rounding can put the first step that is near a little either side of where the line is.
	loose := geom.SpanOf(radius + gap + b.pad() + 1)
	step := sort.Search(l.steps(), func(step int) bool { return geom.ToPolygon(core, l.from, l.at(step)) <= loose })
	for ; step <= l.steps(); step++ {
		span := geom.ToPolygon(core, l.at(step), l.at(step))
		if span <= limit {
			return step, true
		}
		if span > geom.SpanOf(radius+gap+b.pad()+3) {
			break
		}
	}
	return 0, false
}

// Length is the path's length. A straight path of exactly 6" measures 6", and a longer one more.
func (p Path) Length() game.Length {
	var length game.Length
	for i := 1; i < len(p); i++ {
		length += leg{p[i-1], p[i]}.length()
	}
	return length
}

// End is the last point.
func (p Path) End() game.Point { return p[len(p)-1] }

// then gives a copy of the path that goes on to the points.
func (p Path) then(points ...game.Point) Path {
	return slices.Compact(append(append(make(Path, 0, len(p)+len(points)), p...), points...))
}

// Cut gives the first part of the path, no longer than length. Close to a corner it may be 0.015" short.
func (p Path) Cut(length game.Length) Path {
	for i := 1; i < len(p); i++ {
		l := leg{p[i-1], p[i]}
		if l.length() > max(length, 0) {
			return p[:i].then(l.cut(max(length, 0)))
		}
		length -= l.length()
	}
	return p
}

// Stop cuts the path at its first point where the walker's edge is within gap of the footprint, and reports whether there is one.
func (p Path) Stop(radius game.Length, near Footprint, gap game.Length) (Path, bool) {
	before, l, step := p.meets(radius, near, gap)
	if before == nil {
		return p, false
	}
	return before.then(l.at(step)), true
}

// meets finds the leg and step at which Stop stops, and the path up to that leg; nil if there is none.
func (p Path) meets(radius game.Length, near Footprint, gap game.Length) (before Path, l leg, step int) {
	for i := range p {
		l = leg{p[i], p[min(i+1, len(p)-1)]}
		for _, b := range near {
			if at, ok := l.meets(radius, b, gap); ok && (before == nil || at < step) {
				before, step = p[:i+1], at
			}
		}
		if before != nil {
			break
		}
	}
	return before, l, step
}
