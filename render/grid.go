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

// cells gives the first and last cells that r covers, and whether it covers any.
func (g *grid) cells(r image.Rectangle) (first, last image.Point, ok bool) {
	r = r.Intersect(g.area).Sub(g.area.Min)
	return r.Min.Div(gridCell), r.Max.Sub(image.Pt(1, 1)).Div(gridCell), !r.Empty()
}

// maskOf gives the bits of a row's wth word that lie from one cell to another.
func maskOf(w, first, last int) uint64 {
	const all = ^uint64(0)
	return all << max(first-w*64, 0) & (all >> max(w*64+63-last, 0))
}

func (g *grid) add(r image.Rectangle) {
	first, last, ok := g.cells(r)
	for w := first.X / 64; ok && w <= last.X/64; w++ {
		mask := maskOf(w, first.X, last.X)
		for y := first.Y; y <= last.Y; y++ {
			g.bits[y*g.stride+w] |= mask
		}
	}
}

func (g *grid) touches(r image.Rectangle) bool {
	first, last, ok := g.cells(r)
	for w := first.X / 64; ok && w <= last.X/64; w++ {
		mask := maskOf(w, first.X, last.X)
		column := g.bits[first.Y*g.stride+w : last.Y*g.stride+w+1]
		for at := 0; at < len(column); at += g.stride {
			if column[at]&mask != 0 {
				return true
			}
		}
	}
	return false
}
