package render

import "image"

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
