package projection

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
)

const (
	// going is the share of an allowance that a unit counts on, and roughGoing what difficult ground leaves of it.
	going, roughGoing = 920, 780
	// dropGap is how far from its errand a unit lands.
	dropGap = 12 * game.Inch
)

// activate has a unit do what a sensible player with its errand would.
func (o *playout) activate(u *unit) {
	dice, could := o.luck(u.listed), *u
	u.moves, u.shoots, u.charges = false, false, false
	if u.reserve && !o.arrive(u, dice) || u.carrier >= 0 && !o.dismount(u) {
		return
	}
	switch {
	case o.wholeTurns:
		o.takeTurn(u, &could, dice)
	case !could.moves || o.obeys(u, dice):
		o.act(u, &could, dice)
	}
}

func (o *playout) obeys(u *unit, dice luck) bool {
	steady := u.steady
	if u.steady += (whole - steady) * 2 / 3; dice.draw(0) < steady {
		return true
	}
	o.falter(u)
	return false
}

// act moves a unit and makes its best attack, with what it could still do.
func (o *playout) act(u, could *unit, dice luck) {
	to, action := o.course(u, could.moves)
	if !could.moves && !could.shoots {
		action = rules.Standing
	}
	from, reach := u.at, o.chargeReach(u, could.moves)
	if could.moves {
		to, action = o.skirmish(u, to, action)
	}
	if o.step(u, to, action, could.moves, dice); !could.moves && action == rules.Standing && could.posture == rules.Walking {
		action = rules.Walking
	}
	var target *unit
	var best blow
	value := 0
	if could.shoots {
		target, best, value = o.bestShot(u, action)
	}
	if ended := u.at; could.charges && !could.reserve && (action != rules.Running || could.moves) {
		if u.at = from; o.charge(u, reach, value, could.shoots, dice) {
			return
		}
		u.at = ended
	}
	o.settle(u, from, action)
	if target != nil {
		o.shoot(u.wounds, target, best, dice)
	} else if action == rules.Standing && !o.wholeTurns {
		u.posture = rules.Resting
	}
}

// arrive reports whether a reserve comes on, and puts it where it starts from.
func (o *playout) arrive(u *unit, dice luck) bool {
	if o.turn < 2 || u.carrier >= 0 || o.wholeTurns && dice.draw(5) >= (o.turn+1)*whole/6 {
		return false
	}
	zone, aim := o.zones[u.seat], o.aim(u)
	u.reserve, u.at = false, zone.Point(zone.Along(aim), 0)
	lands := u.arrival == game.ByDeepStrike || u.arrival == game.ByShadowStrike
	if lands {
		u.at = toward(aim, u.at, dropGap+u.spread)
	} else if u.arrival == game.ByOutflank {
		// It comes by the flank that it wants two times in three.
		nearer := (2*zone.Along(aim) > zone.Length) == (dice.draw(4) < 2*whole/3)
		if u.at = zone.Point(0, zone.Away(aim)); nearer {
			u.at = zone.Point(zone.Length, zone.Away(aim))
		}
	}
	o.settle(u, game.Point{}, rules.Walking)
	return !lands
}

// dismount reports whether passengers get out: once their errand is at hand, or their transport is gone.
func (o *playout) dismount(u *unit) bool {
	vehicle := &o.units[u.carrier]
	if vehicle.wounds > 0 && distance(u.at, o.aim(u)) > u.pace+o.outlook.Reach {
		return false
	}
	u.carrier = -1
	return true
}

// falter is a failed check: a unit in the open gives ground.
func (o *playout) falter(u *unit) {
	if from := u.at; u.cover == 0 {
		zone := o.zones[u.seat]
		u.at = toward(u.at, zone.Point(zone.Along(u.at), 0), u.Walk)
		o.settle(u, from, rules.Walking)
	}
}

func toward(from, to game.Point, by game.Length) game.Point {
	way := distance(from, to)
	if way <= by {
		return to
	}
	return game.Point{X: from.X + (to.X-from.X)*by/way, Y: from.Y + (to.Y-from.Y)*by/way}
}

func (o *playout) step(u *unit, to game.Point, action rules.ActionKind, moves bool, dice luck) {
	var allowance game.Length
	if action == rules.Running {
		if allowance = u.pace - u.Walk; u.Run > u.pace {
			allowance += (u.Run - u.pace) * game.Length(2*dice.draw(4)-whole) / whole
		}
	}
	if action != rules.Standing && moves {
		allowance += u.Walk
	}
	if allowance == 0 {
		return
	}
	share := game.Length(whole)
	if end := toward(u.at, to, allowance); !u.Flies && o.groundAt(game.Point{X: (u.at.X + end.X) / 2, Y: (u.at.Y + end.Y) / 2}).rough {
		share = roughGoing
	}
	u.at = toward(u.at, to, allowance*share/whole)
}

// settle finishes a move: what the unit leads and carries comes along, and it takes what cover there is.
func (o *playout) settle(u *unit, from game.Point, action rules.ActionKind) {
	if u.posture = action; u.at == from {
		return
	}
	led, step := o.ledBy(u), u.at.Sub(from)
	for i := range o.goals {
		if g := &o.goals[i]; led&(1<<i) != 0 && g.carry > 0 {
			g.led = true
			o.shift(i, toward(g.at, u.at, g.carry))
		} else if led&(1<<i) != 0 && (step.Y < 0) == (u.seat == 0) {
			g.led, g.at.X = true, g.at.X+step.X
			o.shift(i, o.homeward(g, geom.Abs(step.Y)+game.Inch/2))
		}
	}
	u.near, u.cover = o.within(u, o.goals), o.shelter(u.at)
	for i := range o.units {
		if rider := &o.units[i]; rider.carrier >= 0 && &o.units[rider.carrier] == u {
			rider.at, rider.near, rider.reserve = u.at, u.near, false
		}
	}
}
