package opponent

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/referee"
	"umpire/engine/internal/rules"
)

const (
	// mostRefusals is how many refused orders end the search for one unit.
	mostRefusals = 10
	// inertia is what an order must gain to be worth giving.
	inertia = 15
)

// offer gives the first of the piece's candidate orders with a verb.
func (c *piece) offer(verb game.Verb) (game.Order, bool) {
	i := slices.IndexFunc(c.offered, func(o game.Order) bool { return o.Verb == verb })
	if i < 0 {
		return game.Order{}, false
	}
	return c.offered[i], true
}

func (c *piece) may(verb game.Verb) bool {
	_, offered := c.offer(verb)
	return offered
}

// phased reports whether the piece is asked only to move now, and will shoot, run or charge by later orders.
func (c *piece) phased() bool { return c.may(game.Move) && !c.may(game.Run) }

func heading(order game.Order, to game.Point) game.Order {
	order.To, order.AsFarAsItCan = to.Place(), true
	return order
}

// options lists what a piece on the table might do. An option with no verb is to give it no order.
func (j *evaluator) options() []option {
	c := j.piece
	options := make([]option, 0, 64)
	if !c.may(game.DigIn) {
		options = append(options, option{position: c.position, silent: !c.phased()})
	}
	var aims []game.Point
	for _, order := range c.offered {
		switch order.Verb {
		case game.DigIn:
			options = append(options, option{order: order, position: c.position, manner: rules.Resting, silent: true})
		case game.Shoot:
			if target := j.foe(order.Target); target != nil {
				options = append(options, option{order: order, position: c.position, manner: j.shootingManner(), target: target})
			}
		case game.Charge:
			if target := j.foe(order.Target); target != nil {
				options = append(options, j.charge(order, target))
			}
		case game.Move, game.Run:
			if aims == nil {
				aims = j.aims()
			}
			if order.To.Given() {
				options = j.withMoves(options, order, aims)
			}
		default:
		}
	}
	return append(options, j.drags(options)...)
}

func (j *evaluator) foe(id game.UnitID) *piece {
	if i := slices.IndexFunc(j.foes, func(f foe) bool { return f.id == id }); i >= 0 {
		return j.foes[i].piece
	}
	return nil
}

// shootingManner is how the piece fires from where it is: as having moved, if it did so by an earlier order of this turn.
func (j *evaluator) shootingManner() rules.ActionKind {
	if !j.piece.Pending && j.piece.Posture == rules.Walking {
		return rules.Walking
	}
	return rules.Standing
}

func (j *evaluator) charge(order game.Order, target *piece) option {
	c := j.piece
	return option{order: order, position: j.moved(c.position, short(c.at, target.at, c.spread+target.spread)), manner: rules.Charging, target: target}
}

// withMoves adds the places for a move or a run, each with what it would lead to.
func (j *evaluator) withMoves(options []option, order game.Order, aims []game.Point) []option {
	c := j.piece
	add := func(allowance game.Length, manner rules.ActionKind, silent bool) {
		for _, at := range j.places(aims, allowance) {
			if manner == rules.Running && c.may(game.Move) && geom.Within(at, c.at, c.Walk-game.Inch) {
				continue
			}
			options = append(options, option{order: heading(order, at), position: j.moved(c.position, at), manner: manner, silent: silent})
		}
	}
	switch {
	case j.diced(order):
		add(c.Run-c.Walk, rules.Running, true)
	case order.Verb == game.Run:
		add(c.Pace, rules.Running, false)
	case j.Turn == 0:
		add(c.Walk, rules.Walking, true)
	case c.phased() && c.Charge == 0:
		// It may go farther than a walk, at the cost of its shots, so rounding must not take it over.
		add(c.Walk-grain, rules.Walking, false)
	default:
		add(c.Walk, rules.Walking, false)
	}
	if !c.phased() || j.Turn == 0 {
		return options
	}
	add(c.Pace, rules.Running, true)
	for _, f := range j.foes {
		if f.where == game.OnTable && c.gap(&f.position) < c.Charge-depth {
			options = append(options, j.charge(heading(order, rounded(short(c.at, f.at, c.spread+f.spread+c.EnemyGap))), f.piece))
		}
	}
	return options
}

