package projection

import (
	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
)

// blindShare is how much of an attack is left when the attacker must find a line of sight as it moves.
const blindShare = 450

func gap(a, b *unit) game.Length { return max(distance(a.at, b.at)-a.spread-b.spread, 0) }

// misjudgement blurs one of a unit's ranges. A disc is not a unit, and a search would otherwise stake a game on half an inch.
func (o *playout) misjudgement(u *unit, which int) game.Length {
	const most = 22 * game.Inch / 10
	return most * game.Length(2*o.luck(u.listed+theTable/4).draw(which)-whole) / whole
}

// valueOf is the worth of a blow. One on a unit at a goal counts double.
func valueOf(wounds int, target *unit, b blow) int {
	value := (min(int(b.wounds)*wounds, target.wounds*whole) + int(b.upset)*wounds*target.wounds/5) * target.worth / whole
	if target.near != 0 {
		value *= 2
	}
	if target.doomed() {
		value /= doomedWorth
	}
	return value
}

func (o *playout) bestShot(u *unit, action rules.ActionKind) (target *unit, best blow, value int) {
	if action == rules.Running && o.wholeTurns {
		return nil, best, 0
	}
	misjudged := o.misjudgement(u, 1)
	for i := range o.units {
		e := &o.units[i]
		if e.seat == u.seat || !e.exposed() || e.engaged {
			continue
		}
		across := max(gap(u, e)+misjudged, 0)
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
		b = b.scaled(seen)
		if worth := valueOf(u.wounds, e, b); worth > value {
			target, best, value = e, b, worth
		}
	}
	return target, best, value
}

// strike rolls a blow with two of the dice, and gives the wounds that it deals.
func (o *playout) strike(wounds int, target *unit, b blow, dice luck, first int) int {
	mean := int(b.wounds-b.fled) * wounds
	dealt := min((mean*(whole/5+dice.draw(first)*8/5)/whole+dice.draw(first+1))/whole, max(target.wounds, 0))
	o.wound(target, dealt)
	if !o.wholeTurns || !target.fights() {
		target.steady = max(target.steady-int(b.upset)*wounds, 0)
	}
	return dealt
}

// shoot rolls a volley.
func (o *playout) shoot(wounds int, target *unit, b blow, dice luck) {
	target.lost += o.strike(wounds, target, b, dice, 1)
}

func (o *playout) wound(target *unit, wounds int) {
	if target.wounds -= wounds; target.wounds > 0 || wounds == 0 {
		return
	}
	o.fallen[target.seat]++
	for i := range o.payments {
		if line := &o.payments[i]; line.For == roster.UnitDestroyed && line.When == roster.EachTurn && o.turn >= line.From && line.Serves(rules.Sides[target.seat.other()]) {
			o.points[target.seat.other()] += line.Points
		}
	}
}
