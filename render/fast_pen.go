package render

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/vector"
)

// newQuickPen paints blocks and small shapes without gg, which is slow over many corners.
func newQuickPen(target *image.RGBA) *pen {
	p := newPen(target)
	p.quick = true
	return p
}

// largestQuickShape is the most pixels across for which vector's quick arithmetic holds.
const largestQuickShape = 500

var rasterizers = sync.Pool{New: func() any { return new(vector.Rasterizer) }}

// fillQuickly is fillShapes in a solid colour. It reports false for what it cannot do.
func (p *pen) fillQuickly(c color.RGBA, shapes [][]gg.Point) bool {
	place := func(q gg.Point) (x, y float64) { return p.TransformPoint(q.X, q.Y) }
	var box image.Rectangle
	for _, shape := range shapes {
		for _, q := range shape {
			x, y := place(q)
			box = box.Union(around(image.Pt(int(math.Floor(x)), int(math.Floor(y))), 2))
		}
	}
	if c.A != 0xff || max(box.Dx(), box.Dy()) > largestQuickShape {
		return false
	}
	shown := box.Intersect(p.target.Rect.Sub(p.target.Rect.Min))
	if shown.Empty() {
		return true
	}
	z := rasterizers.Get().(*vector.Rasterizer)
	defer rasterizers.Put(z)
	z.Reset(shown.Dx(), shown.Dy())
	for _, shape := range shapes {
		to := z.MoveTo
		for _, q := range shape {
			x, y := place(q)
			to(float32(x-float64(shown.Min.X)), float32(y-float64(shown.Min.Y)))
			to = z.LineTo
		}
		z.ClosePath()
	}
	cover := borrow(shown.Dx() * shown.Dy())
	defer giveBack(cover)
	z.DrawOp = draw.Src
	z.Draw(&image.Alpha{Pix: *cover, Stride: shown.Dx(), Rect: z.Bounds()}, z.Bounds(), image.Opaque, image.Point{})
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		paintRow(p.target.Pix[y*p.target.Stride+4*shown.Min.X:], (*cover)[(y-shown.Min.Y)*shown.Dx():][:shown.Dx()], c)
	}
	return true
}

// strokeOf gives a band for each length of a line, and a fan for each end and the outside of each corner.
func strokeOf(line []gg.Point, radius float64) (shapes [][]gg.Point) {
	fan := func(at, out gg.Point, turn float64) {
		steps := int(turn*3) + 1
		sin, cos := math.Sincos(turn / float64(steps))
		shape := append(make([]gg.Point, 0, steps+2), at)
		for range steps + 1 {
			shape, out = append(shape, offset(at, out.X, out.Y)), gg.Point{X: out.X*cos - out.Y*sin, Y: out.X*sin + out.Y*cos}
		}
		shapes = append(shapes, shape)
	}
	var last gg.Point
	line = slices.Compact(slices.Clone(line))
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		d := heading(a, b)
		left, right := gg.Point{X: d.Y * radius, Y: -d.X * radius}, gg.Point{X: -d.Y * radius, Y: d.X * radius}
		switch turn := math.Atan2(last.X*left.Y-last.Y*left.X, last.X*left.X+last.Y*left.Y); {
		case i == 1 && a == line[len(line)-1]:
			// A closed line's first corner is filled by its last fan.
		case i == 1:
			fan(a, right, math.Pi)
		case turn > 0:
			fan(a, last, turn)
		default:
			fan(a, right, -turn)
		}
		shapes = append(shapes, []gg.Point{offset(a, left.X, left.Y), offset(b, left.X, left.Y), offset(b, right.X, right.Y), offset(a, right.X, right.Y)})
		if last = left; i == len(line)-1 {
			fan(b, left, math.Pi)
		}
	}
	return shapes
}

// paintRow lays a solid colour over pixels, as far as each is covered.
func paintRow(px, cover []byte, c color.RGBA) {
	// Rounding in the rasterizer leaves a trace of cover where there is none, and of none where there is.
	const trace = 3
	colour := packed(c)
	for x := 0; x < len(cover); x++ {
		if x+8 <= len(cover) {
			switch eight := binary.LittleEndian.Uint64(cover[x:]); {
			case eight&^(trace*eachByte) == 0:
				x += 7
				continue
			case ^eight&^(trace*eachByte) == 0:
				fillPixels(px[4*x:4*x+32], colour)
				x += 7
				continue
			}
		}
		switch share := uint32(cover[x]); {
		case share >= 0xff-trace:
			binary.LittleEndian.PutUint32(px[4*x:], colour)
		case share > trace:
			for i, top := range [...]uint8{c.R, c.G, c.B, 0xff} {
				px[4*x+i] = uint8((uint32(top)*share + uint32(px[4*x+i])*(0xff-share) + 0x7f) / 0xff)
			}
		}
	}
}

func packed(c color.RGBA) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
}

func fillPixels(px []byte, colour uint32) {
	for ; len(px) >= 8; px = px[8:] {
		binary.LittleEndian.PutUint64(px, uint64(colour)<<32|uint64(colour))
	}
	if len(px) >= 4 {
		binary.LittleEndian.PutUint32(px, colour)
	}
}

// blockQuickly is block, in image/draw's own arithmetic.
func (p *pen) blockQuickly(r image.Rectangle, c color.RGBA) {
	r = r.Intersect(p.target.Rect)
	rest := (0xffff - uint32(c.A)*0x101) * 0x101
	for y := r.Min.Y; y < r.Max.Y; y++ {
		px := p.target.Pix[p.target.PixOffset(r.Min.X, y):][:4*r.Dx()]
		if c.A == 0xff {
			fillPixels(px, packed(c))
			continue
		}
		for ; len(px) >= 4; px = px[4:] {
			for i, top := range [...]uint8{c.R, c.G, c.B, c.A} {
				px[i] = uint8((uint32(px[i])*rest/0xffff + uint32(top)*0x101) >> 8)
			}
		}
	}
}
