package blossom

import "slices"

func (g *graph) setTop(x, top int) {
	g.nodes[x].top = top
	for _, petal := range g.nodes[x].petals {
		g.setTop(petal, top)
	}
}

// evenPlace gives a petal's place in its cycle, first reversing the cycle if that makes it even.
func (g *graph) evenPlace(b, petal int) int {
	petals := g.nodes[b].petals
	place := slices.Index(petals, petal)
	if place%2 == 0 {
		return place
	}
	slices.Reverse(petals[1:])
	return len(petals) - place
}

// match makes v the mate of u. A blossom is rematched inside, about its new base.
func (g *graph) match(u, v int) {
	e, n := g.edges[u][v], &g.nodes[u]
	n.mate = int(e.to)
	if u <= g.vertices {
		return
	}
	base := n.petalOf[e.from]
	place := g.evenPlace(u, base)
	for i := range place {
		g.match(n.petals[i], n.petals[i^1])
	}
	g.match(base, v)
	n.petals = slices.Concat(n.petals[place:], n.petals[:place])
}

// climb lists the nodes from x up to base, leaving base out. The inner ones become outer.
func (g *graph) climb(x, base int) (path []int) {
	for x != base {
		mate := g.top(g.nodes[x].mate)
		path = append(path, x, mate)
		g.enqueue(mate)
		x = g.top(g.nodes[mate].parent)
	}
	return path
}

// contract makes one node of the odd cycle that an edge from u to v closes.
func (g *graph) contract(u, base, v int) {
	b := g.vertices + 1
	for b <= g.last && g.top(b) != none {
		b++
	}
	g.last = max(g.last, b)

	down := g.climb(u, base)
	slices.Reverse(down)
	n := &g.nodes[b]
	n.dual, n.parity, n.mate = 0, outer, g.nodes[base].mate
	n.petals = slices.Concat([]int{base}, down, g.climb(v, base))
	g.setTop(b, b)

	clear(n.petalOf)
	for x := 1; x <= g.last; x++ {
		g.edges[b][x], g.edges[x][b] = edge{}, edge{}
	}
	for _, petal := range n.petals {
		for x := 1; x <= g.last; x++ {
			e, best := g.edges[petal][x], g.edges[b][x]
			if e.weight > 0 && (best.weight == 0 || g.slack(e) < g.slack(best)) {
				g.edges[b][x], g.edges[x][b] = e, g.edges[x][petal]
			}
		}
		for vertex, holder := range g.nodes[petal].petalOf {
			if holder != none {
				n.petalOf[vertex] = petal
			}
		}
	}
	g.findNearest(b)
}

// expand opens an inner blossom. The even path through it stays in the tree.
func (g *graph) expand(b int) {
	n := &g.nodes[b]
	for _, petal := range n.petals {
		g.setTop(petal, petal)
	}
	entry := n.petalOf[g.edges[b][n.parent].from]
	place := g.evenPlace(b, entry)
	for i := 0; i < place; i += 2 {
		in, out := n.petals[i], n.petals[i+1]
		g.nodes[in].parent, g.nodes[in].parity, g.nodes[in].nearest = int(g.edges[out][in].from), inner, none
		g.nodes[out].parity = outer
		g.findNearest(out)
		g.enqueue(out)
	}
	g.nodes[entry].parent, g.nodes[entry].parity = n.parent, inner
	for _, petal := range n.petals[place+1:] {
		g.nodes[petal].parity = unreached
		g.findNearest(petal)
	}
	n.top = none
}
