package edge

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// scoutGap is how far from the enemy a Scout must be to deploy outside its zone.
const scoutGap = 12 * game.Inch

func (b battle) scouts(id game.UnitID) bool {
	return b.all(id, func(p *profile) bool { return p.Scout })
}

// ownHalf is the half of the table along a side's edge.
func (b battle) ownHalf(side game.Side) rules.Zone {
	edge := b.Zone(side).Edge
	return rules.Zone{Edge: edge, Depth: edge.Across / 2}
}

// deploymentAim resolves the place that an order gives for setting a unit up.
func (b battle) deploymentAim(id game.UnitID, order game.Order) (game.Point, *game.Refusal) {
	side := b.Table.Unit(id).Side
	if !b.scouts(id) {
		return b.ZoneAim(side, order)
	}
	forward, refusal := b.AimInto(b.ownHalf(side), order)
	if at, outside := b.ZoneAim(side, order); refusal != nil && outside == nil {
		return at, nil
	}
	return forward, refusal
}

// deploymentGround is where a unit's bases may be set up.
func (b battle) deploymentGround(id game.UnitID) *ground {
	side := b.Table.Unit(id).Side
	zone := b.Zone(side)
	if !b.scouts(id) {
		return &ground{allows: zone.Holds, needs: "wholly " + zone.Words()}
	}
	half, theirs, enemies := b.ownHalf(side), b.Zone(side.Other()), b.Table.Bodies(side.Other())
	return &ground{
		allows: func(body table.Body) bool {
			return zone.Holds(body) || half.Holds(body) && !theirs.Holds(table.Body{At: body.At}) && (table.Footprint{body}).Clear(enemies, scoutGap)
		},
		needs: fmt.Sprintf("wholly %s, or else in your half, outside the enemy's zone and at least %v from every enemy", zone.Words(), scoutGap),
	}
}

// entryEdge is a reserve's own edge or, for a Scout, whichever of that and the two flanks is nearest to a point.
func (b battle) entryEdge(id game.UnitID, near game.Point) rules.Edge {
	home := b.Zone(b.Table.Unit(id).Side).Edge
	if !b.scouts(id) {
		return home
	}
	const quarter, whole = game.East, 4 * game.East
	edges := []rules.Edge{home, b.Edge((home.Home + quarter) % whole), b.Edge((home.Home + whole - quarter) % whole)}
	return slices.MinFunc(edges, func(x, y rules.Edge) int { return cmp.Compare(x.Away(near), y.Away(near)) })
}
