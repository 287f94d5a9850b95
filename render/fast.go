package render

// The fast files are all that makes boards quick. A frame holds one byte a pixel
// in a fixed palette; whatever gg paints is kept as runs of colour, and stamped.

import (
	"encoding/binary"
	"hash/maphash"
	"image"
	"image/color"
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"github.com/klauspost/compress/snappy"
)

const megabyte = 1 << 20

var (
	hashSeed = maphash.MakeSeed()
	grounds  = newCache[uint64](6*megabyte, func(packed []byte) int { return cap(packed) })
	sprites  = newCache[figure](4*megabyte, func(s sprite) int { return cap(s) * int(unsafe.Sizeof(run{})) })
	pictures = newCache[uint64](8*megabyte, func(p *image.RGBA) int { return len(p.Pix) })

	// easels bounds the boards in hand, which take megabytes each. The spare ones get round a slow board.
	easels = make(chan struct{}, 2*runtime.GOMAXPROCS(0))

	buffers = sync.Pool{New: func() any { return new([]byte) }}
)

// borrow gives n bytes of no particular value, to be put back in buffers.
func borrow(n int) *[]byte {
	b := buffers.Get().(*[]byte)
	*b = slices.Grow((*b)[:0], n)[:n]
	return b
}

// frame is the surface that boards are drawn on.
type frame struct {
	*image.Paletted
	rows *[]byte
}

func newFrame(size image.Point) frame {
	rows := borrow(size.X * size.Y)
	f := frame{&image.Paletted{Pix: *rows, Stride: size.X, Rect: image.Rectangle{Max: size}}, rows}
	f.fill(f.Rect, slate)
	return f
}

func (f frame) release() { buffers.Put(f.rows) }

func (f frame) within(r image.Rectangle) surface {
	return frame{f.SubImage(r).(*image.Paletted), f.rows}
}

func (f frame) fill(r image.Rectangle, c color.RGBA) {
	fillIndex(f.Paletted, r.Intersect(f.Rect), palette().index(c))
}

func fillIndex(p *image.Paletted, r image.Rectangle, index uint8) {
	if r.Empty() {
		return
	}
	first := p.Pix[p.PixOffset(r.Min.X, r.Min.Y):][:r.Dx()]
	for i := range first {
		first[i] = index
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(p.Pix[p.PixOffset(r.Min.X, y):], first)
	}
}

// lay copies the ground from the cache. It is kept packed, so that dozens of maps fit.
func (f frame) lay(g ground) error {
	area := g.view.table
	flat := borrow(area.Dx() * area.Dy())
	defer buffers.Put(flat)
	packed, err := grounds.get(g.fingerprint(), func() ([]byte, error) {
		painted := image.NewRGBA(area)
		if err := g.paint(newPen(painted)); err != nil {
			return nil, err
		}
		colours := palette()
		for i := range *flat {
			px := painted.Pix[4*i:][:3]
			(*flat)[i] = colours.index(color.RGBA{R: px[0], G: px[1], B: px[2]})
		}
		return slices.Clone(snappy.Encode(nil, *flat)), nil
	})
	if err != nil {
		return err
	}
	pixels, err := snappy.Decode(*flat, packed)
	if err != nil {
		return err
	}
	for y := range area.Dy() {
		copy(f.Pix[f.PixOffset(area.Min.X, area.Min.Y+y):], pixels[y*area.Dx():][:area.Dx()])
	}
	return nil
}

// fingerprint covers everything that paint reads.
func (g ground) fingerprint() uint64 {
	var h maphash.Hash
	h.SetSeed(hashSeed)
	maphash.WriteComparable(&h, g.view)
	maphash.WriteComparable(&h, [...]int{int(g.Width), int(g.Depth), len(g.boundaries), len(g.Terrain)})
	for _, b := range g.boundaries {
		maphash.WriteComparable(&h, b)
	}
	for _, t := range g.Terrain {
		maphash.WriteComparable(&h, [...]int{t.Cover, len(t.Polygon)})
		maphash.WriteComparable(&h, [...]bool{t.Name == "", t.Difficult, t.BlocksSight, t.Impassable})
		for _, p := range t.Polygon {
			maphash.WriteComparable(&h, p)
		}
	}
	h.Write(g.Picture)
	return h.Sum64()
}

func (f frame) stamp(fig figure, at image.Point) {
	s, ok := sprites.find(fig)
	if !ok {
		s = newSprite(fig.bounds(), fig.paint)
		sprites.keep(fig, s)
	}
	f.blend(s, at)
}

func (f frame) sketch(bounds image.Rectangle, paint func(*pen)) {
	if bounds = bounds.Intersect(f.Rect); !bounds.Empty() {
		f.blend(newSprite(bounds, paint), image.Point{})
	}
}

// sprite is the visible pixels of a drawing.
type sprite []run

// run is a stretch of one row in one colour.
type run struct {
	x, y, length int16
	colour       color.RGBA
	index        uint8
}

func newSprite(bounds image.Rectangle, paint func(*pen)) (s sprite) {
	painted := image.NewRGBA(bounds)
	paint(newPen(painted))
	colours := palette()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		px := painted.Pix[painted.PixOffset(bounds.Min.X, y):][:4*bounds.Dx()]
		for start, end := 0, 0; start < len(px); start = end {
			value := binary.LittleEndian.Uint32(px[start:])
			for end < len(px) && binary.LittleEndian.Uint32(px[end:]) == value {
				end += 4
			}
			if value == 0 {
				continue
			}
			c := color.RGBA{px[start], px[start+1], px[start+2], px[start+3]}
			r := run{x: int16(bounds.Min.X + start/4), y: int16(y), length: int16((end - start) / 4), colour: c}
			if c.A == 0xff {
				r.index = colours.index(c)
			}
			s = append(s, r)
		}
	}
	return s
}

func (f frame) blend(s sprite, at image.Point) {
	colours, size, pix, stride := palette(), f.Rect.Size(), f.Pix, f.Stride
	at = at.Sub(f.Rect.Min)
	for i := range s {
		r := &s[i]
		x, y := at.X+int(r.x), at.Y+int(r.y)
		from, to := max(x, 0), min(x+int(r.length), size.X)
		if y < 0 || y >= size.Y || from >= to {
			continue
		}
		pixels := pix[y*stride+from : y*stride+to]
		if r.colour.A == 0xff {
			for i := range pixels {
				pixels[i] = r.index
			}
			continue
		}
		for i, under := range pixels {
			pixels[i] = colours.index(over(r.colour, colours.entries[under]))
		}
	}
}
