package render

import (
	"encoding/binary"
	"image"
	"image/color"
	"math/bits"
)

// mostJoined is the most spans of a chip that is kept as one figure.
const mostJoined = 3

// joinedChip is a chip as one figure. Labels recur from board to board, and their letters overlap their plates and halos.
type joinedChip struct {
	plate       plate
	size        textSize
	spans       [mostJoined]span
	head, count int
}

// draw puts the middle of the chip's left side at the point.
func (c chip) draw(s surface, at image.Point) {
	if c.plate.shape == bare || len(c.head)+len(c.tail) > mostJoined {
		c.drawParts(s, at)
		return
	}
	j := joinedChip{plate: c.plate, size: c.size, head: len(c.head), count: len(c.head) + len(c.tail)}
	copy(j.spans[copy(j.spans[:], c.head):], c.tail)
	s.stamp(j, at)
}

func (j joinedChip) drawParts(s stamper) {
	chip{j.plate, j.size, j.spans[:j.head], j.spans[j.head:j.count]}.drawParts(s, image.Point{})
}

type stampFunc func(figure, image.Point)

func (stamp stampFunc) stamp(f figure, at image.Point) { stamp(f, at) }

func (j joinedChip) bounds() (r image.Rectangle) {
	j.drawParts(stampFunc(func(f figure, at image.Point) { r = r.Union(boundsOfFigure(f).Add(at)) }))
	return r
}

func boundsOfFigure(f figure) image.Rectangle {
	if s, kept := spritesFor(f).Get(f); kept {
		return s.bounds
	}
	return f.bounds()
}

func (j joinedChip) paint(p *pen) { j.drawParts(p) }

// stampQuickly paints a figure from its sprite, within the pen's bounds.
func (p *pen) stampQuickly(f figure, at image.Point) {
	s := must(spritesFor(f).getOrBuild(f, func() (*sprite, error) {
		scratch := newSprite(f.bounds(), f.paint)
		defer scratchSprites.Put(scratch)
		return scratch.clone(), nil
	}))
	colours := palette().entries
	from := func(x, y int16) []byte { return p.target.Pix[p.target.PixOffset(at.X+int(x), at.Y+int(y)):] }
	for _, r := range s.fills {
		fillPixels(from(r.x, r.y)[:4*int(r.length)], packed(colours[r.index]))
	}
	for _, w := range s.words {
		px, edges := from(w.x, w.y), s.edges[w.firstEdge:]
		for rest := w.shown; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros8(rest)
			var c color.RGBA
			if w.edge&(1<<i) == 0 {
				c = colours[uint8(w.colours>>(8*i))]
			} else {
				c, edges = overAny(edges[0], colourAt(px[4*i:])), edges[1:]
			}
			binary.LittleEndian.PutUint32(px[4*i:], packed(c))
		}
	}
}

// overAny is over for a colour underneath that may be translucent too.
func overAny(top, under color.RGBA) color.RGBA {
	c := over(top, under)
	c.A = top.A + uint8(uint32(under.A)*uint32(0xff-top.A)/0xff)
	return c
}
