package referee

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// A menu holds 25 lines. These shares leave room for every kind of destination.
const (
	mostDestinations = 25
	mostObjectives   = 6
	mostCover        = 6
	mostFiringSpots  = 3
)

// destination is a place that an order was accepted for, and where it leaves the unit.
type destination struct {
	game.Choice
	after *rules.State
}

// Destinations varies an order's place.
func (g Game) Destinations(side game.Side, order game.Order) []game.Choice {
	unit := g.state.Table.Unit(order.Unit())
	if unit == nil || unit.Where == game.Destroyed {
		return nil
	}
	finder := destinationFinder{Game: g.SeenBy(side), side: side, order: order, unit: unit}
	finder.order.AsFarAsItCan = order.Verb != game.Deploy || g.state.Turn > 0
	arriving := unit.Where == game.Undeployed || unit.Where == game.InReserve
	finder.from = g.state.Table.Footprint(unit.ID).Centre()
	if arriving {
		finder.from = game.Point{X: g.state.Table.Width / 2, Y: g.state.FromEdge(side, 0)}
	}
	finder.objectives()
	finder.cover()
	if arriving {
		finder.alongTheLine()
	} else {
		finder.directions()
		finder.firingSpots()
	}
	choices := make([]game.Choice, min(len(finder.found), mostDestinations))
	for i := range choices {
		choices[i] = finder.found[i].Choice
	}
	return choices
}

type destinationFinder struct {
	Game
	side  game.Side
	order game.Order
	unit  *table.Unit
	from  game.Point
	found []destination
}

// try plans the order to a place. It is false if that is refused, or goes nowhere.
func (f *destinationFinder) try(label string, place game.Place) (destination, bool) {
	order := f.order
	order.To = place
	order.AsFarAsItCan = order.AsFarAsItCan && (place.Kind == game.AtStep || place.Kind == game.AtPoint)
	plan, refusal := f.plan(f.side, order)
	if refusal != nil || plan.Rehearsal.Table.Unit(f.unit.ID).Where != game.OnTable {
		return destination{}, false
	}
	after := plan.Rehearsal.State
	at := after.Table.Footprint(f.unit.ID).Centre()
	detail := "to " + at.Square()
	if after.Table.CoverAt(at) > 0 {
		detail += ", in cover"
	}
	return destination{game.Choice{Order: order, Label: label, Detail: detail, At: at}, after}, !geom.Within(at, f.from, game.Inch/2)
}

// keep adds a destination unless one as good is there already.
func (f *destinationFinder) keep(d destination) bool {
	if slices.ContainsFunc(f.found, func(other destination) bool { return geom.Within(d.At, other.At, game.Inch/2) }) {
		return false
	}
	f.found = append(f.found, d)
	return true
}

func (f *destinationFinder) nearer(a, b game.Point) int {
	return cmp.Compare(geom.Distance(f.from, a), geom.Distance(f.from, b))
}

func (f *destinationFinder) objectives() {
	objectives := f.state.Mission.Objectives(f.state)
	slices.SortStableFunc(objectives, func(a, b game.Objective) int { return f.nearer(a.At, b.At) })
	for _, o := range objectives[:min(len(objectives), mostObjectives)] {
		if d, ok := f.try("Toward "+rules.ObjectiveName(o), game.Place{Kind: game.AtObjective, Objective: o.ID}); ok {
			f.keep(d)
		}
	}
}

func (f *destinationFinder) cover() {
	type shelter struct {
		name string
		at   game.Point
	}
	var shelters []shelter
	for _, piece := range f.state.Table.Terrain {
		if piece.Cover > 0 && piece.Name != "" && !piece.Impassable {
			shelters = append(shelters, shelter{piece.Name, geom.Middle(piece.Polygon)})
		}
	}
	slices.SortStableFunc(shelters, func(a, b shelter) int { return f.nearer(a.at, b.at) })
	kept := 0
	for _, s := range shelters[:min(len(shelters), mostDestinations)] {
		d, ok := f.try("Into "+s.name, game.Place{Kind: game.AtTerrain, Terrain: s.name})
		if ok && d.after.Table.CoverAt(d.At) > 0 && f.keep(d) {
			if kept++; kept == mostCover {
				return
			}
		}
	}
}

// alongTheLine offers places across the front of the side's zone.
func (f *destinationFinder) alongTheLine() {
	const places = 8
	y := f.state.FromEdge(f.side, f.state.Mission.Terms().Zone-game.SquareSize/2)
	for i := range game.Length(places) {
		at := game.Point{X: f.state.Table.Width * (2*i + 1) / (2 * places), Y: y}
		if d, ok := f.try("", at.Place()); ok {
			d.Label = "At " + d.At.Square()
			f.keep(d)
		}
	}
}

func (f *destinationFinder) reach() game.Length {
	ranges := f.state.Ruleset.Ranges(f.state, f.unit.ID)
	if f.order.Verb == game.Run {
		return ranges.Run
	}
	return ranges.Walk
}

func (f *destinationFinder) directions() {
	for bearing := game.North; bearing < 360; bearing += 45 {
		name := bearing.String()
		if d, ok := f.try(string(name[0]-'a'+'A')+name[1:], game.Place{Kind: game.AtStep, Bearing: bearing, Distance: f.reach()}); ok {
			f.keep(d)
		}
	}
}

// firingSpots offers, for the enemies that it could hurt most, the spot to do it from.
func (f *destinationFinder) firingSpots() {
	if f.order.Verb != game.Move {
		return
	}
	spots := slices.Clone(f.found)
	for bearing := game.North; bearing < 360; bearing += 45 {
		if d, ok := f.try("", game.Place{Kind: game.AtStep, Bearing: bearing, Distance: f.reach() / 2}); ok {
			spots = append(spots, d)
		}
	}
	type shot struct {
		destination
		harm float64
	}
	var best []shot
	for _, enemy := range f.state.Table.Fielded(f.side.Other()) {
		var top shot
		for _, spot := range spots {
			plan, refusal := spot.after.Ruleset.Fire(spot.after, f.unit.ID, enemy.ID, true)
			if refusal != nil {
				continue
			}
			// Of spots that shoot alike, the better covered wins.
			harm := dice.Distribution(plan.Odds().Casualties).Mean()
			if harm > top.harm || harm == top.harm && spot.after.Table.CoverAt(spot.At) > spot.after.Table.CoverAt(top.At) {
				top = shot{spot, harm}
			}
		}
		top.Order.Target, top.Label = enemy.ID, "Best shot at "+f.state.Name(enemy.ID)
		top.Detail += fmt.Sprintf(", %.1f casualties on average", top.harm)
		if _, refusal := f.plan(f.side, top.Order); top.harm > 0 && refusal == nil {
			best = append(best, top)
		}
	}
	slices.SortStableFunc(best, func(a, b shot) int { return cmp.Compare(b.harm, a.harm) })
	for _, top := range best[:min(len(best), mostFiringSpots)] {
		f.found = append(f.found, top.destination)
	}
}
