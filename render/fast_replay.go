package render

import (
	"encoding/binary"
	"hash/maphash"
	"image"
	"image/color"
	"math/rand/v2"
)

// Little differs from one board of a replay to the next. So each is first noted down,
// and only the cells in which something else is drawn than before are painted and halved.

const cellSide = 32

// plan is a board that is noted but not yet painted.
type plan struct {
	steps   []step
	columns int
	// cells has, for each, a hash of all that is drawn in it, in order.
	cells []uint64
}

type step struct {
	clip, bounds image.Rectangle
	paint        func(surface) error
}

// planner is the surface that makes a plan.
type planner struct {
	*plan
	clip image.Rectangle
}

func newPlanner(size image.Point) planner {
	columns := (size.X + cellSide - 1) / cellSide
	return planner{&plan{columns: columns, cells: make([]uint64, columns*((size.Y+cellSide-1)/cellSide))}, image.Rectangle{Max: size}}
}

// anyCell visits the cells that a rectangle touches, until visit is true.
func (p *plan) anyCell(r image.Rectangle, visit func(cell int) bool) bool {
	for y := r.Min.Y / cellSide; y*cellSide < r.Max.Y; y++ {
		for x := r.Min.X / cellSide; x*cellSide < r.Max.X; x++ {
			if visit(y*p.columns + x) {
				return true
			}
		}
	}
	return false
}

func (p planner) note(bounds image.Rectangle, what uint64, paint func(surface) error) {
	clipped := bounds.Intersect(p.clip)
	if clipped.Empty() {
		return
	}
	p.steps = append(p.steps, step{p.clip, clipped, paint})
	what ^= maphash.Comparable(hashSeed, [2]image.Rectangle{bounds, clipped})
	p.anyCell(clipped, func(cell int) bool {
		const odd = 0x9e3779b97f4a7c15
		p.cells[cell] = (p.cells[cell] ^ p.cells[cell]>>32 ^ what) * odd
		return false
	})
}

func (p planner) within(r image.Rectangle) surface { return planner{p.plan, p.clip.Intersect(r)} }

func (p planner) fill(r image.Rectangle, c color.RGBA) {
	p.note(r, maphash.Comparable(hashSeed, c), func(s surface) error { s.fill(r, c); return nil })
}

func (p planner) lay(g ground) error {
	p.note(g.view.table, g.fingerprint()^maphash.Comparable(hashSeed, g.view.corner), func(s surface) error { return s.lay(g) })
	return nil
}

func (p planner) stamp(f figure, at image.Point) {
	p.note(boundsOfFigure(f).Add(at), maphash.Comparable(hashSeed, f), func(s surface) error { s.stamp(f, at); return nil })
}

func (p planner) sketch(bounds image.Rectangle, paint func(*pen)) {
	p.note(bounds, rand.Uint64(), func(s surface) error { s.sketch(bounds, paint); return nil })
}

// projector gives the boards of a replay at half size, each as the pixels that differ from the one before.
type projector struct {
	size image.Point
	// cells are those of the latest plan, and screen is what has been shown.
	cells           []uint64
	screen, changes *image.Paletted
	spare           []step
}

func newProjector(size image.Point) *projector {
	half := image.Rectangle{Max: size.Div(2)}
	p := &projector{size: size, screen: image.NewPaletted(half, nil), changes: image.NewPaletted(half, nil)}
	fillBytes(p.screen.Pix, transparentIndex)
	return p
}

// show gives a picture that is valid until the next call.
func (p *projector) show(b *board) (*image.Paletted, error) {
	next := newPlanner(p.size)
	next.steps = p.spare
	if err := b.draw(next); err != nil {
		return nil, err
	}
	differs := func(cell int) bool { return p.cells == nil || p.cells[cell] != next.cells[cell] }
	f := newFrame(p.size)
	defer f.release()
	var clipped surface = f
	for i, step := range next.steps {
		if i == 0 || step.clip != next.steps[i-1].clip {
			clipped = f.within(step.clip)
		}
		if next.anyCell(step.bounds, differs) {
			if err := step.paint(clipped); err != nil {
				return nil, err
			}
		}
	}
	fillBytes(p.changes.Pix, transparentIndex)
	for cell := range next.cells {
		if corner := image.Pt(cell%next.columns, cell/next.columns).Mul(cellSide / 2); differs(cell) {
			p.halve(f, image.Rectangle{corner, corner.Add(image.Pt(cellSide/2, cellSide/2))}.Intersect(p.screen.Rect))
		}
	}
	p.cells, p.spare = next.cells, next.steps[:0]
	return p.changes, nil
}

// halve averages each block of four pixels, for a part of the screen.
func (p *projector) halve(f frame, part image.Rectangle) {
	colours := palette()
	for y := part.Min.Y; y < part.Max.Y; y++ {
		upper, lower, at := f.Pix[f.PixOffset(2*part.Min.X, 2*y):], f.Pix[f.PixOffset(2*part.Min.X, 2*y+1):], p.screen.PixOffset(part.Min.X, y)
		row := p.screen.Pix[at:][:part.Dx()]
		for x := 0; x < len(row); x++ {
			was := row[x]
			if flat := uint64(was) * eachByte; x%4 == 0 && x+4 <= len(row) && binary.LittleEndian.Uint32(row[x:]) == uint32(flat) &&
				binary.LittleEndian.Uint64(upper[2*x:]) == flat && binary.LittleEndian.Uint64(lower[2*x:]) == flat {
				x += 3
				continue
			}
			four := uint32(binary.LittleEndian.Uint16(upper[2*x:]))<<16 | uint32(binary.LittleEndian.Uint16(lower[2*x:]))
			now := uint8(four)
			if four != uint32(now)*0x01010101 {
				now = colours.mean(four)
			}
			if now != was {
				p.screen.Pix[at+x], p.changes.Pix[at+x] = now, now
			}
		}
	}
}

// mean gives the average of four indexes' colours.
func (t *colourTable) mean(four uint32) uint8 {
	a, b, c, d := t.entries[uint8(four)], t.entries[uint8(four>>8)], t.entries[uint8(four>>16)], t.entries[four>>24]
	mean := func(a, b, c, d uint8) uint8 { return uint8((uint(a) + uint(b) + uint(c) + uint(d)) / 4) }
	return t.index(color.RGBA{R: mean(a.R, b.R, c.R, d.R), G: mean(a.G, b.G, c.G, d.G), B: mean(a.B, b.B, c.B, d.B)})
}
