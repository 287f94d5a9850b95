package opponent

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

const (
	// mostCompared is how many units are weighed against each other for the next activation.
	mostCompared = 3
	// lightBlow is the value of an attack that can wait.
	lightBlow = 120
)

// think picks the next order. It is false only if none of those that it thought of is accepted.
func (p *player) think(candidates []game.Choice) (game.Order, bool) {
	p.shareOut(candidates)
	switch {
	case p.script != nil:
		return p.followScript(candidates)
	case p.search != nil:
		if order, found := p.standingOrder(); found && !p.open {
			return order, true
		}
		if best, found := p.newSearch().best(candidates); found {
			return best.order, true
		}
	}
	return p.decide(candidates)
}

func (p *player) shareOut(candidates []game.Choice) {
	for _, choice := range candidates {
		if c := p.friend(choice.Order.Unit()); c != nil && choice.Order.Verb != game.Vanish {
			c.offered = append(c.offered, choice.Order)
		}
	}
}

func (p *player) friend(id game.UnitID) *piece {
	if i := slices.IndexFunc(p.friends, func(c *piece) bool { return c.id == id }); i >= 0 {
		return p.friends[i]
	}
	return nil
}

// decide looks one move ahead.
func (p *player) decide(candidates []game.Choice) (game.Order, bool) {
	switch first := candidates[0].Order; {
	case first.Verb == game.PlacePrisoners:
		return p.firstAccepted(append(p.placements(), first)...)
	case first.Verb == game.Deploy && p.Turn == 0:
		if order, found := p.deployment(); found {
			return order, true
		}
		return p.firstAccepted(first)
	}
	if order, found := p.withdrawal(candidates); found {
		return order, true
	}
	if order, found := p.action(); found {
		return order, true
	}
	return p.firstAccepted(game.Order{Verb: game.Done}, game.Order{Verb: game.Done, ThroughTurn: true})
}

func (p *player) firstAccepted(orders ...game.Order) (game.Order, bool) {
	if i := slices.IndexFunc(orders, p.accepts); i >= 0 {
		return orders[i], true
	}
	return game.Order{}, false
}

// waiting lists the pieces that have orders on offer: passengers before their transports, and then those nearest the enemy.
func (p *player) waiting() []*piece {
	pieces := slices.DeleteFunc(slices.Clone(p.friends), func(c *piece) bool { return len(c.offered) == 0 })
	rank := func(c *piece) game.Length {
		if c.carrier != nil || len(p.enemies) == 0 {
			return 0
		}
		return 1 + c.gap(&p.nearestEnemies(c, 1)[0].position)
	}
	slices.SortStableFunc(pieces, func(a, b *piece) int { return cmp.Compare(rank(a), rank(b)) })
	return pieces
}

// action finds the next unit with something to do. Where play alternates, that is the one with the hardest blow to strike.
func (p *player) action() (game.Order, bool) {
	var chosen *piece
	var best option
	compared := 0
	for _, c := range p.waiting() {
		o, found := p.plan(c)
		if !found || o.order.Verb == "" {
			continue
		}
		if chosen == nil || part(o.blow, c.Steady) > part(best.blow, chosen.Steady) {
			chosen, best = c, o
		}
		if compared++; !c.may(game.DigIn) || !p.thorough || compared == mostCompared || p.Table.Intricate() {
			break
		}
	}
	if chosen == nil {
		return game.Order{}, false
	}
	best.order = p.withCaptives(chosen, best)
	if p.thorough && chosen.may(game.DigIn) {
		// With no blow to strike, it is better to see the enemy's move first.
		if best.blow < lightBlow {
			if order, found := p.firstAccepted(game.Order{Verb: game.Done}, game.Order{Verb: game.Hold}); found {
				return order, true
			}
		}
		if len(p.waiting()) == 1 {
			// This may be the last order of the turn, and so the last chance to list its unit.
			chosen.position, chosen.Pending = best.position, false
			if order, found := p.withdrawal(p.game.Offers(p.side, best.order)); found {
				return order, true
			}
		}
		return p.withCommand(chosen, best.order), true
	}
	return best.order, true
}

// plan finds the best thing for one piece to do now.
func (p *player) plan(c *piece) (option, bool) {
	switch {
	case c.where == game.InReserve && c.carrier != nil:
		return option{}, false
	case c.where == game.InReserve:
		return p.arrival(c)
	case c.where == game.Embarked && c.may(game.Shoot):
		return p.shotFromInside(c)
	case c.where == game.Embarked:
		return p.dismount(c)
	case c.phased() && !p.accepts(c.offered[0]):
		return option{}, false
	}
	j := p.newEvaluator(c)
	best, found := j.best(j.options())
	if found && !c.may(game.Move) && !c.may(game.Charge) {
		return j.savingCharge(best), true
	}
	return best, found
}

