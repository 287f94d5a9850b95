package classic

import (
	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
)

// shockSlack is how much more than the least gap a tank may stop from its target.
const shockSlack = game.Inch

var tankShock = command{"A tank shock", movement, []rules.Option{"unit", "target", "via"}, battle.shock, battle.mayShock}

// shocks reports whether an order to assault is a tank shock.
func (b battle) shocks(o game.Order) bool {
	u := b.Table.Unit(o.Unit())
	return o.Verb == game.Charge && u != nil && b.sheet(u.ID).Tank
}

func (b battle) mayShock(id game.UnitID) *game.Refusal {
	if !b.sheet(id).Tank {
		return b.Refuse("tank", "%s is not a tank, so it cannot share an order for a tank shock.", b.Name(id))
	}
	return b.mayMove(id)
}

// shockable lists the enemies that a tank might reach and frighten, the nearest first.
func (b battle) shockable(id game.UnitID) (enemies []game.UnitID) {
	if b.mayShock(id) != nil {
		return nil
	}
	for _, enemy := range b.EnemiesByDistance(id) {
		if !b.isVehicle(enemy) && !b.locked(enemy) && b.Table.Footprint(id).Gap(b.Table.Footprint(enemy)) <= b.v.CruisingSpeed {
			enemies = append(enemies, enemy)
		}
	}
	return enemies
}

// shock drives a tank up to an enemy unit, which must keep its nerve.
func (b battle) shock(id game.UnitID, o game.Order) *game.Refusal {
	enemy, refusal := b.Enemy(b.side(id), o.Target)
	switch {
	case refusal != nil:
		return refusal
	case b.isVehicle(enemy.ID) || b.locked(enemy.ID):
		return rules.Refuse("tank", "A tank cannot shock %s, which is %s.", b.Name(enemy.ID), either(b.isVehicle(enemy.ID), "a vehicle", "locked in a fight"))
	}
	near := func() bool {
		return b.Table.Footprint(id).Gap(b.Table.Footprint(enemy.ID)) <= b.v.EnemyGap+shockSlack && b.Table.SeesAny(b.hull(id).At, b.Table.Footprint(enemy.ID))
	}
	m := b.movePlan(id, moveKind{rule: "tank", verb: "drives", allowance: b.v.CruisingSpeed, enemyGap: b.v.EnemyGap, flies: b.sheet(id).Skimmer})
	drive := game.Order{To: game.Place{Kind: game.AtUnit, Unit: enemy.ID}, Via: o.Via, Escort: game.Escort{None: true}}
	if refusal := m.follow(drive); refusal != nil {
		return refusal
	}
	if refusal := b.travel(m, drive); refusal != nil {
		return refusal
	}
	switch {
	case b.Rehearsing() && !near():
		return rules.Refuse("tank", "%s has no drive of %v or less that ends close to %s and in sight of it.", b.Name(id), b.v.CruisingSpeed, b.Name(enemy.ID)).WithLimit(b.v.CruisingSpeed)
	case b.Rehearsing():
		chance := 1 - b.holds(enemy.ID, 0)
		if b.record(enemy.ID).FallingBack {
			chance = 1
		}
		b.Tell(game.ActAssault, id, "%s shocks %s: %s to make it fall back.", b.Name(id), b.Name(enemy.ID), dice.Percent(chance))
		b.Annotate(game.Facts{Target: enemy.ID})
	case near() && !b.record(id).Damage.Immobilised:
		passed := !b.record(enemy.ID).FallingBack && b.testLeadership(enemy.ID, 0)
		b.Tell(game.ActMorale, enemy.ID, "%s %s %s.", b.Name(enemy.ID), either(passed, "stands firm before", "breaks before"), b.Name(id))
		b.Annotate(game.Facts{Outcome: game.OutcomeOf(passed)})
		if !passed {
			b.fallBack(enemy.ID, nil)
		}
	}
	return nil
}
