package geom

import (
	"math"

	"umpire/engine/game"
)

const (
	sectorsPerQuarter = 128
	sectors           = 4 * sectorsPerQuarter
	sectorsPerGroup   = 16
)

// Horizon is how far an eye may see in each direction. It errs only towards
// seeing too much, and so can rule things out before an exact test.
type Horizon struct {
	eye game.Point
	// depth is the square of the distance beyond which a sector is hidden.
	depth [sectors]int64
	// deepest is at least the greatest depth in each group of sectors.
	deepest [sectors / sectorsPerGroup]int64
}

// Reset moves the eye, and lets it see as far as reach all round.
func (h *Horizon) Reset(eye game.Point, reach game.Length) {
	h.eye = eye
	for i := range h.depth {
		h.depth[i] = int64(reach * reach)
	}
	copy(h.deepest[:], h.depth[:])
}

// Open lets the eye see without limit from one angle clockwise to another.
func (h *Horizon) Open(from, to Angle) {
	first := sector(from.Heading())
	for i := range (sector(to.Heading())-first)&(sectors-1) + 1 {
		at := (first + i) % sectors
		h.depth[at], h.deepest[at/sectorsPerGroup] = math.MaxInt64, math.MaxInt64
	}
}

// Limit hides all that is farther than reach.
func (h *Horizon) Limit(reach game.Length) {
	for _, depths := range [...][]int64{h.depth[:], h.deepest[:]} {
		for i := range depths {
			depths[i] = min(depths[i], int64(reach*reach))
		}
	}
}

// Hide blocks the view beyond a segment.
func (h *Horizon) Hide(a, b game.Point) {
	a, b = a.Sub(h.eye), b.Sub(h.eye)
	turn := Cross(a, b)
	if turn == 0 {
		return
	}
	if turn > 0 {
		a, b = b, a
	}
	first, depth := sector(a), max(Dot(a, a), Dot(b, b))
	for i := (sector(b)-first)&(sectors-1) - 1; i > 0; i-- {
		at := &h.depth[(first+i)%sectors]
		*at = min(*at, depth)
	}
}

// Shows reports whether any of the box may be in view.
func (h *Horizon) Shows(b Box) bool {
	near := Squared(h.eye, b.Clamp(h.eye))
	if near == 0 {
		return true
	}
	corners := Box{b.Min.Sub(h.eye), b.Max.Sub(h.eye)}.Corners()
	left, right := corners[0], corners[0]
	for _, c := range corners[1:] {
		if Cross(left, c) > 0 {
			left = c
		}
		if Cross(right, c) < 0 {
			right = c
		}
	}
	first := sector(left)
	for i, last := first, first+(sector(right)-first)&(sectors-1); i <= last; i++ {
		if at := i & (sectors - 1); h.deepest[at/sectorsPerGroup] < near {
			i |= sectorsPerGroup - 1
		} else if h.depth[at] >= near {
			return true
		}
	}
	return false
}

// ShowsPoint reports whether p may be in view.
func (h *Horizon) ShowsPoint(p game.Point) bool {
	return p == h.eye || h.depth[sector(p.Sub(h.eye))] >= Squared(h.eye, p)
}

// sector numbers a direction clockwise from north. Sectors are not all equally wide.
func sector(d game.Point) int {
	base := 0
	for d.X < 0 || d.Y <= 0 {
		d, base = game.Point{X: -d.Y, Y: d.X}, base+sectorsPerQuarter
	}
	return base + int(d.X*sectorsPerQuarter/(d.X+d.Y))
}
