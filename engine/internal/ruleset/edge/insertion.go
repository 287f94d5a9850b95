package edge

import (
	"cmp"
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// insertionGap is how near an enemy a unit may not land.
const insertionGap = 6 * game.Inch

func (b battle) airborne(id game.UnitID) bool {
	return b.all(id, func(p *profile) bool { return p.AerialInsertion })
}

func (b battle) mayInsert(id game.UnitID) *game.Refusal {
	if b.airborne(id) {
		return nil
	}
	return rules.Refuse("aerial-insertion", "%s cannot arrive from the air: every model would need Aerial Insertion.", b.PartyName(id))
}

// insert brings a unit on by Aerial Insertion.
func (a *activation) insert(b battle, id game.UnitID) *game.Refusal {
	if refusal := cmp.Or(b.mayInsert(id), b.checkUndeclared(id)); refusal != nil {
		return refusal
	}
	return a.appearAt(b, id, b.findLanding, game.ActDeepStrike, "lands by Aerial Insertion")
}

func (b battle) findLanding(id game.UnitID, order game.Order) ([]game.Point, *game.Refusal) {
	side := b.Table.Unit(id).Side
	enemies := b.Table.Bodies(side.Other())
	open := &ground{
		allows: func(body table.Body) bool { return (table.Footprint{body}).Clear(enemies, insertionGap+1) },
		needs:  fmt.Sprintf("more than %v from every enemy", insertionGap),
		rule:   "aerial-insertion",
	}
	if !order.To.Given() || order.To.Kind == game.AtAuto {
		return b.appear(id, order, game.Point{X: b.Table.Width / 2, Y: b.Table.Depth / 2}, 2*coverSearch, open)
	}
	aim, refusal := b.Aim(order.To, b.Zone(side).Midpoint())
	if refusal == nil {
		refusal = b.OnTable(aim)
	}
	leader := table.Body{At: aim.Point, Radius: b.leader(id).Radius}
	switch {
	case refusal != nil:
		return nil, refusal
	case aim.Loose:
		return b.appear(id, order, aim.Point, 2*coverSearch, open)
	case open.allows(leader):
		return b.appear(id, order, aim.Point, leaderSearch, open)
	}
	gap := max(table.Footprint{leader}.Gap(enemies), 0)
	refusal = rules.Refuse(open.rule, "%s is %v from an enemy, and a unit must land more than %v away.", rules.Spot(aim.Point), gap, insertionGap).
		WithDistance(gap, insertionGap).At(aim.Point)
	return nil, b.offerNearest(refusal, "Land at the nearest place that will do", id, order, aim.Point, open)
}
