package table

import (
	"math"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// tie is the difference, in fine parts, within which two paths are equally long.
const tie = fine

// goal is a point or an east-west line.
type goal struct {
	geom.Box
	// ends are where barriers meet a line.
	ends []game.Point
	// hasty makes a search favour the steps that gain most, so that it soon finds a path, if not the shortest.
	hasty bool
	// visit, if set, makes the search find no path but tell of every node within its limit.
	visit func(*node)
}

// guess is what a search expects the rest of the way from p to cost.
func (to *goal) guess(p game.Point) int64 {
	const haste = 3
	length := fineLength(p, to.Clamp(p))
	if to.hasty {
		return haste * length
	}
	return length
}

// shortest gives the shortest path between two points where the walker stands, or nil if there is none within about limit.
func (g *ground) shortest(from, to game.Point, limit game.Length) Path {
	straight := leg{from, to}
	g.gaveUp = false
	if g.safe(straight) {
		return Path{from}.then(to)
	}
	// A straight leg that only just clears something is bent a hair, if there is room.
	var fallback Path
	if g.legal(straight) {
		fallback, limit = Path{from, to}, straight.length()+2*legEnd
	}
	start, end := g.elbowRoom(from), g.elbowRoom(to)
	var path Path
	if g.explored(start) {
		path = g.recall(end)
	} else if !g.knownShutIn(start, end) {
		path = g.search(start, goal{Box: geom.BoxOf(end)}, limit)
	}
	if path == nil || path.Length() > limit {
		return fallback
	}
	return g.tighten(Path{from}.then(path...).then(to))
}

// tighten drops the corners next to a path's ends if they are not needed.
func (g *ground) tighten(p Path) Path {
	if len(p) > 2 && (leg{p[0], p[1]}).steps() < 2*legEnd && g.safe(leg{p[0], p[2]}) {
		p = slices.Delete(p, 1, 2)
	}
	if n := len(p); n > 2 && (leg{p[n-2], p[n-1]}).steps() < 2*legEnd && g.safe(leg{p[n-3], p[n-1]}) {
		p = slices.Delete(p, n-2, n-1)
	}
	return p
}

// sights are the lengths of path that are tried first where paths are dear, so that a short one costs only what lies near it.
var sights = [...]game.Length{7500, 13500}

// dear reports whether there is so much in the way that it pays to look no farther than need be.
func (g *ground) dear() bool { return g.terrain.intricate || g.crowd != nil }

// sightFor gives how long a link may be of use to a search.
func (g *ground) sightFor(limit game.Length) game.Length {
	for _, sight := range sights {
		if g.dear() && limit <= sight {
			return sight + vicinitySlack
		}
	}
	return far
}

// search finds the shortest path or, if that takes too long and there is no limit, any path.
func (g *ground) search(from game.Point, to goal, limit game.Length) Path {
	if path, settled := g.exploreLazily(from, to, limit); settled {
		return path
	}
	for _, sight := range sights {
		if g.dear() && sight < limit && sight > remaining(from, to.Box) {
			if path := g.explore(from, to, sight); path != nil {
				return path
			}
		}
	}
	path := g.explore(from, to, limit)
	if path == nil && g.gaveUp && limit == far {
		to.hasty = true
		path = g.explore(from, to, limit)
		g.exhausted = false // The costs that it leaves are not the least.
	}
	return path
}

// bestSoFar gives the path to where the last search came nearest to its goal.
func (g *ground) bestSoFar(from game.Point) Path { return Path{from}.then(g.nearest.path()...) }

// explore is A*. Of paths that tie, it takes the one that is further west where they part.
func (g *ground) explore(from game.Point, to goal, limit game.Length) Path {
	if g.origin == nil || g.origin.at != from {
		g.origin, g.enclosed = &node{at: from}, nil
	}
	if g.searches == 0 {
		g.glimpsed = geom.BoxOf(from)
	}
	g.searches++
	g.queue.options = g.queue.options[:0]
	g.nearest, g.gaveUp, g.sight = g.origin, false, g.sightFor(limit)
	enough := g.effort.grant(to.hasty)
	g.reach(g.origin, nil, 0, to)
	var best Path
	bound := int64(limit) * fine
	patience, most := g.tryLimits()
	for tries := 0; g.queue.offers(bound); tries++ {
		if g.gaveUp = g.effort.done > enough || tries > most; g.gaveUp {
			break
		}
		// A search with a limit soon ends by itself.
		if tries == patience && to.Min == to.Max && limit == far {
			if patience *= 4; g.shutIn(to.Min, tries/8, enough) {
				break
			}
		}
		o := g.queue.pop()
		switch {
		case o.toward != nil:
			g.queueLinks(&o, to)
		case o.link != nil:
			g.follow(o.from, o.link, to)
		case g.stands(o.end) && g.safe(leg{o.from.at, o.end}):
			if path := o.from.path().then(o.end); best == nil || path.westOf(best) {
				best, bound = path, min(bound, o.estimate+tie)
			}
		}
	}
	g.exhausted = best == nil && len(g.queue.options) == 0 && to.visit == nil && g.sight == far
	return best
}

// tryLimits gives the steps after which a search first looks whether its goal is shut in, and gives up.
func (g *ground) tryLimits() (patience, most int) {
	if g.lazy != nil {
		return 128, lazyTries
	}
	return 1024, math.MaxInt
}

func (g *ground) follow(from *node, l *link, to goal) {
	next, cost := l.to, from.cost+l.length
	switch {
	case next.reached != g.searches:
		if g.open(from, l) {
			g.reach(next, from, cost, to)
		}
	case cost <= next.cost+tie && from.cost < next.cost && from.rivals(next) && g.open(from, l):
		next.previous = from
	}
}

// shutIn reports whether p is in an enclosure of few nodes that the search's origin is not in.
// It saves trying every way across a large map to reach a locked room.
func (g *ground) shutIn(p game.Point, few, enough int) bool {
	found, known := []*node{{at: p}}, map[*node]bool{}
	for i := 0; i < len(found); i++ {
		n := found[i]
		if len(found) > few || g.effort.done > enough || n.reached == g.searches || g.legal(leg{n.at, g.origin.at}) {
			return false
		}
		links := g.links(n, eitherWay, far)
		for j := range links {
			if l := &links[j]; !known[l.to] && g.open(n, l) {
				found, known[l.to] = append(found, l.to), true
			}
		}
	}
	for _, n := range found {
		g.enclosed = append(g.enclosed, n.at)
	}
	return true
}

// knownShutIn reports whether a point is a short step from an enclosure that shutIn has found.
func (g *ground) knownShutIn(start, p game.Point) bool {
	const step = 3 * game.Inch
	return g.enclosed != nil && g.origin.at == start &&
		slices.ContainsFunc(g.enclosed, func(q game.Point) bool { return geom.Within(p, q, step) && g.legal(leg{p, q}) })
}

// reach settles a node and queues the steps from it.
func (g *ground) reach(n, previous *node, cost int64, to goal) {
	n.reached, n.previous, n.cost = g.searches, previous, cost
	finish := func(end game.Point) {
		if length := fineLength(n.at, end); n.grazes(end, length) {
			g.queue.push(option{estimate: cost + length, from: n, end: end})
		}
	}
	if to.visit != nil {
		to.visit(n)
	} else {
		finish(to.Clamp(n.at))
	}
	if best := g.nearest.at; geom.Squared(n.at, to.Clamp(n.at)) < geom.Squared(best, to.Clamp(best)) {
		g.nearest = n
	}
	for _, end := range to.ends {
		finish(end)
	}
	if g.lazy != nil {
		g.queueLandmarks(n, n.onward(previous))
		return
	}
	links := g.links(n, n.onward(previous), g.sight)
	for i := range links {
		l := &links[i]
		if l.tested && !l.safe || l.to.reached == g.searches && cost+l.length > l.to.cost+tie {
			continue
		}
		g.queue.push(option{estimate: cost + l.length + to.guess(l.to.at), from: n, link: l})
	}
}

// explored reports whether all that can be reached from start is known.
func (g *ground) explored(start game.Point) bool { return g.exhausted && g.origin.at == start }

// recall gives the shortest path to a point from the costs that an exhausted search left.
func (g *ground) recall(to game.Point) Path {
	if g.safe(leg{g.origin.at, to}) {
		return Path{g.origin.at, to}
	}
	var best *link
	end := &node{at: to}
	links := g.links(end, eitherWay, far)
	for i := range links {
		l := &links[i]
		if l.to.reached == g.searches && (best == nil || l.to.cost+l.length < best.to.cost+best.length) && g.safe(leg{l.to.at, to}) {
			best = l
		}
	}
	if best == nil {
		return nil
	}
	return best.to.path().then(to)
}

func (n *node) path() Path {
	path := make(Path, 0, 16)
	for ; n != nil; n = n.previous {
		path = append(path, n.at)
	}
	slices.Reverse(path)
	return path
}

// rivals reports whether the way to next through n is west of the one that it has.
func (n *node) rivals(next *node) bool {
	// Ways that differ only in which corners of one ring they touch are the same way.
	if next.previous == nil || n.bend == next.previous.bend || n.bend == next.bend || next.previous.bend == next.bend {
		return false
	}
	return append(n.path(), next.at).westOf(next.path())
}

// westOf reports whether, where two paths from one start part, this one heads further west.
func (p Path) westOf(o Path) bool {
	for i := 1; i < min(len(p), len(o)); i++ {
		if p[i] != o[i] {
			const length = 1000 * game.Inch
			return geom.Scale(p[i].Sub(p[i-1]), length).X < geom.Scale(o[i].Sub(o[i-1]), length).X
		}
	}
	return false
}
