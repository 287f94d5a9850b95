package table

import (
	"slices"
	"testing"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

func TestFormationsAreCoherent(t *testing.T) {
	c, centre := seeded(1), pt(30000, 20000)
	for size := 1; size <= 30; size++ {
		for _, formation := range []game.Formation{game.Block, game.Line, game.Spread} {
			for _, span := range []game.Length{0, 3000} {
				f := squad(size, pt(0, 0))
				f[0].Radius = []game.Length{StandardRadius, 630}[c.IntN(2)]
				for i, at := range FormUp(f, formation, centre, c.bearing(), span) {
					f[i].At = at
				}
				if f.Centre() != centre {
					t.Fatalf("%d in %s: centre is %d", size, formation, f.Centre())
				}
				for i, b := range f {
					others := slices.Delete(slices.Clone(f), i, i+1)
					if !others.clearOf(b, 0) || size > 1 && others.Gap(Footprint{b}) >= 2000 || span > 0 && b.Gap(f[0]) > span ||
						geom.Distance(b.At, centre)+2 < geom.Distance(f[0].At, centre) {
						t.Fatalf("%d in %s, span %d: model %d is amiss in %v", size, formation, span, i, f)
					}
				}
			}
		}
	}
	for _, at := range FormUp(squad(5, centre), game.Line, centre, game.East, 3000) {
		if at.X != centre.X {
			t.Errorf("a line that faces east has a model at %v", at)
		}
	}
}

func TestNearestBreaksTiesSouthThenWest(t *testing.T) {
	want := pt(5000, 5000)
	for _, c := range []struct {
		legal  []game.Point
		search game.Length
		spot   game.Point
		ok     bool
	}{
		{[]game.Point{pt(4000, 5000), pt(5000, 4000), pt(6000, 5000)}, 1000, pt(5000, 4000), true},
		{[]game.Point{pt(6000, 5000), pt(4000, 5000), pt(5000, 6000)}, 1000, pt(4000, 5000), true},
		{[]game.Point{pt(4000, 4000), pt(5000, 6250)}, 2000, pt(5000, 6250), true},
		{[]game.Point{pt(4000, 5000)}, 999, want, false},
	} {
		if spot, ok := Nearest(want, c.search, func(p game.Point) bool { return slices.Contains(c.legal, p) }); spot != c.spot || ok != c.ok {
			t.Errorf("%v: got %v, %v", c, spot, ok)
		}
	}
}

func TestPlace(t *testing.T) {
	table := field(game.Terrain{Polygon: rectangle(10000, 22000, 30000, 25000), Cover: 1})
	enlist(table, game.Blue, base(20000, 20000))
	id := enlist(table, game.Red, base(5000, 5000), base(6000, 5000))
	for name, c := range map[string]struct {
		ask   Placement
		spots []game.Point
		stuck int
	}{
		"at the limits":    {Placement{Wanted: Path{pt(20000, 18016), pt(20000, 17032)}}, Path{pt(20000, 18016), pt(20000, 17032)}, -1},
		"on its old spots": {Placement{Wanted: Path{pt(6000, 5000), pt(5000, 5000)}}, Path{pt(6000, 5000), pt(5000, 5000)}, -1},
		"displaced":        {Placement{Wanted: Path{pt(9000, 9000), pt(20000, 20000)}}, Path{pt(9000, 9000), pt(20000, 18000)}, -1},
		"into cover":       {Placement{Wanted: Path{pt(9000, 9000), pt(20000, 20000)}, PreferCover: true}, Path{pt(9000, 9000), pt(20000, 22000)}, -1},
		"fixed goes first": {Placement{Wanted: Path{pt(9000, 9000), pt(9000, 9000)}, Fixed: []int{1}}, Path{pt(9000, 8000), pt(9000, 9000)}, -1},
		"fixed and barred": {Placement{Wanted: Path{pt(9000, 9000), pt(20000, 20000)}, Fixed: []int{1}}, nil, 1},
		"far off":          {Placement{Wanted: Path{pt(-90000, 9000), pt(9000, 9000)}}, nil, 0},
		"not allowed":      {Placement{Wanted: Path{pt(9000, 9000), pt(11000, 9000)}, Allows: func(_ int, _ Body, placed Footprint) bool { return len(placed) == 0 }}, nil, 1},
	} {
		c.ask.Unit, c.ask.EnemyGap, c.ask.Search = id, game.Inch, 3000
		if spots, stuck := table.Place(c.ask); !slices.Equal(spots, c.spots) || stuck != c.stuck {
			t.Errorf("%s: got %v, stuck at %d", name, spots, stuck)
		}
	}
}

func TestPlacingAndSlidingKeepTheTableLegal(t *testing.T) {
	eachScene(t, func(s scene) {
		check := func(id game.UnitID) {
			if err := s.table.Check(); err != nil || !s.table.Footprint(id).Clear(s.enemies, game.Inch) {
				t.Errorf("unit %d is too near an enemy, or: %v", id, err)
			}
		}
		for _, f := range []Footprint{{tank(0, 0, s.bearing())}, squad(7, s.from), squad(3, s.from), squad(5, s.from)} {
			id := enlist(s.table, game.Red, f...)
			spots, _ := s.table.Place(Placement{Unit: id, Wanted: FormUp(f, game.Block, s.point(s.table), s.bearing(), 0), EnemyGap: game.Inch, Search: 3000})
			if spots == nil {
				s.table.Send(id, game.InReserve)
				continue
			}
			s.table.Put(id, spots)
			check(id)
			shift, _ := s.table.Slide(id, geom.Step(s.bearing(), 100), 6000, 250, game.Inch)
			for i := range spots {
				spots[i] = spots[i].Add(shift)
			}
			s.table.Put(id, spots)
			check(id)
		}
	})
}

func TestSlide(t *testing.T) {
	for name, c := range map[string]struct {
		y      game.Length
		side   game.Side
		other  Body
		gone   game.Length
		atEdge bool
	}{
		"all the way":          {20000, game.Blue, base(40000, 40000), 6000, false},
		"to the edge":          {3000, game.Blue, base(40000, 40000), 2500, true},
		"to a wall":            {33000, game.Blue, base(40000, 40000), 2500, false},
		"to an inch off a foe": {20000, game.Blue, base(10000, 15016), 3000, false},
		"out of contact":       {20000, game.Blue, base(10000, 20984), 6000, false},
		"not through contact":  {20000, game.Blue, base(10000, 19016), 0, false},
		"through a friend":     {20000, game.Red, base(10000, 17000), 6000, false},
		"not onto a friend":    {20000, game.Red, base(10000, 14000), 5000, false},
	} {
		table := field(wall(0, 29900, 20000, 30000))
		id := enlist(table, game.Red, base(10000, c.y))
		enlist(table, c.side, c.other)
		if shift, atEdge := table.Slide(id, pt(0, -1), 6000, 250, game.Inch); shift != pt(0, -c.gone) || atEdge != c.atEdge {
			t.Errorf("%s: went %v, at the edge %v", name, shift, atEdge)
		}
	}
}

func TestTemplates(t *testing.T) {
	firer := base(10000, 9508)
	blast, spray, teardrop := Blast(pt(10000, 10000), 3000), Spray(firer, pt(10000, 30000), 8000, 3000), Teardrop(firer, game.North, 7000, 1250)
	for name, c := range map[string]struct {
		template Template
		in, out  Body
	}{
		"blast on a base":     {blast, base(11991, 10000), base(11992, 10000)},
		"blast on a hull":     {blast, tank(12999, 10000, 0), tank(13000, 10000, 0)},
		"spray's far end":     {spray, base(11500, 18491), base(11500, 18492)},
		"spray on a hull":     {spray, tank(12999, 18000, 0), tank(13000, 18000, 0)},
		"teardrop's far end":  {teardrop, base(10000, 18741), base(10000, 18742)},
		"teardrop's width":    {teardrop, base(11741, 17000), base(11742, 17000)},
		"teardrop's tapering": {teardrop, base(11000, 13000), base(11100, 13000)},
	} {
		table := field()
		enlist(table, game.Blue, c.out)
		id := enlist(table, game.Red, c.in)
		if under := table.Under(c.template); len(under) != 1 || under[0].Unit != id {
			t.Errorf("%s: covers %d models", name, len(under))
		}
	}
	for b := range game.Bearing(360) {
		if Teardrop(firer, b, 7000, 1250).Covers(firer) || Spray(firer, firer.At.Add(geom.Step(b, 5000)), 8000, 3000).Covers(firer) {
			t.Errorf("on bearing %d the firer hits itself", b)
		}
	}
}
