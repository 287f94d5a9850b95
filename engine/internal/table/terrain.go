package table

import (
	"slices"
	"sync"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// fewCorners is the most corners of impassable terrain among which a search of the whole table is quick.
const fewCorners = 240

// terrainIndex finds the pieces of one Terrain slice by where they are.
type terrainIndex struct {
	pieces []game.Terrain
	tree   geom.Tree
	// features numbers the feature that each piece is part of, once a line of sight needs that.
	features     []int
	featuresOnce sync.Once
	// floods holds, by floodKey, a function that gives the flood.
	floods sync.Map
	// intricate is set if there is so much terrain that paths are dear.
	intricate bool
}

// terrain gives the index, making it if the table has none for its present Terrain.
// Readers that race to make it make equal ones.
func (t *Table) terrain() *terrainIndex {
	index, _ := t.index.Load().(*terrainIndex)
	if index != nil && len(index.pieces) == len(t.Terrain) && (len(t.Terrain) == 0 || &index.pieces[0] == &t.Terrain[0]) {
		return index
	}
	boxes := make([]geom.Box, len(t.Terrain))
	corners := 0
	for i, piece := range t.Terrain {
		if boxes[i] = geom.BoxOf(piece.Polygon...); piece.Impassable {
			corners += len(piece.Polygon)
		}
	}
	index = &terrainIndex{pieces: t.Terrain, tree: geom.NewTree(boxes), intricate: corners > fewCorners}
	t.index.Store(index)
	return index
}

// any reports whether test holds for some piece near the sweep.
func (x *terrainIndex) any(s geom.Sweep, test func(*game.Terrain) bool) bool {
	return x.tree.Any(s, func(i int) bool { return test(&x.pieces[i]) })
}

func (x *terrainIndex) each(s geom.Sweep, visit func(*game.Terrain)) {
	x.tree.Each(s, func(i int) { visit(&x.pieces[i]) })
}

func (t *Table) area() geom.Box { return geom.Box{Max: game.Point{X: t.Width, Y: t.Depth}} }

func (t *Table) onTable(b Body) bool { return t.area().Join(b.box()) == t.area() }

// Holds reports whether the body lies wholly on the table and outside impassable terrain.
func (t *Table) Holds(b Body) bool {
	return t.onTable(b) && !t.terrain().any(geom.Over(b.box()), func(piece *game.Terrain) bool {
		return piece.Impassable && b.nearer(piece.Polygon, 0)
	}) && (b.extent() > 0 || !t.terrain().buried(b.At))
}

// buried reports whether a point is on a seam with impassable terrain all round it.
func (x *terrainIndex) buried(p game.Point) bool {
	var walls [][]game.Point
	x.each(geom.Along(p, p, 0), func(piece *game.Terrain) {
		if piece.Impassable {
			walls = append(walls, piece.Polygon)
		}
	})
	return len(walls) > 1 && geom.Surround(walls, p)
}

// CoverAt is the highest cover value of the terrain that holds p.
func (t *Table) CoverAt(p game.Point) int {
	cover := 0
	t.terrain().each(geom.Along(p, p, 0), func(piece *game.Terrain) {
		if piece.Cover > cover && geom.Contains(piece.Polygon, p) {
			cover = piece.Cover
		}
	})
	return cover
}

// DifficultAt reports whether p is in difficult terrain.
func (t *Table) DifficultAt(p game.Point) bool {
	return t.terrain().any(geom.Along(p, p, 0), func(piece *game.Terrain) bool {
		return piece.Difficult && geom.Contains(piece.Polygon, p)
	})
}

// Build adds terrain, such as a wreck, without touching what clones share.
func (t *Table) Build(piece game.Terrain) { t.Terrain = append(slices.Clip(t.Terrain), piece) }

// Furnish takes another table's picture, and puts its first pieces of terrain before this one's own.
func (t *Table) Furnish(from *Table, pieces int) {
	t.Picture, t.Terrain = from.Picture, append(slices.Clip(from.Terrain[:pieces]), t.Terrain...)
	t.index.Store(from.terrain())
}

// Open reports whether no impassable terrain lies on the straight line between two points.
func (t *Table) Open(a, b game.Point) bool {
	index := t.terrain()
	return !index.any(geom.Along(a, b, 0), func(piece *game.Terrain) bool {
		return piece.Impassable && geom.Crosses(piece.Polygon, a, b)
	}) && !index.seam(a, b, t.area())
}

// seam reports whether the segment passes where impassable terrain meets more of
// it, or the edge of the area. That is inside neither, yet there is no gap.
func (x *terrainIndex) seam(a, b game.Point, area geom.Box) bool {
	if a == b {
		return x.buried(a)
	}
	seam, corners := geom.SeamAlong(a, b), area.Corners()
	seam.Add(corners[:], false)
	return x.any(geom.Along(a, b, 0), func(piece *game.Terrain) bool {
		if piece.Impassable {
			seam.Add(piece.Polygon, true)
		}
		return seam.Shut
	})
}
