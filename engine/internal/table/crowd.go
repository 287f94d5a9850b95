package table

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// fewBodies is how many bodies a walker may have to avoid before they are a crowd, among which paths are dear.
const fewBodies = 150

// indexBodies puts few bodies in sieves, and a crowd in a tree.
func (g *ground) indexBodies() {
	bodies := g.bodies
	if len(bodies) <= fewBodies {
		g.sieves = make([]geom.Sieve, (len(bodies)+geom.SieveSize-1)/geom.SieveSize)
		for nth := range g.sieves {
			held := bodies[nth*geom.SieveSize:]
			g.sieves[nth].Fill(min(len(held), geom.SieveSize), func(i int) geom.Box { return held[i].box })
		}
		return
	}
	boxes := make([]geom.Box, len(bodies))
	for i := range bodies {
		boxes[i] = bodies[i].swingBox()
	}
	g.crowd = geom.NewTree(boxes)
}

// bodyBlocks reports whether the leg comes within margin of any body's barrier.
func (g *ground) bodyBlocks(l leg, margin game.Length) bool {
	sweep := geom.Along(l.from, l.to, margin)
	if g.crowd != nil {
		return g.crowd.Any(sweep, func(i int) bool { return g.bodies[i].blocks(l, margin) })
	}
	for nth := range g.sieves {
		for i := range g.sieves[nth].Near(&sweep).All() {
			if b := &g.bodies[nth*geom.SieveSize+i]; sweep.Meets(b.box) && b.blocks(l, margin) {
				return true
			}
		}
	}
	return false
}

// bodiesInView appends the bodies that the horizon shows from eye. In a crowd, each hides those behind it.
func (g *ground) bodiesInView(eye game.Point, seen []*barrier) []*barrier {
	if g.crowd == nil {
		for i := range g.bodies {
			if b := &g.bodies[i]; g.horizon.Shows(b.swingBox()) {
				seen = append(seen, b)
			}
		}
		return seen
	}
	g.crowd.Outward(eye, g.horizon.Shows, func(i int) {
		b := &g.bodies[i]
		seen = append(seen, b)
		if centre, inside := b.core[0], b.reach-2*leeway; len(b.core) > 1 {
			b.shade(g.horizon)
		} else if !b.lifted && inside > 0 {
			across := geom.Scale(geom.Right(centre.Sub(eye)), inside)
			g.horizon.Hide(centre.Add(across), centre.Sub(across))
		}
	})
	return seen
}
