package table

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// ground is where one walker's centre may go, and what is known of the ways across it.
type ground struct {
	terrain *terrainIndex
	bounds  geom.Box
	radius  game.Length
	flies   bool
	bodies  []barrier
	// crowd indexes the bodies if they are many, and sieves if they are few.
	crowd  geom.Tree
	sieves []geom.Sieve
	// walls are the impassable pieces met so far, by their index.
	walls map[int]*barrier
	// eased is set if some wall has yielded.
	eased bool
	// plain keeps every search from being lazy, so that a test can compare the two.
	plain bool
	graph
}

func (g *ground) wall(i int) *barrier {
	if g.walls[i] == nil {
		if g.walls == nil {
			g.walls = map[int]*barrier{}
		}
		b := newBarrier(g.terrain.pieces[i].Polygon, g.radius)
		g.walls[i] = &b
	}
	return g.walls[i]
}

// barriers visits those that may reach into the window.
func (g *ground) barriers(window geom.Box, visit func(*barrier)) {
	for i := range g.bodies {
		if b := &g.bodies[i]; b.swingBox().Meets(window) {
			visit(b)
		}
	}
	g.terrain.tree.Each(geom.Over(window.Grow(swing(g.radius))), func(i int) {
		if g.terrain.pieces[i].Impassable {
			visit(g.wall(i))
		}
	})
}

// free reports exactly whether the leg stays at least margin outside every barrier.
func (g *ground) free(l leg, margin game.Length) bool {
	return !g.bodyBlocks(l, margin) && !g.terrain.any(impassable, geom.Along(l.from, l.to, g.radius+margin), func(i int) bool {
		if g.eased {
			return g.wall(i).blocks(l, margin)
		}
		return geom.Nearer(g.terrain.pieces[i].Polygon, l.from, l.to, geom.SpanOf(g.radius+margin))
	})
}

func (g *ground) stands(p game.Point) bool {
	return g.bounds.Holds(p) && g.free(leg{p, p}, 0) && (g.radius > 0 || !g.terrain.buried(p))
}

// legal reports exactly whether the walker may take a leg between points in bounds.
func (g *ground) legal(l leg) bool {
	return g.flies || g.free(l, 0) && (g.radius > 0 || l.from == l.to || !g.terrain.seam(l.from, l.to, g.bounds))
}

// safe reports whether the leg is legal, and so is every rounded point at which Cut may end it.
func (g *ground) safe(l leg) bool {
	return g.legal(l) && (g.flies || l.exact() || l.steps() < 2*legEnd || g.free(leg{l.at(legEnd), l.at(l.steps() - legEnd)}, 1))
}

// easedFor gives a copy of the ground on which the walker may stand at p: whatever it is too near there yields.
func (g *ground) easedFor(p game.Point) *ground {
	eased := &ground{
		terrain: g.terrain, bounds: g.bounds.Join(geom.BoxOf(p)),
		radius: g.radius, flies: g.flies, bodies: slices.Clone(g.bodies), crowd: g.crowd, sieves: g.sieves, plain: g.plain, eased: true,
	}
	eased.effort = g.effort
	for i := range eased.bodies {
		eased.bodies[i].bends = nil
	}
	eased.barriers(geom.BoxOf(p), func(b *barrier) {
		if b.blocks(leg{p, p}, 0) {
			b.yield(p)
		}
	})
	return eased
}

// elbowRoom gives a point beside p, or p itself, from which safe legs may leave at any angle.
func (g *ground) elbowRoom(p game.Point) game.Point {
	if g.free(leg{p, p}, leeway) {
		return p
	}
	for _, length := range [...]game.Length{leeway + 1, legEnd + 4} {
		for _, bearing := range [...]game.Bearing{0, 180, 270, 90, 315, 225, 45, 135} {
			q := p.Add(geom.Step(bearing, length))
			if g.bounds.Holds(q) && g.free(leg{q, q}, leeway) && g.legal(leg{p, q}) {
				return q
			}
		}
	}
	return p
}
