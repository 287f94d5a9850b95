package opponent

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	// mostAmbushes is how many pieces of cover are tried for an arrival.
	mostAmbushes = 10
	// ambushGap is how far from the enemy a unit expects to have to appear.
	ambushGap = 12 * game.Inch
)

// withArrival adds the option of setting the piece down at a point.
func (j *evaluator) withArrival(options []option, order game.Order, at game.Point) []option {
	if at = rounded(at); !j.roomAt(at) {
		return options
	}
	order.To = at.Place()
	return append(options, option{order: order, position: j.moved(j.piece.position, at), manner: rules.Walking, silent: j.Turn == 0})
}

// arrival brings a reserve on, or else has it wait.
func (p *player) arrival(c *piece) (option, bool) {
	if !slices.ContainsFunc(c.offered, p.accepts) {
		return option{}, false
	}
	j := p.newEvaluator(c)
	var options []option
	for _, order := range c.offered {
		switch {
		case order.Verb == game.Wait:
		case order.Reserve == game.ByShadowStrike:
			for _, at := range p.ambushes(c) {
				options = j.withArrival(options, order, at)
			}
		case c.Scatter > 0:
			for _, at := range slices.Concat(ring(c.assignment.to, c.Scatter), ring(c.assignment.to, 3*c.Scatter/2), ring(c.assignment.to, 2*c.Scatter)) {
				if j.safeLanding(at) {
					options = j.withArrival(options, order, at)
				}
			}
		case order.Reserve == game.ByDeepStrike:
			for _, at := range slices.Concat(ring(c.assignment.to, p.Reach), ring(c.assignment.to, ambushGap), p.shelters(c.assignment.to, mostAmbushes)) {
				options = j.withArrival(options, order, at)
			}
		default:
			reach := c.Walk
			if order.AsFarAsItCan = true; order.Verb == game.Run {
				reach = c.Pace
			}
			home := p.Zone(p.side)
			for _, aside := range []game.Length{0, -c.Walk, c.Walk} {
				options = j.withArrival(options, order, home.Point(home.Along(c.assignment.to)+aside, reach))
			}
		}
	}
	if best, found := j.best(options); found {
		return best, true
	}
	order, found := p.firstAccepted(c.offered...)
	return option{order: order}, found
}

// safeLanding reports whether an ordinary scatter from a point keeps clear of edges, walls and models.
func (j *evaluator) safeLanding(at game.Point) bool {
	c := j.piece
	crowded := func(other *piece) bool { return other.placed() && geom.Within(at, other.at, c.Scatter+other.spread) }
	return j.Table.Holds(table.Body{At: at, Radius: c.Scatter / 2}) && !slices.ContainsFunc(j.enemies, crowded) && !slices.ContainsFunc(j.friends, crowded)
}

// ambushes lists the cover near a piece's errand that is far enough from the enemy to appear in.
func (p *player) ambushes(c *piece) []game.Point {
	return slices.DeleteFunc(p.shelters(c.assignment.to, mostAmbushes), func(at game.Point) bool {
		return slices.ContainsFunc(p.enemies, func(e *piece) bool { return e.menaces() && geom.Within(at, e.at, ambushGap+e.spread+c.spread) })
	})
}

// shortCut is how much nearer its errand a piece would be if it came out of the shadows.
func (p *player) shortCut(c *piece) game.Length {
	ambushes := p.ambushes(c)
	if len(ambushes) == 0 {
		return 0
	}
	return geom.Distance(c.at, c.assignment.to) - geom.Distance(ambushes[0], c.assignment.to)
}

// withdrawal lists a unit that has acted to leave by the shadows, if they are a quicker way to its errand than running.
func (p *player) withdrawal(candidates []game.Choice) (game.Order, bool) {
	if !p.thorough || p.open || p.Turns < rules.Whole {
		return game.Order{}, false
	}
	for _, choice := range candidates {
		order := choice.Order
		for _, c := range p.friends {
			if order.Verb != game.Vanish || c.id != order.Units[len(order.Units)-1] || c.Pending {
				continue
			}
			if p.stake(p.goals, c, &c.position)+p.bounty(c) >= 0 && p.shortCut(c) > c.Pace && p.accepts(order) {
				return order, true
			}
		}
	}
	return game.Order{}, false
}

// dismount lets passengers out once their errand or an enemy is at hand, or their transport is going nowhere.
func (p *player) dismount(c *piece) (option, bool) {
	order, offered := c.offer(game.Disembark)
	if !offered {
		return option{}, false
	}
	vehicle := c.carrier
	arrived := vehicle.gapTo(c.assignment.to, 0) <= c.Pace+p.Reach || vehicle.Pace == 0
	if !vehicle.Pending && !arrived {
		return option{}, false
	}
	reach := vehicle.spread + 2*game.Inch
	if vehicle.Posture != rules.Walking {
		reach += c.Walk
	}
	c.position = p.moved(p.unplaced(p.side, len(p.Table.Members(c.id))), vehicle.at)
	j := p.newEvaluator(c)
	var options []option
	order.AsFarAsItCan = true
	for _, at := range j.places(j.aims(), reach) {
		options = j.withArrival(options, order, at)
	}
	best, found := j.best(options)
	return best, found && (arrived && vehicle.Posture != rules.Walking || best.blow > c.worth/4)
}

// shotFromInside picks the target that passengers would harm most.
func (p *player) shotFromInside(c *piece) (best option, found bool) {
	for _, e := range p.enemies {
		order := game.Order{Verb: game.Shoot, Units: []game.UnitID{c.id}, Target: e.id}
		if e.where != game.OnTable {
			continue
		}
		blow := toll(p.harm(c, e, rules.Attack{Action: c.carrier.Posture, Gap: c.carrier.gap(&e.position), Cover: e.cover}), e.worth, 0)
		if blow > best.blow && p.accepts(order) {
			best, found = option{order: order, blow: blow}, true
		}
	}
	return best, found
}
