package classic

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
)

// assaultBar is something done this turn that rules out an assault. Firing is named by the weapon's type.
type assaultBar string

const (
	ran               assaultBar = "ran"
	deepStruck        assaultBar = "deep strike"
	leftMovingVehicle assaultBar = "disembarked"
)

func (e assaultBar) reason() (rule game.Slug, clause string) {
	switch e {
	case ran:
		return "assault-move", "ran"
	case deepStruck:
		return "deep-strike", "arrived by Deep Strike"
	case leftMovingVehicle:
		return "transport", "left a vehicle that had moved"
	}
	return "assault-move", "fired a " + string(e) + " weapon"
}

// chargesOpen lists, for a preview's warnings, the enemies that a unit could assault from where it stands.
func (b battle) chargesOpen(id game.UnitID) []game.UnitID {
	if !b.Rehearsing() || b.Quiet || b.mayCharge(id) != nil {
		return nil
	}
	return b.inAssaultRange(id)
}

// spend rules out a unit's assault, and warns of those that it thereby forgoes.
func (b battle) spend(id game.UnitID, why assaultBar, forgone []game.UnitID) {
	b.record(id).Turn.Spent = why
	if _, clause := why.reason(); len(forgone) > 0 {
		b.Warn("%s gives up an assault on %s, as it %s.", b.Name(id), b.names(forgone), clause)
	}
}

func (b battle) mayCharge(id game.UnitID) *game.Refusal {
	if b.drives(id) {
		return b.Refuse("assault-move", "%s is a vehicle, and cannot assault.", b.Name(id))
	}
	if refusal := cmp.Or(b.free(id, assault, "assault-move", "assault"), b.mayStir(id)); refusal != nil {
		return refusal
	}
	switch record := b.record(id); {
	case record.FallingBack:
		return b.Refuse("fall-back", "%s is falling back, so it cannot assault.", b.Name(id))
	case record.Turn.Spent == ran && b.fleet(id) && b.gait(id).boost == 0:
	case record.Turn.Spent != "":
		rule, clause := record.Turn.Spent.reason()
		return b.Refuse(rule, "%s %s, so it cannot assault this turn.", b.Name(id), clause)
	}
	return nil
}

// inAssaultRange lists the enemies near enough to assault, the nearest first.
func (b battle) inAssaultRange(id game.UnitID) []game.UnitID {
	own, reach := b.Table.Footprint(id), b.gait(id).assault
	return slices.DeleteFunc(b.EnemiesByDistance(id), func(enemy game.UnitID) bool { return own.Gap(b.Table.Footprint(enemy)) > reach })
}

// chargeable lists the enemies in range that a unit's shooting leaves it free to assault.
func (b battle) chargeable(id game.UnitID) []game.UnitID {
	return slices.DeleteFunc(b.inAssaultRange(id), func(enemy game.UnitID) bool { return !b.mayTurnOn(id, enemy) })
}

func (b battle) mayTurnOn(id, enemy game.UnitID) bool {
	deeds := b.record(id).Turn
	return deeds.Target == 0 || deeds.Target == enemy || deeds.Unhorsed == enemy
}

// planCharge works out an assault move at its full allowance.
func (b battle) planCharge(id game.UnitID, o game.Order) (game.UnitID, *contactMove, *game.Refusal) {
	enemy, refusal := b.Enemy(b.side(id), o.Target)
	if refusal != nil {
		return 0, nil, refusal
	}
	own, reach := b.Table.Footprint(id), b.gait(id).assault
	via, refusal := b.Waypoints(o.Via, own.Centre())
	if refusal == nil && o.Consolidate.Given() && o.Consolidate.Kind != game.AtAuto {
		_, refusal = b.Aim(o.Consolidate, own.Centre())
	}
	switch gap := own.Gap(b.Table.Footprint(enemy.ID)); {
	case refusal != nil:
		return 0, nil, refusal
	case !b.mayTurnOn(id, enemy.ID):
		refusal = rules.Refuse("assault-move", "%s shot at %s, so it may assault no other unit.", b.Name(id), b.Name(b.record(id).Turn.Target))
	case gap > reach:
		refusal = rules.Refuse("assault-move", "%s is %s away, and an assault reaches %v.", b.Name(enemy.ID), gap.Against(reach), reach).
			WithDistance(gap, reach)
	default:
		c, reached := rules.Measured(b.Play, id, func() (contactMove, bool) {
			c := b.closeWith(id, []game.UnitID{enemy.ID}, reach, via, true)
			return *c, c.reached
		})
		if c.battle, c.routers = b, (routers{}); reached {
			return enemy.ID, &c, nil
		}
		refusal = rules.Refuse("assault-move", "%s is %v away, but no model of %s has a path of %v or less into contact.", b.Name(enemy.ID), gap, b.Name(id), reach).
			WithLimit(reach)
	}
	if b.Quiet {
		return 0, nil, refusal
	}
	if others := slices.DeleteFunc(b.chargeable(id), func(other game.UnitID) bool { return other == enemy.ID }); len(others) > 0 {
		o.Target, o.Via = others[0], nil
		refusal = rules.Offer(refusal, "Assault "+b.Name(o.Target), o)
	}
	return 0, nil, refusal
}