// drags copies each move, to take along the captives that have got some way toward home.
func (j *evaluator) drags(options []option) (dragging []option) {
	var captives []game.ObjectiveID
	for i := range j.goals {
		if g := &j.goals[i]; g.Owner == j.side.Other() && j.controls(g) {
			captives = append(captives, g.ID)
		}
	}
	for _, o := range options {
		if captives != nil && o.order.To.Given() {
			o.order.Escort.Prisoners = captives
			dragging = append(dragging, o)
		}
	}
	return dragging
}

// ranked weighs the options, and lists the best first.
func (j *evaluator) ranked(options []option) []*option {
	for i := range options {
		if j.diced(options[i].order) {
			j.weighRun(&options[i])
		} else {
			j.weigh(&options[i])
		}
		if options[i].order.Verb == "" {
			options[i].value += inertia
		}
		options[i].value += j.random.IntN(j.whim)
	}
	ranked := make([]*option, len(options))
	for i := range options {
		ranked[i] = &options[i]
	}
	slices.SortStableFunc(ranked, func(a, b *option) int { return cmp.Compare(b.value, a.value) })
	return ranked
}

// best rehearses the most promising options, and gives the best that is accepted.
func (j *evaluator) best(options []option) (best option, found bool) {
	accepted, refused := 0, 0
	for _, o := range j.ranked(options) {
		// A rehearsal seldom improves on the guess, and is dear among many walls.
		if accepted == j.rehearsals || found && (o.value <= best.value || j.Table.Intricate()) {
			break
		}
		if refused >= mostRefusals && o.order.To.Given() {
			continue
		}
		if !j.rehearse(o) {
			refused++
			continue
		}
		if accepted++; !found || o.value > best.value {
			best, found = *o, true
		}
	}
	return best, found
}

// diced reports whether an order is a run of its own, which goes only as far as the dice allow.
func (j *evaluator) diced(order game.Order) bool {
	return order.Verb == game.Run && !j.piece.may(game.Move)
}

// weighRun values a run by a poor roll and a good one.
func (j *evaluator) weighRun(o *option) {
	c := j.piece
	for _, thirds := range [...]game.Length{2, 4} {
		rolled := *o
		rolled.position = j.moved(c.position, j.toward(o.at, (c.Pace-c.Walk)*thirds/3))
		j.weigh(&rolled)
		o.value += rolled.value / 2
	}
}

// rehearse has the referee judge an option's order, and values it again by where it really leads.
func (j *evaluator) rehearse(o *option) bool {
	c := j.piece
	if o.order.Verb == "" {
		return true
	}
	after, accepted := j.play(o)
	if !accepted {
		return false
	}
	s := after.State()
	if s.Table.Unit(c.id).Where != game.OnTable {
		return c.where != game.OnTable && o.order.Verb == game.Wait
	}
	if j.diced(o.order) {
		return true
	}
	bodies := s.Table.Footprint(c.id)
	if goesOn := c.phased() && c.Charge > 0 && o.manner != rules.Walking; goesOn && !geom.Within(bodies.Centre(), o.at, 2*grain) {
		// Later orders take it the rest of the way, if this one has not been held up.
		if o.manner == rules.Charging {
			return bodies.Gap(o.target.bodies) <= c.Charge-c.Walk
		}
		o.position = j.moved(c.position, j.onward(bodies.Centre(), o.at))
	} else {
		o.position, o.prisoners = j.footingOf(bodies), s.Mission.Objectives(s)
	}
	if o.order.To.Given() || o.order.Verb == game.Charge {
		j.weigh(o)
	}
	return true
}

// onward is how far a run after the move gets toward a point.
func (j *evaluator) onward(from, to game.Point) game.Point {
	run := j.piece.Pace - j.piece.Walk
	if geom.Within(from, to, run) {
		return to
	}
	return short(to, from, run)
}

// play rehearses an option's order, with its shot if that is part of the same order and is allowed.
func (j *evaluator) play(o *option) (referee.Game, bool) {
	if o.target != nil && o.order.Target == 0 && !j.piece.phased() && o.order.Verb != game.Disembark {
		shooting := o.order
		shooting.Target = o.target.id
		if after, accepted := j.game.Rehearse(j.side, shooting); accepted {
			o.order = shooting
			return after, true
		}
		o.target, o.silent = nil, true
	}
	return j.game.Rehearse(j.side, o.order)
}
