package table

import (
	"slices"
	"testing"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// halves cuts a block along a line of whole inches or from corner to corner, and a star between opposite corners by way of its middle.
func (c chance) halves(middle game.Point) (whole, first, second []game.Point) {
	if c.IntN(3) == 0 {
		for b := c.bearing(); len(whole) < 8; b += 45 {
			whole = append(whole, middle.Add(geom.Step(b, 500+c.length(4000))))
		}
		return whole, append(slices.Clone(whole[:5]), middle), append(slices.Clone(whole[4:]), whole[0], middle)
	}
	reach := func() game.Length { return (1 + c.length(3)) * game.Inch }
	x0, y0, x1, y1 := middle.X-reach(), middle.Y-reach(), middle.X+reach(), middle.Y+reach()
	whole = rectangle(x0, y0, x1, y1)
	switch c.IntN(3) {
	case 0:
		return whole, rectangle(x0, y0, middle.X, y1), rectangle(middle.X, y0, x1, y1)
	case 1:
		return whole, rectangle(x0, y0, x1, middle.Y), rectangle(x0, middle.Y, x1, y1)
	}
	return whole, []game.Point{whole[0], whole[1], whole[2]}, []game.Point{whole[0], whole[3], whole[2]}
}

// cutTables gives a table, and the same one with every piece of terrain cut in two.
func (c chance) cutTables() (whole, cut *Table) {
	whole, cut = &Table{Map: game.Map{Width: 20000, Depth: 20000}}, &Table{Map: game.Map{Width: 20000, Depth: 20000}}
	kinds := []game.Terrain{{Impassable: true, BlocksSight: true}, {BlocksSight: true, Difficult: true, Cover: 1}, {Cover: 2}}
	for range 6 {
		piece := kinds[c.IntN(len(kinds))]
		all, first, second := c.halves(c.point(whole))
		for i, polygon := range [][]game.Point{all, first, second} {
			piece.Polygon = polygon
			[]*Table{whole, cut, cut}[i].Build(piece)
		}
	}
	return whole, cut
}

// mark is often a corner or the middle of an edge, so that lines run along the cuts.
func (c chance) mark(t *Table) game.Point {
	polygon := t.Terrain[c.IntN(len(t.Terrain))].Polygon
	i := c.IntN(len(polygon))
	a, b := polygon[i], polygon[(i+1)%len(polygon)]
	return t.area().Clamp([]game.Point{c.point(t), c.point(t), a, geom.Mean([]game.Point{a, b}), a.Add(a.Sub(b))}[c.IntN(5)])
}

func TestCuttingTerrainChangesNoSightOrCover(t *testing.T) {
	type answers struct {
		sees, screened, open, holds, holdsBase, difficult bool
		cover                                             int
	}
	ask := func(t *Table, a, b game.Point) answers {
		return answers{t.Sees(a, b), t.CoverBetween(a, b), t.Open(a, b), t.Holds(Body{At: a}), t.Holds(base(a.X, a.Y)), t.DifficultAt(a), t.CoverAt(a)}
	}
	for seed := range 150 {
		c := seeded(seed)
		whole, cut := c.cutTables()
		for range 300 {
			a, b := c.mark(cut), c.mark(cut)
			if before, after := ask(whole, a, b), ask(cut, a, b); before != after {
				t.Fatalf("seed %d, from %v to %v: %+v, and once cut %+v", seed, a, b, before, after)
			}
		}
	}
}

func TestCuttingTerrainChangesNoPath(t *testing.T) {
	// A path swings round a corner by a ring that is a little wider than the base.
	const rounding = game.Inch / 50
	for seed := range 60 {
		c := seeded(seed)
		whole, cut := c.cutTables()
		walker := Walker{Radius: game.Length(seed%2) * StandardRadius}
		wholeRouter, cutRouter := whole.Router(walker), cut.Router(walker)
		for range 40 {
			a, b := c.mark(cut), c.mark(cut)
			if !wholeRouter.Stands(a) {
				continue
			}
			before, found := wholeRouter.Route(a, b)
			after, foundAfter := cutRouter.Route(a, b)
			if found != foundAfter || geom.Abs(before.Length()-after.Length()) > rounding || geom.Abs(whole.Cost(before, 2)-cut.Cost(before, 2)) > rounding {
				t.Fatalf("seed %d, from %v to %v: %v, and once cut %v", seed, a, b, before, after)
			}
		}
	}
}

func TestSightAtSeams(t *testing.T) {
	wood := func(x0, x1 game.Length) game.Terrain {
		return game.Terrain{Polygon: rectangle(x0, 0, x1, 9000), BlocksSight: true}
	}
	parked := field(wall(10000, 20000, 20000, 26000))
	enlist(parked, game.Blue, tank(21500, 23000, game.North))
	for name, c := range map[string]struct {
		table *Table
		a, b  game.Point
		sees  bool
	}{
		"along a seam":             {field(wall(10000, 20000, 20000, 26000), wall(20000, 20000, 30000, 26000)), pt(20000, 14000), pt(20000, 32000), false},
		"between touching corners": {field(wall(0, 5000, 5000, 10000), wall(5000, 0, 10000, 5000)), pt(1000, 1000), pt(9000, 9000), false},
		"between wall and hull":    {parked, pt(20000, 14000), pt(20000, 32000), false},
		"along one face":           {field(wall(10000, 20000, 20000, 26000)), pt(20000, 14000), pt(20000, 32000), true},
		"along staggered faces":    {field(wall(10000, 20000, 20000, 22000), wall(20000, 23000, 30000, 26000)), pt(20000, 14000), pt(20000, 32000), true},
		"out of a wood in parts":   {field(wood(0, 3000), wood(3000, 6000), wood(5000, 9000)), pt(1000, 4000), pt(12000, 4000), true},
		"through the next wood":    {field(wood(0, 3000), wood(3001, 6000)), pt(1000, 4000), pt(12000, 4000), false},
		"through a wood's wall":    {field(wood(0, 3000), wall(3000, 0, 3500, 9000)), pt(1000, 4000), pt(12000, 4000), false},
	} {
		if c.table.Sees(c.a, c.b) != c.sees || c.table.Sees(c.b, c.a) != c.sees {
			t.Errorf("%s: want sight to be %v", name, c.sees)
		}
	}
}
