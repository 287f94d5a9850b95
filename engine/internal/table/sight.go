package table

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// Sees applies the rule "sight" to two centres. A hull that holds either one is ignored. It is mutual.
func (t *Table) Sees(a, b game.Point) bool {
	seam := geom.SeamAlong(a, b)
	if t.terrain().screens(a, b, &seam, blocksSight) {
		return false
	}
	sweep := geom.Along(a, b, 0)
	for i := range t.Units {
		// A vehicle is a unit of one model.
		u := &t.Units[i]
		if len(u.Models) == 0 || !u.Models[0].isHull() || u.Models[0].Fell != 0 || u.Where != game.OnTable {
			continue
		}
		hull := &u.Models[0].Body
		if !sweep.Meets(geom.BoxOf(hull.At).Grow(hull.extent())) {
			continue
		}
		var room [4]game.Point
		if outline := hull.core(&room); !geom.Contains(outline, a) && !geom.Contains(outline, b) && stops(outline, a, b, &seam) {
			return false
		}
	}
	return true
}

// stops reports whether the line passes through a polygon, or through the seam between it and one met before.
func stops(polygon []game.Point, a, b game.Point, seam *geom.Seam) bool {
	if geom.Crosses(polygon, a, b) {
		return true
	}
	seam.Add(polygon, true)
	return seam.Shut
}

// screens reports whether the line passes through terrain of some kind, other than a feature that holds either end.
func (x *terrainIndex) screens(a, b game.Point, seam *geom.Seam, counts trait) bool {
	holders, looked := make([]int, 0, 4), false
	return x.any(counts, geom.Along(a, b, 0), func(i int) bool {
		if !looked {
			looked, holders = true, x.holders(b, counts, x.holders(a, counts, holders))
		}
		ignored := slices.Contains(holders, i) || slices.ContainsFunc(holders, func(holder int) bool { return x.sameFeature(holder, i) })
		return !ignored && stops(x.pieces[i].Polygon, a, b, seam)
	})
}

// holders appends the pieces of some kind that hold a point.
func (x *terrainIndex) holders(p game.Point, counts trait, into []int) []int {
	x.each(counts, geom.Along(p, p, 0), func(i int) {
		if geom.Contains(x.pieces[i].Polygon, p) {
			into = append(into, i)
		}
	})
	return into
}

// SeesAny reports whether any body of the footprint is seen from the point.
func (t *Table) SeesAny(from game.Point, f Footprint) bool {
	return slices.ContainsFunc(f, func(b Body) bool { return t.Sees(from, b.At) })
}

// CoverBetween reports whether the line between two centres passes through cover that holds neither.
func (t *Table) CoverBetween(a, b game.Point) bool {
	seam := geom.SeamAlong(a, b)
	return t.terrain().screens(a, b, &seam, givesCover)
}
