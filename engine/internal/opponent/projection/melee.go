package projection

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

const (
	// fightSpan is the widest gap between two discs that are taken to be in one fight.
	fightSpan = 5 * game.Inch
	// caught is the chance that a unit which breaks from a fight is cut down, and caughtPerStep what each step of its enemy's quickness adds.
	caught, caughtPerStep = 583, 140
)

// fighter is a unit in a round of a fight, and the wounds that it had when its moment came.
type fighter struct {
	*unit
	had int
}

// findMelees gives the units that are engaged with each other one number.
func (p *Position) findMelees() {
	for i := range p.units {
		if u := &p.units[i]; u.engaged && u.melee == 0 {
			p.spreadMelee(u, i+1)
		}
	}
}

func (p *Position) spreadMelee(u *unit, melee int) {
	u.melee = melee
	for i := range p.units {
		if e := &p.units[i]; e.engaged && e.melee == 0 && e.seat != u.seat && gap(u, e) <= fightSpan {
			p.spreadMelee(e, melee)
		}
	}
}

// engage begins a fight, or joins one. A unit that is running must stand or die.
func (o *playout) engage(u, e *unit) {
	if e.routed && !e.holds(0, o.luckFor(e, standing)) {
		o.wound(e, e.wounds)
		return
	}
	if e.melee == 0 {
		for i := range o.units {
			e.melee = max(e.melee, o.units[i].melee)
		}
		e.melee++
	}
	u.melee, u.charged, u.engaged, e.engaged, e.routed = e.melee, true, true, true, false
}

// fightAll plays a round of every fight.
func (o *playout) fightAll(acting seat) {
	for i := range o.units {
		melee := o.units[i].melee
		if melee == 0 || slices.ContainsFunc(o.units[:i], func(u unit) bool { return u.melee == melee }) {
			continue
		}
		o.fighters = o.fighters[:0]
		for j := i; j < len(o.units); j++ {
			if u := &o.units[j]; u.melee == melee {
				o.fighters = append(o.fighters, fighter{unit: u})
			}
		}
		slices.SortStableFunc(o.fighters, func(a, b fighter) int { return b.nerve.Quickness - a.nerve.Quickness })
		rolls := fighting + purpose(acting)
		o.endRound(o.exchangeBlows(rolls), rolls)
	}
}

// foeOf is the quickest enemy that is left in the fight.
func (o *playout) foeOf(u *unit) *unit {
	for _, e := range o.fighters {
		if e.seat != u.seat && e.wounds > 0 && e.engaged {
			return e.unit
		}
	}
	return nil
}

// exchangeBlows has the quickest strike first and equals together, and gives the wounds that each side deals.
func (o *playout) exchangeBlows(rolls purpose) (dealt [2]int) {
	for i := range o.fighters {
		u := &o.fighters[i]
		if i == 0 || u.nerve.Quickness != o.fighters[i-1].nerve.Quickness {
			for j := range o.fighters {
				o.fighters[j].had = o.fighters[j].wounds
			}
		}
		if e := o.foeOf(u.unit); e != nil && u.had > 0 {
			action, cover := rules.Defending, 0
			if u.charged {
				action, cover = rules.Charging, e.cover
			}
			dealt[u.seat] += o.strike(u.had, e, o.matchup(u.unit, e).fight(action, cover), o.luckFor(u.unit, rolls), 3)
		}
	}
	return dealt
}

// endRound has the losers test, and frees those with nobody left to fight.
func (o *playout) endRound(dealt [2]int, rolls purpose) {
	for _, u := range o.fighters {
		u.charged, u.engaged = false, u.fights()
	}
	for _, u := range o.fighters {
		by, e, dice := dealt[u.seat.other()]-dealt[u.seat], o.foeOf(u.unit), o.luckFor(u.unit, rolls)
		switch {
		case by <= 0 || u.wounds <= 0 || e == nil || u.holds(by, dice):
		case dice.draw(2) < caught+caughtPerStep*(e.nerve.Quickness-u.nerve.Quickness):
			o.wound(u.unit, u.wounds)
		default:
			o.runAway(u.unit, dice)
		}
	}
	for _, u := range o.fighters {
		if u.wounds <= 0 || !u.engaged || o.foeOf(u.unit) == nil {
			u.engaged, u.melee = false, 0
		}
	}
}
