package table

import (
	"sync"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// lazyTries is how many steps a lazy search takes before it leaves the job to a plain one, which skips what walls hide.
const lazyTries = 4000

// lazySearch makes explore quick on an ordinary table. Where a plain search lists every link from a node, this
// queues whole barriers by the least that a path past them could cost, and lists the links to one only when its turn comes.
// It takes the same steps in the same order.
type lazySearch struct {
	// landmarks are the barriers that a path within the limit could touch.
	landmarks []landmark
	// links and options are room that one search after another uses.
	links   []link
	options []option
}

// landmark is a barrier, with a circle that holds every node on it.
type landmark struct {
	barrier *barrier
	centre  game.Point
	radius  int64
	// rest is at most the length from any of its nodes to the goal.
	rest int64
}

var lazySearches = sync.Pool{New: func() any { return new(lazySearch) }}

// exploreLazily gives what explore would, or false if it cannot tell cheaply.
func (g *ground) exploreLazily(from game.Point, to goal, limit game.Length) (Path, bool) {
	if g.dear() || g.terrain.few == nil || g.plain {
		return nil, false
	}
	lazy, _ := lazySearches.Get().(*lazySearch)
	lazy.landmarks, lazy.links = lazy.landmarks[:0], lazy.links[:0]
	// No path within the limit leaves this.
	window := geom.Over(geom.BoxOf(from).Grow(limit + swing(g.radius)))
	g.terrain.each(impassable, window, func(i int) { lazy.mark(g.wall(i), from, to, limit) })
	for i := range g.bodies {
		lazy.mark(&g.bodies[i], from, to, limit)
	}
	g.lazy, g.queue.options, lazy.options = lazy, lazy.options, g.queue.options
	path := g.explore(from, to, limit)
	g.lazy, g.queue.options, lazy.options = nil, lazy.options, g.queue.options
	lazySearches.Put(lazy)
	// A walker that is shut in needs all that a plain search learns.
	settled := !g.gaveUp && (!g.exhausted || limit < far)
	g.exhausted = false
	return path, settled
}

func (s *lazySearch) mark(b *barrier, from game.Point, to goal, limit game.Length) {
	if b.lifted {
		return
	}
	// Two more allow for rounding.
	l := landmark{barrier: b, centre: b.core[0], radius: int64(swing(b.reach)) + 2}
	if len(b.core) > 1 {
		box := geom.BoxOf(b.core...)
		l.centre = geom.Mean([]game.Point{box.Min, box.Max})
		l.radius += int64(geom.Distance(box.Min, box.Max))/2 + 2
	}
	if within := int64(limit) + l.radius; geom.Squared(from, l.centre) > within*within {
		return
	}
	if l.rest = l.lengthFrom(to.Clamp(l.centre)); limit == far || l.lengthFrom(from)+l.rest <= int64(limit) {
		s.landmarks = append(s.landmarks, l)
	}
}

// lengthFrom is at most the length from a point to any of the landmark's nodes.
func (l *landmark) lengthFrom(p game.Point) int64 {
	return max(geom.Root(geom.Squared(p, l.centre))-l.radius, 0)
}

// queueLandmarks queues the barriers that a shortest path could go on to from a node.
func (g *ground) queueLandmarks(n *node, w way) {
	g.effort.done += lookCost
	ahead := outlookFrom(n, w)
	for i := range g.lazy.landmarks {
		if l := &g.lazy.landmarks[i]; ahead.showsCircle(l.centre, l.radius) {
			g.queue.insert(option{estimate: n.cost + (l.lengthFrom(n.at)+l.rest-1)*fine, serial: g.queue.reserve(), from: n, toward: l.barrier, way: w})
		}
	}
}

// queueLinks queues the links that an option for a whole barrier stood for, with the serials that were kept for them.
func (g *ground) queueLinks(o *option, to goal) {
	ahead, first := outlookFrom(o.from, o.way), len(g.lazy.links)
	g.lazy.links = g.linksTo(o.toward, o.from, &ahead, g.lazy.links)
	for i := first; i < len(g.lazy.links); i++ {
		l := &g.lazy.links[i]
		g.effort.done += linkCost
		if cost := o.from.cost + l.length; l.to.reached != g.searches || cost <= l.to.cost+tie {
			g.queue.insert(option{estimate: cost + to.guess(l.to.at), serial: o.serial + int64(i-first), from: o.from, link: l})
		}
	}
}

// outlook is the directions in which a shortest path may leave a node.
type outlook struct {
	// horizon, if set, says it all.
	horizon *geom.Horizon
	from    *node
	// facing points out from the node's ring, and onward along the way. Either is zero if any direction will do.
	facing, onward game.Point
	// Within near, a path may go back.
	near, lean, slack int64
}

func outlookFrom(n *node, w way) outlook {
	o := outlook{from: n}
	if n.bend == nil {
		return o
	}
	o.facing, o.lean, o.slack = n.bend.ring.facings[n.corner], n.bend.ring.sin+1, n.bend.slack()
	switch o.near = slacks * o.slack; w {
	case clockwise:
		o.onward = geom.Right(o.facing)
	case anticlockwise:
		o.onward = game.Point{}.Sub(geom.Right(o.facing))
	default:
	}
	return o
}

// showsCircle errs towards true.
func (o *outlook) showsCircle(centre game.Point, radius int64) bool {
	run := centre.Sub(o.from.at)
	lean, rim := geom.Dot(o.facing, run), radius*(facingLength+1)
	return max(lean, -lean) <= rim+o.lean*(int64(geom.Abs(run.X)+geom.Abs(run.Y))+radius+1)+o.slack*facingLength &&
		geom.Dot(o.onward, run) >= -rim-o.near*(facingLength+1)
}

func (o *outlook) showsBend(c *bend) bool {
	if o.horizon != nil {
		return o.horizon.Shows(geom.BoxOf(c.centre).Grow(c.radius))
	}
	return o.showsCircle(c.centre, int64(c.radius)+2)
}

func (o *outlook) showsPoint(p game.Point) bool {
	if o.horizon != nil {
		return o.horizon.ShowsPoint(p)
	}
	run := p.Sub(o.from.at)
	return geom.Dot(o.onward, run) >= 0 || geom.Dot(run, run) <= o.near*o.near
}