func (b battle) charge(id game.UnitID, o game.Order) *game.Refusal {
	reach := b.gait(id).assault
	if o.Target == 0 && several(o) {
		near := b.chargeable(id)
		if len(near) == 0 {
			return rules.Refuse("assault-move", "No enemy that %s may assault is within %v of it.", b.Name(id), reach).WithLimit(reach)
		}
		o.Target = near[0]
	}
	target, c, refusal := b.planCharge(id, o)
	if refusal != nil {
		return refusal
	}
	from, rough, note := b.Table.Footprint(id), b.slowed(id, c.paths), ""
	if rough {
		var allowance game.Length
		if allowance, note = b.terrainRoll(id, reach, c.opening); allowance < reach {
			c = b.closeWith(id, []game.UnitID{target}, allowance, c.via, true)
		}
	}
	deeds := &b.record(id).Turn
	deeds.Ordered = assault
	if !c.reached {
		b.Tell(game.ActAssault, id, "%s fails to reach %s, and stays where it is.%s", b.Name(id), b.Name(target), note)
		b.Annotate(game.Facts{Target: target, Outcome: game.Failed})
		return nil
	}
	b.pressHome(c, target, rough)
	ifWon := IfWon{Consolidate: o.Consolidate, Escort: o.Escort}
	b.Tell(game.ActAssault, id, "%s assaults %s from %v.%s", b.Name(id), b.Name(target), from.Gap(c.enemies), note)
	b.Annotate(game.Facts{Target: target, Outcome: game.Passed, Distance: from.Gap(c.enemies)})
	b.Draw(game.PathMark, b.side(id), from.Centre(), c.bodies.Centre())
	if deeds.Slowed && !b.drives(target) {
		b.Warn("Without grenades, it strikes last after crossing difficult terrain.")
	}
	before := b.Mission.Objectives(b.State)
	refusal = b.escort(rules.Move{Unit: id, From: from, Allowance: c.allowance, Extra: true, Assault: true}, o)
	if slices.EqualFunc(before, b.Mission.Objectives(b.State), func(x, y game.Objective) bool { return x.At == y.At }) {
		ifWon.PrisonerTo = o.PrisonerTo
	}
	if ifWon.Consolidate.Given() || ifWon.PrisonerTo.Given() || o.Escort.None || len(o.Escort.Prisoners) > 0 {
		deeds.IfWon = &ifWon
	}
	if refusal == nil {
		b.riskTerrain(id, c.paths, false)
	}
	return refusal
}

func (b battle) pressHome(c *contactMove, target game.UnitID, rough bool) {
	c.take()
	deeds := &b.record(c.id).Turn
	rough = rough || b.gait(c.id).rides && b.roughGoing(c.paths)
	deeds.Assaulted, deeds.Slowed = target, rough && !deeds.Launched && !b.record(target).Braced && !b.all(c.id, func(s *Sheet) bool { return s.Grenades })
}

// chargeOdds samples an assault, and the round of fighting that would follow if no other unit joined it.
func (b battle) chargeOdds(o game.Order) *game.Odds {
	start := b.trial()
	start.skipTo(assault)
	id := start.Table.Host(o.Unit()).ID
	target, full, _ := start.planCharge(id, o) // The order has been accepted.
	own, enemies, rough := start.Table.Members(id), start.Table.Members(target), start.slowed(id, full.paths)
	// The moves depend on the allowance alone, so each is worked out once.
	moved := map[game.Length]*rules.State{}
	var lost, taken dice.Distribution
	reaches, wins := 0.0, 0.0
	tries := b.FightTries(len(own) + len(enemies))
	share := 1 / float64(tries)
	rules.Sample(start.State, tries, func(p *rules.Play) {
		allowance := full.allowance
		if rough {
			allowance, _ = playing(p).terrainRoll(id, allowance, 0)
		}
		if _, known := moved[allowance]; !known {
			moved[allowance] = start.afterCharge(id, target, full, allowance, rough)
		}
		if moved[allowance] == nil {
			return
		}
		p.State = moved[allowance].Clone()
		after := playing(p)
		reaches += share
		if after.riskTerrain(id, full.paths, false); len(after.opponents(id)) == 0 {
			return
		}
		if !after.standsFast(target) || after.fight(after.combatOf(id)).winner == b.side(id) {
			wins += share
		}
	}, func(after *rules.Play) {
		lost.Add(fallen(after, enemies), share)
		taken.Add(fallen(after, own), share)
	})
	summary := fmt.Sprintf("About %s to win the fight. Expect to remove about %.1f and lose about %.1f.", dice.Percent(wins), lost.Mean(), taken.Mean())
	win := new(game.Chance(wins))
	if b.drives(target) {
		summary, win = b.summary(target, lost, tries), nil
	}
	if rough {
		summary += fmt.Sprintf(" That allows for reaching it only about %s of the time.", dice.Percent(reaches))
	}
	return &game.Odds{Casualties: lost.Trimmed(), Suppression: dice.Certain(0), Win: win, Sampled: true, Tries: tries, Summary: summary}
}

// afterCharge gives the state once an assault and its target have moved, or nil if it falls short.
func (b battle) afterCharge(id, target game.UnitID, full *contactMove, allowance game.Length, rough bool) *rules.State {
	b = b.trial()
	c := b.closeWith(id, []game.UnitID{target}, allowance, full.via, true)
	if !c.reached {
		return nil
	}
	b.pressHome(c, target, rough)
	b.react(target)
	return b.State
}
