package geom

import (
	"slices"

	"umpire/engine/game"
)

// Seam finds where a segment that crosses no polygon is shut in by those that touch it from both sides.
type Seam struct {
	from, run game.Point
	touches   []touch
	// Shut is set once the segment is touched from both sides at one place, other than an end.
	Shut bool
}

// touch is a stretch of a segment, or a point of it, with something solid on one side.
type touch struct {
	from, to int64
	onRight  bool
}

// SeamAlong prepares to examine the segment from a to b.
func SeamAlong(a, b game.Point) Seam { return Seam{from: a, run: b.Sub(a)} }

// Add notes a polygon that is solid inside, or else solid outside.
func (s *Seam) Add(polygon []game.Point, solidInside bool) {
	for p, q := range Edges(polygon) {
		p, q = p.Sub(s.from), q.Sub(s.from)
		switch offP, offQ := Cross(s.run, p), Cross(s.run, q); {
		case offP == 0 && offQ == 0 && p != q:
			from, to := Dot(s.run, p), Dot(s.run, q)
			s.note(touch{min(from, to), max(from, to), (from < to) == (Clockwise(polygon) == solidInside)})
		case offP == 0 && offQ != 0:
			s.note(touch{Dot(s.run, p), Dot(s.run, p), offQ < 0})
		case offQ == 0 && offP != 0:
			s.note(touch{Dot(s.run, q), Dot(s.run, q), offP < 0})
		}
	}
}

func (s *Seam) note(t touch) {
	if s.Shut || t.to <= 0 || t.from >= Dot(s.run, s.run) {
		return
	}
	s.Shut = slices.ContainsFunc(s.touches, func(o touch) bool { return o.onRight != t.onRight && max(o.from, t.from) <= min(o.to, t.to) })
	s.touches = append(s.touches, t)
}

// wedge is the directions from one, anticlockwise, up to but not including another.
type wedge struct{ from, to game.Point }

func (w wedge) holds(d game.Point) bool {
	past := Cross(w.from, d) > 0 || Cross(w.from, d) == 0 && Dot(w.from, d) > 0
	before := Cross(d, w.to) > 0
	if Cross(w.from, w.to) > 0 {
		return past && before
	}
	return past || before
}

// Surround reports whether the polygons whose outlines pass through p leave no open ground beside it.
func Surround(polygons [][]game.Point, p game.Point) bool {
	var wedges []wedge
	for _, polygon := range polygons {
		for i, at := range polygon {
			back, on := polygon[(i+len(polygon)-1)%len(polygon)], polygon[(i+1)%len(polygon)]
			if on == p || !onSegment(p, at, on) {
				continue
			}
			if at != p {
				back = at
			}
			if Clockwise(polygon) {
				back, on = on, back
			}
			wedges = append(wedges, wedge{on.Sub(p), back.Sub(p)})
		}
	}
	open := func(w wedge) bool { return !slices.ContainsFunc(wedges, func(o wedge) bool { return o.holds(w.to) }) }
	return len(wedges) > 1 && !slices.ContainsFunc(wedges, open)
}

// Adjoin reports whether two polygons overlap or share a stretch of outline. Meeting at a point is not enough.
func Adjoin(first, second []game.Point) bool {
	return runsInto(first, second) || runsInto(second, first)
}

// runsInto reports whether an edge of one polygon passes through the other, or along its outline.
func runsInto(one, other []game.Point) bool {
	box := BoxOf(other...)
	for a, b := range Edges(one) {
		if !box.Meets(BoxOf(a, b)) {
			continue
		}
		if Crosses(other, a, b) {
			return true
		}
		run := b.Sub(a)
		for p, q := range Edges(other) {
			p, q = p.Sub(a), q.Sub(a)
			if from, to := Dot(run, p), Dot(run, q); Cross(run, p) == 0 && Cross(run, q) == 0 && max(min(from, to), 0) < min(max(from, to), Dot(run, run)) {
				return true
			}
		}
	}
	return false
}
