package opponent

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
)

// deployment sets up the biggest unit that is left, so that characters find company and transports passengers.
func (p *player) deployment() (game.Order, bool) {
	waiting := slices.DeleteFunc(p.waiting(), func(c *piece) bool { return c.carrier != nil })
	if !p.thorough || len(waiting) == 0 {
		return game.Order{}, false
	}
	c := slices.MaxFunc(waiting, func(a, b *piece) int { return len(p.Table.Members(a.id)) - len(p.Table.Members(b.id)) })
	base := p.withCharacter(game.Order{Verb: game.Deploy, Units: []game.UnitID{c.id}})
	for _, order := range c.offered {
		if order.Transport != 0 {
			order.Join = base.Join
		}
		if p.startsOffTable(c, order) && p.accepts(order) {
			return order, true
		}
	}
	j := p.newEvaluator(c)
	var options []option
	zone := p.Zone(p.side)
	for _, at := range startingSpots(zone, c.spread) {
		options = j.withArrival(options, base, at)
	}
	if c.Forward > 0 {
		for _, at := range startingSpots(rules.Zone{Edge: zone.Edge, Depth: c.Forward}, c.spread) {
			options = j.withArrival(options, base, at)
		}
	}
	for _, at := range append(p.shelters(c.at, mostShelters), c.assignment.to) {
		options = j.withArrival(options, base, zone.Inside(at, c.spread))
	}
	best, found := j.best(options)
	return best.order, found
}

// startingSpots lists places along the front of a zone, and half way back.
func startingSpots(zone rules.Zone, spread game.Length) (spots []game.Point) {
	step := max(game.SquareSize, zone.Length/24)
	for _, back := range []game.Length{spread + grain, zone.Depth / 2} {
		for along := step; along < zone.Length; along += step {
			at := zone.Inside(zone.Point(along, zone.Depth-back), min(back, spread+grain))
			if !slices.ContainsFunc(spots, func(other game.Point) bool { return zone.Polygon != nil && geom.Within(at, other, step/2) }) {
				spots = append(spots, at)
			}
		}
	}
	return spots
}

// withCharacter has a waiting character join the unit, if one can.
func (p *player) withCharacter(order game.Order) game.Order {
	for _, choice := range p.Ruleset.Variations(p.State, order) {
		if choice.Order.Join != 0 && len(p.Table.Party(order.Unit())) == 1 && p.accepts(choice.Order) {
			return choice.Order
		}
	}
	return order
}

// startsOffTable reports whether a piece does well to ride, or to arrive from the sky or the shadows: it must be wanted far away.
func (p *player) startsOffTable(c *piece, order game.Order) bool {
	home := p.Zone(p.side)
	march := geom.Abs(home.Away(c.assignment.to)-home.Away(c.at)) - p.Reach - c.spread
	switch {
	case order.Transport != 0:
		return c.scoring && march > game.SquareSize
	case order.Reserve == game.ByDeepStrike && c.Scatter == 0:
		return march > c.Pace && p.Turns > 2*rules.Whole
	case order.Reserve == game.ByDeepStrike:
		return !c.scoring && len(p.friends) > mostCompared && p.Turns > 4*rules.Whole && c.assignment.site != nil && c.assignment.site.owner != game.Nobody
	case order.Reserve == game.ByShadowStrike:
		return march > c.Pace && c.Shot < c.Pace+c.Walk/2 && p.shortCut(c) > c.Walk
	default:
		return false
	}
}
