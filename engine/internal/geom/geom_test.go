package geom

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"umpire/engine/game"
)

func pt(x, y game.Length) game.Point { return game.Point{X: x, Y: y} }

func anyPoint(rng *rand.Rand, size int64) game.Point {
	return pt(game.Length(rng.Int64N(2*size+1)-size), game.Length(rng.Int64N(2*size+1)-size))
}

// cup is open to the north.
var cup = []game.Point{pt(0, 0), pt(9000, 0), pt(9000, 9000), pt(6000, 9000), pt(6000, 3000), pt(3000, 3000), pt(3000, 9000), pt(0, 9000)}

func TestWithinIncludesTheLimit(t *testing.T) {
	for _, c := range []struct {
		to    game.Point
		limit game.Length
		want  bool
	}{
		{pt(3600, 4800), 6000, true},
		{pt(6000, 1), 6000, false},
		{pt(0, 0), 0, true},
		{pt(0, 0), -1, false},
		{pt(1<<50, 0), 6000, false},
		{pt(240000, 240000), math.MaxInt64, true},
	} {
		if got := Within(pt(0, 0), c.to, c.limit); got != c.want {
			t.Errorf("Within(%#v, %d) = %v", c.to, c.limit, got)
		}
	}
}

func TestSinesMatchTheLibrary(t *testing.T) {
	for a := -FullTurn; a <= FullTurn; a++ {
		sin, cos := math.Sincos(float64(a) / float64(FullTurn) * 2 * math.Pi)
		if h := a.Heading(); math.Abs(float64(h.X)-sin*one) > 0.51 || math.Abs(float64(h.Y)-cos*one) > 0.51 {
			t.Fatalf("angle %d heads %#v", a, h)
		}
	}
}

func TestStepsAreNeverLongerAndKeepTheirBearing(t *testing.T) {
	for b := range game.Bearing(360) {
		for _, length := range []game.Length{250, 6000, 240000} {
			step := Step(b, length)
			if !Within(pt(0, 0), step, length) || Within(pt(0, 0), step, length-2) || BearingTo(pt(0, 0), step) != b {
				t.Fatalf("Step(%d, %d) = %#v", b, length, step)
			}
		}
	}
	if got := Step(-90, 6000); got != pt(-6000, 0) {
		t.Errorf("west is %v", got)
	}
}

func TestLengthsAgreeWithFloats(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 20000 {
		size := []int64{5, 3000, 10_000_000}[i%3]
		p, a, b := anyPoint(rng, size), anyPoint(rng, size), anyPoint(rng, size)
		dx, dy, px, py := float64(b.X-a.X), float64(b.Y-a.Y), float64(p.X-a.X), float64(p.Y-a.Y)
		if got := Distance(a, b); math.Abs(float64(got)-math.Hypot(dx, dy)) > 0.5 {
			t.Fatalf("Distance(%#v, %#v) = %d", a, b, got)
		}
		if a == b {
			continue
		}
		along := min(max((px*dx+py*dy)/(dx*dx+dy*dy), 0), 1)
		if over := float64(ToSegment(p, a, b).Ceil()) - math.Hypot(px-along*dx, py-along*dy); over < -1e-6 || over > 1+1e-6 {
			t.Fatalf("ToSegment(%#v, %#v, %#v) is over by %g", p, a, b, over)
		}
		if got := Scale(b.Sub(a), 6000); !Within(pt(0, 0), got, 6000) || math.Hypot(float64(got.X)-dx*6000/math.Hypot(dx, dy), float64(got.Y)-dy*6000/math.Hypot(dx, dy)) > 2 {
			t.Fatalf("Scale(%#v) = %#v", b.Sub(a), got)
		}
	}
}

