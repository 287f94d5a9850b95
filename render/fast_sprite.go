package render

import (
	"encoding/binary"
	"image"
	"image/color"
	"math/bits"
	"slices"
	"sync"
	"unsafe"
)

// sprite is the visible pixels of a drawing, ready to be put on a frame eight at a time.
type sprite struct {
	// bounds holds every fill and word.
	bounds image.Rectangle
	fills  []run
	words  []word
	// edges are the colours of the words' translucent pixels.
	edges []color.RGBA
}

// shortestFill is the least stretch of one solid colour that is worth a run of its own.
const shortestFill = 16

// run is a stretch of one row in one solid colour.
type run struct {
	x, y, length int16
	index        uint8
}

// word is eight pixels of a row, the leftmost lowest.
type word struct {
	// colours has the translucent pixels as they come out over under, which is what most often lies there.
	colours, under uint64
	firstEdge      int32
	x, y           int16
	// shown has a bit for each pixel that is drawn, and edge for each of those that is translucent.
	shown, edge uint8
}

// bytesOf turns each of eight bits into a byte of ones.
var bytesOf = func() (masks [256]uint64) {
	for set := range masks {
		for i := range 8 {
			masks[set] |= uint64(set>>i&1) * 0xff << (8 * i)
		}
	}
	return masks
}()

func (s *sprite) size() int {
	return cap(s.fills)*int(unsafe.Sizeof(run{})) + cap(s.words)*int(unsafe.Sizeof(word{})) + 4*cap(s.edges)
}

func (s *sprite) blank() bool { return len(s.fills)+len(s.words) == 0 }

func (s *sprite) clone() *sprite {
	return &sprite{s.bounds, slices.Clone(s.fills), slices.Clone(s.words), slices.Clone(s.edges)}
}

var scratchSprites = sync.Pool{New: func() any { return new(sprite) }}

// newSprite gives one that may be put in scratchSprites when it is done with.
func newSprite(bounds image.Rectangle, paint func(*pen)) *sprite {
	pix := borrow(4 * bounds.Dx() * bounds.Dy())
	defer giveBack(pix)
	clear(*pix)
	painted := &image.RGBA{Pix: *pix, Stride: 4 * bounds.Dx(), Rect: bounds}
	paint(newQuickPen(painted))
	s := scratchSprites.Get().(*sprite)
	*s = sprite{bounds, s.fills[:0], s.words[:0], s.edges[:0]}
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		s.addRow(painted.Pix[painted.PixOffset(bounds.Min.X, y):][:painted.Stride], y)
	}
	return s
}

func (s *sprite) addRow(px []byte, y int) {
	colours := palette()
	for at := 0; at < len(px); {
		x, value := int16(s.bounds.Min.X+at/4), binary.LittleEndian.Uint32(px[at:])
		// A run lasts for as long as the row matches itself a pixel further on.
		length := 1 + commonPrefix(px[at+4:], px[at:len(px)-4])/4
		switch {
		case value == 0:
		case value>>24 == 0xff && length >= shortestFill:
			s.fills = append(s.fills, run{x, int16(y), int16(length), colours.index(colourAt(px[at:]))})
		default:
			length = min(8, (len(px)-at)/4)
			s.addWord(px[at:at+4*length], x, int16(y))
		}
		at += 4 * length
	}
}

func colourAt(px []byte) color.RGBA { return color.RGBA{px[0], px[1], px[2], px[3]} }

func (s *sprite) addWord(px []byte, x, y int16) {
	colours, w := palette(), word{under: transparentIndex * eachByte, firstEdge: int32(len(s.edges)), x: x, y: y}
	for i := range len(px) / 4 {
		switch c := colourAt(px[4*i:]); c.A {
		case 0:
			continue
		case 0xff:
			w.colours |= uint64(colours.index(c)) << (8 * i)
		default:
			w.edge |= 1 << i
			s.edges = append(s.edges, c)
		}
		w.shown |= 1 << i
	}
	s.words = append(s.words, w)
}

// blend draws a sprite. One that nobody else has yet may be told to remember what it was drawn over.
func (f frame) blend(s *sprite, at image.Point, remember bool) {
	clip, pix, origin := f.Rect.Sub(at), *f.rows, framePadding+at.Y*f.Stride+at.X
	for _, r := range s.fills {
		from, to, y := max(int(r.x), clip.Min.X), min(int(r.x)+int(r.length), clip.Max.X), int(r.y)
		if from < to && clip.Min.Y <= y && y < clip.Max.Y {
			fillBytes(pix[origin+y*f.Stride+from:][:to-from], r.index)
		}
	}
	whole := s.bounds.In(clip)
	for i := range s.words {
		w := &s.words[i]
		x, y, shown := int(w.x), int(w.y), w.shown
		if !whole {
			shown &= 0xff << max(clip.Min.X-x, 0) & (0xff >> max(x+8-clip.Max.X, 0))
			if shown == 0 || y < clip.Min.Y || y >= clip.Max.Y {
				continue
			}
		}
		there := pix[origin+y*f.Stride+x:][:8]
		under, colours := binary.LittleEndian.Uint64(there), w.colours
		if other := (under ^ w.under) & bytesOf[w.edge&shown]; other != 0 {
			if colours = s.mix(w, under, other); remember && shown == w.shown {
				w.colours, w.under = colours, under
			}
		}
		binary.LittleEndian.PutUint64(there, under^(under^colours)&bytesOf[shown])
	}
}

// mix works a word's colours out afresh, at each pixel where other is not 0.
func (s *sprite) mix(w *word, under, other uint64) uint64 {
	table, colours := palette(), w.colours
	for other != 0 {
		shift := bits.TrailingZeros64(other) & 56
		edge := s.edges[int(w.firstEdge)+bits.OnesCount8(w.edge&(1<<(shift/8)-1))]
		index := table.index(over(edge, table.entries[uint8(under>>shift)]))
		colours, other = colours&^(0xff<<shift)|uint64(index)<<shift, other&^(0xff<<shift)
	}
	return colours
}
