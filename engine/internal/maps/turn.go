package maps

import (
	"maps"
	"slices"

	"umpire/engine/game"
)

// Turned gives a map's terrain as it lies once the table is turned half round.
func Turned(m game.Map) []game.Terrain {
	turned := slices.Clone(m.Terrain)
	for i, piece := range turned {
		turned[i].Polygon = make([]game.Point, len(piece.Polygon))
		for j, corner := range piece.Polygon {
			turned[i].Polygon[j] = game.Point{X: m.Width - corner.X, Y: m.Depth - corner.Y}
		}
	}
	return turned
}

// Symmetric reports whether a map plays the same when turned half round. Names and the picture do not count.
func Symmetric(m game.Map) bool { return maps.Equal(borders(m.Terrain), borders(Turned(m))) }

// border is one side of a piece of terrain, with the piece's traits.
type border struct {
	from, to                           game.Point
	cover                              int
	difficult, blocksSight, impassable bool
}

// borders counts each side both ways, so that it does not matter how an outline was drawn.
func borders(terrain []game.Terrain) map[border]int {
	count := map[border]int{}
	for _, t := range terrain {
		for i, from := range t.Polygon {
			to := t.Polygon[(i+1)%len(t.Polygon)]
			count[border{from, to, t.Cover, t.Difficult, t.BlocksSight, t.Impassable}]++
			count[border{to, from, t.Cover, t.Difficult, t.BlocksSight, t.Impassable}]++
		}
	}
	return count
}