func TestAheadCountsTheBoundary(t *testing.T) {
	for _, c := range []struct {
		facing game.Bearing
		arc    int
		p      game.Point
		want   bool
	}{
		{0, 180, pt(5000, 0), true},
		{0, 180, pt(5000, -1), false},
		{45, 180, pt(-5000, 5000), true},
		{45, 180, pt(-5001, 5000), false},
		{0, 90, pt(5000, 5000), true},
		{0, 90, pt(5001, 5000), false},
		{0, 90, pt(0, -5000), false},
		{0, 270, pt(5000, -5000), true},
		{0, 270, pt(4999, -5000), false},
		{0, 360, pt(0, -5000), true},
		{90, 0, pt(-5000, 0), false},
		{200, 180, pt(0, 0), true},
	} {
		if got := Ahead(pt(0, 0), c.facing, c.arc, c.p); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestCrossesOnlyTheInside(t *testing.T) {
	reversed := slices.Clone(cup)
	slices.Reverse(reversed)
	for name, c := range map[string]struct {
		a, b game.Point
		want bool
	}{
		"along an edge":              {pt(-1000, 0), pt(10000, 0), false},
		"along both rims":            {pt(-1000, 9000), pt(10000, 9000), false},
		"past a corner":              {pt(-1000, 1000), pt(1000, -1000), false},
		"clipping a corner":          {pt(-1000, 1001), pt(1000, -1000), true},
		"in by one corner, out next": {pt(-1000, -1000), pt(4000, 4000), true},
		"along the floor and on in":  {pt(4000, 3000), pt(6001, 3000), true},
		"across the hollow":          {pt(3000, 5000), pt(6000, 6000), false},
		"edge to edge through it":    {pt(0, 5000), pt(3000, 6000), true},
		"wholly inside":              {pt(1000, 1000), pt(2000, 1000), true},
		"a point on the edge":        {pt(0, 500), pt(0, 500), false},
		"a point inside":             {pt(1, 500), pt(1, 500), true},
	} {
		for _, polygon := range [][]game.Point{cup, reversed, append(slices.Clone(cup), cup[0])} {
			if Crosses(polygon, c.a, c.b) != c.want || Crosses(polygon, c.b, c.a) != c.want {
				t.Errorf("%s: want %v", name, c.want)
			}
		}
	}
}

func TestMiddleIsWellInside(t *testing.T) {
	if got := Middle([]game.Point{pt(0, 0), pt(8000, 0), pt(8000, 4000), pt(0, 4000)}); got != pt(4000, 2000) {
		t.Errorf("a rectangle's middle is %v", got)
	}
	middle := Middle(cup)
	for a, b := range Edges(cup) {
		if !Contains(cup, middle) || ToSegment(middle, a, b) < SpanOf(1400) {
			t.Fatalf("the cup's middle is %v", middle)
		}
	}
}

func TestMeanShiftsWithItsPoints(t *testing.T) {
	shift := pt(-7001, -13)
	points := []game.Point{pt(0, 0), pt(1, 3)}
	if got, want := Mean([]game.Point{points[0].Add(shift), points[1].Add(shift)}), Mean(points).Add(shift); got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestTreeFindsAllThatIsInReach(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	boxes := make([]Box, 200)
	for i := range boxes {
		p := anyPoint(rng, 50)
		boxes[i] = BoxOf(p, p.Add(anyPoint(rng, 4)))
	}
	tree := NewTree(boxes)
	for range 300 {
		a, b, reach := anyPoint(rng, 50), anyPoint(rng, 50), game.Length(rng.IntN(4))
		var found []int
		tree.Each(Along(a, b, reach), func(i int) { found = append(found, i) })
		for i, box := range boxes {
			corners, got := box.Corners(), slices.Contains(found, i)
			if span := ToPolygon(corners[:], a, b); span <= SpanOf(reach) && !got || span > SpanOf(2*reach+8) && got {
				t.Fatalf("%#v from %#v to %#v, reach %d: found is %v", box, a, b, reach, got)
			}
		}
	}
}

func TestHorizonHidesOnlyWhatIsHidden(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	var h Horizon
	hidden := 0
	for range 500 {
		eye, a, b := anyPoint(rng, 5000), anyPoint(rng, 5000), anyPoint(rng, 5000)
		h.Reset(eye, 1_000_000)
		h.Hide(a, b)
		for range 50 {
			p := anyPoint(rng, 20000)
			if h.ShowsPoint(p) && h.Shows(BoxOf(p, p.Add(anyPoint(rng, 3000)))) {
				continue
			}
			if hidden++; !cuts(eye, p, a, b) {
				t.Fatalf("from %#v, %#v is not behind %#v to %#v", eye, p, a, b)
			}
		}
	}
	if hidden < 2000 {
		t.Errorf("only %d points were ruled out", hidden)
	}
}
