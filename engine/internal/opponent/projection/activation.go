package projection

import (
	"math/bits"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	// blindShare is how much of an attack is left when the attacker must find a line of sight as it moves.
	blindShare = 450
	// going is the share of an allowance that terrain leaves.
	going = 900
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
	if could.moves {
		steady := u.steady
		if u.steady += (whole - u.steady) * 2 / 3; dice.draw(0) >= steady {
			o.falter(u)
			return
		}
	}
	if could.engaged {
		if u.engaged = false; o.charge(u, game.Inch, 0, dice) {
			return
		}
	}
	to, action := o.course(u, could.moves)
	if !could.moves && !could.shoots {
		action = rules.Standing
	}
	from, reach := u.at, u.Charge-game.Inch
	if !could.moves {
		reach -= u.Walk
	}
	if o.step(u, to, action, could.moves); !could.moves && action == rules.Standing && could.posture == rules.Walking {
		action = rules.Walking
	}
	var target *unit
	var best blow
	value := 0
	if could.shoots {
		target, best, value = o.bestShot(u, action)
	}
	if ended := u.at; could.charges && !could.reserve && (action != rules.Running || could.moves) {
		if u.at = from; o.charge(u, reach, value, dice) {
			return
		}
		u.at = ended
	}
	o.settle(u, from, action)
	if target != nil {
		o.strike(u.wounds, target, best, dice, 1)
	} else if action == rules.Standing && o.sequence.First == game.Nobody {
		u.posture = rules.Resting
	}
}

// arrive reports whether a reserve comes on, and puts it where it starts from.
func (o *playout) arrive(u *unit, dice luck) bool {
	if o.turn < 2 || u.carrier >= 0 || o.sequence.First != game.Nobody && dice.draw(5) >= (o.turn+1)*whole/6 {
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

// aim is where a unit's errand takes it.
func (o *playout) aim(u *unit) game.Point {
	switch {
	case u.errand.Goals != 0:
		return middle(o.goals, u.errand.Goals)
	case u.errand.Invades:
		return o.zones[u.seat.other()].Inside(u.at, u.spread+game.Inch)
	}
	aim, least := u.at, int64(-1)
	for i := range o.units {
		if e := &o.units[i]; e.seat != u.seat && e.exposed() && (least < 0 || geom.Squared(u.at, e.at) < least) {
			aim, least = e.at, geom.Squared(u.at, e.at)
		}
	}
	return toward(aim, u.at, u.Shot/2)
}

// course gives where a unit heads for, and how fast.
func (o *playout) course(u *unit, moves bool) (game.Point, rules.ActionKind) {
	walk, pace := u.Walk*going/whole, u.pace*going/whole
	if !moves {
		walk, pace = 0, pace-walk
	}
	if to, urgent := o.opening(u, pace); urgent {
		if distance(u.at, to) <= walk+o.outlook.Reach+u.spread {
			return to, rules.Walking
		}
		return to, rules.Running
	}
	if to, leads := o.leading(u); leads {
		return to, rules.Running - rules.ActionKind(min(o.threatened(u), 1))
	}
	to := o.aim(u)
	toGo, turnsAfter := distance(u.at, to), game.Length(u.errand.By-o.turn)
	if u.errand.Goals != 0 {
		toGo -= o.outlook.Reach
	}
	switch {
	case toGo <= 0 || u.errand.Goals != 0 && u.near&u.errand.Goals == u.errand.Goals || toGo <= (u.Walk+u.pace)*going/whole/2*turnsAfter:
		return to, rules.Standing
	case toGo-walk <= u.pace*going/whole*max(turnsAfter, 0) || o.turn < o.outlook.EarliestEnd-1 && toGo < 2*u.Walk && o.threatened(u) > 0:
		return to, rules.Walking
	}
	return to, rules.Running
}

// threatened counts the enemies that a unit could shoot well.
func (o *playout) threatened(u *unit) (count int) {
	for i := range o.units {
		if e := &o.units[i]; e.seat != u.seat && e.exposed() && geom.Squared(u.at, e.at) <= int64(u.Shot*u.Shot) {
			count++
		}
	}
	return count
}

// opening finds a goal that a unit could take or deny by going there, in a turn when that may count, if it is not needed where it is.
func (o *playout) opening(u *unit, pace game.Length) (to game.Point, found bool) {
	if o.turn < o.outlook.EarliestEnd && o.payments == nil {
		return to, false
	}
	near, scoring := o.crowds(u)
	own, enemy := u.seat, u.seat.other()
	wanted := scoring[enemy] &^ near[own]
	if u.scoring {
		wanted |= ^(near[enemy] | scoring[own])
	}
	least := int64(pace+o.outlook.Reach+u.spread) * int64(pace+o.outlook.Reach+u.spread)
	for i := range o.goals {
		g := &o.goals[i]
		if bit := goalSet(1) << i; wanted&bit == 0 || o.home(g) || g.owner == own && near[enemy]&bit != 0 {
			continue
		} else if u.near&bit != 0 {
			return to, false
		}
		if squared := geom.Squared(u.at, g.at); squared <= least && (g.owner != enemy || scoring[enemy]&(1<<i) != 0) {
			to, least, found = g.at, squared, true
		}
	}
	return to, found
}

// ledBy gives the goals that a unit may take along.
func (o *playout) ledBy(u *unit) (led goalSet) {
	if !u.scoring || u.near == 0 {
		return 0
	}
	near, _ := o.crowds(nil)
	for rest := u.near &^ near[u.seat.other()]; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros32(uint32(rest))
		if g := &o.goals[i]; !g.led && (g.owner == u.seat && !o.home(g) || g.carry > 0 && !o.zones[u.seat].Holds(table.Body{At: g.at})) {
			led |= 1 << i
		}
	}
	return led
}

// leading sends a unit home with what it has taken.
func (o *playout) leading(u *unit) (game.Point, bool) {
	led := o.ledBy(u)
	if led == 0 {
		return game.Point{}, false
	}
	g := &o.goals[bits.TrailingZeros32(uint32(led))]
	if g.carry > 0 {
		return u.at.Add(toward(g.at, o.zones[u.seat].Inside(g.at, game.Inch), g.carry).Sub(g.at)), true
	}
	return u.at.Add(o.homeward(g, 2*o.outlook.Escort).Sub(g.at)), true
}

func (o *playout) step(u *unit, to game.Point, action rules.ActionKind, moves bool) {
	var allowance game.Length
	if action == rules.Running {
		allowance = u.pace - u.Walk
	}
	if action != rules.Standing && moves {
		allowance += u.Walk
	}
	u.at = toward(u.at, to, allowance*going/whole)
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
		if action != rules.Standing || seen < whole && u.near == 0 {
			seen = max(seen, blindShare)
		}
		b.wounds, b.upset = b.wounds*int32(seen)/whole, b.upset*int32(seen)/whole //nolint:gosec // A share is small.
		if worth := valueOf(u.wounds, e, b); worth > value {
			target, best, value = e, b, worth
		}
	}
	return target, best, value
}

