package referee

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// These shares leave room for every kind of destination, and for eight directions.
const (
	mostDestinations = 25
	mostObjectives   = 6
	mostCover        = 6
	mostFiringSpots  = 3
	// Firing spots are sought against the nearest enemies only.
	mostEnemies = 6
	// leastHarm is the fewest casualties, on average, that are worth moving for.
	leastHarm = 0.05
	// kindWork is the work on paths after which no more places of a kind are tried.
	kindWork = 400_000
	// mostSightLines is how many pairs of a model and an enemy are looked at, over all spots, against one enemy unit.
	mostSightLines = 12_000
)

// destination is a place that an order was accepted for, and where it leaves the unit.
type destination struct {
	game.Choice
	after *rules.State
}

// Destinations varies an order's place. The best of each kind comes first, and the directions last.
func (g Game) Destinations(side game.Side, order game.Order) []game.Choice {
	f, found := g.finderFor(side, order)
	if !found {
		return nil
	}
	kinds := [][]destination{f.homeward(), f.objectives(), f.cover()}
	var last []destination
	if f.arriving() {
		if g.state.Turn > 0 {
			kinds = slices.Insert(kinds, 1, f.nearEnemies())
		}
		last = f.alongTheLine()
	} else {
		last = f.directions()
		kinds = slices.Insert(kinds, 1, f.firingSpots(slices.Concat(f.found, last)))
	}
	var choices []game.Choice
	for rank := range mostDestinations {
		for _, kind := range kinds {
			if rank < len(kind) {
				choices = append(choices, kind[rank].described())
			}
		}
	}
	for _, d := range last {
		choices = append(choices, d.described())
	}
	return choices
}

type destinationFinder struct {
	Game
	side  game.Side
	order game.Order
	unit  *table.Unit
	from  game.Point
	// goals are the objectives as they stand.
	goals []game.Objective
	found []destination
	meter *table.Meter
}

// affordable yields one kind's places until they have cost kindWork, and never fewer than least.
func affordable[T any](meter *table.Meter, least int, places []T) iter.Seq[T] {
	return func(yield func(T) bool) {
		meter.Take()
		work := 0
		for i, place := range places {
			if work += meter.Take(); i >= least && work > kindWork || !yield(place) {
				return
			}
		}
	}
}

// bearings has the four cardinal ones first, which are always offered.
var bearings = []game.Bearing{0, 90, 180, 270, 45, 135, 225, 315}

func byBearing(a, b destination) int { return cmp.Compare(a.Order.To.Bearing, b.Order.To.Bearing) }

func (g Game) finderFor(side game.Side, order game.Order) (*destinationFinder, bool) {
	unit := g.state.Table.Unit(order.Unit())
	if unit == nil || unit.Where == game.Destroyed {
		return nil, false
	}
	f := &destinationFinder{Game: g.SeenBy(side), side: side, order: order, unit: unit}
	f.state = f.state.Clone()
	f.meter = f.state.Table.Meter()
	f.from, f.goals = g.state.Table.Footprint(unit.ID).Centre(), f.state.Mission.Objectives(f.state)
	if f.arriving() {
		f.from = g.state.Zone(side).Midpoint()
	}
	return f, true
}

func (f *destinationFinder) arriving() bool {
	return f.unit.Where == game.Undeployed || f.unit.Where == game.InReserve
}

// sentTo gives the order with another place, which a move gets as near to as it can.
func (f *destinationFinder) sentTo(place game.Place) game.Order {
	order := f.order
	order.To = place
	order.AsFarAsItCan = (order.Verb != game.Deploy || f.state.Turn > 0) && (place.Kind == game.AtStep || place.Kind == game.AtPoint)
	return order
}

// reaches plans an order. It is false if that is refused, or leaves the unit off the table.
func (f *destinationFinder) reaches(order game.Order) (destination, bool) {
	plan, refusal := f.plan(f.side, order)
	if refusal != nil || plan.Rehearsal.Table.Unit(f.unit.ID).Where != game.OnTable {
		return destination{}, false
	}
	after := plan.Rehearsal.State
	at := after.Table.Footprint(f.unit.ID).Centre()
	return destination{game.Choice{Order: order, At: at}, after}, true
}

// try plans the order to a place. It is false if that is refused, or goes nowhere.
func (f *destinationFinder) try(label string, place game.Place) (destination, bool) {
	d, accepted := f.reaches(f.sentTo(place))
	d.Label = label
	return d, accepted && !geom.Within(d.At, f.from, game.Inch/2)
}

// crowds reports whether a destination is as good as one of the others. With a whole zone to pick from, they are kept further apart.
func (f *destinationFinder) crowds(d destination, others []destination) bool {
	gap := game.Inch / 2
	if f.arriving() {
		gap = 2 * game.Inch
	}
	return slices.ContainsFunc(others, func(other destination) bool { return geom.Within(d.At, other.At, gap) })
}

