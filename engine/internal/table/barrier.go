package table

import (
	"math"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// ring is a regular polygon that stands for a circle. Flat sides face north, east, south and west.
type ring struct {
	// sides is a power of two.
	sides int
	// cos and sin, in ten-thousandths, are of half the angle that a side spans.
	cos, sin int64
	// facings are the directions of its corners, each facingLength long.
	facings []game.Point
	// headings are the same directions, at full length.
	headings []game.Point
}

const facingLength = 10000

var (
	fineRing = newRing(32, 9951, 981)
	// coarseRing serves circles too small for the difference to matter.
	coarseRing = newRing(8, 9238, 3827)
)

func newRing(sides int, cos, sin int64) *ring {
	g := &ring{sides: sides, cos: cos, sin: sin}
	for i := range sides {
		g.facings, g.headings = append(g.facings, g.angle(i).Out(facingLength)), append(g.headings, g.angle(i).Heading())
	}
	return g
}

func (g *ring) halfSide() geom.Angle { return geom.FullTurn / geom.Angle(2*g.sides) }

func (g *ring) angle(corner int) geom.Angle { return geom.Angle(2*corner+1) * g.halfSide() }

// around is the distance to the corners of the ring drawn round a circle.
func (g *ring) around(radius game.Length) game.Length {
	return radius*facingLength/game.Length(g.cos) + 2
}

// leeway is how much wider than it must a path swings round a barrier, so that rounding keeps it legal.
const leeway = 2

// barrier is ground that a walker's centre must keep out of: all that is nearer than keep to a polygon or point.
type barrier struct {
	core []game.Point
	keep geom.Span
	// reach is keep rounded up.
	reach game.Length
	box   geom.Box
	// lifted is set on a barrier that the walker starts right inside, and so may leave.
	lifted bool
	// bends are made when a path first comes near.
	bends []bend
}

// bend is a barrier's rounded corner, or the whole of a round one.
type bend struct {
	centre game.Point
	ring   *ring
	// reach is the true circle's radius, and radius that of the ring's corners.
	reach, radius game.Length
	// outer has a bit for each of the ring's corners that lies on the barrier's outline.
	outer uint32
	// blocked has one for each at which the walker has been found unable to stand.
	blocked uint32
	nodes   []*node
}

func newBarrier(core []game.Point, reach game.Length) barrier {
	return barrier{core: core, keep: geom.SpanOf(reach), reach: reach, box: geom.BoxOf(core...).Grow(reach)}
}

// blocks reports whether the segment enters the barrier, or comes nearer to it than margin.
func (b *barrier) blocks(l leg, margin game.Length) bool {
	keep := b.keep
	if margin > 0 {
		keep = geom.SpanOf(b.reach + margin)
	}
	return !b.lifted && geom.Nearer(b.core, l.from, l.to, keep)
}

// yield shrinks the barrier until p is on its edge.
func (b *barrier) yield(p game.Point) {
	b.keep = geom.ToPolygon(b.core, p, p)
	b.reach = b.keep.Ceil()
	b.lifted = b.blocks(leg{p, p}, 0)
}

func ringFor(reach game.Length) *ring {
	if reach < game.Inch/20 {
		return coarseRing
	}
	return fineRing
}

// swing is how far from a barrier's core a path round it may go.
func swing(reach game.Length) game.Length { return ringFor(reach).around(reach + leeway) }

func (b *barrier) swingBox() geom.Box { return b.box.Grow(swing(b.reach) - b.reach) }

// clockwise gives the core's distinct corners, with the outside on their left.
func (b *barrier) clockwise() []game.Point {
	corners := slices.Compact(slices.Clone(b.core))
	if last := len(corners) - 1; last > 0 && corners[0] == corners[last] {
		corners = corners[:last]
	}
	if !geom.Clockwise(corners) {
		slices.Reverse(corners)
	}
	return corners
}

func (b *barrier) corners() []bend {
	if b.bends != nil || b.lifted {
		return b.bends
	}
	g := ringFor(b.reach)
	if len(b.core) == 1 {
		b.bends = []bend{{centre: b.core[0], ring: g, reach: b.reach, radius: swing(b.reach), outer: math.MaxUint32 >> (32 - g.sides)}}
		return b.bends
	}
	corners := b.clockwise()
	b.bends = make([]bend, 0, len(corners))
	for i, at := range corners {
		back, on := corners[(i+len(corners)-1)%len(corners)].Sub(at), corners[(i+1)%len(corners)].Sub(at)
		if geom.Cross(back, on) < 0 {
			continue
		}
		// A ring's corner is outer unless it leans over one of the two edges by more than half a side.
		overBack, overOn := g.sin*(geom.Root(geom.Dot(back, back))+1), g.sin*(geom.Root(geom.Dot(on, on))+1)
		c := bend{centre: at, ring: g, reach: b.reach, radius: swing(b.reach)}
		for k, facing := range g.facings {
			if geom.Dot(facing, back) <= overBack && geom.Dot(facing, on) <= overOn {
				c.outer |= 1 << k
			}
		}
		b.bends = append(b.bends, c)
	}
	return b.bends
}

func (c *bend) isOuter(corner int) bool { return c.outer>>(corner&(c.ring.sides-1))&1 == 1 }

func (c *bend) at(corner int) game.Point {
	return c.centre.Add(geom.Out(c.ring.headings[corner&(c.ring.sides-1)], c.radius))
}

// slack is how far inside the ring a legal point may be, with some to spare for rounding.
func (c *bend) slack() int64 {
	return int64(c.radius)*(facingLength-c.ring.cos)/facingLength + 3*leeway
}

// grazes reports whether a line of that run and length, through one of the ring's corners, stays outside the ring.
// Only such a line can be part of a shortest path.
func (c *bend) grazes(corner int, run game.Point, length int64) bool {
	lean := geom.Dot(c.ring.facings[corner], run)
	return max(lean, -lean) <= (c.ring.sin+1)*length+c.slack()*facingLength
}

// outline appends the segments that run just outside the barrier and meet the window.
func (b *barrier) outline(window geom.Box, into []leg) []leg {
	if b.lifted {
		return into
	}
	add := func(from, to game.Point) {
		if window.Meets(geom.BoxOf(from, to)) {
			into = append(into, leg{from, to})
		}
	}
	for _, c := range b.corners() {
		for k := range c.ring.sides {
			if c.isOuter(k) || c.isOuter(k+1) {
				add(c.at(k), c.at(k+1))
			}
		}
	}
	if len(b.core) > 1 {
		for from, to := range geom.Edges(b.clockwise()) {
			out := geom.Scale(geom.Right(from.Sub(to)), b.reach+leeway+1)
			add(from.Add(out), to.Add(out))
		}
	}
	return into
}
