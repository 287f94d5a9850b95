package table

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// alike reports whether two pieces have the same traits.
func alike(a, b *game.Terrain) bool {
	return a.Cover == b.Cover && a.Difficult == b.Difficult && a.BlocksSight == b.BlocksSight && a.Impassable == b.Impassable
}

// sameFeature reports whether two pieces are parts of one wood or wall: alike, and linked by like pieces that adjoin.
func (x *terrainIndex) sameFeature(i, j int) bool {
	if !alike(&x.pieces[i], &x.pieces[j]) {
		return false
	}
	x.featuresOnce.Do(x.findFeatures)
	return x.features[i] == x.features[j]
}

// findFeatures numbers each piece's feature, from 1.
func (x *terrainIndex) findFeatures() {
	x.features = make([]int, len(x.pieces))
	for first := range x.pieces {
		if x.features[first] != 0 {
			continue
		}
		x.features[first] = first + 1
		for found := []int{first}; len(found) > 0; found = found[1:] {
			piece := &x.pieces[found[0]]
			x.tree.Each(geom.Over(geom.BoxOf(piece.Polygon...)), func(i int) {
				if x.features[i] == 0 && alike(piece, &x.pieces[i]) && geom.Adjoin(piece.Polygon, x.pieces[i].Polygon) {
					x.features[i], found = first+1, append(found, i)
				}
			})
		}
	}
}