// keep adds a destination to those of its kind, unless one as good has been found already.
func (f *destinationFinder) keep(kind []destination, d destination) []destination {
	if f.crowds(d, f.found) {
		return kind
	}
	f.found = append(f.found, d)
	return append(kind, d)
}

func (f *destinationFinder) nearer(a, b game.Point) int {
	return cmp.Compare(geom.Distance(f.from, a), geom.Distance(f.from, b))
}

// homeward offers the shortest step toward the side's edge that takes its own prisoners farthest.
func (f *destinationFinder) homeward() []destination {
	if f.arriving() || !slices.ContainsFunc(f.goals, func(o game.Objective) bool { return o.Owner == f.side && o.Holder == f.side && !o.Home }) {
		return nil
	}
	var best destination
	var most game.Length
	var distances []game.Length
	for distance := game.Inch; distance <= f.reach(); distance += game.Inch {
		distances = append(distances, distance)
	}
	for distance := range affordable(f.meter, 1, distances) {
		d, ok := f.try("", game.Place{Kind: game.AtStep, Bearing: f.state.Zone(f.side).Home, Distance: distance})
		if !ok {
			continue
		}
		var gain game.Length
		var taken []string
		for i, o := range d.after.Mission.Objectives(d.after) {
			if o.Owner == f.side && o.At != f.goals[i].At {
				gain, taken = gain+geom.Distance(o.At, f.goals[i].At), append(taken, string(o.ID))
			}
		}
		if gain == 0 && distance > game.SquareSize {
			break
		}
		if gain > most+game.Inch/10 {
			best, most = d, gain
			best.Label = "Escort " + rules.And(taken) + " homeward"
		}
	}
	if most == 0 {
		return nil
	}
	return f.keep(nil, best)
}

// objectives offers first those that the side can gain by or, during set-up, its unguarded captives; then the nearest.
func (f *destinationFinder) objectives() (kept []destination) {
	rank := func(o game.Objective) int {
		switch captive := o.Owner == f.side.Other(); {
		case f.state.Turn == 0 && captive && o.State == game.Untended:
			return -1
		case o.Home || captive:
			return 1
		}
		return 0
	}
	objectives := slices.SortedStableFunc(slices.Values(f.goals), func(a, b game.Objective) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), f.nearer(a.At, b.At))
	})
	for o := range affordable(f.meter, 1, objectives[:min(len(objectives), mostObjectives)]) {
		d, ok := f.try("Toward "+rules.ObjectiveName(o), game.Place{Kind: game.AtObjective, Objective: o.ID})
		if !ok {
			continue
		}
		if o.Owner == f.side.Other() && d.after.Near(f.unit.ID, o.At, d.after.Mission.Outlook(d.after).Reach) {
			d.Label = "Guard captive " + string(o.ID)
		}
		kept = f.keep(kept, d)
	}
	return kept
}

// nearEnemies offers a unit that may arrive anywhere a place in close range of each of the nearest enemies.
func (f *destinationFinder) nearEnemies() (kept []destination) {
	const standOff = 10 * game.Inch
	middle := game.Point{X: f.state.Table.Width / 2, Y: f.state.Table.Depth / 2}
	enemies := f.nearestFirst(f.from, f.state.Table.Fielded(f.side.Other()))
	for _, enemy := range enemies[:min(len(enemies), mostFiringSpots)] {
		centre := f.state.Table.Footprint(enemy.ID).Centre()
		at := centre.Add(geom.Step(geom.BearingTo(centre, middle), standOff))
		if d, ok := f.try("Near "+f.state.Name(enemy.ID), coarse(at).Place()); ok && geom.Within(d.At, at, game.SquareSize) {
			kept = f.keep(kept, d)
		}
	}
	return kept
}

// cover offers the nearest pieces that the unit can get into, and is not in already.
func (f *destinationFinder) cover() (kept []destination) {
	shelters := slices.DeleteFunc(slices.Clone(f.state.Table.Terrain), func(piece game.Terrain) bool {
		return piece.Cover == 0 || piece.Name == "" || piece.Impassable || !f.arriving() && geom.Contains(piece.Polygon, f.from)
	})
	// A piece's middle is dear to find, so only the likeliest are ranked by it.
	slices.SortStableFunc(shelters, func(a, b game.Terrain) int { return f.nearer(geom.Mean(a.Polygon), geom.Mean(b.Polygon)) })
	shelters = shelters[:min(len(shelters), mostDestinations)]
	slices.SortStableFunc(shelters, func(a, b game.Terrain) int { return f.nearer(geom.Middle(a.Polygon), geom.Middle(b.Polygon)) })
	for piece := range affordable(f.meter, 1, shelters) {
		d, ok := f.try("Into "+piece.Name, game.Place{Kind: game.AtTerrain, Terrain: piece.Name})
		if ok && geom.Contains(piece.Polygon, d.At) {
			if kept = f.keep(kept, d); len(kept) == mostCover {
				break
			}
		}
	}
	return kept
}

