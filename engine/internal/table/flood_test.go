package table

import (
	"testing"

	"umpire/engine/game"
)

func TestAFloodAgreesWithTheSearch(t *testing.T) {
	answers := map[bool]int{}
	for seed := range 12 {
		c, table := seeded(seed), dungeon(4)
		for x := game.Length(0); x < table.Width; x += 8000 {
			for y := game.Length(0); y < table.Depth; y += 8000 {
				// Two doors in three are shut, with walls thinner than a step.
				for _, door := range []game.Terrain{wall(x, y, x+8000, y+10), wall(x, y, x+10, y+8000)} {
					if c.IntN(3) > 0 {
						table.Terrain = append(table.Terrain, door)
					}
				}
			}
		}
		router := table.Router(Walker{Radius: StandardRadius * game.Length(seed%2)})
		g, y := &router.strict, 28*game.Inch
		f := g.terrain.flood(floodKey{g.bounds, g.radius})
		for range 20 {
			from := c.spot(table, router)
			want := g.toLine(from, EastWest(y)) != nil
			if answers[want]++; f.joins(g, from, EastWest(y)) != want {
				t.Errorf("seed %d: from %v the search says %v, and the flood does not", seed, from, want)
			}
		}
	}
	if answers[true] < 50 || answers[false] < 50 {
		t.Errorf("too few of one answer: %v", answers)
	}
}

func TestAWallAcrossALargeDungeonIsFoundByFlooding(t *testing.T) {
	table := dungeon(16)
	table.Build(wall(0, 100_000, table.Width, 100_100))
	router := table.Router(Walker{Radius: StandardRadius})
	if router.ReachesLine(pt(4000, 4000), EastWest(124_000)) || router.strict.effort.done > 3*leastWork {
		t.Error("it went through the wall, or searched the whole dungeon")
	}
	if !router.ReachesLine(pt(4000, 108_000), EastWest(124_000)) {
		t.Error("there is a way from north of the wall")
	}
}
