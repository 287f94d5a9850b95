package edge

import (
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// coverSearch is how far from the middle of named terrain a striking unit's leader may be put.
const coverSearch = 8 * game.Inch

// strike brings a unit on by Shadow Strike.
func (a *activation) strike(b battle, id game.UnitID) *game.Refusal {
	if c := b.condition(id); !c.Withdrawn && !c.Declared {
		return rules.Refuse("shadow-strike-arrival", "%s neither left by Shadow Strike nor was declared for it, so it must come on from your edge.", b.Name(id))
	}
	return a.appearAt(b, id, b.findAmbush, game.ActShadowStrike, "arrives by Shadow Strike")
}

func (b battle) findAmbush(id game.UnitID, order game.Order) ([]game.Point, *game.Refusal) {
	side := b.Table.Unit(id).Side
	enemies := b.Table.Bodies(side.Other())
	hidden := &ground{
		allows: func(body table.Body) bool {
			return b.Table.CoverAt(body.At) > 0 && (table.Footprint{body}).Clear(enemies, shadowDistance)
		},
		needs: fmt.Sprintf("in cover and at least %v from every enemy", shadowDistance),
		rule:  "shadow-strike-arrival",
	}
	fit := func(at game.Point, search game.Length) ([]game.Point, *game.Refusal) {
		if !(table.Footprint{{At: at}}).Clear(enemies, shadowDistance-search) {
			search = 0 // No spot that near is far enough from the enemy.
		}
		return b.appear(id, order, at, search, hidden)
	}
	if !order.To.Given() || order.To.Kind == game.AtAuto {
		for i, piece := range b.Table.Terrain {
			if piece.Cover > 0 && !piece.Impassable {
				if spots, refusal := fit(b.Table.Middle(i), leaderSearch); refusal == nil {
					return spots, nil
				}
			}
		}
		return nil, rules.Advise(rules.Refuse("shadow-strike-arrival", "No terrain has room for %s %s.", b.Name(id), hidden.needs), "It may %s.", game.Wait)
	}
	aim, refusal := b.Aim(order.To, b.Zone(side).Midpoint())
	if refusal != nil {
		return nil, refusal
	}
	if aim.Loose {
		return fit(aim.Point, coverSearch)
	}
	if refusal := b.checkAmbush(id, aim.Point, enemies); refusal != nil {
		return nil, b.offerNearest(refusal, "Strike from the nearest place that will do", id, order, aim.Point, hidden)
	}
	return fit(aim.Point, leaderSearch)
}

func (b battle) checkAmbush(id game.UnitID, at game.Point, enemies table.Footprint) *game.Refusal {
	leader := table.Footprint{{At: at, Radius: b.leader(id).Radius}}
	if b.Table.CoverAt(at) == 0 {
		return rules.Refuse("shadow-strike-arrival", "%s is not in cover, and every model of a Shadow Strike must be.", rules.Spot(at))
	}
	if !leader.Clear(enemies, shadowDistance) {
		return rules.Refuse("shadow-strike-arrival", "%s is %s from an enemy, and a Shadow Strike must be at least %v away.",
			rules.Spot(at), min(leader.Gap(enemies), shadowDistance-1).Against(shadowDistance), shadowDistance).
			WithDistance(min(leader.Gap(enemies), shadowDistance-1), shadowDistance).At(at)
	}
	return nil
}
