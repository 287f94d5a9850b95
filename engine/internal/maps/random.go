package maps

import (
	"math/rand/v2"
	"slices"

	"umpire/engine/game"
)

const (
	// lane is the least open ground between two pieces, and margin between a piece and a short edge.
	lane, margin = 2, 3
	// tries is how often a piece is moved before the layout starts again.
	tries = 40
)

// Random makes a fair table. A seed and size always give the same one.
func Random(seed uint64, size game.Size) game.Map {
	width, roles := quickWidth, quickRoles
	if size == game.Standard {
		width, roles = standardWidth, standardRoles
	}
	random := rand.New(rand.NewPCG(seed, uint64(width)))
	name := pick(random, placeFirstNames) + " " + pick(random, placeLastNames)
	for {
		l := layout{random: random, table: game.Map{Name: name, Width: width, Depth: depth}}
		l.placeCentre()
		if !slices.ContainsFunc(roles, func(r role) bool { return !l.placePair(r) }) {
			return l.table
		}
	}
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// plot is the rectangle that a piece stands on.
type plot struct{ southWest, northEast game.Point }

func (p plot) crowds(q plot) bool {
	const gap = lane * game.Inch
	return p.southWest.X < q.northEast.X+gap && q.southWest.X < p.northEast.X+gap &&
		p.southWest.Y < q.northEast.Y+gap && q.southWest.Y < p.northEast.Y+gap
}

type layout struct {
	random *rand.Rand
	table  game.Map
	plots  []plot
}

func (l *layout) roll(s span) game.Length {
	return game.Length(s.least+l.random.IntN(s.most-s.least+1)) * game.Inch
}

func (l *layout) opposite(p game.Point) game.Point {
	return game.Point{X: l.table.Width, Y: l.table.Depth}.Sub(p)
}

func (l *layout) placeCentre() {
	kind := pick(l.random, blocksSight)
	corner := game.Point{X: (l.table.Width - l.roll(kind.width)) / 2, Y: (l.table.Depth - l.roll(kind.depth)) / 2}
	p := plot{corner, l.opposite(corner)}
	outline := l.outline(kind, p)
	half := outline[:len(outline)/2]
	l.add(kind, p, slices.Concat(half, l.turned(half)))
}

// placePair puts a piece in red's half and its twin in blue's, if it finds room.
func (l *layout) placePair(r role) bool {
	kind := pick(l.random, r.kinds)
	for range tries {
		size := game.Point{X: l.roll(kind.width), Y: l.roll(kind.depth)}
		corner := game.Point{X: l.roll(span{margin, int((l.table.Width-size.X)/game.Inch) - margin}), Y: l.roll(r.south)}
		p := plot{corner, corner.Add(size)}
		twin := plot{l.opposite(p.northEast), l.opposite(p.southWest)}
		if p.crowds(twin) || slices.ContainsFunc(l.plots, p.crowds) {
			continue
		}
		outline := l.outline(kind, p)
		l.add(kind, p, outline)
		l.add(kind, twin, l.turned(outline))
		return true
	}
	return false
}

func (l *layout) outline(kind *scenery, p plot) []game.Point {
	west, south, east, north := p.southWest.X, p.southWest.Y, p.northEast.X, p.northEast.Y
	if !kind.natural {
		return []game.Point{{X: west, Y: south}, {X: east, Y: south}, {X: east, Y: north}, {X: west, Y: north}}
	}
	cut := func() game.Length { return l.roll(span{2, 4}) / 2 }
	return []game.Point{
		{X: west, Y: south + cut()}, {X: west + cut(), Y: south}, {X: east - cut(), Y: south}, {X: east, Y: south + cut()},
		{X: east, Y: north - cut()}, {X: east - cut(), Y: north}, {X: west + cut(), Y: north}, {X: west, Y: north - cut()},
	}
}

func (l *layout) turned(polygon []game.Point) []game.Point {
	turned := make([]game.Point, len(polygon))
	for i, corner := range polygon {
		turned[i] = l.opposite(corner)
	}
	return turned
}

func (l *layout) add(kind *scenery, p plot, polygon []game.Point) {
	unused := slices.DeleteFunc(slices.Clone(kind.names), func(name string) bool {
		return slices.ContainsFunc(l.table.Terrain, func(piece game.Terrain) bool { return piece.Name == name })
	})
	piece := kind.traits
	piece.Name, piece.Polygon = pick(l.random, unused), polygon
	l.table.Terrain, l.plots = append(l.table.Terrain, piece), append(l.plots, p)
}