// charge fights an enemy within reach, if that is worth more than something else. A unit at its post does not leave it to.
func (o *playout) charge(u *unit, reach game.Length, worth int, dice luck) bool {
	var target *unit
	var out, back blow
	for i := range o.units {
		e := &o.units[i]
		if e.seat == u.seat || !e.exposed() || u.Charge == 0 || gap(u, e) > reach || u.near != 0 && e.near == 0 && gap(u, e) > game.Inch {
			continue
		}
		dealt, taken := o.matchup(u, e).fight(rules.Charging, e.cover), o.matchup(e, u).fight(rules.Defending, 0)
		if gain := valueOf(u.wounds, e, dealt) - valueOf(e.wounds, u, taken)*e.steady/whole; gain > worth || reach == game.Inch && target == nil {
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
	return true
}

// strike rolls a blow with two of the dice.
func (o *playout) strike(wounds int, target *unit, b blow, dice luck, first int) {
	mean := int(b.wounds) * wounds
	target.wounds -= (mean*(whole/5+dice.draw(first)*8/5)/whole + dice.draw(first+1)) / whole
	if target.steady = max(target.steady-int(b.upset)*wounds, 0); target.wounds > 0 {
		return
	}
	o.fallen[target.seat]++
	for i := range o.payments {
		if line := &o.payments[i]; line.For == roster.UnitDestroyed && line.When == roster.EachTurn && o.turn >= line.From && line.Serves(rules.Sides[target.seat.other()]) {
			o.points[target.seat.other()] += line.Points
		}
	}
}
