package edge

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// leaderSearch is how far a leader may be nudged from a spot that it cannot take.
const leaderSearch = 3 * game.Inch

// ground narrows where a base may stand, and says how, to end the sentence "Every base must be…".
type ground struct {
	allows func(table.Body) bool
	needs  string
	// rule is named by a refusal, for a unit that appears.
	rule game.Slug
}

func (g *ground) takes(body table.Body) bool { return g == nil || g.allows(body) }

// formAround lays a unit out afresh with its leader on a point.
func (b battle) formAround(id game.UnitID, leaderAt game.Point, formation game.Formation, facing game.Bearing) rules.Layout {
	wanted := table.FormUp(b.Table.Footprint(id), formation, leaderAt, facing, b.Values.Coherency)
	layout := rules.Layout{Wanted: wanted}
	shiftLayout(&layout, leaderAt.Sub(wanted[0]))
	return layout
}

// shiftLayout moves every spot that was not set by hand.
func shiftLayout(layout *rules.Layout, shift game.Point) {
	layout.Wanted = slices.Clone(layout.Wanted)
	for i := range layout.Wanted {
		if !slices.Contains(layout.Fixed, i) {
			layout.Wanted[i] = layout.Wanted[i].Add(shift)
		}
	}
}

// leaderSpot finds the nearest spot to want on which the leader overlaps nobody and that passes a test.
func (b battle) leaderSpot(id game.UnitID, want game.Point, search game.Length, test func(table.Body) bool) (game.Point, bool) {
	body := b.leader(id).Body
	body.At = want
	return b.Table.PlaceOne(id, body, search, b.Values.EnemyGap, test)
}

// gather places a unit's other models in coherency with its leader, who stands on the layout's first spot.
func (b battle) gather(id game.UnitID, layout rules.Layout, on *ground) ([]game.Point, *game.Refusal) {
	leader := b.leader(id).Body
	leader.At = layout.Wanted[0]
	search := game.Length(0)
	for _, at := range layout.Wanted {
		search = max(search, geom.Distance(at, leader.At))
	}
	fixed := append([]int{0}, slices.DeleteFunc(slices.Clone(layout.Fixed), func(i int) bool { return i == 0 })...)
	span, access := b.span(id), b.Table.Access()
	spots, stuck := b.Table.Place(table.Placement{
		Unit: id, Wanted: layout.Wanted, Fixed: fixed, EnemyGap: b.Values.EnemyGap,
		Search: search + span + 2*leader.Radius, PreferCover: b.Table.CoverAt(geom.Mean(layout.Wanted)) > 0,
		Allows: func(i int, body table.Body, _ table.Footprint) bool {
			return i == 0 || body.Within(leader, span) && on.takes(body) && b.Table.Open(leader.At, body.At) && access.Joins(leader.At, body)
		},
	})
	if spots == nil {
		return nil, b.noRoom(id, layout, stuck, on)
	}
	return spots, nil
}

func (b battle) noRoom(id game.UnitID, layout rules.Layout, stuck int, on *ground) *game.Refusal {
	needs := fmt.Sprintf("on open ground, within %v of its leader and at least %v from enemies", b.span(id), b.Values.EnemyGap)
	if on != nil {
		needs = on.needs + ", and " + needs
	}
	return b.NoRoom(id, layout, stuck, needs)
}

// span is the coherency distance, widened for a unit with too many bases to fit within it.
func (b battle) span(id game.UnitID) game.Length {
	members := b.Table.Members(id)
	span, width := b.Values.Coherency, 2*members[len(members)-1].Radius
	for span*span*2 < width*width*game.Length(len(members)-1) {
		span += game.Inch
	}
	return span
}

// setUp places a unit that comes from off the table, nudging its leader by up to search.
func (b battle) setUp(id game.UnitID, layout rules.Layout, search game.Length, on *ground) ([]game.Point, *game.Refusal) {
	if slices.Contains(layout.Fixed, 0) {
		search = 0
	}
	at, found := b.leaderSpot(id, layout.Wanted[0], search, on.takes)
	if !found {
		return nil, b.noRoom(id, layout, 0, on)
	}
	layout.Wanted = append([]game.Point{at}, layout.Wanted[1:]...)
	return b.gather(id, layout, on)
}

// appear forms up a unit that arrives in the midst of the table, with its leader on a point or within search of it.
func (b battle) appear(id game.UnitID, order game.Order, at game.Point, search game.Length, on *ground) ([]game.Point, *game.Refusal) {
	facing, _ := b.facingAt(id, at, order)
	formation := cmp.Or(order.Formation, game.Block)
	centre := geom.Mean(b.formAround(id, at, formation, facing).Wanted)
	layout, refusal := b.Lay(id, centre, rules.Shape{Formation: formation, Facing: facing, Span: b.Values.Coherency, Models: order.Models})
	if refusal != nil {
		return nil, refusal
	}
	shiftLayout(&layout, at.Sub(layout.Wanted[0]))
	spots, refusal := b.setUp(id, layout, search, on)
	if refusal != nil {
		refusal.Rule = on.rule
	}
	return spots, refusal
}
