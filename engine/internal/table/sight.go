package table

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// Sees applies the rule "sight" to two centres. A hull that holds either one is ignored. It is mutual.
func (t *Table) Sees(a, b game.Point) bool {
	sweep := geom.Along(a, b, 0)
	if t.terrain().any(sweep, func(piece *game.Terrain) bool { return piece.BlocksSight && hides(piece.Polygon, a, b) }) {
		return false
	}
	for i := range t.Units {
		// A vehicle is a unit of one model.
		u := &t.Units[i]
		if len(u.Models) == 0 || !u.Models[0].isHull() || u.Models[0].Fell != 0 || u.Where != game.OnTable {
			continue
		}
		var room [4]game.Point
		if hull := u.Models[0].Body; sweep.Meets(geom.BoxOf(hull.At).Grow(hull.extent())) && hides(hull.core(&room), a, b) {
			return false
		}
	}
	return true
}

func hides(polygon []game.Point, a, b game.Point) bool {
	return geom.Crosses(polygon, a, b) && !geom.Contains(polygon, a) && !geom.Contains(polygon, b)
}

// SeesAny reports whether any body of the footprint is seen from the point.
func (t *Table) SeesAny(from game.Point, f Footprint) bool {
	return slices.ContainsFunc(f, func(b Body) bool { return t.Sees(from, b.At) })
}

// CoverBetween reports whether the line between two centres passes through cover that holds neither.
func (t *Table) CoverBetween(a, b game.Point) bool {
	return t.terrain().any(geom.Along(a, b, 0), func(piece *game.Terrain) bool { return piece.Cover > 0 && hides(piece.Polygon, a, b) })
}
