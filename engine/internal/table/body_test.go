package table

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

func TestGapsAtTheLimit(t *testing.T) {
	for name, c := range map[string]struct {
		a, b Body
		// gap is rounded up; room is the most that they are clear by, or -1 if they overlap.
		gap, room game.Length
	}{
		"bases touching":      {base(0, 0), base(984, 0), 0, 0},
		"bases overlapping":   {base(0, 0), base(983, 0), 0, -1},
		"exactly an inch":     {base(0, 0), base(0, 1984), 1000, 1000},
		"a hair over an inch": {base(0, 0), base(1, 1984), 1001, 1000},
		"across a huge table": {tank(0, 0, 0), base(240000, 0), 238008, 238008},
		"base at a hull side": {tank(0, 0, 90), base(0, 1992), 0, 0},
		"base at a corner":    {tank(0, 0, 0), base(4500, 6300), 4508, 4508},
		"base inside a hull":  {tank(0, 0, 30), base(0, 0), 0, -1},
		"point on a hull":     {tank(0, 0, 0), Body{At: pt(1500, 0)}, 0, 0},
		"point in a hull":     {tank(0, 0, 0), Body{At: pt(1499, 0)}, 0, -1},
		"hulls side by side":  {tank(0, 0, 0), tank(3000, 500, 180), 0, 0},
		"hulls the same":      {tank(0, 0, 17), tank(0, 0, 17), 0, -1},
		"hulls crossed":       {tank(0, 0, 0), tank(0, 0, 90), 0, -1},
		"hulls apart":         {tank(0, 0, 0), tank(5000, 0, 90), 1200, 1200},
	} {
		for _, pair := range [][2]Body{{c.a, c.b}, {c.b, c.a}} {
			a, b := pair[0], pair[1]
			if a.Gap(b) != c.gap || (Footprint{a}).Gap(Footprint{b}) != c.gap || a.Clear(b, c.room+1) || c.room >= 0 && !a.Clear(b, c.room) {
				t.Errorf("%s: gap %d, clear %v", name, a.Gap(b), a.Clear(b, max(c.room, 0)))
			}
		}
	}
	if !base(0, 0).Touches(base(994, 0)) || base(0, 0).Touches(base(994, 1)) {
		t.Error("touching does not end at 0.01\"")
	}
}

func TestOutlineSurroundsTheBase(t *testing.T) {
	b := base(5000, 5000)
	for p, q := range geom.Edges(b.Outline()) {
		if got := geom.ToSegment(b.At, p, q); got < geom.SpanOf(b.Radius) || got > geom.SpanOf(b.Radius+3) {
			t.Errorf("a side is %d from the centre", got.Ceil())
		}
	}
}

func TestHolds(t *testing.T) {
	table := field(wall(10000, 10000, 20000, 20000), wall(30000, 10000, 30100, 10100))
	for b, want := range map[Body]bool{
		base(492, 47508):       true,
		base(491, 5000):        false,
		base(1<<40, 5000):      false,
		base(9508, 15000):      true,
		base(9509, 15000):      false,
		base(15000, 15000):     false,
		{At: pt(10000, 15000)}: true,
		{At: pt(10001, 15000)}: false,
		tank(8500, 15000, 0):   true,
		tank(8500, 15000, 1):   false,
		tank(15000, 15000, 0):  false,
		tank(30000, 10000, 0):  false,
		tank(1500, 5000, 90):   false,
	} {
		if table.Holds(b) != want {
			t.Errorf("%+v: want %v", b, want)
		}
	}
}

func TestSight(t *testing.T) {
	table := field(wall(10000, 10000, 20000, 20000))
	enlist(table, game.Red, tank(40000, 15000, 0))
	for name, c := range map[string]struct {
		a, b game.Point
		want bool
	}{
		"through a building": {pt(5000, 15000), pt(25000, 15000), false},
		"along its edge":     {pt(5000, 10000), pt(25000, 10000), true},
		"past its corner":    {pt(5000, 15000), pt(15000, 5000), true},
		"corner to corner":   {pt(5000, 5000), pt(25000, 25000), false},
		"from its far edge":  {pt(10000, 15000), pt(25000, 15000), true},
		"through a hull":     {pt(35000, 15000), pt(45000, 15000), false},
		"from a hull":        {pt(40000, 15000), pt(45000, 15000), true},
	} {
		if table.Sees(c.a, c.b) != c.want || table.SeesAny(c.b, Footprint{{At: c.a}}) != c.want {
			t.Errorf("%s: want %v", name, c.want)
		}
	}
}

func TestSightIsMutual(t *testing.T) {
	eachScene(t, func(s scene) {
		for range 200 {
			if a, b := s.point(s.table), s.point(s.table); s.table.Sees(a, b) != s.table.Sees(b, a) || s.table.Open(a, b) != s.table.Open(b, a) {
				t.Errorf("%d and %d differ", a, b)
			}
		}
	})
}

func TestBuildLeavesClonesAlone(t *testing.T) {
	wood := game.Terrain{Polygon: rectangle(0, 0, 5000, 5000), Cover: 1}
	table := field(append(make([]game.Terrain, 0, 4), wood)...)
	first, second := table.Clone(), table.Clone()
	first.Build(game.Terrain{Polygon: wood.Polygon, Cover: 2})
	second.Build(game.Terrain{Polygon: wood.Polygon, Difficult: true})
	edge := pt(5000, 5000)
	if table.CoverAt(edge) != 1 || first.CoverAt(edge) != 2 || first.DifficultAt(edge) || second.CoverAt(edge) != 1 || !second.DifficultAt(edge) {
		t.Error("a clone's terrain leaked")
	}
}

func TestLoadedTableServesManyReaders(t *testing.T) {
	saved, err := json.Marshal(dungeon(3))
	if err != nil {
		t.Fatal(err)
	}
	var table Table
	if err := json.Unmarshal(saved, &table); err != nil {
		t.Fatal(err)
	}
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			if clone := table.Clone(); table.Holds(base(8000, 8000)) || !clone.Holds(base(4000, 4000)) {
				t.Error("the walls are not where they were saved")
			}
		})
	}
	readers.Wait()
}

func TestCheckNamesTheFault(t *testing.T) {
	for want, b := range map[string]Body{
		"overlaps model 1 of unit 1": base(5983, 5000),
		"is off the table":           base(100, 5000),
		"is in impassable terrain":   base(15000, 15000),
	} {
		table := field(wall(10000, 10000, 20000, 20000))
		enlist(table, game.Red, base(5000, 5000), base(5000, 5984))
		id := enlist(table, game.Blue, b)
		if err := table.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if table.Send(id, game.InReserve); table.Check() != nil {
			t.Errorf("with the unit in reserve: %v", table.Check())
		}
	}
}
