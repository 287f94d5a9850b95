package render

// The fast files are all that makes boards quick. A frame holds one byte a pixel
// in a fixed palette; whatever gg paints is kept as a sprite, and stamped.

import (
	"encoding/binary"
	"hash/maphash"
	"image"
	"image/color"
	"math/bits"
	"runtime"
	"slices"
	"sync"

	"github.com/klauspost/compress/snappy"
)

const megabyte = 1 << 20

var (
	hashSeed = maphash.MakeSeed()
	grounds  = newCache[tileKey](8*megabyte, func(packed []byte) int { return cap(packed) })
	// flatGrounds are the latest of those, unpacked.
	flatGrounds = newCache[tileKey](16*megabyte, func(flat []byte) int { return cap(flat) })
	sprites     = newCache[figure](12*megabyte, (*sprite).size)
	// passingSprites have the shape of one unit at one moment, and would crowd out what every game shares.
	passingSprites = newCache[figure](8*megabyte, (*sprite).size)
	pictures       = newCache[uint64](8*megabyte, func(p *image.RGBA) int { return len(p.Pix) })

	// drawingSlots bounds the boards in hand, which take megabytes each. The spare ones get round a slow board.
	drawingSlots = make(chan struct{}, 2*runtime.GOMAXPROCS(0))

	// buffers has a pool for each power of two.
	buffers [bits.UintSize]sync.Pool
)

// borrow gives n bytes of no particular value, to be given back.
func borrow(n int) *[]byte {
	class := bits.Len(uint(n))
	b, kept := buffers[class].Get().(*[]byte)
	if !kept {
		b = new(make([]byte, 1<<class-1))
	}
	*b = (*b)[:n]
	return b
}

func giveBack(b *[]byte) { buffers[bits.Len(uint(len(*b)))].Put(b) }

// frame is the surface that boards are drawn on.
type frame struct {
	*image.Paletted
	rows *[]byte
}

// framePadding lies before and after the pixels, for a sprite's word that reaches past them.
const framePadding = 8

func newFrame(size image.Point) frame {
	f := newUnfilledFrame(size)
	f.fill(f.Rect, slate)
	return f
}

// newUnfilledFrame has pixels of no particular colour.
func newUnfilledFrame(size image.Point) frame {
	rows := borrow(size.X*size.Y + 2*framePadding)
	return frame{&image.Paletted{Pix: (*rows)[framePadding:][:size.X*size.Y], Stride: size.X, Rect: image.Rectangle{Max: size}}, rows}
}

func (f frame) release() { giveBack(f.rows) }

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
	if len(b) < 8 {
		for i := range b {
			b[i] = value
		}
		return
	}
	binary.LittleEndian.PutUint64(b[len(b)-8:], uint64(value)*eachByte)
	for ; len(b) > 8; b = b[8:] {
		binary.LittleEndian.PutUint64(b, uint64(value)*eachByte)
	}
}

// tileSide is that of the squares in which a ground is painted and kept, so that close-ups can share them.
const tileSide = 234

type tileKey struct {
	ground uint64
	at     image.Point
}

// lay copies the ground from the cache.
func (f frame) lay(g ground) error {
	whole, fingerprint := wholeSize(g), g.fingerprint()
	wanted := g.view.table.Sub(g.view.corner)
	for y := wanted.Min.Y / tileSide * tileSide; y < wanted.Max.Y; y += tileSide {
		for x := wanted.Min.X / tileSide * tileSide; x < wanted.Max.X; x += tileSide {
			tile := image.Rect(x, y, min(x+tileSide, whole.X), min(y+tileSide, whole.Y))
			key := tileKey{fingerprint, tile.Min}
			pixels, err := flatGrounds.getOrBuild(key, func() ([]byte, error) { return tileOf(g, key, tile) })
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

// tileOf gives a tile's pixels. They are kept packed, so that dozens of maps fit.
func tileOf(g ground, key tileKey, tile image.Rectangle) ([]byte, error) {
	flat := make([]byte, tile.Dx()*tile.Dy())
	if packed, kept := grounds.Get(key); kept {
		return snappy.Decode(flat, packed)
	}
	g.view.table, g.view.corner = tile.Sub(tile.Min), tile.Min.Mul(-1)
	pix := borrow(4 * tile.Dx() * tile.Dy())
	defer giveBack(pix)
	if err := g.paint(newQuickPen(&image.RGBA{Pix: *pix, Stride: 4 * tile.Dx(), Rect: g.view.table})); err != nil {
		return nil, err
	}
	quantise(flat, *pix)
	grounds.keep(key, slices.Clone(snappy.Encode(*pix, flat)))
	return flat, nil
}

func quantise(flat, px []byte) {
	colours := palette()
	for x := 0; x < len(flat); {
		rest, length := px[4*x:], 1
		index := colours.index(colourAt(rest))
		if flat[x] = index; len(rest) >= 8 && binary.LittleEndian.Uint32(rest) == binary.LittleEndian.Uint32(rest[4:]) {
			length += commonPrefix(rest[4:], rest[:len(rest)-4]) / 4
			fillBytes(flat[x:x+length], index)
		}
		x += length
	}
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

func spritesFor(f figure) drawings[figure, *sprite] {
	switch f := f.(type) {
	case halfFigure:
		return spritesFor(f.whole)
	case tray, leader:
		return passingSprites
	}
	return sprites
}

func (f frame) stamp(fig figure, at image.Point) {
	sprites := spritesFor(fig)
	if s, kept := sprites.Get(fig); kept {
		f.blend(s, at, false)
		return
	}
	s := newSprite(fig.bounds(), fig.paint)
	defer scratchSprites.Put(s)
	f.blend(s, at, true)
	sprites.keep(fig, s.clone())
}

func (f frame) sketch(bounds image.Rectangle, paint func(*pen)) {
	if bounds = bounds.Intersect(f.Rect); !bounds.Empty() {
		s := newSprite(bounds, paint)
		defer scratchSprites.Put(s)
		f.blend(s, image.Point{}, false)
	}
}
