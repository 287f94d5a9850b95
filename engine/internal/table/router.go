package table

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// Walker is something that moves, and what it must keep clear of besides the
// table's edge and impassable terrain.
type Walker struct {
	// Radius is its base; 0 for a prisoner.
	Radius game.Length
	Avoid  []Obstacle
	// South and North bound its centre's y, when North is not 0.
	South, North game.Length
	// Flies makes every leg straight, over all terrain and obstacles. It must still end clear of them.
	Flies bool
	// OneOfMany says that the same order moves many other units, with which it shares its effort.
	OneOfMany bool
}

// Obstacle is bodies to stay Gap away from. A walker that starts nearer than
// that to one keeps its present distance from it instead.
type Obstacle struct {
	Bodies Footprint
	Gap    game.Length
}

// Router finds paths for one walker. It keeps what it learns, so that many
// questions cost little more than one. It is not safe for concurrent use.
type Router struct {
	strict ground
	// latest is the ground for a walker that starts at start.
	latest *ground
	start  game.Point
	// daunted is set once a search for a line has given up.
	daunted bool
	// reached keeps the paths that Reaches found. Where they are dear, there may be no effort left to find them again.
	reached map[leg]Path
}

// Router prepares to find paths for the walker on the table as it is now.
func (t *Table) Router(w Walker) *Router {
	r := &Router{strict: ground{terrain: t.terrain(), bounds: t.area().Grow(-w.Radius), radius: w.Radius, flies: w.Flies}}
	g := &r.strict
	if w.North != 0 {
		g.bounds.Min.Y, g.bounds.Max.Y = max(g.bounds.Min.Y, w.South), min(g.bounds.Max.Y, w.North)
	}
	count := 0
	for _, o := range w.Avoid {
		count += len(o.Bodies)
	}
	g.bodies = make([]barrier, 0, count)
	cores := make([]game.Point, 0, count)
	for _, o := range w.Avoid {
		for _, b := range o.Bodies {
			var room [4]game.Point
			first := len(cores)
			cores = append(cores, b.core(&room)...)
			g.bodies = append(g.bodies, newBarrier(cores[first:], w.Radius+o.Gap+b.pad()))
		}
	}
	g.indexBodies()
	g.effort = t.newEffort(g.crowd != nil, w.OneOfMany)
	return r
}

func (r *Router) groundFrom(start game.Point) *ground {
	if r.latest == nil || r.start != start {
		r.latest, r.start = &r.strict, start
		if !r.strict.stands(start) {
			r.latest = r.strict.easedFor(start)
		}
	}
	return r.latest
}

// Stands reports whether the walker may stop at p.
func (r *Router) Stands(p game.Point) bool { return r.strict.stands(p) }

// Route gives the shortest path from a start through the stops in order, or false if there is none.
func (r *Router) Route(from game.Point, stops ...game.Point) (Path, bool) {
	path, ok := r.through(from, stops)
	if !ok || r.strict.flies && !r.groundFrom(from).stands(path.End()) {
		return nil, false
	}
	return path, true
}

// through is Route, but a flier need not be able to land at the end.
func (r *Router) through(from game.Point, stops []game.Point) (Path, bool) {
	g, path := r.groundFrom(from), Path{from}
	for _, stop := range stops {
		if !g.bounds.Holds(stop) || !g.flies && !g.stands(stop) {
			return nil, false
		}
		next, known := r.reached[leg{from, stop}]
		if !known || path.End() != from {
			next = g.shortest(path.End(), stop, far)
		}
		if next == nil {
			return nil, false
		}
		path = append(path, next[1:]...)
	}
	return path, true
}

// Approach is Route, but where the last stop cannot be reached it ends at the
// reachable point nearest to it; on ties, by the shorter path. It gives false only if an earlier stop cannot be reached.
func (r *Router) Approach(from game.Point, stops ...game.Point) (Path, bool) {
	if len(stops) == 0 {
		return Path{from}, true
	}
	last := len(stops) - 1
	path, ok := r.through(from, stops[:last])
	if !ok {
		return nil, false
	}
	return path.then(r.groundFrom(from).approach(path.End(), stops[last])...), true
}

// Intricate reports whether the table has so much terrain that paths are dear.
func (t *Table) Intricate() bool { return t.terrain().intricate }

// Toward gives the point that an allowance takes the walker to on its Approach. On an intricate table
// or in a crowd it looks for no long way round, and goes straight until something stops it.
func (r *Router) Toward(from, to game.Point, allowance game.Length) game.Point {
	g := r.groundFrom(from)
	if !g.dear() {
		return g.approach(from, to).Cut(allowance).End()
	}
	if g.stands(to) {
		if path := g.shortest(from, to, geom.Distance(from, to)+allowance); path != nil {
			return path.Cut(allowance).End()
		}
	}
	line := Path{from, to}.Cut(allowance)
	for line.End() != from && (!g.stands(line.End()) || !g.legal(leg{from, line.End()})) {
		line = line.Cut(line.Length() - game.Inch/4)
	}
	return line.End()
}

