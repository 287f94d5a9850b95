package table

import (
	"flag"
	"testing"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

var seeds = flag.Int("seeds", 40, "how many random tables each property is tried on")

// survey is a brute-force reference: the cost from a start to every point of a grid, in 16 directions.
func survey(t *Table, g *ground, from game.Point) map[game.Point]game.Length {
	const spacing = 500
	costs := map[game.Point]game.Length{from: 0}
	for pending := []game.Point{from}; len(pending) > 0; pending = pending[1:] {
		p := pending[0]
		for i := range game.Length(25) {
			dx, dy := i%5-2, i/5-2
			q := pt((p.X/spacing+dx)*spacing, (p.Y/spacing+dy)*spacing)
			cost := costs[p] + leg{p, q}.length()
			// The margin leaves out gaps that only a true circle, and not its 32-gon, would pass.
			if known, ok := costs[q]; (!ok || cost < known-5) && t.area().Grow(-g.radius-20).Holds(q) && g.free(leg{p, q}, 20) {
				costs[q], pending = cost, append(pending, q)
			}
		}
	}
	return costs
}

// scene is a random table with a walker and a legal start.
type scene struct {
	*testing.T
	chance
	table   *Table
	walker  Walker
	router  *Router
	enemies Footprint
	from    game.Point
}

func eachScene(t *testing.T, try func(scene)) {
	count := *seeds
	if testing.Short() {
		count = min(count, 4)
	}
	for seed := range count {
		s := scene{T: t, chance: seeded(seed)}
		s.table = s.chance.table()
		s.enemies = s.table.Bodies(game.Blue)
		s.walker = soldier(s.enemies...)
		s.walker.Radius = []game.Length{StandardRadius, 0, 787}[seed%3]
		s.router = s.table.Router(s.walker)
		s.from = s.spot(s.table, s.router)
		if try(s); t.Failed() {
			t.Fatalf("seed %d, from %#v", seed, s.from)
		}
	}
}

func (s scene) allowed(p game.Point) bool {
	b := Body{At: p, Radius: s.walker.Radius}
	return s.table.Holds(b) && s.enemies.clearOf(b, game.Inch)
}

// walk checks the path at points all along it, and closely about each corner.
func (s scene) walk(path Path) {
	s.Helper()
	if path[0] != s.from {
		s.Errorf("path %v starts elsewhere", path)
	}
	check := func(length game.Length) {
		part := path.Cut(length)
		if got := part.Length(); !s.allowed(part.End()) || got > max(length, 0) || got < min(length, path.Length())-30 {
			s.Errorf("path %d cut at %d ends at %d after %d", path, length, part.End(), got)
		}
	}
	for length := game.Length(0); length < path.Length(); length += 197 {
		check(length)
	}
	for i := range path {
		for off := game.Length(-40); off <= 40 && !s.Failed(); off += 4 {
			check(path[:i+1].Length() + off)
		}
	}
}

func TestStandsAgreesWithHoldsAndClear(t *testing.T) {
	eachScene(t, func(s scene) {
		for range 100 {
			p := s.spot(s.table, s.router).Add(pt(s.length(3)-1, s.length(3)-1))
			if s.router.Stands(p) != s.allowed(p) {
				t.Errorf("they differ at %#v", p)
			}
		}
	})
}

func TestRoutesAreLegalAndNoLongerThanOnAGrid(t *testing.T) {
	eachScene(t, func(s scene) {
		for range 4 {
			s.from = s.spot(s.table, s.router)
			if s.router.strict.free(leg{s.from, s.from}, 20) {
				break
			}
		}
		costs := survey(s.table, &s.router.strict, s.from)
		for range 30 {
			to := s.point(s.table)
			cost, reachable := costs[to]
			if !reachable {
				continue
			}
			path, ok := s.router.Route(s.from, to)
			if !ok || path.End() != to || path.Length() > cost+50 {
				t.Errorf("to %d: path %d, but the grid does it in %d", to, path, cost)
				return
			}
			s.walk(path)
			if length := path.Length(); !s.router.Reaches(s.from, to, length) || s.router.Reaches(s.from, to, length-20) {
				t.Errorf("to %d: Reaches disagrees with path %d", to, path)
			}
		}
		for range 5 {
			to := s.point(s.table)
			path, _ := s.router.Approach(s.from, to)
			s.walk(path)
			line, _ := s.router.ToLine(s.from, EastWest(to.Y))
			s.walk(line)
			for p, cost := range costs {
				if geom.Distance(p, to)+5 < geom.Distance(path.End(), to) {
					t.Errorf("approaching %d ends at %d, but %d is nearer", to, path.End(), p)
					return
				}
				if geom.Abs(p.Y-to.Y)+5 < geom.Abs(line.End().Y-to.Y) || p.Y == to.Y && cost+50 < line.Length() {
					t.Errorf("the path to y=%d is %d, but %d is better", to.Y, line, p)
					return
				}
			}
		}
	})
}

// Whatever point a straight legal leg reaches from a reachable one is itself reachable, however tight.
func TestTightPointsAreReachedAndLeft(t *testing.T) {
	eachScene(t, func(s scene) {
		for range 30 {
			to := s.spot(s.table, s.router)
			there, ok := s.router.Route(s.from, to)
			back, okBack := s.table.Router(s.walker).Route(to, s.from)
			if ok != okBack || geom.Abs(there.Length()-back.Length()) > 30 {
				t.Errorf("there is %d, back is %d", there, back)
			}
			if ok {
				s.walk(there)
				continue
			}
			for range 50 {
				via := s.point(s.table)
				if _, ok := s.router.Route(s.from, via); ok && s.router.strict.free(leg{via, to}.trimmed(300), 20) && s.router.strict.legal(leg{via, to}) {
					t.Errorf("%d is reached only by way of %d", to, via)
					return
				}
			}
		}
	})
}

func (l leg) trimmed(steps int) leg { return leg{l.from, l.at(max(l.steps()-steps, 0))} }

func TestAffordSpendsAllItMay(t *testing.T) {
	eachScene(t, func(s scene) {
		for range 20 {
			path, _ := s.router.Approach(s.from, s.spot(s.table, s.router))
			allowance := s.length(15000)
			part := s.table.Afford(path, allowance, 2)
			cost := s.table.Cost(part, 2)
			if cost > allowance || cost < min(allowance, s.table.Cost(path, 2))-60 || !s.allowed(part.End()) {
				t.Errorf("%d of path %d buys %d for %d", allowance, path, part, cost)
			}
			if cost > part.Length() && !s.table.EntersDifficult(part) {
				t.Errorf("path %d costs extra but enters nothing", part)
			}
		}
	})
}

func TestContactEndsAtTheGap(t *testing.T) {
	eachScene(t, func(s scene) {
		if len(s.enemies) == 0 {
			return
		}
		target, gap := s.enemies[:1], s.length(2)*game.Inch
		s.enemies = s.enemies[1:]
		s.walker.Avoid = soldier(s.enemies...).Avoid
		path, ok := s.table.Router(s.walker).ToContact(s.from, nil, target, gap)
		if !ok {
			return
		}
		s.walk(path)
		if b := (Body{At: path.End(), Radius: s.walker.Radius}); !b.Clear(target[0], gap) || b.Gap(target[0]) > gap+2 {
			t.Errorf("path %d ends %d from the target, not %d", path, b.Gap(target[0]), gap)
		}
	})
}
