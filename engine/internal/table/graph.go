package table

import (
	"math/bits"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// fine is the number of parts into which the search divides a thousandth of an inch.
const fine = 64

func fineLength(a, b game.Point) int64 { return geom.Root(geom.Squared(a, b) * fine * fine) }

// node is a point at which a path may turn.
type node struct {
	at game.Point
	// bend and corner say which corner of which ring it is. A path's own ends have no bend.
	bend   *bend
	corner int
	// blocked is set if the walker cannot stand here.
	blocked bool
	// onwards is nil until a plain search first leaves the node.
	onwards *[ways]onwards
	// cost and previous hold for the search numbered reached.
	reached  int
	cost     int64
	previous *node
}

// onwards is the links from a node in one way round its bend, as far as has been looked.
type onwards struct {
	links  []link
	looked game.Length
}

// way is a direction of travel round a bend.
type way int

const (
	eitherWay way = iota
	clockwise
	anticlockwise
	ways
)

// link is a straight way to a node. Whether it is safe is found out only when a search wants it.
type link struct {
	to           *node
	length       int64
	tested, safe bool
}

// graph is the part of the visibility graph that searches have needed so far.
type graph struct {
	origin  *node
	horizon *geom.Horizon
	queue   queue
	// lazy is set during a lazy search.
	lazy     *lazySearch
	searches int
	// sight is how long a link the last search had use for.
	sight game.Length
	// exhausted is set if the last search reached all that can be reached from origin.
	exhausted bool
	// enclosed holds points that cannot be reached from origin.
	enclosed []game.Point
	// effort bounds the searches, and gaveUp is set by one that needed more.
	effort *effort
	gaveUp bool
	// nearest is the node that the last search reached nearest to its goal.
	nearest  *node
	vicinity vicinity
	// glimpsed holds every barrier in view of a node that a search has reached.
	glimpsed geom.Box
}

// grazes reports whether a shortest path could turn at the node on its way to or from p.
func (n *node) grazes(p game.Point, length int64) bool {
	return n.bend == nil || n.bend.grazes(n.corner, p.Sub(n.at), length/fine+1)
}

// onward is the way that a path from previous goes on: a shortest one never doubles back.
func (n *node) onward(previous *node) way {
	if n.bend == nil {
		return eitherWay
	}
	across := geom.Cross(n.bend.ring.facings[n.corner], n.at.Sub(previous.at))
	// A very short arrival says nothing sure about the way.
	unsure := 4 * n.bend.slack() * facingLength
	switch previous.bend {
	case n.bend:
		unsure = int64(geom.Distance(n.at, previous.at)) * facingLength * 3 / 4
	case nil:
		// A start between the circle and its ring may have to back out to the corner behind it.
		unsure += 2 * n.bend.ring.sin * int64(n.bend.radius)
	}
	switch {
	case max(across, -across) < unsure:
		return eitherWay
	case across < 0:
		return clockwise
	}
	return anticlockwise
}

func (g *ground) node(c *bend, corner int) *node {
	if c.nodes == nil {
		c.nodes = make([]*node, c.ring.sides)
	}
	if c.nodes[corner] == nil {
		n := &node{at: c.at(corner), bend: c, corner: corner}
		if !g.stands(n.at) {
			// Without its leeway the corner may yet fit a gap that is exactly as wide as the base.
			flush := geom.BoxOf(c.centre).Grow(c.reach).Clamp(n.at)
			n.blocked = flush == n.at || c.ring != fineRing || !g.stands(flush)
			n.at = flush
		}
		if c.nodes[corner] = n; n.blocked {
			c.blocked |= 1 << corner
		}
	}
	return c.nodes[corner]
}

// links lists the nodes that may come next after n on a shortest path. It may leave out those beyond sight.
func (g *ground) links(n *node, w way, sight game.Length) []link {
	if n.onwards == nil {
		n.onwards = new([ways]onwards)
	}
	known := &n.onwards[w]
	if known.looked >= sight {
		return known.links
	}
	g.lookFrom(n, w)
	if known.looked = sight; sight < far {
		g.horizon.Limit(sight)
	}
	reach := swing(g.radius)
	seen := make([]*barrier, 0, 32)
	g.terrain.tree.Outward(n.at, func(box geom.Box) bool { return g.horizon.Shows(box.Grow(reach)) }, func(i int) {
		if !g.terrain.pieces[i].Impassable {
			return
		}
		wall := g.wall(i)
		seen = append(seen, wall)
		wall.shade(g.horizon)
	})
	seen = g.bodiesInView(n.at, seen)
	links := make([]link, 0, 64)
	for _, b := range seen {
		if n.bend != nil || n == g.origin {
			g.glimpsed = g.glimpsed.Join(b.swingBox())
		}
		links = g.linksTo(b, n, &outlook{horizon: g.horizon}, links)
		g.effort.done += len(b.core) + outlineCost*max(len(b.core)-plainCorners, 0)
	}
	g.effort.done += lookCost + len(g.bodies)/8 + linkCost*len(links)
	known.links = append(make([]link, 0, len(links)), links...)
	return known.links
}

// Beyond this many times a bend's slack, what grazes lies within a degree of the ring's own sides.
const slacks = 64

// lookFrom sets the horizon to the directions in which a shortest path may leave the node.
func (g *ground) lookFrom(n *node, w way) {
	if g.horizon == nil {
		g.horizon = new(geom.Horizon)
	}
	if n.bend == nil {
		g.horizon.Reset(n.at, far)
		return
	}
	g.horizon.Reset(n.at, game.Length(slacks*n.bend.slack()))
	facing, half := n.bend.ring.angle(n.corner), n.bend.ring.halfSide()+geom.Degree
	if ahead := facing + geom.FullTurn/4; w != anticlockwise {
		g.horizon.Open(ahead-half, ahead+half)
	}
	if ahead := facing - geom.FullTurn/4; w != clockwise {
		g.horizon.Open(ahead-half, ahead+half)
	}
}

// shade hides what lies behind the barrier.
func (b *barrier) shade(h *geom.Horizon) {
	if b.lifted {
		return
	}
	for from, to := range geom.Edges(b.core) {
		h.Hide(from, to)
	}
}

// linksTo appends the links from n to the barrier's corners that the outlook shows.
func (g *ground) linksTo(b *barrier, n *node, ahead *outlook, links []link) []link {
	bends := b.corners()
	for i := range bends {
		c := &bends[i]
		if len(bends) > 1 && !ahead.showsBend(c) {
			continue
		}
		for corners := c.tangents(n.at); corners != 0; corners &= corners - 1 {
			corner := bits.TrailingZeros32(corners)
			at := c.at(corner)
			if !ahead.showsPoint(at) {
				continue
			}
			length := fineLength(n.at, at)
			if !n.grazes(at, length) || !c.grazes(corner, at.Sub(n.at), length/fine+1) {
				continue
			}
			if next := g.node(c, corner); !next.blocked && next.at != n.at {
				if next.at != at {
					length = fineLength(n.at, next.at)
				}
				links = append(links, link{to: next, length: length})
			}
		}
	}
	return links
}

// tangents has a bit for each corner, not known to be blocked, that a line from a point might graze.
func (c *bend) tangents(from game.Point) (corners uint32) {
	// A line that grazes a corner has the corner's facing about this far across it.
	run := from.Sub(c.centre)
	loose := (c.ring.sin+1)*(geom.Root(geom.Dot(run, run))+int64(c.radius)+3) + (c.slack()+2)*facingLength
	least, half := int64(c.radius)*facingLength-loose, c.ring.sides/2
	// The second half of the facings are the first half, reversed.
	for corner, facing := range c.ring.facings[:half] {
		lean := geom.Dot(facing, run)
		if uint64(lean-least) <= uint64(2*loose) {
			corners |= 1 << (corner & 31)
		}
		if uint64(-lean-least) <= uint64(2*loose) {
			corners |= 1 << ((corner + half) & 31)
		}
	}
	return corners & c.outer &^ c.blocked
}

func (g *ground) open(from *node, l *link) bool {
	if !l.tested {
		g.effort.done += testCost + len(g.bodies)/8
		l.tested, l.safe = true, g.safe(leg{from.at, l.to.at})
	}
	return l.safe
}