func (g *ground) approach(from, to game.Point) Path {
	if g.stands(to) {
		if path := g.shortest(from, to, far); path != nil {
			return path
		}
		if g.gaveUp {
			return g.bestSoFar(from)
		}
	}
	// The arithmetic is exact only so far off the table.
	const farthest = 1000 * game.Inch
	return g.closest(from, geom.BoxOf(g.bounds.Grow(farthest).Clamp(to)))
}

// ToLine gives the shortest path to any point of a line, by steps 3 and 5 of the rule "skirt".
// If the line cannot be reached, the path leads to the reachable point closest to it, and the result is false.
// A search that gives up leads as near as it got, and the result is true.
func (r *Router) ToLine(from game.Point, line Line) (Path, bool) {
	g := r.groundFrom(from)
	if path := g.toLine(from, line); path != nil {
		return path, true
	}
	if g.gaveUp {
		return g.bestSoFar(from), true
	}
	path := g.closest(from, g.line(line))
	// Where a level edge stops the walker, all of it is equally close.
	if level := g.toLine(from, line.through(path.End())); level != nil && level.Length() < path.Length() {
		path = level
	}
	return path, line.Holds(path.End())
}

// ReachesLine reports whether there is a path to a line, for a walker with no obstacles.
// A flood answers wherever a search would be long.
func (r *Router) ReachesLine(from game.Point, line Line) bool {
	g := r.groundFrom(from)
	flooded := func() bool { return g.terrain.flood(floodKey{r.strict.bounds, g.radius}).joins(g, from, line) }
	if (g.terrain.intricate || r.daunted) && flooded() {
		return true
	}
	if r.daunted {
		return false
	}
	if g.terrain.intricate {
		// The search is only for a gap that is too tight for the flood.
		g.effort.spare = 0
	}
	path := g.toLine(from, line)
	r.daunted = g.gaveUp
	return path != nil || g.gaveUp && flooded()
}

// ToContact gives the shortest path through the waypoints whose last leg heads for the centre of the
// target body nearest that leg's start, and ends once the walker is gap from any target body (never nearer).
// The target must not be among the walker's obstacles. It gives false if there is no such path.
// If the nearest body cannot be reached, the next nearest is tried.
func (r *Router) ToContact(from game.Point, via []game.Point, target Footprint, gap game.Length) (Path, bool) {
	lead, ok := r.through(from, via)
	if !ok {
		return nil, false
	}
	g, turn := r.groundFrom(from), Body{At: lead.End()}
	if path := g.contact(lead, target, gap); path != nil {
		return path, true
	}
	nearest := slices.Clone(target)
	slices.SortStableFunc(nearest, func(a, b Body) int { return int(turn.Gap(a) - turn.Gap(b)) })
	for _, b := range nearest {
		path := g.contact(Path{turn.At, b.At}, target, gap)
		if path == nil || !g.safe(leg{turn.At, path.End()}) {
			path = g.contact(g.approach(turn.At, b.At), target, gap)
		}
		if path != nil {
			return lead.then(path...), true
		}
	}
	return nil, false
}

// contact cuts the path where the walker is first gap from the target; nil if it never is, or cannot stand there.
func (g *ground) contact(p Path, target Footprint, gap game.Length) Path {
	before, l, step := p.meets(g.radius, target, gap)
	if before == nil {
		return nil
	}
	if step > 0 && !target.clearOf(Body{At: l.at(step), Radius: g.radius}, gap) {
		step--
	}
	if !g.stands(l.at(step)) {
		return nil
	}
	return before.then(l.at(step))
}

// Reaches reports whether the shortest path between two points is at most limit long. It is quick for a clear straight line.
func (r *Router) Reaches(from, to game.Point, limit game.Length) bool {
	if !geom.Within(from, to, limit) {
		return false
	}
	g := r.groundFrom(from)
	if !g.stands(to) {
		return false
	}
	if g.legal(leg{from, to}) {
		return true
	}
	if g.vicinity.rulesOut(g, from, to, limit) {
		return false
	}
	path := g.shortest(from, to, min(limit, far)+4*legEnd)
	if path != nil {
		if r.reached == nil {
			r.reached = map[leg]Path{}
		}
		r.reached[leg{from, to}] = path
	} else if g.dear() {
		g.vicinity.missed(g, from, limit)
	}
	return path != nil && path.Length() <= limit
}
