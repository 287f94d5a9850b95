package render

import (
	"encoding/binary"
	"image"
	"image/color"
)

// halfFrame is the surface that a replay is drawn on. It takes a board's coordinates, and has a pixel for every four.
type halfFrame struct {
	half frame
	// grounds are those that have been halved already.
	grounds map[groundKey]*image.Paletted
}

type groundKey struct {
	fingerprint uint64
	table       image.Rectangle
}

func halveDown(p image.Point) image.Point { return image.Pt(p.X>>1, p.Y>>1) }

// halveOutward gives every pixel that has a part of r.
func halveOutward(r image.Rectangle) image.Rectangle {
	return image.Rectangle{halveDown(r.Min), halveDown(r.Max.Add(image.Pt(1, 1)))}
}

func halveEdges(r image.Rectangle) image.Rectangle {
	return image.Rectangle{halveDown(r.Min), halveDown(r.Max)}
}

func (h halfFrame) within(r image.Rectangle) surface {
	h.half = h.half.within(halveEdges(r)).(frame)
	return h
}

func (h halfFrame) fill(r image.Rectangle, c color.RGBA) { h.half.fill(halveEdges(r), c) }

func (h halfFrame) lay(g ground) error {
	key := groundKey{g.fingerprint(), g.view.table}
	if h.grounds[key] == nil {
		whole := newFrame(g.view.table.Max)
		defer whole.release()
		if err := whole.lay(g); err != nil {
			return err
		}
		h.grounds[key] = halvePixels(whole, halveEdges(g.view.table))
	}
	small := h.grounds[key]
	part := small.Rect.Intersect(h.half.Rect)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		copy(h.half.Pix[h.half.PixOffset(part.Min.X, y):], small.Pix[small.PixOffset(part.Min.X, y):][:part.Dx()])
	}
	return nil
}

// halvePixels averages each block of four pixels, for a part of the result.
func halvePixels(f frame, part image.Rectangle) *image.Paletted {
	small, colours := image.NewPaletted(part, nil), palette()
	for y := part.Min.Y; y < part.Max.Y; y++ {
		upper, lower := f.Pix[f.PixOffset(2*part.Min.X, 2*y):], f.Pix[f.PixOffset(2*part.Min.X, 2*y+1):]
		row := small.Pix[small.PixOffset(part.Min.X, y):][:part.Dx()]
		for x := range row {
			a, b, c, d := upper[2*x], upper[2*x+1], lower[2*x], lower[2*x+1]
			if row[x] = a; a != b || a != c || a != d {
				var mean [4]byte
				binary.LittleEndian.PutUint32(mean[:], meanColour(packed(colours.entries[a]), packed(colours.entries[b]), packed(colours.entries[c]), packed(colours.entries[d])))
				row[x] = colours.index(colourAt(mean[:]))
			}
		}
	}
	return small
}

// meanColour averages four packed colours.
func meanColour(a, b, c, d uint32) uint32 {
	const lanes = 0x00ff00ff
	even, odd := a&lanes+b&lanes+c&lanes+d&lanes, a>>8&lanes+b>>8&lanes+c>>8&lanes+d>>8&lanes
	return even>>2&lanes | odd>>2&lanes<<8
}

// halfFigure is a figure at half its size, for a place that is so far past an even one.
type halfFigure struct {
	whole figure
	odd   image.Point
}

func (h halfFigure) bounds() image.Rectangle { return halveOutward(boundsOfFigure(h.whole).Add(h.odd)) }

func (h halfFigure) paint(p *pen) {
	paintHalved(p, func(p *pen) { p.stamp(h.whole, h.odd) })
}

// paintHalved fills a pen's image with the averages of one twice as wide.
func paintHalved(p *pen, paint func(*pen)) {
	small := p.target
	pix := borrow(4 * len(small.Pix))
	defer giveBack(pix)
	clear(*pix)
	large := &image.RGBA{Pix: *pix, Stride: 2 * small.Stride, Rect: image.Rectangle{small.Rect.Min.Mul(2), small.Rect.Max.Mul(2)}}
	paint(newQuickPen(large))
	for y := range small.Rect.Dy() {
		row, upper, lower := small.Pix[y*small.Stride:][:small.Stride], large.Pix[2*y*large.Stride:], large.Pix[(2*y+1)*large.Stride:]
		for x := 0; x < len(row); x += 4 {
			if a, b := binary.LittleEndian.Uint64(upper[2*x:]), binary.LittleEndian.Uint64(lower[2*x:]); a|b != 0 {
				binary.LittleEndian.PutUint32(row[x:], meanColour(uint32(a), uint32(a>>32), uint32(b), uint32(b>>32)))
			}
		}
	}
}

func (h halfFrame) stamp(f figure, at image.Point) {
	h.half.stamp(halfFigure{f, image.Pt(at.X&1, at.Y&1)}, halveDown(at))
}

func (h halfFrame) sketch(bounds image.Rectangle, paint func(*pen)) {
	h.half.sketch(halveOutward(bounds), func(p *pen) { paintHalved(p, paint) })
}

// projector gives the boards of a replay at half size, each as the pixels that differ from the one before.
type projector struct {
	next            halfFrame
	screen, changes *image.Paletted
}

func newProjector(size image.Point) *projector {
	half := image.Rectangle{Max: halveDown(size)}
	p := &projector{halfFrame{newUnfilledFrame(half.Max), map[groundKey]*image.Paletted{}}, image.NewPaletted(half, nil), image.NewPaletted(half, nil)}
	fillBytes(p.screen.Pix, transparentIndex)
	return p
}

// show gives a picture that is valid until the next call.
func (p *projector) show(b *board) (*image.Paletted, error) {
	f := p.next.half
	f.fill(image.Rect(0, b.size.Y/2, f.Rect.Max.X, f.Rect.Max.Y), slate)
	if err := b.draw(p.next); err != nil {
		return nil, err
	}
	now, was := f.Pix, p.screen.Pix
	fillBytes(p.changes.Pix, transparentIndex)
	for at := commonPrefix(now, was); at < len(now); at += commonPrefix(now[at:], was[at:]) {
		for ; at < len(now) && now[at] != was[at]; at++ {
			was[at], p.changes.Pix[at] = now[at], now[at]
		}
	}
	return p.changes, nil
}
