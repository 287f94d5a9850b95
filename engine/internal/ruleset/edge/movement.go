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

// measuredMove is a move that has been measured.
type measuredMove struct {
	// path is the leader's, and spots are nil if nobody moves.
	path    table.Path
	spots   []game.Point
	reading string
	travel  game.Travel
}

// movePlan is a move being measured.
type movePlan struct {
	battle
	unit      game.UnitID
	order     game.Order
	allowance game.Length
	router    *table.Router
	start     game.Point
	via       []game.Point
}

// newTrip prepares a move that keeps clear of every enemy but the one charged, if any.
func (b battle) newTrip(id game.UnitID, order game.Order, allowance game.Length, charged game.UnitID) (*movePlan, *game.Refusal) {
	leader := b.leader(id)
	enemies := make(table.Footprint, 0, 32)
	for _, enemy := range b.Table.Fielded(b.Table.Unit(id).Side.Other()) {
		if enemy.ID != charged {
			enemies = append(enemies, b.Table.Footprint(enemy.ID)...)
		}
	}
	via, refusal := b.Waypoints(order.Via, leader.At)
	router := b.Table.Router(table.Walker{Radius: leader.Radius, Avoid: []table.Obstacle{{Bodies: enemies, Gap: b.Values.EnemyGap}}})
	for i, at := range via {
		var found bool
		if via[i], found = table.Nearest(at, leaderSearch, router.Stands); !found {
			refusal = rules.Refuse("paths", "%s cannot pass through %s: there is no room for a base there.", b.Name(id), rules.Spot(at))
		}
	}
	return &movePlan{b, id, order, allowance, router, leader.At, via}, refusal
}

func (t *movePlan) cost(path table.Path) game.Length { return t.Table.Cost(path, t.Values.Difficult) }

// pathTo gives the leader's path to a point, if it can afford one.
func (t *movePlan) pathTo(at game.Point) (table.Path, bool) {
	if !geom.Within(t.start, at, t.allowance) {
		return nil, false
	}
	path, found := t.router.Route(t.start, append(slices.Clone(t.via), at)...)
	return path, found && t.cost(path) <= t.allowance
}

// walk measures an advance or a dash. A unit that is arriving forms up even if it goes nowhere.
func (t *movePlan) walk(arriving bool) (measuredMove, *game.Refusal) {
	centre := t.Table.Footprint(t.unit).Centre()
	aim := rules.Aim{Point: centre}
	if t.order.To.Given() {
		var refusal *game.Refusal
		if aim, refusal = t.Aim(t.order.To, centre); refusal != nil {
			return measuredMove{}, refusal
		}
	}
	reshapes := arriving || t.order.Formation != "" || len(t.order.Models) > 0
	if aim.Point == centre && !reshapes && len(t.via) == 0 {
		return measuredMove{path: table.Path{t.start}}, nil
	}
	layout, refusal := t.Lay(t.unit, aim.Point, rules.Shape{
		Formation: t.order.Formation, Facing: t.likelyFacing(aim.Point), Span: t.Values.Coherency, Models: t.order.Models,
	})
	if refusal != nil {
		return measuredMove{}, refusal
	}
	path, found := t.router.Approach(t.start, append(slices.Clone(t.via), layout.Wanted[0])...)
	if !found {
		return measuredMove{}, rules.Refuse("paths", "%s has no way through those waypoints.", t.Name(t.unit))
	}
	if (aim.Loose || t.order.AsFarAsItCan) && !slices.Contains(layout.Fixed, 0) {
		return t.asNearAsItCan(aim, layout, path, reshapes)
	}
	if refusal := t.checkReach(aim, layout, path); refusal != nil {
		return measuredMove{}, rules.OfferFar(refusal, t.order)
	}
	s, refusal := t.halt(layout, path, func(table.Body) bool { return true })
	if refusal == nil && aim.Point != centre {
		ends := t.Table.Footprint(t.unit)
		for i, spot := range s.spots {
			ends[i].At = spot
		}
		if refusal = t.Arrived(t.unit, ends, aim); refusal != nil {
			return measuredMove{}, rules.OfferFar(refusal, t.order)
		}
	}
	s.reading = aim.Reading
	return s, refusal
}

