package referee

import (
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// supposeSearch is how far a model may be nudged when its unit is imagined elsewhere.
const supposeSearch = 4 * game.Inch

// Odds previews a round of fire by any unit, from where it stands or else from a place.
func (g Game) Odds(viewer game.Side, unit, target game.UnitID, from game.Place) (game.Preview, error) {
	s := g.state.SeenBy(viewer).Clone()
	seen := Game{g.gameConfig, s}
	u, refusal := s.Surviving(unit)
	if refusal != nil {
		return game.Preview{}, refusal
	}
	u = s.Table.Host(u.ID)
	standsAt, placed := s.Table.Footprint(u.ID).Centre(), u.Where == game.OnTable
	if from.Given() {
		refusal = suppose(s, u, from)
	} else if !placed && u.Where != game.Embarked {
		refusal = rules.Advise(rules.Refuse("naming", "%s is not on the table.", s.Name(u.ID)), "Add from: to ask about a place.")
	}
	if refusal != nil {
		return game.Preview{}, refusal
	}
	plan, refusal := s.Ruleset.Fire(s, u.ID, target, from.Given())
	if refusal != nil {
		refusal.Instead, refusal.Unit, refusal.Target, refusal.Place = nil, unit, target, from
		return game.Preview{}, refusal
	}
	distance, walk := geom.Distance(standsAt, s.Table.Footprint(u.ID).Centre()), s.Ruleset.Ranges(s, u.ID).Walk
	if placed && distance > walk+grain {
		plan.Rehearsal.Warn("That is %s away, and it can go only %v and shoot so. These are the odds on a later turn.", distance.Against(walk), walk)
	}
	return seen.preview(viewer, plan), nil
}

// suppose stands a unit about a place, however far away that is.
func suppose(s *rules.State, u *table.Unit, place game.Place) *game.Refusal {
	aim, refusal := s.Aim(place, s.Table.Footprint(u.ID).Centre())
	if refusal == nil {
		refusal = s.OnTable(aim)
	}
	if refusal != nil {
		return refusal
	}
	shape := rules.Shape{Facing: u.Facing}
	if u.Where != game.OnTable {
		shape.Formation = game.Block
	}
	// With no model spots, Lay cannot refuse.
	layout, _ := s.Lay(u.ID, aim.Point, shape)
	spots, stuck := s.Table.Place(table.Placement{Unit: u.ID, Wanted: layout.Wanted, EnemyGap: s.Ruleset.Ranges(s, u.ID).EnemyGap, Search: supposeSearch})
	if spots == nil {
		return s.NoRoom(u.ID, layout, stuck, "outside impassable terrain and clear of other models")
	}
	s.Table.Send(u.ID, game.OnTable)
	s.Table.Put(u.ID, spots)
	return nil
}

// Measure gives the distance and sight between two places.
func (g Game) Measure(from, to game.Place) (game.Event, error) {
	s := g.state
	if from.Kind == game.AtStep {
		return game.Event{}, rules.Refuse("naming", "A step needs somewhere to start, so it can only be the place measured to.")
	}
	start, startName, refusal := bodiesAt(s, from, game.Point{})
	if refusal != nil {
		return game.Event{}, refusal
	}
	end, endName, refusal := bodiesAt(s, to, start.Centre())
	if refusal != nil {
		return game.Event{}, refusal
	}
	a := slices.MinFunc(start, func(a, b table.Body) int { return int(table.Footprint{a}.Gap(end) - table.Footprint{b}.Gap(end)) })
	b := end.Nearest(a)
	distance := rules.Range(a.Gap(b))
	sight := "out of sight"
	if slices.ContainsFunc(start, func(body table.Body) bool { return s.Table.SeesAny(body.At, end) }) {
		sight = "in sight"
	}
	return game.Event{
		Kind:  game.Noted,
		Act:   game.ActMeasure,
		Facts: game.Facts{At: b.At, Distance: a.Gap(b)},
		Text:  fmt.Sprintf("From %s to %s is %s %v, %s.", startName, endName, distance, geom.BearingTo(a.At, b.At), sight),
		Marks: []game.Mark{{Kind: game.RulerMark, Points: []game.Point{a.At, b.At}, Label: distance}},
	}, nil
}

// bodiesAt gives a unit's bases, or any other place as a point.
func bodiesAt(s *rules.State, place game.Place, from game.Point) (table.Footprint, string, *game.Refusal) {
	aim, refusal := s.Aim(place, from)
	if refusal == nil {
		refusal = s.OnTable(aim)
	}
	if refusal != nil {
		return nil, "", refusal
	}
	if place.Kind == game.AtUnit {
		return s.Table.Footprint(s.Table.Host(place.Unit).ID), aim.Reading, nil
	}
	if place.Kind == game.AtTerrain {
		aim.Reading = "the middle of " + aim.Reading
	}
	return table.Footprint{{At: aim.Point}}, aim.Reading, nil
}
