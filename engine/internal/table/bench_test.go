package table

import (
	"fmt"
	"testing"

	"umpire/engine/game"
)

// battle is a standard table with a building and six enemy squads.
func battle() (*Table, game.UnitID) {
	t, c := field(wall(30000, 20000, 38000, 26000)), seeded(1)
	for x := game.Length(6000); x < t.Width; x += 12000 {
		t.Build(game.Terrain{Polygon: c.polygon(pt(x, 42000)), Impassable: true, BlocksSight: true})
		t.Build(game.Terrain{Polygon: c.polygon(pt(x, 8000)), Difficult: true, Cover: 1})
		enlist(t, game.Blue, squad(6, pt(x, 32000))...)
	}
	return t, enlist(t, game.Red, squad(7, pt(10000, 10000))...)
}

func BenchmarkRoute(b *testing.B) {
	t, _ := battle()
	w := soldier(t.Bodies(game.Blue)...)
	for _, c := range []struct {
		name     string
		from, to game.Point
	}{
		{"straight", pt(10000, 10000), pt(13000, 15000)},
		{"round a building", pt(33000, 18000), pt(35000, 27500)},
		{"round a unit", pt(18000, 27000), pt(18200, 36000)},
		{"up to a unit", pt(18500, 24000), pt(18000, 32000)},
		{"into a building", pt(33000, 15000), pt(35000, 24000)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				t.Router(w).Approach(c.from, c.to)
			}
		})
	}
}

// BenchmarkKeptRouter goes round a unit to many places, as a planner does.
func BenchmarkKeptRouter(b *testing.B) {
	t, _ := battle()
	router, c := t.Router(soldier(t.Bodies(game.Blue)...)), seeded(1)
	for b.Loop() {
		router.Route(pt(18000, 27000), pt(17000+c.length(2000), 35000+c.length(2000)))
	}
}

func BenchmarkPlace(b *testing.B) {
	t, id := battle()
	for _, c := range []struct {
		name string
		at   game.Point
	}{{"legal", pt(20000, 15000)}, {"displaced", pt(34000, 19500)}, {"failing", pt(34000, 23000)}} {
		b.Run(c.name, func(b *testing.B) {
			p := Placement{Unit: id, Wanted: FormUp(t.Footprint(id), game.Block, c.at, 0, 0), EnemyGap: game.Inch, Search: 3 * game.Inch}
			for b.Loop() {
				t.Place(p)
			}
		})
	}
}

// BenchmarkWalls asks the same questions of about 300 walls and of ten times as many.
func BenchmarkWalls(b *testing.B) {
	for _, rooms := range []game.Length{9, 28} {
		t := dungeon(rooms)
		// A sealed cell makes a search try every way in.
		for _, piece := range []game.Terrain{wall(2000, 2000, 6000, 2100), wall(2000, 5900, 6000, 6000), wall(2000, 2000, 2100, 6000), wall(5900, 2000, 6000, 6000)} {
			t.Build(piece)
		}
		from, corner := pt(20000, 20000), pt(t.Width-4000, t.Depth-4000)
		for _, c := range []struct {
			name string
			ask  func()
		}{
			{"index", func() { (&Table{Map: t.Map}).CoverAt(from) }},
			{"sight", func() { t.Sees(from, pt(44000, 37000)) }},
			{"holds", func() { t.Holds(base(23000, 23500)) }},
			{"two rooms on", func() { t.Router(soldier()).Route(from, pt(28000, 28000)) }},
			{"across the map", func() { t.Router(soldier()).Route(from, corner) }},
			{"prisoner home", func() { t.Router(Walker{}).ToLine(corner, EastWest(12000)) }},
			{"out of a sealed cell", func() { t.Router(soldier()).Approach(pt(4000, 4000), corner) }},
			{"into a sealed cell", func() { t.Router(soldier()).Approach(from, pt(4000, 4000)) }},
		} {
			b.Run(fmt.Sprintf("%s/%d", c.name, len(t.Terrain)), func(b *testing.B) {
				for b.Loop() {
					c.ask()
				}
			})
		}
	}
}
