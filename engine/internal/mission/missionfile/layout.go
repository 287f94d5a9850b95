package missionfile

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/internal/yamlfile"
)

// leastRoom is the radius of the circle that a zone must hold.
const leastRoom = game.SquareSize / 2

// UnfitError says why a mission cannot be set out on a table.
type UnfitError struct {
	source      yamlfile.Source
	why, advice string
}

func (e UnfitError) Error() string { return e.why }

// InFile words the error for whoever wrote the mission.
func (e UnfitError) InFile() error {
	return e.source.Problemf("%s. %s", rules.Capital(e.why), e.advice)
}

func (m *mission) Zone(s *rules.State, side game.Side) rules.Zone {
	switch {
	case m.Zones != nil:
		return *m.Zones.Of(side)
	case m.file.Deployment.Layout == roster.ShortEdges:
		return s.Strip((rules.LongEdge(side)+game.East)%360, m.file.Deployment.Depth)
	}
	return s.Strip(rules.LongEdge(side), m.file.Deployment.Depth)
}

func (m *mission) Lay(s *rules.State) error {
	if d := m.file.Deployment; d.Layout != "" {
		least := 2*d.Depth + 2*m.file.ControlRange
		// Only house values hold a mission to a width that its zones do not need.
		tight := m.Zone(s, game.Red).Across < least
		if both := d.Layout == roster.Quarters || m.Values != nil; tight || both && min(s.Table.Width, s.Table.Depth) < least {
			way := "between the sides' edges"
			if both {
				way = "each way"
			}
			why := fmt.Sprintf("the table is %v wide and %v deep, and %s needs at least %v %s", s.Table.Width, s.Table.Depth, m.file.Name, least, way)
			return UnfitError{d.Source, why, "Lower zone_depth or control_range."}
		}
	}
	if err := cmp.Or(m.layZones(s), m.layMarkers(s)); err != nil {
		return err
	}
	return m.checkWays(s)
}

func (m *mission) layMarkers(s *rules.State) error {
	for _, k := range m.file.Markers {
		at := k.At.On(&s.Table.Map)
		if at.X > s.Table.Width || at.Y > s.Table.Depth {
			return UnfitError{k.Source, fmt.Sprintf("marker %s, at %v, is off the %v by %v table", k.ID, at, s.Table.Width, s.Table.Depth), useShares}
		}
		if i := slices.IndexFunc(m.Markers, func(other marker) bool { return other.At == at }); i >= 0 {
			return UnfitError{k.Source, fmt.Sprintf("markers %s and %s are on the same point", m.Markers[i].ID, k.ID), "Move one, or remove it."}
		}
		m.Markers = append(m.Markers, marker{ID: k.ID, At: at, Carried: k.Carried})
	}
	return nil
}

const useShares = "Shares of the table, such as 50%, fit every size."

// layZones works out the zones that are polygons.
func (m *mission) layZones(s *rules.State) error {
	d := m.file.Deployment
	if d.Layout == roster.LongEdges || d.Layout == roster.ShortEdges {
		return nil
	}
	unfit := func(advice, format string, args ...any) error {
		return UnfitError{d.Source, fmt.Sprintf(format, args...) + fmt.Sprintf(" on a %v by %v table", s.Table.Width, s.Table.Depth), advice}
	}
	var zones game.PerSide[rules.Zone]
	for _, side := range rules.Sides {
		polygon := m.outline(&s.Table.Map, side)
		if i := slices.IndexFunc(polygon, func(p game.Point) bool { return min(p.X, p.Y) < 0 || p.X > s.Table.Width || p.Y > s.Table.Depth }); i >= 0 {
			return unfit(useShares, "the corner %v of %s's zone does not lie", polygon[i], side)
		}
		if _, tangled := roster.Tangle(polygon); tangled || len(polygon) < 3 {
			return unfit("List its corners in order round the outline.", "%s's zone crosses itself or is flat", side)
		}
		zone := s.Enclosure(side, polygon)
		if d.Layout == roster.Quarters {
			zone.Edge, zone.Depth = s.Edge(rules.LongEdge(side)), s.Table.Depth/2
		}
		if !zone.Holds(table.Body{At: zone.Middle, Radius: leastRoom}) {
			return unfit(fmt.Sprintf("Make it at least %v across.", 2*leastRoom), "%s's zone is too narrow to deploy in", side)
		}
		*zones.Of(side) = zone
	}
	if overlap(zones.Red, zones.Blue) || overlap(zones.Blue, zones.Red) {
		return unfit("Draw them apart.", "the two zones overlap")
	}
	m.Zones = &zones
	return nil
}

func overlap(a, b rules.Zone) bool {
	for from, to := range geom.Edges(a.Polygon) {
		if geom.Crosses(b.Polygon, from, to) {
			return true
		}
	}
	return geom.Contains(b.Polygon, a.Middle)
}

func (m *mission) outline(ground *game.Map, side game.Side) (polygon []game.Point) {
	if m.file.Deployment.Layout == roster.Quarters {
		return quarter(ground, side, m.file.Deployment.Depth)
	}
	for _, corner := range *m.file.Deployment.Polygons.Of(side) {
		polygon = append(polygon, corner.On(ground))
	}
	return slices.Compact(polygon)
}

// quarter is Red's south-west or Blue's north-east quarter of the table, less a circle about its centre.
func quarter(ground *game.Map, side game.Side, radius game.Length) []game.Point {
	const arcStep = 10
	centre := game.Point{X: ground.Width / 2, Y: ground.Depth / 2}
	polygon := []game.Point{{Y: centre.Y}, {}, {X: centre.X}}
	for bearing := game.South; bearing <= game.West; bearing += arcStep {
		polygon = append(polygon, centre.Add(geom.Step(bearing, radius)))
	}
	if side == game.Blue {
		for i, p := range polygon {
			polygon[i] = game.Point{X: ground.Width, Y: ground.Depth}.Sub(p)
		}
	}
	return polygon
}

// checkWays refuses a table on which a side can get to no marker.
func (m *mission) checkWays(s *rules.State) error {
	router := s.Table.Router(table.Walker{Radius: table.StandardRadius})
	for _, side := range rules.Sides {
		zone := m.Zone(s, side)
		front := zone.Line(zone.Depth)
		if zone.Polygon != nil {
			front = zone.Line(zone.Away(zone.Middle))
		}
		if len(m.Markers) > 0 && !slices.ContainsFunc(m.Markers, func(k marker) bool {
			at, found := table.Nearest(k.At, m.file.ControlRange, router.Stands)
			return found && router.ReachesLine(at, front)
		}) {
			return fmt.Errorf("impassable terrain leaves %s no way across to any marker", side)
		}
	}
	return nil
}
