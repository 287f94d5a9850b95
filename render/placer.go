package render

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/fogleman/gg"
)

// placer finds room for labels on the table.
type placer struct {
	table image.Rectangle
	// A label never covers what is taken, and keeps off what is busy where it cheaply can.
	taken, busy grid
	// labelled is the ground under labels, which would hide a leader.
	labelled grid
	// scenery is the ground under named terrain, where another piece's name would mislead.
	scenery grid
	pieces  []image.Rectangle
}

func newPlacer(table image.Rectangle) *placer {
	return &placer{table, newGrid(table), newGrid(table), newGrid(table), newGrid(table), nil}
}

// place gives each label a box. Earlier labels choose first, and those for which
// there is no room come back apart.
func (p *placer) place(wanted []label) (placed, unplaced []label) {
	for i := range wanted {
		if l := &wanted[i]; l.pin != nil {
			p.seat(l, wanted)
		} else if l.terrain {
			p.scenery.add(l.anchors[0])
			p.pieces = append(p.pieces, l.anchors[0])
		}
	}
	for _, l := range wanted {
		if l.box.Empty() {
			l.box = p.search(l)
		}
		for i := 0; l.box.Empty() && i < len(l.briefer); i++ {
			l.rows = l.briefer[i]
			l.box = p.search(l)
		}
		if l.box.Empty() {
			unplaced = append(unplaced, l)
			continue
		}
		p.occupy(l.box)
		if l.leader != noLeader {
			for _, at := range l.trail(l.box) {
				p.busy.add(around(at, 4))
			}
		}
		placed = append(placed, l)
	}
	return placed, unplaced
}

func (p *placer) occupy(box image.Rectangle) {
	// The gap keeps two labels from reading as one.
	p.taken.add(image.Rect(box.Min.X-7, box.Min.Y-3, box.Max.X+7, box.Max.Y+3))
	p.labelled.add(box)
}

// trail gives points along the label's leader, were it in box.
func (l label) trail(box image.Rectangle) []image.Point {
	from, to := l.tether(box)
	return along([]gg.Point{exact(from), exact(to)}, 8)
}

func (p *placer) free(box image.Rectangle) bool { return box.In(p.table) && !p.taken.touches(box) }

// seat puts a pinned label's first chip on the very point, if that hides nothing.
// Otherwise it keeps room for the pin.
func (p *placer) seat(l *label, all []label) {
	spot, size := centre(l.anchors[0]), l.measure()
	box := image.Rectangle{Max: size}.Add(spot.Sub(image.Pt(l.rows[0][0].headWidth()/2, size.Y/2)))
	fits := p.free(box)
	for i := range all {
		if other := &all[i]; other != l && other.pin != nil && other.anchors[0].Overlaps(box) {
			fits = false
		}
	}
	if fits {
		l.box, l.pin, l.leader = box, nil, noLeader
		p.occupy(box)
	} else {
		p.taken.add(l.anchors[0])
	}
}

// What a placer would give, in pixels of distance, to avoid each fault.
const (
	coveringCost     = 45
	hiddenLeaderCost = 70
	crowdingCost     = 14
)

// search tries ever wider rings about the label's subject, and gives the cheapest box or none.
func (p *placer) search(l label) image.Rectangle {
	var subject, best image.Rectangle
	for _, a := range l.anchors {
		subject = subject.Union(a)
	}
	size, bestCost := l.measure(), math.Inf(1)
	try := func(corner image.Point) {
		box := image.Rectangle{corner, corner.Add(size)}
		if detour(subject, box) >= bestCost || !p.free(box) || l.terrain && (p.busy.touches(box) || p.misleads(subject, box)) {
			return
		}
		cost := p.cost(l, subject, box)
		if cost < bestCost && p.hidesLeader(l, box) {
			cost += hiddenLeaderCost
		}
		if cost < bestCost {
			best, bestCost = box, cost
		}
	}
	centred := centre(subject).Sub(size.Div(2))
	start := gridCell + 1
	if l.inside {
		if try(centred); l.reach == 0 {
			return best
		}
		start = -min(subject.Dx()+size.X, subject.Dy()+size.Y) / 2
	}
	for gap := start; gap <= l.reach && float64(gap-start)/5+float64(max(gap-5, 0)) < bestCost; gap += 6 + max(gap, 0)/12 {
		ring := image.Rectangle{subject.Min.Sub(size), subject.Max}.Inset(-gap)
		const step = 12
		for x := centred.X - (centred.X-ring.Min.X)/step*step; x <= ring.Max.X; x += step {
			try(image.Pt(x, ring.Min.Y))
			try(image.Pt(x, ring.Max.Y))
		}
		for y := centred.Y - (centred.Y-ring.Min.Y)/step*step; y <= ring.Max.Y; y += step {
			try(image.Pt(ring.Min.X, y))
			try(image.Pt(ring.Max.X, y))
		}
	}
	if best.Empty() && l.reach == anywhere {
		p.sweep(try)
	}
	return best
}

// misleads reports whether a piece's label would lie more on another than on itself, or hide much of another.
func (p *placer) misleads(own, box image.Rectangle) bool {
	area := func(r image.Rectangle) int { return r.Dx() * r.Dy() }
	return slices.ContainsFunc(p.pieces, func(other image.Rectangle) bool {
		hidden := area(other.Intersect(box))
		// A piece that stands within another must still have its name.
		return !own.In(other) && (hidden > max(area(own.Intersect(box)), area(box)/8) || hidden > area(other)/4)
	})
}

// sweep tries everywhere, for a subject so spread out that the only room is among its parts.
func (p *placer) sweep(try func(image.Point)) {
	const step = 12
	for y := p.table.Min.Y; y < p.table.Max.Y; y += step {
		for x := p.table.Min.X; x < p.table.Max.X; x += step {
			try(image.Pt(x, y))
		}
	}
}

// detour is the part of a box's cost that is quick to work out.
func detour(subject, box image.Rectangle) float64 {
	offset := centre(box).Sub(centre(subject))
	return math.Sqrt(float64(offset.X*offset.X+offset.Y*offset.Y)) / 5
}

func (p *placer) cost(l label, subject, box image.Rectangle) float64 {
	offset := centre(box).Sub(centre(subject))
	_, cost := nearest(l.anchors, box)
	cost += detour(subject, box)
	if offset.Y*l.lean < 0 {
		cost += 4
	}
	if p.busy.touches(box) || l.terrain && !l.inside && p.scenery.touches(box) {
		cost += coveringCost
	}
	// A label that also touches something on its far side could be read as belonging to that.
	if beyond := box.Add(image.Pt(cmp.Compare(offset.X, 0), cmp.Compare(offset.Y, 0)).Mul(10)); p.taken.touches(beyond) {
		cost += crowdingCost
	}
	return cost
}

func (p *placer) hidesLeader(l label, box image.Rectangle) bool {
	return slices.ContainsFunc(l.trail(box), func(at image.Point) bool { return p.labelled.touches(around(at, 1)) })
}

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
