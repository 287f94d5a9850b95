package projection

import (
	"math/bits"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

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
	case toGo <= 0 || u.errand.Goals != 0 && u.near&u.errand.Goals == u.errand.Goals:
		return to, rules.Standing
	case toGo <= (u.Walk+u.pace)*going/whole/2*turnsAfter:
		if u.errand.Probes && (toGo > u.Walk*going/whole*turnsAfter || o.threatened(u) == 0) {
			return to, rules.Walking
		}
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
	if !u.scoring || u.routed || u.near&^o.captives[u.seat] == 0 {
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

// skirmish turns a unit aside to shoot, if it has no post to keep and a turn to spare.
func (o *playout) skirmish(u *unit, to game.Point, action rules.ActionKind) (game.Point, rules.ActionKind) {
	spare := distance(u.at, to) <= u.pace*going/whole*game.Length(o.outlook.EarliestEnd-1-o.turn)
	if u.near != 0 || !spare || o.payments != nil {
		return to, action
	}
	var nearest *unit
	for i := range o.units {
		if e := &o.units[i]; e.seat != u.seat && e.exposed() && (nearest == nil || geom.Squared(u.at, e.at) < geom.Squared(u.at, nearest.at)) {
			nearest = e
		}
	}
	if nearest == nil || gap(u, nearest) > u.Walk+usualRange {
		return to, action
	}
	closer, m := max(gap(u, nearest)-u.Walk*going/whole, gapStep), o.matchup(u, nearest)
	if m.shot(rules.Standing, gap(u, nearest), nearest.cover, nearest.posture).wounds >= m.shot(rules.Walking, closer, nearest.cover, nearest.posture).wounds {
		return to, min(action, rules.Walking)
	}
	return toward(nearest.at, u.at, closer+u.spread+nearest.spread), rules.Walking
}

// usualRange is how near an enemy must be brought for a unit to turn aside.
const usualRange = 10 * game.Inch
