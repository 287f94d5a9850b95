// Package blossom finds a maximum-weight matching in a general graph, by
// Edmonds' primal-dual method in its O(n³) form for dense graphs. It uses whole
// numbers alone, so every machine finds the same matching.
package blossom

import "math"

// Unmatched is the mate of a vertex that has none.
const Unmatched = -1

// Match gives the mate of each of n vertices. It asks for each pair's weight
// once, with a < b. A weight is below 2⁶⁰, and 0 means that there is no edge.
func Match(n int, weight func(a, b int) int64) []int {
	g := newGraph(n, weight)
	for grew := true; grew; {
		grew = g.augmentOnce()
	}
	mates := make([]int, n)
	for v := range mates {
		mates[v] = g.nodes[v+1].mate - 1
	}
	return mates
}

// Nodes count from 1, vertices before blossoms, so that 0 can mean no node.
const none = 0

// parity is a node's place in the forest of alternating paths.
type parity int8

const (
	unreached parity = iota
	outer
	inner
)

// edge joins two vertices. Between blossoms, it is the tightest that does.
type edge struct {
	from, to int32
	weight   int64
}

type node struct {
	dual int64
	// mate and parent are the vertices across the node's matched edge and its edge towards the root.
	mate, parent int
	// nearest is the outer vertex with the least slack to this node.
	nearest int
	// top is the outermost blossom that holds the node, or the node itself.
	top     int
	parity  parity
	visited int
	// petals is a blossom's cycle, base first, and petalOf says which of them holds each vertex.
	petals  []int
	petalOf []int
}

type graph struct {
	vertices, last int
	nodes          []node
	edges          [][]edge
	queue          []int
	visit          int
}

func newGraph(n int, weight func(a, b int) int64) *graph {
	g := &graph{vertices: n, last: n, nodes: make([]node, 2*n+1), edges: make([][]edge, 2*n+1)}
	for x := range g.nodes {
		g.edges[x] = make([]edge, 2*n+1)
		g.nodes[x].petalOf = make([]int, n+1)
	}
	var heaviest int64
	for a := 1; a <= n; a++ {
		for b := a + 1; b <= n; b++ {
			w := weight(a-1, b-1)
			g.edges[a][b], g.edges[b][a] = edge{int32(a), int32(b), w}, edge{int32(b), int32(a), w}
			heaviest = max(heaviest, w)
		}
	}
	for v := 1; v <= n; v++ {
		g.nodes[v].top, g.nodes[v].petalOf[v], g.nodes[v].dual = v, v, heaviest
	}
	return g
}

func (g *graph) top(x int) int { return g.nodes[x].top }

// slack doubles the weight, which keeps every dual whole.
func (g *graph) slack(e edge) int64 {
	return g.nodes[e.from].dual + g.nodes[e.to].dual - 2*e.weight
}

func (g *graph) offer(v, x int) {
	if best := g.nodes[x].nearest; best == none || g.slack(g.edges[v][x]) < g.slack(g.edges[best][x]) {
		g.nodes[x].nearest = v
	}
}

func (g *graph) findNearest(x int) {
	g.nodes[x].nearest = none
	for v := 1; v <= g.vertices; v++ {
		if g.edges[v][x].weight > 0 && g.top(v) != x && g.nodes[g.top(v)].parity == outer {
			g.offer(v, x)
		}
	}
}

func (g *graph) enqueue(x int) {
	if x <= g.vertices {
		g.queue = append(g.queue, x)
	}
	for _, petal := range g.nodes[x].petals {
		g.enqueue(petal)
	}
}

