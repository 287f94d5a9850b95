package projection

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
)

// blindShare is how much of an attack is left when the attacker must find a line of sight as it moves.
const blindShare = 450

// stormingShare is how much of its fire tells when a unit shoots and then charges.
const stormingShare = 800

func gap(a, b *unit) game.Length { return max(distance(a.at, b.at)-a.spread-b.spread, 0) }

// valueOf is the worth of a blow. One on a unit at a goal counts double.
func valueOf(wounds int, target *unit, b blow) int {
	value := (min(int(b.wounds)*wounds, target.wounds*whole) + int(b.upset)*wounds*target.wounds/5) * target.worth / whole
	if target.near != 0 {
		value *= 2
	}
	return value
}

func (o *playout) bestShot(u *unit, action rules.ActionKind) (target *unit, best blow, value int) {
	for i := range o.units {
		e := &o.units[i]
		if e.seat == u.seat || !e.exposed() || e.engaged {
			continue
		}
		across := gap(u, e)
		if across > 2*u.Shot {
			continue
		}
		b := o.matchup(u, e).shot(action, across, e.cover, e.posture)
		if valueOf(u.wounds, e, b) <= value {
			continue
		}
		seen := o.sight(u.at, e.at)
		if action != rules.Standing {
			seen = max(seen, blindShare)
		}
		b.wounds, b.upset = b.wounds*int32(seen)/whole, b.upset*int32(seen)/whole
		if worth := valueOf(u.wounds, e, b); worth > value {
			target, best, value = e, b, worth
		}
	}
	return target, best, value
}

func (o *playout) chargeReach(u *unit, moves bool) game.Length {
	reach := u.Charge
	if !moves {
		reach -= u.Walk
	}
	if !u.Flies && o.groundAt(u.at).rough {
		return reach * roughGoing / whole
	}
	return reach
}

// charge fights an enemy within reach, if that is worth more than something else. A unit at its post does not leave it to.
func (o *playout) charge(u *unit, reach game.Length, worth int, shoots bool, dice luck) bool {
	var target *unit
	var out, back blow
	for i := range o.units {
		e := &o.units[i]
		if e.seat == u.seat || !e.exposed() || u.Charge == 0 || !geom.Within(u.at, e.at, reach+u.spread+e.spread+1) || u.near != 0 && e.near == 0 && gap(u, e) > game.Inch {
			continue
		}
		dealt, taken := o.matchup(u, e).fight(rules.Charging, e.cover), o.matchup(e, u).fight(rules.Defending, 0)
		if shoots {
			dealt.wounds += o.matchup(u, e).fight(rules.Storming, e.cover).wounds * stormingShare / whole
		}
		cost := valueOf(e.wounds, u, taken) * e.steady / whole
		if o.turn >= o.outlook.EarliestEnd && e.near&u.errand.Goals&^o.captives(u.seat) != 0 {
			// There may be no later chance to clear its goal.
			cost /= 8
		}
		if gain := valueOf(u.wounds, e, dealt) - cost; gain > worth || reach == game.Inch && target == nil {
			target, out, back, worth = e, dealt, taken, gain
		}
	}
	if target == nil {
		return false
	}
	from, defenders := u.at, target.wounds
	u.at = toward(target.at, u.at, u.spread+target.spread)
	o.settle(u, from, rules.Running)
	o.strike(u.wounds, target, out, dice, 1)
	o.strike((defenders+max(target.wounds, 0))/2, u, back, dice, 3)
	// Where sides take whole turns, a fight holds both until one breaks.
	u.engaged = o.sequence.First != game.Nobody && u.wounds > 0 && target.wounds > 0 && gap(u, target) <= game.Inch
	target.engaged = u.engaged
	return true
}

// captives gives the prisoners that a side is to guard.
func (o *playout) captives(captor seat) (set goalSet) {
	for i := range o.goals {
		if o.goals[i].owner == captor.other() {
			set |= 1 << i
		}
	}
	return set
}

// strike rolls a blow with two of the dice.
func (o *playout) strike(wounds int, target *unit, b blow, dice luck, first int) {
	mean := int(b.wounds) * wounds
	target.wounds -= (mean*(whole/5+dice.draw(first)*8/5)/whole + dice.draw(first+1)) / whole
	if upset := int(b.upset) * wounds; target.wounds > 0 {
		// Where sides take whole turns, a unit that breaks runs at once.
		if o.sequence.First == game.Nobody || target.Charge == 0 {
			target.steady = max(target.steady-upset, 0)
		} else if dice.draw(5) < upset {
			target.steady, target.cover = whole/3, 0
			o.falter(target)
		}
		return
	}
	o.fallen[target.seat]++
	for i := range o.payments {
		if line := &o.payments[i]; line.For == roster.UnitDestroyed && line.When == roster.EachTurn && o.turn >= line.From && line.Serves(rules.Sides[target.seat.other()]) {
			o.points[target.seat.other()] += line.Points
		}
	}
}
