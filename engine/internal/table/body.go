package table

import (
	"cmp"
	"math"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// touching is the widest gap at which models touch.
const touching = game.Inch / 100

// far is the gap to an empty footprint.
const far game.Length = math.MaxInt32 / 2

func (b *Body) isHull() bool { return b.Hull.Length|b.Hull.Width != 0 }

// core fills room with a hull's corners or a base's centre. The body is all within pad of them.
func (b *Body) core(room *[4]game.Point) []game.Point {
	if !b.isHull() {
		room[0] = b.At
		return room[:1]
	}
	heading := geom.AngleOf(b.Heading)
	right := geom.Rotate(game.Point{X: b.Hull.Width / 2, Y: b.Hull.Length / 2}, heading)
	left := geom.Rotate(game.Point{X: -b.Hull.Width / 2, Y: b.Hull.Length / 2}, heading)
	*room = [4]game.Point{b.At.Add(left), b.At.Add(right), b.At.Sub(left), b.At.Sub(right)}
	return room[:]
}

func (b *Body) pad() game.Length {
	if b.isHull() {
		return 0
	}
	return b.Radius
}

// extent is at least the distance from the centre to any part of the body.
func (b *Body) extent() game.Length {
	if b.isHull() {
		return (b.Hull.Length+b.Hull.Width)/2 + 1
	}
	return b.Radius
}

func (b *Body) box() geom.Box {
	if !b.isHull() {
		return geom.Box{Min: b.At, Max: b.At}.Grow(b.Radius)
	}
	var room [4]game.Point
	return geom.BoxOf(b.core(&room)...)
}

// Bounds is a box that holds the body, whichever way it faces.
func (b *Body) Bounds() geom.Box { return geom.Box{Min: b.At, Max: b.At}.Grow(b.extent()) }

// Bounds is a box that holds all the bodies.
func (f Footprint) Bounds() (box geom.Box) {
	for i := range f {
		if i == 0 {
			box = f[i].Bounds()
		}
		box = box.Join(f[i].Bounds())
	}
	return box
}

// nearer reports whether the body comes nearer than gap to a polygon or point, or overlaps it.
func (b Body) nearer(polygon []game.Point, gap game.Length) bool {
	if !b.isHull() {
		return geom.Nearer(polygon, b.At, b.At, geom.SpanOf(b.Radius+gap))
	}
	var room [4]game.Point
	if gap == 0 {
		return geom.Overlap(b.core(&room), polygon)
	}
	return geom.Apart(polygon, b.core(&room)) < geom.SpanOf(gap)
}

// Gap is the distance between two bodies' edges, rounded up so that Gap <= limit is exactly "within"; 0 if they touch or overlap.
func (b Body) Gap(o Body) game.Length {
	span := geom.Between(b.At, o.At)
	if b.isHull() || o.isHull() {
		var mine, theirs [4]game.Point
		span = geom.Apart(b.core(&mine), o.core(&theirs))
	}
	return max(span.Ceil()-b.pad()-o.pad(), 0)
}

// Within reports whether the Gap to another body is at most limit.
func (b Body) Within(o Body, limit game.Length) bool {
	if geom.Between(b.At, o.At) > geom.SpanOf(b.extent()+o.extent()+limit) {
		return false
	}
	return !b.isHull() && !o.isHull() || b.Gap(o) <= limit
}

// Clear reports exactly whether the bodies are at least gap apart. Clear(o, 0) is "do not overlap".
func (b Body) Clear(o Body, gap game.Length) bool {
	if geom.Between(b.At, o.At) >= geom.SpanOf(b.extent()+o.extent()+gap) {
		return true
	}
	var room [4]game.Point
	return !b.nearer(o.core(&room), o.pad()+gap)
}

// Touches reports whether the bodies are 0.01" or less apart.
func (b Body) Touches(o Body) bool { return b.Gap(o) <= touching }

// Outline gives a hull's corners, or the 32-gon drawn round a base.
func (b Body) Outline() []game.Point {
	if b.isHull() {
		return b.core(new([4]game.Point))
	}
	outline := make([]game.Point, fineRing.sides)
	for i := range outline {
		outline[i] = b.At.Add(fineRing.angle(i).Out(fineRing.around(b.Radius)))
	}
	return outline
}

// Gap is the least Gap between the two footprints' bodies.
func (f Footprint) Gap(o Footprint) game.Length {
	least := far
	for i := range f {
		mine, extent := &f[i], f[i].extent()
		for j := range o {
			if theirs := &o[j]; geom.Between(mine.At, theirs.At) < geom.SpanOf(min(least+extent+theirs.extent(), far)) {
				least = min(least, mine.Gap(*theirs))
			}
		}
	}
	return least
}

// GapTo is the least Gap from the footprint to a point.
func (f Footprint) GapTo(p game.Point) game.Length { return f.Gap(Footprint{{At: p}}) }

// Clear reports whether every body is Clear of every other's.
func (f Footprint) Clear(o Footprint, gap game.Length) bool {
	for _, b := range f {
		if !o.clearOf(b, gap) {
			return false
		}
	}
	return true
}

func (f Footprint) clearOf(b Body, gap game.Length) bool {
	reach := b.extent() + gap
	for i := range f {
		if o := &f[i]; geom.Between(b.At, o.At) < geom.SpanOf(reach+o.extent()) && !b.Clear(*o, gap) {
			return false
		}
	}
	return true
}

// Centre is the mean of the bodies' centres.
func (f Footprint) Centre() game.Point {
	centres := make([]game.Point, 0, 32)
	for _, b := range f {
		centres = append(centres, b.At)
	}
	return geom.Mean(centres)
}

// Nearest gives the body nearest to another, the first on a tie.
func (f Footprint) Nearest(to Body) Body {
	return slices.MinFunc(f, func(a, b Body) int { return cmp.Compare(a.Gap(to), b.Gap(to)) })
}
