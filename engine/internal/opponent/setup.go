package opponent

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
)

// Captives are set near enough together for one unit to guard them all, so that the rest can raid.
const leastSpacing, mostSpacing = 4, 5

// placements lists ways to set the captives down, the best first.
func (p *player) placements() []game.Order {
	switch {
	case !p.thorough || slices.ContainsFunc(p.goals, func(g goal) bool { return g.Owner != p.side }):
		return nil
	case p.search != nil:
		return slices.Concat(p.heaps(p.search.spacing, 1), p.heaps(mostSpacing*game.Inch, 1))
	}
	return p.heaps(game.Length(leastSpacing+p.random.IntN(1+mostSpacing-leastSpacing))*game.Inch, 2)
}

// heaps lists rows of captives, those with most cover for their guards first. Whim is the most that chance adds to that.
func (p *player) heaps(spacing game.Length, whim int) []game.Order {
	const captives = 3
	type placement struct {
		order game.Order
		cover int
	}
	var all []placement
	zone := p.Zone(p.side).Depth
	for west := zone; west+(captives-1)*spacing <= p.Table.Width-zone; west += max(game.Inch, p.Table.Width/48) {
		next := placement{game.Order{Verb: game.PlacePrisoners}, p.random.IntN(whim + 1)}
		for i := range game.Length(captives) {
			at := game.Point{X: west + i*spacing, Y: p.homeLine(p.side)}
			next.order.Spots = append(next.order.Spots, at.Place())
			next.cover += p.Table.CoverAt(game.Point{X: at.X, Y: p.FromEdge(p.side, zone-game.Inch)})
		}
		all = append(all, next)
	}
	slices.SortStableFunc(all, func(a, b placement) int { return cmp.Compare(b.cover, a.cover) })
	orders := make([]game.Order, min(len(all), mostRefusals))
	for i := range orders {
		orders[i] = all[i].order
	}
	return orders
}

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
