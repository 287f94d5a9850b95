package table

import (
	"slices"
	"sync"
	"sync/atomic"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// fewCorners is the most corners of impassable terrain among which a search of the whole table is quick.
const fewCorners = 240

// terrainIndex finds the pieces of one Terrain slice by where they are.
type terrainIndex struct {
	pieces []game.Terrain
	tree   geom.Tree
	// few is nil on a map of many pieces.
	few     *fewPieces
	middles []atomic.Pointer[game.Point]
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
	index.few, index.middles = newFewPieces(t.Terrain, boxes), make([]atomic.Pointer[game.Point], len(boxes))
	t.index.Store(index)
	return index
}

func (t *Table) area() geom.Box { return geom.Box{Max: game.Point{X: t.Width, Y: t.Depth}} }

func (t *Table) onTable(b Body) bool { return t.area().Join(b.box()) == t.area() }

// Holds reports whether the body lies wholly on the table and outside impassable terrain.
func (t *Table) Holds(b Body) bool {
	box, x := b.box(), t.terrain()
	return t.area().Join(box) == t.area() &&
		!x.any(impassable, geom.Over(box), func(i int) bool { return b.nearer(x.pieces[i].Polygon, 0) }) && (b.extent() > 0 || !x.buried(b.At))
}

// buried reports whether a point is on a seam with impassable terrain all round it.
func (x *terrainIndex) buried(p game.Point) bool {
	var walls [][]game.Point
	x.each(impassable, geom.Along(p, p, 0), func(i int) { walls = append(walls, x.pieces[i].Polygon) })
	return len(walls) > 1 && geom.Surround(walls, p)
}

// CoverAt is the highest cover value of the terrain that holds p.
func (t *Table) CoverAt(p game.Point) int {
	cover := 0
	t.terrain().each(givesCover, geom.Along(p, p, 0), func(i int) {
		if piece := &t.Terrain[i]; piece.Cover > cover && geom.Contains(piece.Polygon, p) {
			cover = piece.Cover
		}
	})
	return cover
}

// DifficultAt reports whether p is in difficult terrain.
func (t *Table) DifficultAt(p game.Point) bool {
	return t.terrain().any(difficult, geom.Along(p, p, 0), func(i int) bool { return geom.Contains(t.Terrain[i].Polygon, p) })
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
	return !index.any(impassable, geom.Along(a, b, 0), func(i int) bool { return geom.Crosses(t.Terrain[i].Polygon, a, b) }) &&
		!index.seam(a, b, t.area())
}

// seam reports whether the segment passes where impassable terrain meets more of
// it, or the edge of the area. That is inside neither, yet there is no gap.
func (x *terrainIndex) seam(a, b game.Point, area geom.Box) bool {
	if a == b {
		return x.buried(a)
	}
	seam, sweep := geom.SeamAlong(a, b), geom.Along(a, b, 0)
	if inner := area.Grow(-1); !inner.Holds(a) || !inner.Holds(b) {
		corners := area.Corners()
		seam.Add(corners[:], false)
	}
	return x.any(impassable, sweep, func(i int) bool {
		seam.Add(x.pieces[i].Polygon, true)
		return seam.Shut
	})
}
