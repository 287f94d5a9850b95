package opponent

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/opponent/projection"
	"umpire/engine/internal/referee"
	"umpire/engine/internal/rules"
)

// effectThrows is how many throws of the dice an order's effects are averaged over.
const effectThrows = 200

// effects is what an order does on average, in terms that a player can check on the board.
type effects struct {
	order game.Order
	// target is whom it attacks. Dealt and taken are wounds, in thousandths, and destroys is the chance that the target falls.
	target                 string
	dealt, taken, destroys int
	// The goals that it brings the side control of, contests, guards afresh, joins a friend at, leaves, and takes along.
	takes, contests, guards, joins, leaves, leads []game.ObjectiveID
	// arrives is the chance that the dice take it to those that it was not yet near.
	arrives int
	// heading is the goal that it makes most way toward, by closer. Holds are those that it stays beside.
	heading game.ObjectiveID
	closer  game.Length
	holds   []game.ObjectiveID
	// covered says that the unit ends in cover, and danger is the wounds that the enemy could then deal it, in thousandths.
	covered bool
	danger  int
	// ending says that the game may end with this turn.
	ending bool
	// alternating says that the sides take turns with their units.
	alternating bool
}

// reporter works out the effects of one side's orders.
type reporter struct {
	*player
	seed uint64
}

func (r reporter) effects(order game.Order) effects {
	e := effects{order: order, arrives: rules.Whole, ending: r.Ending > 0, alternating: !r.wholeTurns()}
	planned, accepted := r.game.Plan(r.side, order)
	if !accepted {
		return e
	}
	r.castDice(&e, planned)
	// This is the table that the preview shows, so that the two agree.
	s := planned.Rehearsed().State()
	u := s.Table.Unit(order.Unit())
	if u == nil {
		return e
	}
	if host := s.Table.Host(u.ID); host.Where == game.OnTable {
		r.survey(&e, s, host.ID)
		e.arrives = r.arrivalChance(planned, host.ID, slices.Concat(e.takes, e.contests, e.guards, e.joins))
	}
	return e
}

// arrivalChance is the chance that an order leaves a unit near some goals. A preview shows it there, whatever it must roll.
func (r reporter) arrivalChance(planned referee.Planned, id game.UnitID, goals []game.ObjectiveID) (chance int) {
	const throws = 25
	if len(goals) == 0 {
		return rules.Whole
	}
	for number := range throws {
		after, events := planned.Play(throw(r.seed, number))
		if !rolled(events) {
			return rules.Whole
		}
		s := after.State()
		missed := func(o game.Objective) bool {
			return slices.Contains(goals, o.ID) && s.Table.Footprint(id).GapTo(o.At) > r.Reach
		}
		if !slices.ContainsFunc(s.Mission.Objectives(s), missed) {
			chance += rules.Whole / throws
		}
	}
	return chance
}

func (r reporter) castDice(e *effects, planned referee.Planned) {
	order := e.order
	if order.Target == 0 {
		return
	}
	// Where a fight waits for the end of the turn, no throw of this order shows it.
	before := r.State
	if c, enemy := r.friend(order.Unit()), slices.IndexFunc(r.enemies, func(c *piece) bool { return c.id == order.Target }); c != nil && enemy >= 0 &&
		order.Verb == game.Charge && !e.alternating {
		e.dealt = fallen(r.harm(c, r.enemies[enemy], rules.Attack{Action: rules.Charging})) * projection.WoundsOf(before, order.Target)
		e.taken = fallen(r.harm(r.enemies[enemy], c, rules.Attack{Action: rules.Defending})) * projection.WoundsOf(before, c.id)
		e.target = r.Name(order.Target)
		return
	}
	e.target = r.Name(order.Target)
	for number := range effectThrows {
		after, _ := planned.Play(throw(r.seed, number))
		s := after.State()
		lost := func(id game.UnitID) int {
			return (projection.WoundsOf(before, id) - projection.WoundsOf(s, id)) * rules.Whole / effectThrows
		}
		if e.dealt += lost(order.Target); order.Verb == game.Charge {
			e.taken += lost(order.Unit())
		}
		if s.Table.Unit(order.Target).Where == game.Destroyed {
			e.destroys += rules.Whole / effectThrows
		}
	}
}

// survey compares where a unit ends with where it began.
func (r reporter) survey(e *effects, s *rules.State, id game.UnitID) {
	c, end := r.friend(r.Table.Host(id).ID), r.footingOf(s.Table.Footprint(id))
	if c == nil {
		return
	}
	for i, now := range s.Mission.Objectives(s) {
		was := r.goals[i]
		before, after := c.placed() && r.near(&c.position, was.At), r.near(&end, now.At)
		closer := c.gapTo(was.At, r.Reach) - end.gapTo(was.At, r.Reach)
		switch {
		case now.At != was.At && after:
			e.leads = append(e.leads, now.ID)
		case before && after:
			e.holds = append(e.holds, now.ID)
		case before && was.own.units == 1:
			e.leaves = append(e.leaves, now.ID)
		case !after && c.placed() && closer > max(e.closer, game.Inch) && geom.Distance(c.at, end.at) < 2*closer:
			e.heading, e.closer = now.ID, closer
		case after:
			r.noteArrival(e, was, now)
		}
	}
	r.weighDanger(e, c, &end)
	e.covered = e.order.Verb != game.DigIn && e.order.Verb != game.Charge && r.Ruleset.InCover(s, id)
}

// noteArrival says what a unit does for a goal by coming near it.
func (r reporter) noteArrival(e *effects, was goal, now game.Objective) {
	switch {
	case was.own.units > 0 && now.State == was.State:
		e.joins = append(e.joins, now.ID)
	case now.State == game.Contested:
		e.contests = append(e.contests, now.ID)
	case now.Owner == r.side.Other() || now.State != game.Controlled:
		e.guards = append(e.guards, now.ID)
	default:
		e.takes = append(e.takes, now.ID)
	}
}

func (r reporter) weighDanger(e *effects, c *piece, end *position) {
	posture := rules.Standing
	switch e.order.Verb {
	case game.Run, game.Charge:
		posture = rules.Running
	case game.DigIn:
		posture = rules.Resting
	default:
	}
	for _, enemy := range r.nearestEnemies(c, mostEnemies) {
		if enemy.menaces() {
			e.danger += r.threat(enemy, &enemy.position, c, end, posture, r.sight(&enemy.position, end)).Loss
		}
	}
	e.danger = min(e.danger, rules.Whole) * projection.WoundsOf(r.State, c.id)
}
