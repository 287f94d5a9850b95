package classic

import (
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// clearance is how far a model may be put from the spot that it wanted. A big unit needs more.
func clearance(f table.Footprint) game.Length {
	return game.SquareSize + game.Length(len(f))*f[len(f)-1].Clearance()/4
}

// coherent reports whether the bodies are one connected group.
func (b battle) coherent(f table.Footprint) bool {
	f = slices.Clone(f)
	linked := min(len(f), 1)
	for i := 0; i < linked; i++ {
		for j := linked; j < len(f); j++ {
			if b.linked(f[i], f[j]) {
				f[linked], f[j] = f[j], f[linked]
				linked++
			}
		}
	}
	return linked == len(f)
}

func (b battle) linked(one, other table.Body) bool { return one.Within(other, b.v.Coherency) }

// joinsUp reports whether a body would be linked to those placed before it.
func (b battle) joinsUp(body table.Body, placed table.Footprint) bool {
	return len(placed) == 0 || slices.ContainsFunc(placed, func(other table.Body) bool { return b.linked(body, other) })
}

func standingAt(f table.Footprint, spots []game.Point) table.Footprint {
	f = slices.Clone(f)
	for i := range f {
		f[i].At = spots[i]
	}
	return f
}

// settle finds every member a spot and a path, for the unit's centre to come by the given way.
// A unit that would end split draws in towards its centre.
func (m *movePlan) settle(way table.Path, allowance game.Length) *game.Refusal {
	way = slices.Compact(way)
	facing := m.facingAfter(way)
	if m.restsEasy(way, facing) {
		m.paths, m.facing = m.leads(way), facing
		return nil
	}
	shape := m.shape
	shape.Facing = facing
	layout, refusal := m.Lay(m.id, way.End(), shape)
	if refusal != nil {
		return refusal
	}
	leads := m.leads(way)
	const parts = 3
	for part := int64(parts); part >= 0; part-- {
		spots, stuck := m.place(layout, leads, allowance-m.spent, facing)
		if spots == nil {
			return m.explain(layout, leads, stuck, allowance)
		}
		contactMove := part == 0 && len(way) == 1 && m.spent == 0 && !m.coherent(m.from)
		if contactMove || m.coherent(standingAt(m.from, spots)) {
			m.paths, m.facing = m.routes(leads, spots), facing
			return nil
		}
		if len(layout.Fixed) > 0 || part == 0 {
			break
		}
		for i, spot := range layout.Wanted {
			layout.Wanted[i] = way.End().Add(geom.Part(spot.Sub(way.End()), part-1, part))
		}
	}
	return m.wouldSplit(m.id)
}

func (b battle) wouldSplit(id game.UnitID) *game.Refusal {
	return rules.Refuse("coherency", "%s would end split: its models must form one group, with links of at most %v.", b.Name(id), b.v.Coherency).
		WithLimit(b.v.Coherency)
}

func (m *movePlan) facingAfter(way table.Path) game.Bearing {
	switch {
	case m.turned:
		return m.shape.Facing
	case len(way) > 1:
		return geom.BearingTo(way[len(way)-2], way.End())
	default:
		return m.Table.Unit(m.id).Facing
	}
}

// restsEasy reports whether the order leaves every body just as it is.
func (m *movePlan) restsEasy(way table.Path, facing game.Bearing) bool {
	return len(way) == 1 && m.shape.Formation == "" && len(m.shape.Models) == 0 && m.coherent(m.from) &&
		(!m.isVehicle(m.id) || facing == m.Table.Unit(m.id).Facing)
}

// leads gives each member's path through the waypoints that lie on the way. It passes each
// abreast of its comrades where there is room.
func (m *movePlan) leads(way table.Path) []table.Path {
	leads, centre := make([]table.Path, len(m.from)), m.from.Centre()
	for i, body := range m.from {
		leads[i] = table.Path{body.At}
		for _, stop := range m.via {
			if !slices.Contains(way[1:], stop) {
				break
			}
			abreast := stop.Add(body.At.Sub(centre))
			if m.routers.of(body).Stands(abreast) {
				stop = abreast
			}
			next, _ := m.routers.of(body).Approach(leads[i].End(), stop) // With one stop there is always a path.
			leads[i] = append(leads[i], next[1:]...)
		}
	}
	return leads
}

func (m *movePlan) place(layout rules.Layout, leads []table.Path, allowance game.Length, facing game.Bearing) (spots []game.Point, stuck int) {
	wanted := slices.Clone(layout.Wanted)
	for i, body := range m.from {
		router, left := m.routers.of(body), allowance-leads[i].Length()
		if left < 0 {
			return nil, i
		}
		if !slices.Contains(layout.Fixed, i) {
			wanted[i] = attainable(router, leads[i].End(), wanted[i], left)
		}
	}
	return m.facingTable(m.id, facing).Place(table.Placement{
		Unit: m.id, Wanted: wanted, Fixed: layout.Fixed, EnemyGap: m.enemyGap, Search: clearance(m.from),
		PreferCover: m.Table.CoverAt(geom.Mean(layout.Wanted)) > 0 && !m.isVehicle(m.id),
		Allows: func(i int, body table.Body, _ table.Footprint) bool {
			return m.routers.of(body).Reaches(leads[i].End(), body.At, allowance-leads[i].Length())
		},
	})
}

// attainable gives want if a model can get there or nearly, and otherwise as far as it gets along its own path.
func attainable(router *table.Router, from, want game.Point, allowance game.Length) game.Point {
	open, near := table.Nearest(want, giveWay, router.Stands)
	if near && router.Reaches(from, open, allowance+giveWay) {
		return want
	}
	for line := (table.Path{from, want}); !near; near = open == from || router.Stands(open) {
		line = line.Cut(line.Length() - stepBack)
		open = line.End()
	}
	return router.Toward(from, open, allowance)
}

// facingTable gives the table as it would be with a vehicle turned.
func (b battle) facingTable(id game.UnitID, facing game.Bearing) *table.Table {
	if !b.isVehicle(id) {
		return &b.Table
	}
	turned := b.Table.Clone()
	turned.Face(id, facing)
	return &turned
}

func (m *movePlan) routes(leads []table.Path, spots []game.Point) []table.Path {
	for i, body := range m.from {
		leads[i] = onward(m.routers.of(body), leads[i], spots[i])
	}
	return leads
}

// onward continues a path to a spot that is known to be in reach.
func onward(router *table.Router, lead table.Path, spot game.Point) table.Path {
	rest, _ := router.Route(lead.End(), spot)
	return slices.Compact(slices.Concat(lead, rest, table.Path{spot}))
}

func (m *movePlan) explain(layout rules.Layout, leads []table.Path, stuck int, allowance game.Length) *game.Refusal {
	rest, found := m.routers.of(m.from[stuck]).Route(leads[stuck].End(), layout.Wanted[stuck])
	if length := m.spent + leads[stuck].Length() + rest.Length(); found && length > allowance {
		return rules.Refuse(m.rule, "%s %s up to %v, and the path of its model %d is %s.",
			m.Name(m.id), m.verb, allowance, m.Table.Members(m.id)[stuck].Index+1, length.Against(allowance)).WithDistance(length, allowance)
	}
	return m.NoRoom(m.id, layout, stuck, fmt.Sprintf("on open table, clear of other models and %v from enemies", m.enemyGap))
}