func (t *movePlan) checkReach(aim rules.Aim, layout rules.Layout, path table.Path) *game.Refusal {
	if refusal := t.OnTable(aim); refusal != nil {
		return refusal
	}
	if !t.Table.Holds(table.Body{At: aim.Point}) && t.order.To.Given() {
		return rules.Refuse("paths", "%s is in impassable terrain.", rules.Spot(aim.Point))
	}
	slack := leaderSearch
	if slices.Contains(layout.Fixed, 0) {
		slack = 0
	}
	if !geom.Within(path.End(), layout.Wanted[0], slack) {
		return rules.Refuse("paths", "%s has no way to %s: a path must keep out of impassable terrain, and %v from enemies.",
			t.Name(t.unit), rules.Spot(layout.Wanted[0]), t.Values.EnemyGap).At(layout.Wanted[0])
	}
	if t.cost(path) > t.allowance {
		return t.tooFar("movement", aim.Reading, path)
	}
	return nil
}

func (t *movePlan) tooFar(rule game.Slug, goal string, path table.Path) *game.Refusal {
	cost, because := t.cost(path), ""
	if cost > path.Length() {
		because = fmt.Sprintf(`, as each inch of difficult ground counts as %d"`, t.Values.Difficult)
	} else if len(path) > len(t.via)+2 {
		because = ", going round what is in the way"
	}
	refusal := rules.Refuse(rule, "%s may go %v, and the way to %s takes %s%s.", t.Name(t.unit), t.allowance, cmp.Or(goal, "there"), cost.Against(t.allowance), because).
		WithDistance(cost, t.allowance)
	if dash := t.pace(t.unit) * t.Values.Dash; t.order.Verb == game.Move && cost <= dash {
		return rules.Advise(refusal, "A Dash (%s) goes up to %v.", game.Run, dash)
	}
	return refusal
}

// asNearAsItCan goes along the path as far as the allowance, and then as room allows.
func (t *movePlan) asNearAsItCan(aim rules.Aim, layout rules.Layout, path table.Path, reshapes bool) (measuredMove, *game.Refusal) {
	for allowance := t.allowance; ; allowance -= game.Inch {
		part := t.Table.Afford(path, max(allowance, 0), t.Values.Difficult)
		if part.Length() == 0 && !reshapes {
			return measuredMove{path: table.Path{t.start}}, nil
		}
		// Waypoints that the shortened path does not reach no longer bind it.
		t.via = slices.DeleteFunc(t.via, func(at game.Point) bool { return !slices.Contains(part, at) })
		short := layout
		shiftLayout(&short, part.End().Sub(layout.Wanted[0]))
		s, refusal := t.halt(short, part, func(table.Body) bool { return true })
		if refusal == nil || allowance <= 0 {
			s.reading = aim.Reading
			return s, refusal
		}
		allowance = min(allowance, t.cost(part))
	}
}

// halt puts the leader at the path's end, or the nearest free spot that it can reach, and gathers the rest.
func (t *movePlan) halt(layout rules.Layout, path table.Path, test func(table.Body) bool) (measuredMove, *game.Refusal) {
	end, search := path.End(), leaderSearch
	if slices.Contains(layout.Fixed, 0) {
		search = 0
	}
	at, found := t.leaderSpot(t.unit, end, search, func(body table.Body) bool {
		if !test(body) {
			return false
		}
		_, affordable := t.pathTo(body.At)
		return affordable || body.At == end
	})
	if !found {
		return measuredMove{}, t.noRoom(t.unit, layout, 0, nil)
	}
	if at != end {
		path, _ = t.pathTo(at)
	}
	layout.Wanted = append([]game.Point{at}, layout.Wanted[1:]...)
	spots, refusal := t.gather(t.unit, layout, nil)
	return measuredMove{path: path, spots: spots, travel: game.Travel{Used: t.cost(path), Allowed: t.allowance}}, refusal
}

// likelyFacing is the way that a formation should front, before its leader's spot is known.
func (t *movePlan) likelyFacing(centre game.Point) game.Bearing {
	if t.order.Formation == "" {
		return t.Table.Unit(t.unit).Facing
	}
	facing, _ := t.facingAt(t.unit, centre, t.order)
	return facing
}

// facingAt gives the facing that an order leaves a unit with, if its leader stands at a point.
func (b battle) facingAt(id game.UnitID, at game.Point, order game.Order) (game.Bearing, *game.Refusal) {
	if order.Face.Given() {
		return b.Facing(order.Face, at)
	}
	if target := b.Table.Host(order.Target); target != nil && target.Where == game.OnTable {
		return geom.BearingTo(at, b.leader(target.ID).At), nil
	}
	if enemies := b.EnemiesByDistance(id); len(enemies) > 0 {
		return geom.BearingTo(at, b.leader(enemies[0]).At), nil
	}
	return b.Table.Unit(id).Facing, nil
}

func (b battle) turnAsOrdered(id game.UnitID, order game.Order) *game.Refusal {
	facing, refusal := b.facingAt(id, b.leader(id).At, order)
	b.Table.Face(id, facing)
	return refusal
}
