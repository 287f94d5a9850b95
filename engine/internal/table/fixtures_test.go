package table

import (
	"math/rand/v2"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

func pt(x, y game.Length) game.Point { return game.Point{X: x, Y: y} }

func base(x, y game.Length) Body { return Body{At: pt(x, y), Radius: StandardRadius} }

func rectangle(x0, y0, x1, y1 game.Length) []game.Point {
	return []game.Point{pt(x0, y0), pt(x1, y0), pt(x1, y1), pt(x0, y1)}
}

func wall(x0, y0, x1, y1 game.Length) game.Terrain {
	return game.Terrain{Polygon: rectangle(x0, y0, x1, y1), Impassable: true, BlocksSight: true}
}

func field(terrain ...game.Terrain) *Table {
	return &Table{Map: game.Map{Width: 72000, Depth: 48000, Terrain: terrain}}
}

// enlist stands a new unit on the table.
func enlist(t *Table, side game.Side, bodies ...Body) game.UnitID {
	u := Unit{ID: game.UnitID(len(t.Units) + 1), Side: side, Where: game.OnTable}
	for i, b := range bodies {
		u.Models = append(u.Models, Model{Ref: Ref{u.ID, i}, Body: b})
	}
	t.Units = append(t.Units, u)
	return u.ID
}

func tank(x, y game.Length, heading game.Bearing) Body {
	return Body{At: pt(x, y), Hull: game.Hull{Length: 4600, Width: 3000}, Heading: heading}
}

func squad(size int, centre game.Point) Footprint {
	f := make(Footprint, size)
	for i := range f {
		f[i].Radius = StandardRadius
	}
	for i, at := range FormUp(f, game.Block, centre, game.North, 0) {
		f[i].At = at
	}
	return f
}

func soldier(enemies ...Body) Walker {
	return Walker{Radius: StandardRadius, Avoid: []Obstacle{{Bodies: enemies, Gap: game.Inch}}}
}

// chance makes up tables from a seed.
type chance struct{ *rand.Rand }

func seeded(seed int) chance { return chance{rand.New(rand.NewPCG(uint64(seed), 1))} }

func (c chance) length(limit game.Length) game.Length { return game.Length(c.Int64N(int64(limit))) }

func (c chance) bearing() game.Bearing { return game.Bearing(c.IntN(360)) }

// point is on a whole inch half of the time, so that things line up exactly.
func (c chance) point(t *Table) game.Point {
	if c.IntN(2) == 0 {
		return pt(c.length(t.Width/game.Inch+1)*game.Inch, c.length(t.Depth/game.Inch+1)*game.Inch)
	}
	return pt(c.length(t.Width), c.length(t.Depth))
}

// polygon is a block, a thin slanting wall or a concave star.
func (c chance) polygon(at game.Point) []game.Point {
	switch c.IntN(3) {
	case 0:
		return rectangle(at.X, at.Y, at.X+(1+c.length(5))*game.Inch, at.Y+(1+c.length(5))*game.Inch)
	case 1:
		return Body{At: at, Hull: game.Hull{Length: 2000 + c.length(12000), Width: 100}, Heading: c.bearing()}.Outline()
	}
	var star []game.Point
	for b := c.bearing(); len(star) < 8; b += 45 {
		star = append(star, at.Add(geom.Step(b, 500+c.length(4000))))
	}
	return star
}

// table is small and crowded. Its terrain overlaps and runs off the edge.
func (c chance) table() *Table {
	t := &Table{Map: game.Map{Width: 24000, Depth: 24000}}
	for i := range 9 {
		t.Build(game.Terrain{Polygon: c.polygon(c.point(t)), Impassable: i < 6, BlocksSight: i%2 == 0, Difficult: i > 5, Cover: i / 4})
	}
	for range 6 {
		b := base(0, 0)
		if c.IntN(6) == 0 {
			b = tank(0, 0, c.bearing())
		}
		if b.At = c.point(t); t.Holds(b) && t.Bodies(game.Blue).clearOf(b, 0) {
			enlist(t, game.Blue, b)
		}
	}
	return t
}

// spot is a legal point, and half of the time one hard against whatever is in the way.
func (c chance) spot(t *Table, r *Router) game.Point {
	for {
		l := leg{c.point(t), c.point(t)}
		if !r.Stands(l.from) {
			continue
		}
		if r.Stands(l.to) {
			return l.from
		}
		legal, illegal := 0, l.steps()
		for illegal-legal > 1 {
			if middle := (legal + illegal) / 2; r.Stands(l.at(middle)) {
				legal = middle
			} else {
				illegal = middle
			}
		}
		return l.at(legal)
	}
}

// dungeon is a square of 8" rooms with a door in every wall: four thin polygons to a room.
func dungeon(rooms game.Length) *Table {
	const room, door, thick = 8000, 1500, 100
	t, c := &Table{Map: game.Map{Width: rooms * room, Depth: rooms * room}}, seeded(0)
	for x := game.Length(0); x < t.Width; x += room {
		for y := game.Length(0); y < t.Depth; y += room {
			a, b := 500+c.length(5000), 500+c.length(5000)
			t.Terrain = append(t.Terrain,
				wall(x, y, x+a, y+thick), wall(x+a+door, y, x+room, y+thick),
				wall(x, y, x+thick, y+b), wall(x, y+b+door, x+thick, y+room))
		}
	}
	return t
}