// alongTheLine offers places across the front of the side's zone.
func (f *destinationFinder) alongTheLine() (kept []destination) {
	const places = 8
	zone := f.state.Zone(f.side)
	for i := range game.Length(places) {
		at := zone.Front(zone.Length*(2*i+1)/(2*places), game.SquareSize/2)
		if d, ok := f.try("", coarse(at).Place()); ok {
			d.Label = "At " + d.At.Square()
			kept = f.keep(kept, d)
		}
	}
	return kept
}

func (f *destinationFinder) reach() game.Length {
	ranges := f.state.Ruleset.Ranges(f.state, f.unit.ID)
	if f.order.Verb == game.Run {
		return ranges.Run
	}
	return ranges.Walk
}

// directions offers each way that the unit can go, even if another kind of destination lies there too.
func (f *destinationFinder) directions() (kept []destination) {
	var tried []destination
	for bearing := range affordable(f.meter, len(bearings)/2, bearings) {
		name := bearing.String()
		if d, ok := f.try(string(name[0]-'a'+'A')+name[1:], game.Place{Kind: game.AtStep, Bearing: bearing, Distance: f.reach()}); ok {
			tried = append(tried, d)
		}
	}
	slices.SortFunc(tried, byBearing)
	for _, d := range tried {
		if !f.crowds(d, kept) {
			kept = append(kept, d)
		}
	}
	return kept
}

// spotsToWeigh is how many spots have their odds worked out against each enemy: few, for a unit with very many shots.
func (f *destinationFinder) spotsToWeigh() int {
	const usualShots, usualSpots, shotsPerMarker = 60, 32, 10
	shots := 0
	for _, m := range f.state.Table.Members(f.unit.ID) {
		arsenal := f.state.Ruleset.WeaponCount(f.state, m.Ref)
		shots += arsenal.Shots + shotsPerMarker*arsenal.Markers
	}
	shots = max(shots, usualShots)
	return max(usualSpots*usualShots*usualShots/(shots*shots), 1)
}

// firingSpots offers, for the enemies that it could hurt most, the spot to do it from.
func (f *destinationFinder) firingSpots(spots []destination) (kept []destination) {
	if f.order.Verb != game.Move {
		return nil
	}
	var halfway []destination
	for bearing := range affordable(f.meter, 1, bearings) {
		if d, ok := f.try("", game.Place{Kind: game.AtStep, Bearing: bearing, Distance: f.reach() / 2}); ok {
			halfway = append(halfway, d)
		}
	}
	slices.SortFunc(halfway, byBearing)
	spots = append(spots, halfway...)
	type shot struct {
		destination
		harm float64
	}
	var best []shot
	enemies := f.nearestFirst(f.from, f.state.Table.Fielded(f.side.Other()))
	most := f.spotsToWeigh()
	for enemy := range affordable(f.meter, 1, enemies[:min(len(enemies), mostEnemies, most+1)]) {
		targets := f.state.Table.Footprint(enemy.ID)
		looks := min(mostSightLines/max(len(targets)*len(f.state.Table.Members(f.unit.ID)), 1)+1, len(spots))
		if centre := targets.Centre(); min(most, looks) < len(spots) {
			slices.SortStableFunc(spots, func(a, b destination) int { return cmp.Compare(geom.Squared(a.At, centre), geom.Squared(b.At, centre)) })
		}
		var top shot
		weighed := 0
		for _, spot := range spots[:looks] {
			plan, refusal := spot.after.Ruleset.Fire(spot.after, f.unit.ID, enemy.ID, true)
			if refusal != nil {
				continue
			}
			if weighed++; weighed > most {
				break
			}
			// Of spots that shoot alike, the better covered wins.
			harm := dice.Distribution(plan.Odds().Casualties).Mean()
			if harm > top.harm || harm == top.harm && spot.after.Table.CoverAt(spot.At) > spot.after.Table.CoverAt(top.At) {
				top = shot{spot, harm}
			}
		}
		top.Order.Target, top.Label = enemy.ID, "Best shot at "+f.state.Name(enemy.ID)
		top.Detail = fmt.Sprintf("%.1f casualties on average", top.harm)
		if top.harm < leastHarm {
			continue
		}
		if _, refusal := f.plan(f.side, top.Order); refusal == nil {
			best = append(best, top)
		}
	}
	slices.SortStableFunc(best, func(a, b shot) int { return cmp.Compare(b.harm, a.harm) })
	for _, top := range best[:min(len(best), mostFiringSpots)] {
		kept = append(kept, top.destination)
	}
	return kept
}
