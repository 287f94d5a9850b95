package rules

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/table"
)

// Zone is where a side deploys, and the edge that it arrives by and falls back to.
type Zone struct {
	Edge
	// Depth is how far the zone reaches from the edge.
	Depth game.Length `json:"depth"`
	// Polygon is nil for a strip along the whole edge. Otherwise Middle is a point well inside it.
	Polygon []game.Point `json:"polygon,omitempty"`
	Middle  game.Point   `json:"middle"`
}

// Zone gives a side's own.
func (s *State) Zone(side game.Side) Zone { return s.Mission.Zone(s, side) }

// Strip gives the zone that runs the length of an edge.
func (s *State) Strip(home game.Bearing, depth game.Length) Zone {
	return Zone{Edge: s.Edge(home), Depth: depth}
}

// Enclosure gives the zone with an outline. Its edge is the nearest; of several, the one that it
// runs along farthest; and of those, the side's LongEdge.
func (s *State) Enclosure(side game.Side, polygon []game.Point) Zone {
	away := func(e Edge) func(a, b game.Point) int {
		return func(a, b game.Point) int { return cmp.Compare(e.Away(a), e.Away(b)) }
	}
	gap := func(e Edge) game.Length { return e.Away(slices.MinFunc(polygon, away(e))) }
	shared := func(e Edge) (length game.Length) {
		for a, b := range geom.Edges(polygon) {
			if e.Away(a) == gap(e) && e.Away(b) == gap(e) {
				length += geom.Distance(a, b)
			}
		}
		return length
	}
	edges := []Edge{s.Edge(LongEdge(side)), s.Edge(game.West), s.Edge(game.East), s.Edge(LongEdge(side.Other()))}
	edge := slices.MinFunc(edges, func(a, b Edge) int { return cmp.Or(cmp.Compare(gap(a), gap(b)), cmp.Compare(shared(b), shared(a))) })
	return Zone{edge, edge.Away(slices.MaxFunc(polygon, away(edge))), polygon, geom.Middle(polygon)}
}

// Outline gives the zone's corners.
func (z Zone) Outline() []game.Point {
	if z.Polygon != nil {
		return z.Polygon
	}
	corners := geom.BoxOf(z.Point(0, 0), z.Point(z.Length, z.Depth)).Corners()
	return corners[:]
}

// Holds reports whether a body lies wholly within the zone.
func (z Zone) Holds(body table.Body) bool {
	if body.Hull != (game.Hull{}) {
		return z.holdsHull(body.Outline())
	}
	if z.Polygon == nil {
		return z.Away(body.At)+body.Radius <= z.Depth
	}
	for a, b := range geom.Edges(z.Polygon) {
		if geom.ToSegment(body.At, a, b) < geom.SpanOf(body.Radius) {
			return false
		}
	}
	return geom.Contains(z.Polygon, body.At)
}

func (z Zone) holdsHull(corners []game.Point) bool {
	for a, b := range geom.Edges(z.Polygon) {
		if geom.Crosses(corners, a, b) {
			return false
		}
	}
	return !slices.ContainsFunc(corners, func(p game.Point) bool { return !z.Holds(table.Body{At: p}) })
}

// HoldsAll reports whether every body lies wholly within the zone.
func (z Zone) HoldsAll(bodies table.Footprint) bool {
	return !slices.ContainsFunc(bodies, func(body table.Body) bool { return !z.Holds(body) })
}

// Nearest gives the point of the zone nearest to p.
func (z Zone) Nearest(p game.Point) game.Point {
	if z.Holds(table.Body{At: p}) {
		return p
	}
	if z.Polygon == nil {
		return z.Line(z.Depth).Foot(p)
	}
	nearest := z.Polygon[0]
	for a, b := range geom.Edges(z.Polygon) {
		if foot := geom.Foot(p, a, b); geom.Squared(p, foot) < geom.Squared(p, nearest) {
			nearest = foot
		}
	}
	return nearest
}

// Inside gives a point near p that lies a margin inside the zone, or else the zone's middle.
func (z Zone) Inside(p game.Point, margin game.Length) game.Point {
	if z.Polygon == nil {
		return z.Point(z.Along(p), min(z.Away(p), z.Depth-margin))
	}
	const step = game.Inch / 2
	for p = z.Nearest(p); !z.Holds(table.Body{At: p, Radius: margin}); p = p.Add(geom.Scale(z.Middle.Sub(p), step)) {
		if geom.Within(p, z.Middle, step) {
			return z.Middle
		}
	}
	return p
}

// Front gives a point that lies back from the front of the zone, so far along its edge.
func (z Zone) Front(along, back game.Length) game.Point {
	return z.Inside(z.Point(along, z.Depth), back)
}

// Words says where a side may deploy, as in `within 12" of your edge`.
func (z Zone) Words() string {
	switch {
	case z.Polygon != nil:
		return "within your zone"
	case z.NorthSouth():
		return fmt.Sprintf("within %v of your edge, the %v", z.Depth, z.Home)
	}
	return fmt.Sprintf("within %v of your edge", z.Depth)
}
