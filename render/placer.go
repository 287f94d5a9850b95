package render

import (
	"image"
	"math"
)

// place gives each label a box in the table that covers no piece, pin or other
// label, and keeps off the trail of marks where it cheaply can. Earlier labels
// choose first. Those for which there is no room come back apart.
func place(table image.Rectangle, pieces []piece, trail []image.Rectangle, wanted []label) (placed, unplaced []label) {
	p := placer{table: table, taken: newGrid(table), busy: newGrid(table)}
	for _, piece := range pieces {
		p.taken.add(piece.box())
	}
	for _, r := range trail {
		p.busy.add(r)
	}
	for i := range wanted {
		if l := &wanted[i]; l.pin != nil {
			p.seat(l, wanted)
		}
	}
	for _, l := range wanted {
		if l.box.Empty() {
			l.box = p.search(l)
			p.taken.add(l.box)
		}
		if l.box.Empty() {
			unplaced = append(unplaced, l)
		} else {
			placed = append(placed, l)
		}
	}
	return placed, unplaced
}

type placer struct {
	table       image.Rectangle
	taken, busy grid
}

func (p placer) free(box image.Rectangle) bool { return box.In(p.table) && !p.taken.touches(box) }

// seat puts a pinned label's first chip on the very point, if that hides nothing.
// Otherwise it keeps room for the pin.
func (p placer) seat(l *label, all []label) {
	spot, size := centre(l.anchors[0]), l.measure()
	box := image.Rectangle{Max: size}.Add(spot.Sub(image.Pt(l.rows[0][0].measure().X/2, size.Y/2)))
	fits := p.free(box)
	for i := range all {
		if other := &all[i]; other != l && other.pin != nil && other.anchors[0].Overlaps(box) {
			fits = false
		}
	}
	if fits {
		l.box, l.pin, l.leader = box, nil, noLeader
		p.taken.add(box)
	} else {
		p.taken.add(l.anchors[0])
	}
}

// What a placer would give, in pixels of distance, to avoid each fault.
const (
	coveringMarkCost = 30
	crowdingCost     = 14
)

// search tries ever wider rings about the label's subject, and gives the cheapest box or none.
func (p placer) search(l label) image.Rectangle {
	var subject, best image.Rectangle
	for _, a := range l.anchors {
		subject = subject.Union(a)
	}
	size, bestCost := l.measure(), math.Inf(1)
	try := func(corner image.Point) {
		box := image.Rectangle{corner, corner.Add(size)}
		if !p.free(box) {
			return
		}
		if cost := p.cost(l, subject, box); cost < bestCost {
			best, bestCost = box, cost
		}
	}
	centred := centre(subject).Sub(size.Div(2))
	if l.inside {
		try(centred)
	}
	start := gridCell + 1
	if l.inside {
		start = -min(subject.Dx()+size.X, subject.Dy()+size.Y) / 2
	}
	for gap := start; gap <= l.reach && float64(gap-start) < bestCost; gap += 6 + max(gap, 0)/12 {
		ring := image.Rectangle{subject.Min.Sub(size), subject.Max}.Inset(-gap)
		const step = 10
		for x := centred.X - (centred.X-ring.Min.X)/step*step; x <= ring.Max.X; x += step {
			try(image.Pt(x, ring.Min.Y))
			try(image.Pt(x, ring.Max.Y))
		}
		for y := centred.Y - (centred.Y-ring.Min.Y)/step*step; y <= ring.Max.Y; y += step {
			try(image.Pt(ring.Min.X, y))
			try(image.Pt(ring.Max.X, y))
		}
	}
	if best.Empty() && !l.inside && l.reach > 0 {
		p.sweep(try)
	}
	return best
}

// sweep tries everywhere, for a subject so spread out that the only room is among its parts.
func (p placer) sweep(try func(image.Point)) {
	const step = 12
	for y := p.table.Min.Y; y < p.table.Max.Y; y += step {
		for x := p.table.Min.X; x < p.table.Max.X; x += step {
			try(image.Pt(x, y))
		}
	}
}

func (p placer) cost(l label, subject, box image.Rectangle) float64 {
	offset := centre(box).Sub(centre(subject))
	_, cost := nearest(l.anchors, box)
	cost += math.Hypot(float64(offset.X), float64(offset.Y)) / 5
	if offset.Y*l.lean < 0 {
		cost += 4
	}
	if p.busy.touches(box) {
		cost += coveringMarkCost
	}
	// A label that also touches something on its far side could be read as belonging to that.
	if beyond := box.Add(image.Pt(sign(offset.X), sign(offset.Y)).Mul(10)); p.taken.touches(beyond) {
		cost += crowdingCost
	}
	return cost
}

func sign(n int) int { return min(max(n, -1), 1) }

// nearest finds the anchor closest to the box, and the gap between them.
func nearest(anchors []image.Rectangle, box image.Rectangle) (closest image.Rectangle, gap float64) {
	least := math.MaxInt
	for _, a := range anchors {
		dx, dy := max(a.Min.X-box.Max.X, box.Min.X-a.Max.X, 0), max(a.Min.Y-box.Max.Y, box.Min.Y-a.Max.Y, 0)
		if d := dx*dx + dy*dy; d < least {
			closest, least = a, d
		}
	}
	return closest, math.Sqrt(float64(least))
}

const gridCell = 2

// grid records which cells of an area are in use, one bit each, so that a test
// costs the same however crowded the table is.
type grid struct {
	area   image.Rectangle
	stride int
	bits   []uint64
}

func newGrid(area image.Rectangle) grid {
	stride := area.Dx()/gridCell/64 + 1
	return grid{area, stride, make([]uint64, stride*(area.Dy()/gridCell+1))}
}

// words visits each word that r covers, with the bits that it covers.
func (g grid) words(r image.Rectangle, visit func(word *uint64, mask uint64) bool) {
	if r = r.Intersect(g.area).Sub(g.area.Min); r.Empty() {
		return
	}
	first, last := r.Min.X/gridCell, (r.Max.X-1)/gridCell
	for w := first / 64; w <= last/64; w++ {
		const all = ^uint64(0)
		mask := all << max(first-w*64, 0) & (all >> max(w*64+63-last, 0))
		for y := r.Min.Y / gridCell; y <= (r.Max.Y-1)/gridCell; y++ {
			if !visit(&g.bits[y*g.stride+w], mask) {
				return
			}
		}
	}
}

func (g grid) add(r image.Rectangle) {
	g.words(r, func(word *uint64, mask uint64) bool {
		*word |= mask
		return true
	})
}

func (g grid) touches(r image.Rectangle) (found bool) {
	g.words(r, func(word *uint64, mask uint64) bool {
		found = *word&mask != 0
		return !found
	})
	return found
}