// runToCharge finds a run that leaves a piece able to charge, where that is worth more than its best other order.
func (j *evaluator) runToCharge(best option) (run option, found bool) {
	c := j.piece
	order, runs := c.offer(game.Run)
	for _, f := range j.foes {
		gap := c.bodies.Gap(f.bodies)
		if !runs || !order.To.Given() || f.where != game.OnTable || gap > c.Charge-c.Walk || j.accepts(game.Order{Verb: game.Charge, Units: order.Units, Target: f.id}) {
			continue
		}
		charge := j.charge(game.Order{Verb: game.Charge, Units: []game.UnitID{c.id}, Target: f.id}, f.piece)
		// The dice must carry it what the charge will not, so a long run counts for less.
		dice, beyond := c.Run-c.Walk, max(gap-(c.Charge-c.Run), 0)
		if j.weigh(&charge); dice <= 0 || charge.value-int(game.Length(charge.blow)*beyond/dice) <= best.value {
			continue
		}
		order.To, order.AsFarAsItCan = game.Place{Kind: game.AtUnit, Unit: f.id}, true
		if after, accepted := j.game.Rehearse(j.side, order); accepted {
			if _, accepted := after.Rehearse(j.side, charge.order); accepted {
				best.value, run, found = charge.value, option{order: order}, true
			}
		}
	}
	return run, found
}

// savingCharge keeps a piece free to charge later in its turn, where that is worth more than the shot or run.
func (j *evaluator) savingCharge(best option) option {
	c, charge := j.piece, best
	for _, f := range j.foes {
		if f.where != game.OnTable || c.Charge == 0 || c.bodies.Gap(f.bodies) > c.Charge-c.Walk {
			continue
		}
		o := j.charge(game.Order{Verb: game.Charge, Units: []game.UnitID{c.id}, Target: f.id}, f.piece)
		if j.weigh(&o); o.value > charge.value-best.blow/2 && j.accepts(o.order) {
			charge = o
		}
	}
	if charge.manner != rules.Charging {
		if run, found := j.runToCharge(best); found {
			return run
		}
		return best
	}
	shot := game.Order{Verb: game.Shoot, Units: charge.order.Units, Target: charge.order.Target}
	for _, choice := range append([]game.Choice{{Order: shot}}, j.Ruleset.Variations(j.State, shot)...) {
		if after, accepted := j.game.Rehearse(j.side, choice.Order); accepted {
			if _, accepted := after.Rehearse(j.side, charge.order); accepted {
				return option{order: choice.Order}
			}
		}
	}
	if charge.value < best.value {
		return best
	}
	return option{}
}

// withCaptives has a charge take back, if it wins, the captives that its target stands by.
// Naming them would leave the side's own prisoners behind, so those come first.
func (p *player) withCaptives(c *piece, o option) game.Order {
	order := o.order
	if order.Verb != game.Charge || !c.scoring {
		return order
	}
	for _, g := range p.goals {
		contested := p.near(&o.target.position, g.At)
		if g.Owner == p.side && (contested || p.near(&c.position, g.At) || p.near(&o.position, g.At)) {
			return o.order
		}
		with := order
		with.Escort.Prisoners = append(slices.Clone(order.Escort.Prisoners), g.ID)
		if g.Owner == p.side.Other() && contested && g.At.Y != p.homeLine(p.side) && p.accepts(with) {
			order = with
		}
	}
	return order
}

// withCommand spends command points on an order: to rally the unit, and then to trap the strongest enemies that it can.
func (p *player) withCommand(c *piece, order game.Order) game.Order {
	for _, choice := range p.Ruleset.Variations(p.State, order) {
		if choice.Order.Rally > 0 && p.accepts(choice.Order) {
			order = choice.Order
			break
		}
	}
	for {
		best, might := order, 0
		for _, choice := range p.Ruleset.Variations(p.State, order) {
			traps := choice.Order.Traps()
			if len(traps) <= len(order.Traps()) {
				continue
			}
			for _, enemy := range p.nearestEnemies(c, mostEnemies) {
				if traps[len(traps)-1] == enemy.id && enemy.Might > might && p.accepts(choice.Order) {
					best, might = choice.Order, enemy.Might
				}
			}
		}
		if might == 0 {
			return order
		}
		order = best
	}
}
