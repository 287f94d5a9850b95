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
	s := t.newSite(p.Unit, wanted, p.Search, p.EnemyGap)
	spots = make([]game.Point, len(wanted))
	for _, i := range p.order(len(wanted)) {
		allows := func(at game.Point) bool { return p.Allows == nil || p.Allows(i, wanted[i].moved(at), s.placed) }
		spot, ok := p.Wanted[i], s.fits(wanted[i]) && allows(p.Wanted[i])
		if !ok && !slices.Contains(p.Fixed, i) {
			spot, ok = t.displace(p, spot, s.fitsOnGrid(wanted[i]), allows)
		}
		if !ok {
			return nil, i
		}
		spots[i] = spot
		s.put(wanted[i].moved(spot))
	}
	return spots, -1
}

func (t *Table) displace(p Placement, want game.Point, fits, allows func(game.Point) bool) (game.Point, bool) {
	if !t.area().Grow(p.Search).Holds(want) {
		return want, false
	}
	spot, ok := nearestOnGrid(want, p.Search, func(at game.Point) bool { return fits(at) && allows(at) })
	if ok && p.PreferCover && t.CoverAt(spot) == 0 {
		if covered, ok := nearestOnGrid(want, p.Search, func(at game.Point) bool { return fits(at) && t.CoverAt(at) > 0 && allows(at) }); ok {
			return covered, true
		}
	}
	return spot, ok
}

// PlaceOne is Place for one body of a unit, which minds none of its comrades.
func (t *Table) PlaceOne(id game.UnitID, wanted Body, search, enemyGap game.Length, allows func(Body) bool) (game.Point, bool) {
	s := t.newSite(id, Footprint{wanted}, search, enemyGap)
	if s.fits(wanted) && allows(wanted) {
		return wanted.At, true
	}
	fits := s.fitsOnGrid(wanted)
	return nearestOnGrid(wanted.At, search, func(at game.Point) bool { return fits(at) && allows(wanted.moved(at)) })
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
