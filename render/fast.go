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
	grounds  = newCache[tileKey](4*megabyte, func(packed []byte) int { return cap(packed) })
	sprites  = newCache[figure](6*megabyte, func(s sprite) int { return cap(s) * int(unsafe.Sizeof(run{})) })
	pictures = newCache[uint64](8*megabyte, func(p *image.RGBA) int { return len(p.Pix) })

	// easels bounds the boards in hand, which take megabytes each. The spare ones get round a slow board.
	easels = make(chan struct{}, 2*runtime.GOMAXPROCS(0))

	buffers  = sync.Pool{New: func() any { return new([]byte) }}
	runLists = sync.Pool{New: func() any { return new(sprite) }}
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
	fillBytes(first, index)
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(p.Pix[p.PixOffset(r.Min.X, y):], first)
	}
}

func fillBytes(b []byte, value byte) {
	for ; len(b) >= 8; b = b[8:] {
		binary.LittleEndian.PutUint64(b, uint64(value)*eachByte)
	}
	for i := range b {
		b[i] = value
	}
}

// tileSide is that of the squares in which a ground is painted and kept, so that close-ups can share them.
const tileSide = 234

type tileKey struct {
	ground uint64
	at     image.Point
}

// lay copies the ground from the cache. It is kept packed, so that dozens of maps fit.
func (f frame) lay(g ground) error {
	flat := borrow(tileSide * tileSide)
	defer buffers.Put(flat)
	whole, fingerprint := wholeSize(g), g.fingerprint()
	wanted := g.view.table.Sub(g.view.corner)
	for y := wanted.Min.Y / tileSide * tileSide; y < wanted.Max.Y; y += tileSide {
		for x := wanted.Min.X / tileSide * tileSide; x < wanted.Max.X; x += tileSide {
			tile := image.Rect(x, y, min(x+tileSide, whole.X), min(y+tileSide, whole.Y))
			packed, err := grounds.get(tileKey{fingerprint, tile.Min}, func() ([]byte, error) { return paintTile(g, tile, *flat) })
			if err != nil {
				return err
			}
			pixels, err := snappy.Decode(*flat, packed)
			if err != nil {
				return err
			}
			part := tile.Intersect(wanted)
			for row := part.Min.Y; row < part.Max.Y; row++ {
				to := f.PixOffset(part.Min.X+g.view.corner.X, row+g.view.corner.Y)
				copy(f.Pix[to:], pixels[(row-y)*tile.Dx()+part.Min.X-x:][:part.Dx()])
			}
		}
	}
	return nil
}

func wholeSize(g ground) image.Point {
	return image.Pt(max(round(g.view.span(g.Width)), 1), max(round(g.view.span(g.Depth)), 1))
}

func paintTile(g ground, tile image.Rectangle, flat []byte) ([]byte, error) {
	g.view.table, g.view.corner = tile.Sub(tile.Min), tile.Min.Mul(-1)
	pix := borrow(4 * tile.Dx() * tile.Dy())
	defer buffers.Put(pix)
	if err := g.paint(newPen(&image.RGBA{Pix: *pix, Stride: 4 * tile.Dx(), Rect: g.view.table})); err != nil {
		return nil, err
	}
	colours := palette()
	var last uint32
	var index uint8
	flat = flat[:len(*pix)/4]
	for i := range flat {
		if px := binary.LittleEndian.Uint32((*pix)[4*i:]); px != last {
			last, index = px, colours.index(color.RGBA{R: uint8(px), G: uint8(px >> 8), B: uint8(px >> 16)})
		}
		flat[i] = index
	}
	return slices.Clone(snappy.Encode(nil, flat)), nil
}

// fingerprint covers everything that paint reads, but for the part on show.
func (g ground) fingerprint() uint64 {
	var h maphash.Hash
	h.SetSeed(hashSeed)
	maphash.WriteComparable(&h, g.view.scale)
	maphash.WriteComparable(&h, [...]int{int(g.Width), int(g.Depth), len(g.zones), len(g.Terrain)})
	for _, zone := range g.zones {
		maphash.WriteComparable(&h, zone.Side)
		for _, p := range zone.Polygon {
			maphash.WriteComparable(&h, p)
		}
	}
	for _, t := range g.Terrain {
		maphash.WriteComparable(&h, t.Name)
		maphash.WriteComparable(&h, [...]int{t.Cover, len(t.Polygon)})
		maphash.WriteComparable(&h, [...]bool{t.Difficult, t.BlocksSight, t.Impassable})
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

func newSprite(bounds image.Rectangle, paint func(*pen)) sprite {
	pix := borrow(4 * bounds.Dx() * bounds.Dy())
	defer buffers.Put(pix)
	clear(*pix)
	painted := &image.RGBA{Pix: *pix, Stride: 4 * bounds.Dx(), Rect: bounds}
	paint(newPen(painted))
	scratch := runLists.Get().(*sprite)
	defer runLists.Put(scratch)
	colours, s := palette(), (*scratch)[:0]
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		px := painted.Pix[painted.PixOffset(bounds.Min.X, y):][:4*bounds.Dx()]
		for start, end := 0, 0; start < len(px); start = end {
			value := binary.LittleEndian.Uint32(px[start:])
			// A run lasts for as long as the row matches itself a pixel further on.
			end = start + 4 + commonPrefix(px[start+4:], px[start:len(px)-4])&^3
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
	*scratch = s
	return slices.Clone(s)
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
			fillBytes(pixels, r.index)
			continue
		}
		for i, under := range pixels {
			pixels[i] = colours.index(over(r.colour, colours.entries[under]))
		}
	}
}