// augmentOnce adds one edge to the matching, if that makes it heavier.
func (g *graph) augmentOnce() bool {
	g.queue = nil
	for x := 1; x <= g.last; x++ {
		n := &g.nodes[x]
		n.parity, n.nearest = unreached, none
		if n.top == x && n.mate == none {
			n.parent, n.parity = none, outer
			g.enqueue(x)
		}
	}
	if len(g.queue) == 0 {
		return false
	}
	for !g.scanQueue() {
		if !g.adjustDuals() {
			return false
		}
		if g.followNewlyTight() {
			break
		}
		for b := g.vertices + 1; b <= g.last; b++ {
			if n := &g.nodes[b]; n.top == b && n.parity == inner && n.dual == 0 {
				g.expand(b)
			}
		}
	}
	return true
}

func (g *graph) scanQueue() (augmented bool) {
	for len(g.queue) > 0 {
		u := g.queue[0]
		g.queue = g.queue[1:]
		for v, e := range g.edges[u][:g.vertices+1] {
			switch {
			case e.weight == 0 || g.top(u) == g.top(v):
			case g.slack(e) > 0:
				g.offer(u, g.top(v))
			case g.follow(e):
				return true
			}
		}
	}
	return false
}

func (g *graph) followNewlyTight() (augmented bool) {
	for x := 1; x <= g.last; x++ {
		v := g.nodes[x].nearest
		if g.top(x) == x && v != none && g.top(v) != x && g.slack(g.edges[v][x]) == 0 && g.follow(g.edges[v][x]) {
			return true
		}
	}
	return false
}

// largestStep is how far the duals can move before an edge tightens or a blossom must open.
func (g *graph) largestStep() int64 {
	step := int64(math.MaxInt64)
	for x := 1; x <= g.last; x++ {
		switch n := &g.nodes[x]; {
		case n.top != x:
		case n.parity == inner && x > g.vertices:
			step = min(step, n.dual/2)
		case n.parity == unreached && n.nearest != none:
			step = min(step, g.slack(g.edges[n.nearest][x]))
		case n.parity == outer && n.nearest != none:
			step = min(step, g.slack(g.edges[n.nearest][x])/2)
		}
	}
	return step
}

// adjustDuals reports false when the matching is already the heaviest.
func (g *graph) adjustDuals() bool {
	step := g.largestStep()
	for v := 1; v <= g.vertices; v++ {
		if g.nodes[g.top(v)].parity == outer && g.nodes[v].dual <= step {
			return false
		}
	}
	change := [...]int64{outer: -step, inner: step}
	for x := 1; x <= g.last; x++ {
		if n := &g.nodes[x]; x <= g.vertices {
			n.dual += change[g.nodes[n.top].parity]
		} else if n.top == x {
			n.dual -= 2 * change[n.parity]
		}
	}
	return true
}

// follow takes a tight edge from an outer vertex: it grows a tree, closes a blossom or joins two trees.
func (g *graph) follow(e edge) (augmented bool) {
	u, v := g.top(int(e.from)), g.top(int(e.to))
	switch far := &g.nodes[v]; far.parity {
	case unreached:
		mate := g.top(far.mate)
		far.parent, far.parity, far.nearest = int(e.from), inner, none
		g.nodes[mate].parity, g.nodes[mate].nearest = outer, none
		g.enqueue(mate)
	case outer:
		base := g.commonAncestor(u, v)
		if base == none {
			g.flipToRoot(u, v)
			g.flipToRoot(v, u)
			return true
		}
		g.contract(u, base, v)
	}
	return false
}

func (g *graph) commonAncestor(u, v int) int {
	for g.visit++; u != none || v != none; u, v = v, u {
		if u == none {
			continue
		}
		if g.nodes[u].visited == g.visit {
			return u
		}
		g.nodes[u].visited = g.visit
		u = g.top(g.nodes[g.top(g.nodes[u].mate)].parent)
	}
	return none
}

// flipToRoot matches u to v, and swaps matched and unmatched edges from u up to its root.
func (g *graph) flipToRoot(u, v int) {
	for {
		above := g.top(g.nodes[u].mate)
		g.match(u, v)
		if above == none {
			return
		}
		u, v = g.top(g.nodes[above].parent), above
		g.match(v, u)
	}
}
