package projection

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
)

const (
	// stormingShare is how much of its fire tells when a unit shoots and then charges.
	stormingShare = 800
	// fightSpan is the widest gap between two discs that are taken to be in one fight.
	fightSpan = 5 * game.Inch
	// The chance that the loser of a fight breaks, what each wound that it lost by adds, and the chance that it is then caught.
	breaks, breaksPerWound, caught = 330, 140, 550
)

func (o *playout) chargeReach(u *unit, moves bool) game.Length {
	reach := u.Charge
	if moves {
		reach += o.misjudgement(u, 0) - game.Inch/2
	} else {
		reach -= u.Walk
	}
	if !u.Flies && o.groundAt(u.at).rough {
		return reach * roughGoing / whole
	}
	return reach
}

// captives gives the prisoners that a side is to guard.
func (p *Position) captives(captor seat) (set goalSet) {
	for i := range p.goals {
		if p.goals[i].owner == captor.other() {
			set |= 1 << i
		}
	}
	return set
}

// charge fights an enemy within reach, if that is worth more than something else.
func (o *playout) charge(u *unit, reach game.Length, worth int, shoots bool, dice luck) bool {
	var target *unit
	for i := range o.units {
		e := &o.units[i]
		if e.seat == u.seat || !e.exposed() || u.Charge == 0 || !geom.Within(u.at, e.at, reach+u.spread+e.spread) {
			continue
		}
		if gain := o.chargeValue(u, e, shoots); gain > worth {
			target, worth = e, gain
		}
	}
	if target == nil {
		return false
	}
	from := u.at
	u.at = toward(target.at, u.at, u.spread+target.spread)
	if o.settle(u, from, rules.Running); shoots && o.wholeTurns() && !target.engaged {
		o.strike(u.wounds*stormingShare/whole, target, blow{wounds: o.matchup(u, target).fight(rules.Storming, target.cover).wounds}, o.luck(u.listed+theTable/2), 1)
	}
	if target.wounds > 0 {
		o.fight(u, target, rules.Charging, dice)
	}
	return true
}

func (o *playout) chargeValue(u, e *unit, shoots bool) int {
	dealt, taken := o.matchup(u, e).fight(rules.Charging, e.cover), o.matchup(e, u).fight(rules.Defending, 0)
	if shoots {
		dealt.wounds += o.matchup(u, e).fight(rules.Storming, e.cover).wounds * stormingShare / whole
	}
	cost := valueOf(e.wounds, u, taken) * e.steady / whole
	if o.turn >= o.outlook.EarliestEnd && e.near&u.errand.Goals&^o.captives(u.seat) != 0 {
		// There may be no later chance to clear its goal.
		cost /= 8
	}
	return valueOf(u.wounds, e, dealt) - cost
}

// fightOn has a unit that is held in a fight take its round, and reports whether it has anyone left to fight.
// One that is past its move is taken to have just charged.
func (o *playout) fightOn(u *unit, moved bool, dice luck) bool {
	action := rules.Defending
	if moved {
		action = rules.Charging
	}
	for i := range o.units {
		if e := &o.units[i]; e.seat != u.seat && e.exposed() && e.engaged && gap(u, e) <= fightSpan {
			o.fight(u, e, action, dice)
			return true
		}
	}
	return false
}

// fight plays a round.
func (o *playout) fight(u, e *unit, action rules.ActionKind, dice luck) {
	out, back, defenders := o.matchup(u, e).fight(action, e.cover), o.matchup(e, u).fight(rules.Defending, 0), e.wounds
	if !o.wholeTurns() {
		o.strike(u.wounds, e, out, dice, 1)
		o.strike((defenders+e.wounds)/2, u, back, dice, 3)
		return
	}
	// A forecast counts half of a broken unit as lost, which is rolled for here instead.
	bare := func(b blow, target *unit) blow { return blow{wounds: max(b.wounds-b.upset*int32(target.wounds)/2, 0)} }
	lead := o.strike(u.wounds, e, bare(out, e), dice, 1)
	lead -= o.strike((defenders+e.wounds+1)/2, u, bare(back, u), dice, 3)
	loser, wavers := e, out.upset > 0
	if lead < 0 {
		loser, wavers, lead = u, back.upset > 0, -lead
	}
	held := u.wounds > 0 && e.wounds > 0 && u.Charge > 0 && e.Charge > 0
	if chance := breaks + breaksPerWound*lead; held && wavers && lead > 0 && dice.draw(5) < chance {
		if held = false; dice.draw(5) < min(chance, whole)*caught/whole {
			o.wound(loser, loser.wounds)
		} else {
			o.rout(loser)
		}
	}
	u.engaged, e.engaged = held, held
}
