package table

import (
	"slices"
	"testing"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

func TestRouteLengths(t *testing.T) {
	door := func(width game.Length) *Table {
		return field(wall(0, 20000, 30000, 21000), wall(30000+width, 20000, 72000, 21000))
	}
	enemy, flier := soldier(base(20000, 20000)), soldier(base(20000, 20000))
	flier.Flies = true
	for name, c := range map[string]struct {
		table  *Table
		walker Walker
		stops  []game.Point
		// length is -1 for no path, and may be exceeded by over.
		length, over game.Length
	}{
		"nowhere":                       {field(), enemy, Path{pt(5000, 5000), pt(5000, 5000)}, 0, 0},
		"exactly six inches":            {field(), enemy, Path{pt(5000, 5000), pt(8600, 9800)}, 6000, 0},
		"a hair more":                   {field(), enemy, Path{pt(5000, 5000), pt(11000, 5001)}, 6001, 0},
		"by a waypoint":                 {field(), enemy, Path{pt(5000, 5000), pt(8000, 5000), pt(8000, 9000)}, 7000, 0},
		"passing exactly an inch away":  {field(), enemy, Path{pt(17000, 21984), pt(23000, 21984)}, 6000, 0},
		"ending exactly an inch away":   {field(), enemy, Path{pt(20000, 12016), pt(20000, 18016)}, 6000, 0},
		"ending nearer":                 {field(), enemy, Path{pt(20000, 12016), pt(20000, 18017)}, -1, 0},
		"half round an enemy":           {field(), enemy, Path{pt(20000, 18016), pt(20000, 21984)}, 6233, 50},
		"out of contact":                {field(), enemy, Path{pt(20000, 19016), pt(20000, 13016)}, 6000, 0},
		"round one that it touches":     {field(), enemy, Path{pt(20000, 19016), pt(20000, 20984)}, 3091, 40},
		"closer to one that is near":    {field(), enemy, Path{pt(20000, 18500), pt(20000, 18501)}, -1, 0},
		"off the table":                 {field(), enemy, Path{pt(5000, 5000), pt(491, 5000)}, -1, 0},
		"far off the table":             {field(), enemy, Path{pt(5000, 5000), pt(1<<50, 5000)}, -1, 0},
		"out of a wall built on it":     {door(0), enemy, Path{pt(5000, 20500), pt(5000, 15500)}, 5000, 0},
		"through a door that just fits": {door(984), soldier(), Path{pt(25000, 19508), pt(25000, 21492)}, 12546, 40},
		"not through a narrower":        {door(983), soldier(), Path{pt(25000, 19508), pt(25000, 21492)}, -1, 0},
		"flying over all":               {door(0), flier, Path{pt(20000, 15000), pt(20000, 20000), pt(20000, 25000)}, 10000, 0},
		"not landing on a wall":         {door(0), flier, Path{pt(5000, 15000), pt(5000, 20500)}, -1, 0},
	} {
		path, ok := c.table.Router(c.walker).Route(c.stops[0], c.stops[1:]...)
		if ok != (c.length >= 0) || ok && (path.Length() < c.length || path.Length() > c.length+c.over) {
			t.Errorf("%s: path %d is %d long", name, path, path.Length())
		}
	}
}

func TestEveryPointHardAgainstAnEnemyIsReached(t *testing.T) {
	enemy := base(20000, 20000)
	router := field().Router(soldier(enemy))
	for b := range game.Bearing(360) {
		to := Body{At: enemy.At, Radius: 1984}.edge(geom.AngleOf(b).Heading())
		if path, ok := router.Route(pt(20000, 10000), to); !ok || path.End() != to || path.Length() > 13350 {
			t.Errorf("bearing %d: path %d", b, path)
		}
	}
}

func TestApproachEndsAtTheNearestPoint(t *testing.T) {
	table := dungeon(9)
	table.Terrain = slices.Concat(table.Terrain, []game.Terrain{
		wall(2000, 2000, 6000, 2100), wall(2000, 5900, 6000, 6000), wall(2000, 2000, 2100, 6000), wall(5900, 2000, 6000, 6000),
	})
	for name, c := range map[string]struct{ from, to, want game.Point }{
		"an enemy, from the near side": {pt(20000, 17000), pt(20000, 20000), pt(20000, 18016)},
		"a point in a wall":            {pt(4000, 4000), pt(4500, 5950), pt(4500, 5408)},
		"into a sealed cell":           {pt(44000, 44000), pt(4000, 3500), pt(4000, 1508)},
		"out of a sealed cell":         {pt(4000, 4000), pt(60000, 60000), pt(5408, 5408)},
		"far off the table":            {pt(68000, 68000), pt(1<<50, 69000), pt(71508, 69000)},
		"off the table":                {pt(68000, 68000), pt(90000, 69000), pt(71508, 69000)},
	} {
		if path, ok := table.Router(soldier(base(20000, 20000))).Approach(c.from, c.to); !ok || !geom.Within(path.End(), c.want, 2) {
			t.Errorf("%s: path %d", name, path)
		}
	}
}

func TestFlierDoesNotStayOverAWaypoint(t *testing.T) {
	router := field(wall(10000, 10000, 20000, 20000)).Router(Walker{Radius: StandardRadius, Flies: true})
	if path, ok := router.Approach(pt(5000, 5000), pt(15000, 15000), pt(16000, 15000)); !ok || path.End() != pt(20492, 15000) {
		t.Errorf("path %d", path)
	}
}

func TestToContact(t *testing.T) {
	target := Footprint{base(20000, 30000), base(20000, 20000)}
	if path, ok := field().Router(soldier()).ToContact(pt(20000, 10000), nil, target, 0); !ok || !slices.Equal(path, Path{pt(20000, 10000), pt(20000, 19016)}) {
		t.Errorf("in the open: path %d", path)
	}
	if path, ok := field().Router(soldier()).ToContact(pt(20000, 10000), Path{pt(26000, 30000)}, target, 1000); !ok || path.End() != pt(21984, 30000) {
		t.Errorf("by a waypoint: path %d", path)
	}
	if path, ok := field(wall(15000, 15000, 22000, 16000)).Router(soldier()).ToContact(pt(20000, 10000), nil, target, 0); !ok || !target[1].Touches(base(path.End().X, path.End().Y)) {
		t.Errorf("round a wall: path %d", path)
	}
	if path, ok := field(wall(0, 15000, 72000, 16000)).Router(soldier()).ToContact(pt(20000, 10000), nil, target, 0); ok {
		t.Errorf("walled off: path %d", path)
	}
}

func TestDifficultGround(t *testing.T) {
	table := field(
		game.Terrain{Polygon: rectangle(12000, 5000, 14000, 15000), Difficult: true},
		game.Terrain{Polygon: rectangle(13000, 5000, 15000, 15000), Difficult: true},
	)
	path := Path{pt(10000, 10000), pt(20000, 10000)}
	if got := table.Cost(path, 2); got != 13000 {
		t.Errorf("overlapping woods cost %d", got)
	}
	for allowance, x := range map[game.Length]game.Length{0: 10000, 2000: 12000, 6000: 14000, 9000: 16000, 13000: 20000, 20000: 20000} {
		if got := table.Afford(path, allowance, 2).End(); got != pt(x, 10000) {
			t.Errorf("%d reaches %d", allowance, got)
		}
	}
	if table.EntersDifficult(path.Cut(1999)) || !table.EntersDifficult(path.Cut(2000)) || !table.EntersDifficult(Path{pt(13000, 10000)}) {
		t.Error("difficult ground does not begin at its edge")
	}
}

func TestTowardTakesShortDetoursOnlyOnAnIntricateTable(t *testing.T) {
	for _, c := range []struct {
		name           string
		east           game.Length
		pieces         int
		stopsAtTheWall bool
	}{{"a short wall", 21_000, fewCorners / 4, false}, {"a long wall", 40_000, fewCorners / 4, true}, {"a long wall on a plain table", 40_000, 0, false}} {
		table := field(wall(0, 20_000, c.east, 20_200))
		for i := range game.Length(c.pieces) {
			table.Build(wall(i*500, 40_000, i*500+100, 40_100))
		}
		from := pt(20_000, 18_000)
		got := table.Router(Walker{Radius: StandardRadius}).Toward(from, pt(20_000, 23_000), 6000)
		if stopped := got.X == from.X && got.Y > 19_000 && got.Y < 20_000; stopped != c.stopsAtTheWall {
			t.Errorf("%s: it ends at %v", c.name, got)
		}
	}
}
