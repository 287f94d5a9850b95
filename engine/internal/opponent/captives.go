package opponent

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// captives is how many each side places.
const captives = 3

// Where the game allows it, captives are set near enough together for one unit to guard them all, so that the rest can raid.
const leastSpacing, mostSpacing = 4, 5

// placements lists ways to set the captives down, the best first.
func (p *player) placements() []game.Order {
	switch {
	case !p.thorough || slices.ContainsFunc(p.goals, func(g goal) bool { return g.Owner != p.side }):
		return nil
	case p.search != nil:
		return p.heaps(game.Inch, 1)
	}
	return p.heaps(game.Length(leastSpacing+p.random.IntN(1+mostSpacing-leastSpacing))*game.Inch, 2)
}

// heaps lists rows of captives, wider if the game requires it, and those with most cover for their guards first. Whim is the most that chance adds to that.
func (p *player) heaps(spacing game.Length, whim int) []game.Order {
	spacing = max(spacing, p.Spacing)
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
		if p.search != nil {
			next.cover = next.cover*3 - int(p.misplacement(west+spacing)/game.Inch)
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

// misplacement is how far a row's middle is from the best place. Opposite its own prisoners, the same units can guard and threaten.
// But a small army that takes whole turns does better a little aside, so that raiders come to it the long way, and leave their own guards unhelped.
func (p *player) misplacement(middle game.Length) game.Length {
	const aside = 9 * game.Inch
	if len(p.goals) == 0 {
		return geom.Abs(middle - p.Table.Width/2)
	}
	off := geom.Abs(middle - p.goals[0].At.X)
	if p.wholeTurns() && len(p.enemies) <= captives {
		return geom.Abs(off - aside)
	}
	return off
}
