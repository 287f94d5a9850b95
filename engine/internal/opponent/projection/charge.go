package projection

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
)

// stormingShare is how much of its fire tells when a unit shoots and then charges.
const stormingShare = 800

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

// charge fights an enemy within reach, if that is worth more than something else.
func (o *playout) charge(u *unit, reach game.Length, worth int, shoots bool, dice luck) bool {
	var target *unit
	for i := range o.units {
		e := &o.units[i]
		if e.seat == u.seat || !e.exposed() || !u.fights() || !geom.Within(u.at, e.at, reach+u.spread+e.spread) {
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
	if o.settle(u, from, rules.Running); !o.wholeTurns {
		o.clash(u, target, dice)
		return true
	}
	if shoots && !target.engaged {
		o.shoot(u.wounds, target, o.matchup(u, target).fight(rules.Storming, target.cover).scaled(stormingShare), o.luckFor(u, storming))
	}
	if target.wounds > 0 {
		o.engage(u, target)
	}
	return true
}

func (o *playout) chargeValue(u, e *unit, shoots bool) int {
	dealt, taken := o.matchup(u, e).fight(rules.Charging, e.cover), o.matchup(e, u).fight(rules.Defending, 0)
	if shoots {
		dealt.wounds += o.matchup(u, e).fight(rules.Storming, e.cover).wounds * stormingShare / whole
	}
	cost := valueOf(e.wounds, u, taken) * e.steady / whole
	if e.engaged || e.routed {
		cost /= 2
	}
	if o.turn >= o.outlook.EarliestEnd && e.near&u.errand.Goals&^o.captives[u.seat] != 0 {
		// There may be no later chance to clear its goal.
		cost /= 8
	}
	return valueOf(u.wounds, e, dealt) - cost
}

// clash plays a fight that is over at once.
func (o *playout) clash(u, e *unit, dice luck) {
	out, back, defenders := o.matchup(u, e).fight(rules.Charging, e.cover), o.matchup(e, u).fight(rules.Defending, 0), e.wounds
	o.strike(u.wounds, e, out, dice, 1)
	o.strike((defenders+e.wounds)/2, u, back, dice, 3)
}
