package geom

import "umpire/engine/game"

// Box is an upright rectangle, edges included.
type Box struct{ Min, Max game.Point }

// BoxOf is the least box that holds the points.
func BoxOf(points ...game.Point) Box {
	if len(points) == 0 {
		return Box{}
	}
	box := Box{points[0], points[0]}
	for _, p := range points[1:] {
		box = box.Join(Box{p, p})
	}
	return box
}

// Join is the least box that holds both.
func (b Box) Join(o Box) Box {
	return Box{
		game.Point{X: min(b.Min.X, o.Min.X), Y: min(b.Min.Y, o.Min.Y)},
		game.Point{X: max(b.Max.X, o.Max.X), Y: max(b.Max.Y, o.Max.Y)},
	}
}

// Grow moves every side outwards.
func (b Box) Grow(by game.Length) Box {
	d := game.Point{X: by, Y: by}
	return Box{b.Min.Sub(d), b.Max.Add(d)}
}

// Holds reports whether p is in the box.
func (b Box) Holds(p game.Point) bool { return b.Meets(Box{p, p}) }

// Meets reports whether the boxes share a point.
func (b Box) Meets(o Box) bool {
	return b.Min.X <= o.Max.X && o.Min.X <= b.Max.X && b.Min.Y <= o.Max.Y && o.Min.Y <= b.Max.Y
}

// Clamp is the point of the box nearest to p.
func (b Box) Clamp(p game.Point) game.Point {
	return game.Point{X: min(max(p.X, b.Min.X), b.Max.X), Y: min(max(p.Y, b.Min.Y), b.Max.Y)}
}

// Corners go anticlockwise from the south-west.
func (b Box) Corners() [4]game.Point {
	return [4]game.Point{b.Min, {X: b.Max.X, Y: b.Min.Y}, b.Max, {X: b.Min.X, Y: b.Max.Y}}
}

// Sweep is a region to search: a box, perhaps narrowed to a band along a segment.
type Sweep struct {
	box       Box
	from, run game.Point
	reach     game.Length
}

// Over sweeps a whole box.
func Over(box Box) Sweep { return Sweep{box: box} }

// Along sweeps at least all that is within reach of a segment.
func Along(a, b game.Point, reach game.Length) Sweep {
	return Sweep{Box{a, a}.Join(Box{b, b}).Grow(reach), a, b.Sub(a), reach}
}

// Meets reports whether the sweep takes in any of the box.
func (s *Sweep) Meets(b Box) bool {
	if !s.box.Meets(b) {
		return false
	}
	size := b.Max.Sub(b.Min)
	offset := game.Length(Cross(s.run, b.Min.Add(b.Max).Sub(s.from.Add(s.from))))
	return Abs(offset) <= Abs(s.run.X)*(size.Y+2*s.reach)+Abs(s.run.Y)*(size.X+2*s.reach)
}
