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
	// links are nil until a search first leaves the node.
	links []link
	// cost and previous hold for the search numbered reached.
	reached  int
	cost     int64
	previous *node
}

// link is a straight way to a node. Whether it is safe is found out only when a search wants it.
type link struct {
	to           *node
	length       int64
	tested, safe bool
}

// graph is the part of the visibility graph that searches have needed so far.
type graph struct {
	origin   *node
	horizon  *geom.Horizon
	queue    queue
	searches int
	// exhausted is set if the last search reached all that can be reached from origin.
	exhausted bool
}

// grazes reports whether a shortest path could turn at the node on its way to or from p.
func (n *node) grazes(p game.Point, length int64) bool {
	return n.bend == nil || n.bend.grazes(n.corner, p.Sub(n.at), length/fine+1)
}

func (g *ground) node(c *bend, corner int) *node {
	if c.nodes == nil {
		c.nodes = make([]*node, c.ring.sides)
	}
	if c.nodes[corner] == nil {
		n := &node{at: c.at(corner), bend: c, corner: corner}
		n.blocked = !g.stands(n.at)
		c.nodes[corner] = n
	}
	return c.nodes[corner]
}

// links lists the nodes that may come next after n on a shortest path.
func (g *ground) links(n *node) []link {
	if n.links != nil {
		return n.links
	}
	n.links = make([]link, 0, 8)
	g.lookFrom(n)
	reach := swing(g.radius)
	var seen []*barrier
	g.terrain.tree.Outward(n.at, func(box geom.Box) bool { return g.horizon.Shows(box.Grow(reach)) }, func(i int) {
		if !g.terrain.pieces[i].Impassable {
			return
		}
		wall := g.wall(i)
		seen = append(seen, wall)
		wall.shade(g.horizon)
	})
	for _, wall := range seen {
		g.linkTo(n, wall)
	}
	for i := range g.bodies {
		if b := &g.bodies[i]; g.horizon.Shows(b.box.Grow(swing(b.reach) - b.reach)) {
			g.linkTo(n, b)
		}
	}
	return n.links
}

// lookFrom sets the horizon to the directions in which a shortest path may leave the node.
func (g *ground) lookFrom(n *node) {
	if g.horizon == nil {
		g.horizon = new(geom.Horizon)
	}
	if n.bend == nil {
		g.horizon.Reset(n.at, far)
		return
	}
	// Beyond this many times the slack, what grazes lies within a degree of the ring's own sides.
	const slacks = 64
	g.horizon.Reset(n.at, game.Length(slacks*n.bend.slack()))
	facing, half := n.bend.ring.angle(n.corner), n.bend.ring.halfSide()+geom.Degree
	for _, side := range [...]geom.Angle{facing - geom.FullTurn/4, facing + geom.FullTurn/4} {
		g.horizon.Open(side-half, side+half)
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

func (g *ground) linkTo(n *node, b *barrier) {
	bends := b.corners()
	for i := range bends {
		c := &bends[i]
		if !g.horizon.Shows(geom.BoxOf(c.centre).Grow(c.radius)) {
			continue
		}
		// A line that grazes a corner has the corner's facing about this far across it.
		run := n.at.Sub(c.centre)
		loose := (c.ring.sin+1)*(geom.Root(geom.Dot(run, run))+int64(c.radius)+3) + (c.slack()+2)*facingLength
		for outer := c.outer; outer != 0; outer &= outer - 1 {
			corner := bits.TrailingZeros32(outer)
			if lean := geom.Dot(c.ring.facings[corner], run) - int64(c.radius)*facingLength; max(lean, -lean) > loose {
				continue
			}
			at := c.at(corner)
			length := fineLength(n.at, at)
			if length == 0 || !n.grazes(at, length) || !c.grazes(corner, at.Sub(n.at), length/fine+1) || !g.horizon.ShowsPoint(at) {
				continue
			}
			if next := g.node(c, corner); !next.blocked {
				n.links = append(n.links, link{to: next, length: length})
			}
		}
	}
}

func (g *ground) open(from *node, l *link) bool {
	if !l.tested {
		l.tested, l.safe = true, g.safe(leg{from.at, l.to.at})
	}
	return l.safe
}
