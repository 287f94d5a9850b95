package table

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// gridStep is the spacing of the spots that a displaced model may take.
const gridStep = game.Inch / 4

// Placement asks for legal spots for a unit's Members.
type Placement struct {
	Unit game.UnitID
	// Wanted is each member's ideal spot.
	Wanted []game.Point
	// Fixed members, by index, take their wanted spot or fail. They are placed first.
	Fixed []int
	// EnemyGap is how far every base must be from enemies.
	EnemyGap game.Length
	// Search is how far from its wanted spot a member may be put.
	Search game.Length
	// PreferCover makes a displaced member take a spot in cover if there is a legal one within Search.
	PreferCover bool
	// Allows is the ruleset's reach and coherency: may member i stand as body, given those already placed?
	// placed is in the order of placing: Fixed first, then by index. Nil allows all.
	Allows func(i int, body Body, placed Footprint) bool
}

// order lists the members' indexes in the order of placing.
func (p Placement) order(members int) []int {
	order := make([]int, 0, members)
	for _, i := range p.Fixed {
		if !slices.Contains(order, i) {
			order = append(order, i)
		}
	}
	for i := range members {
		if !slices.Contains(p.Fixed, i) {
			order = append(order, i)
		}
	}
	return order
}

// Place gives each member its wanted spot or else the nearest legal one on the 0.25" grid (rule "placement"):
// on the table, out of impassable terrain, overlapping nobody. It changes nothing. The unit's present spots, and
// the unit's being off the table, do not matter. On failure it gives nil and the index of the member that found no spot;
// on success that index is -1.
func (t *Table) Place(p Placement) (spots []game.Point, stuck int) {
	members := t.Members(p.Unit)
	wanted := make(Footprint, len(members))
	for i, m := range members {
		wanted[i] = m.moved(p.Wanted[i])
	}
	friends, enemies := t.neighbours(p.Unit, wanted, p.Search+p.EnemyGap)
	spots = make([]game.Point, len(wanted))
	placed := make(Footprint, 0, len(wanted))
	for _, i := range p.order(len(wanted)) {
		legal := func(at game.Point) bool {
			b := wanted[i].moved(at)
			return t.area().Holds(at) && placed.clearOf(b, 0) && enemies.clearOf(b, p.EnemyGap) && friends.clearOf(b, 0) &&
				t.Holds(b) && (p.Allows == nil || p.Allows(i, b, placed))
		}
		spot, ok := p.Wanted[i], legal(p.Wanted[i])
		if !ok && !slices.Contains(p.Fixed, i) {
			spot, ok = t.displace(p, spot, legal)
		}
		if !ok {
			return nil, i
		}
		spots[i], placed = spot, append(placed, wanted[i].moved(spot))
	}
	return spots, -1
}

func (t *Table) displace(p Placement, want game.Point, legal func(game.Point) bool) (game.Point, bool) {
	if !t.area().Grow(p.Search).Holds(want) {
		return want, false
	}
	spot, ok := nearestOnGrid(want, p.Search, legal)
	if ok && p.PreferCover && t.CoverAt(spot) == 0 {
		if covered, ok := nearestOnGrid(want, p.Search, func(at game.Point) bool { return t.CoverAt(at) > 0 && legal(at) }); ok {
			return covered, true
		}
	}
	return spot, ok
}

// Nearest gives want if it is legal, or else the nearest legal point of the 0.25" grid within search of it; ties go to the lowest y, then x.
func Nearest(want game.Point, search game.Length, legal func(game.Point) bool) (game.Point, bool) {
	if legal(want) {
		return want, true
	}
	return nearestOnGrid(want, search, legal)
}

// nearestOnGrid tries the grid in square rings, and only those points that would beat the best so far.
func nearestOnGrid(want game.Point, search game.Length, legal func(game.Point) bool) (game.Point, bool) {
	snap := func(l game.Length) game.Length { return geom.FloorDiv(l+gridStep/2, gridStep) * gridStep }
	middle := game.Point{X: snap(want.X), Y: snap(want.Y)}
	best, least, found := want, geom.SpanOf(search), false
	try := func(x, y game.Length) {
		at := middle.Add(game.Point{X: x, Y: y})
		span := geom.Between(want, at)
		if (span < least || span == least && (!found || geom.Compare(at, best) < 0)) && legal(at) {
			best, least, found = at, span, true
		}
	}
	try(0, 0)
	for ring := gridStep; geom.SpanOf(ring-gridStep/2) <= least; ring += gridStep {
		for along := -ring; along < ring; along += gridStep {
			try(along, -ring)
			try(ring, along)
			try(-along, ring)
			try(-ring, -along)
		}
	}
	return best, found
}
