package projection

import "umpire/engine/internal/rules"

// playSide plays what is left of one side's whole turn: its units, with passengers last, then the tests that their fire calls for, and then the fights.
func (o *playout) playSide(acting seat, fresh bool) {
	if fresh {
		o.flee(acting)
	}
	from := o.firstToAct()
	for _, riding := range [...]bool{false, true} {
		for _, part := range [...][]unit{o.units[from:], o.units[:from]} {
			for i := range part {
				if u := &part[i]; u.seat == acting && u.waits() && u.carrier >= 0 == riding {
					o.activate(u)
				}
			}
		}
	}
	o.testNerves(acting)
	o.fightAll(acting)
	o.mark(o.stage(o.turn, acting))
}

// takeTurn has a unit act, unless it is held in a fight or has been made to lose the turn. One that is running can only shoot.
func (o *playout) takeTurn(u, could *unit, dice luck) {
	switch u.steady = whole; {
	case u.engaged:
	case u.routed:
		if luck := o.luckFor(u, rallying); could.moves && !o.rallies(u, luck) {
			o.runAway(u, luck)
		}
		if !could.shoots || u.wounds <= 0 {
			return
		}
		if target, best, _ := o.bestShot(u, rules.Walking); target != nil {
			o.shoot(u.wounds, target, best, dice)
		}
	case dice.draw(0) < could.steady:
		o.act(u, could, dice)
	}
}

// holds rolls a test, for a unit that has lost a fight by so many wounds.
func (u *unit) holds(by int, dice luck) bool {
	return dice.draw(5) < u.nerve.Holds[min(by, len(u.nerve.Holds)-1)]
}

func (o *playout) rallies(u *unit, dice luck) bool {
	if u.doomed() || !u.holds(0, dice) {
		return false
	}
	for i := range o.units {
		if e := &o.units[i]; e.seat != u.seat && e.exposed() && gap(u, e) <= u.nerve.Room {
			return false
		}
	}
	u.routed = false
	return true
}

// runAway takes a unit toward its own edge, where it is lost.
func (o *playout) runAway(u *unit, dice luck) {
	zone, from, far := o.zones[u.seat], u.at, dice.twoDice(u.nerve.Flight)
	u.routed, u.engaged, u.melee = true, false, 0
	if zone.Away(u.at) <= far+u.spread {
		o.wound(u, u.wounds)
		return
	}
	u.at = toward(u.at, zone.Point(zone.Along(u.at), 0), far)
	o.settle(u, from, rules.Walking)
}

// testNerves ends a side's fire.
func (o *playout) testNerves(acting seat) {
	for i := range o.units {
		u := &o.units[i]
		if u.lost > 0 && u.exposed() && !u.engaged && u.lost*whole >= (u.wounds+u.lost)*u.nerve.Shock {
			if dice := o.luckFor(u, wavering+purpose(acting)); u.routed || !u.holds(0, dice) {
				o.runAway(u, dice)
			}
		}
		u.lost = 0
	}
}
