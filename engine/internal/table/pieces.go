package table

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// trait is a reason to look for a piece of terrain.
type trait int

const (
	impassable trait = iota
	blocksSight
	givesCover
	difficult
	traits
)

func (t trait) of(piece *game.Terrain) bool {
	switch t {
	case impassable:
		return piece.Impassable
	case blocksSight:
		return piece.BlocksSight
	case givesCover:
		return piece.Cover > 0
	default:
		return piece.Difficult
	}
}

// fewPieces finds the terrain of an ordinary map more quickly than a tree does.
type fewPieces struct {
	sieve geom.Sieve
	boxes []geom.Box
	with  [traits]geom.Set
}

// newFewPieces gives nil if there are too many.
func newFewPieces(pieces []game.Terrain, boxes []geom.Box) *fewPieces {
	if len(pieces) > geom.SieveSize {
		return nil
	}
	few := &fewPieces{boxes: boxes}
	few.sieve.Fill(len(boxes), func(i int) geom.Box { return boxes[i] })
	for t := range traits {
		for i := range pieces {
			if t.of(&pieces[i]) {
				few.with[t] |= 1 << i
			}
		}
	}
	return few
}

// any reports whether test holds for the index of some piece with a trait that the sweep meets. It tries them in no set order.
func (x *terrainIndex) any(t trait, s geom.Sweep, test func(i int) bool) bool {
	if x.few == nil {
		return x.tree.Any(s, func(i int) bool { return t.of(&x.pieces[i]) && test(i) })
	}
	for i := range (x.few.sieve.Near(&s) & x.few.with[t]).All() {
		if s.Meets(x.few.boxes[i]) && test(i) {
			return true
		}
	}
	return false
}

func (x *terrainIndex) each(t trait, s geom.Sweep, visit func(i int)) {
	x.any(t, s, func(i int) bool {
		visit(i)
		return false
	})
}

// Middle is geom.Middle of a piece of terrain, by its index. It is worked out once.
func (t *Table) Middle(piece int) game.Point {
	known := &t.terrain().middles[piece]
	if known.Load() == nil {
		known.Store(new(geom.Middle(t.Terrain[piece].Polygon)))
	}
	return *known.Load()
}
