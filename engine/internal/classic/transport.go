package classic

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// passengers gives the unit that a vehicle carries, or 0.
func (b battle) passengers(vehicle game.UnitID) game.UnitID {
	for i := range b.Table.Units {
		if u := &b.Table.Units[i]; u.Carrier == vehicle && u.Joined == 0 {
			return u.ID
		}
	}
	return 0
}

// send changes where a unit is, and where its passengers are with it.
func (b battle) send(id game.UnitID, where game.Where) {
	b.Table.Send(id, where)
	if riders := b.passengers(id); riders != 0 {
		if where == game.OnTable {
			where = game.Embarked
		}
		b.Table.Send(riders, where)
	}
}

func (b battle) setCarrier(id, vehicle game.UnitID) {
	for _, u := range b.Table.Party(id) {
		u.Carrier = vehicle
	}
}

// mayBoard refuses a unit that a vehicle cannot carry.
func (b battle) mayBoard(id, vehicle game.UnitID) *game.Refusal {
	if _, refusal := b.Own(b.side(id), vehicle); refusal != nil {
		return refusal
	}
	hull, riders, load := b.sheet(vehicle).Vehicle, b.passengers(vehicle), len(b.Table.Members(id))
	if riders == id {
		riders = 0
	} else if riders != 0 {
		load += len(b.Table.Members(riders))
	}
	switch {
	case hull == nil || hull.Capacity == 0:
		return rules.Refuse("transport", "%s is not a transport.", b.Name(vehicle))
	case b.isVehicle(id) || !b.all(id, func(s *Sheet) bool { return !s.Jump }):
		return rules.Refuse("transport", "%s cannot board: a transport carries neither vehicles nor jump infantry.", b.Name(id))
	case riders != 0 && !b.sheet(id).Character && !b.sheet(riders).Character:
		return rules.Refuse("transport", "%s already carries %s, and holds one unit.", b.Name(vehicle), b.Name(riders))
	case load > hull.Capacity:
		return rules.Refuse("transport", "%s holds %d models, and this would be %d.", b.Name(vehicle), hull.Capacity, load)
	}
	return nil
}

// board puts a unit in a vehicle, wherever that is. Characters join the unit that they ride with.
func (b battle) board(id, vehicle game.UnitID) {
	if riders := b.passengers(vehicle); riders != 0 && riders != id {
		if b.sheet(id).Character {
			id, riders = riders, id
		}
		for _, u := range b.Table.Party(riders) {
			b.attach(u.ID, id)
		}
	}
	b.setCarrier(id, vehicle)
	b.send(vehicle, b.Table.Unit(vehicle).Where)
}

func (b battle) mayEmbark(id game.UnitID) *game.Refusal {
	if refusal := b.free(id, "", "transport", "embark"); refusal != nil {
		refusal.Instead = nil
		return refusal
	}
	switch record := b.record(id); {
	case record.FallingBack:
		return rules.Refuse("fall-back", "%s is falling back, so it cannot embark.", b.Name(id))
	case record.Turn.Disembarked:
		return rules.Refuse("transport", "%s has disembarked, and cannot embark in the same phase.", b.Name(id))
	case record.Turn.Spent == deepStruck:
		return rules.Refuse("deep-strike", "%s has just landed, and moves no further in this phase.", b.Name(id))
	case record.Turn.Escorted:
		return rules.Refuse("transport", "%s was an escort on its move, so it cannot end that move by embarking.", b.Name(id))
	}
	return nil
}

func (b battle) embark(id game.UnitID, o game.Order) *game.Refusal {
	vehicle := o.Transport
	if vehicle == 0 {
		return rules.Advise(rules.Refuse("transport", "Name the transport."), "Use the option into.")
	}
	if refusal := b.mayBoard(id, vehicle); refusal != nil {
		return refusal
	}
	if !b.onTable(vehicle) {
		return rules.Refuse("transport", "%s is not on the table.", b.Name(vehicle))
	}
	from := b.Table.Footprint(id)
	o.Escort = game.Escort{None: true}
	note, reached, refusal := b.approachHatch(id, vehicle, o)
	if !reached {
		return refusal
	}
	deeds := &b.record(id).Turn
	deeds.Ordered, deeds.Moved, deeds.Target = movement, true, 0
	b.board(id, vehicle)
	b.Tell(game.Moved, id, "%s embarks in %s.%s", b.Name(id), b.Name(vehicle), note)
	b.Draw(game.PathMark, b.side(id), from.Centre(), b.hull(vehicle).At)
	return b.escort(rules.Move{Unit: b.Table.Host(id).ID, From: from, Abandons: !o.To.Given()}, o)
}

// approachHatch reports whether a unit gets every model near enough to board. One that the
// dice stop short has made its move.
func (b battle) approachHatch(id, vehicle game.UnitID, o game.Order) (note string, reached bool, refusal *game.Refusal) {
	hull := table.Footprint{b.hull(vehicle)}
	if !o.To.Given() && b.farthestFrom(id, hull) <= b.v.Hatch {
		return "", true, nil
	}
	if refusal = b.mayMove(id); refusal != nil {
		return "", false, refusal
	}
	if o.To.Given() {
		refusal = b.move(id, o)
		gap := b.farthestFrom(id, hull)
		if refusal == nil && gap > b.v.Hatch && b.Rehearsing() {
			refusal = rules.Refuse("transport", "A model would end %s from %s, and all must be within %v.", gap.Against(b.v.Hatch), b.Name(vehicle), b.v.Hatch)
		}
		return "", refusal == nil && gap <= b.v.Hatch, refusal
	}
	o.To = game.Place{Kind: game.AtUnit, Unit: vehicle}
	m, refusal := b.chooseGait(id, o, func(g gait) (*stride, *game.Refusal) {
		m := b.stride(id, g)
		return m, m.follow(o)
	})
	if refusal != nil {
		return "", false, refusal
	}
	paths, needed := m.toHatch(hull)
	if paths == nil || needed > m.allowance {
		refusal = rules.Refuse("transport", "%s has no way to %s.", b.Name(id), b.Name(vehicle))
		if paths != nil {
			refusal.Why = b.Name(id) + " moves up to " + m.allowance.String() + ", and needs " + needed.Against(m.allowance) +
				" to bring every model within " + b.v.Hatch.String() + " of " + b.Name(vehicle) + "."
		}
		return "", false, rules.Offer(refusal, "Move towards it", game.Order{Verb: game.Move, Units: []game.UnitID{id}, To: o.To})
	}
	allowance := m.allowance
	if b.roughGoing(paths) {
		allowance, note = b.terrainRoll(id, allowance, needed)
	}
	if needed > allowance {
		m.limit(allowance)
		m.take(note + " It does not reach " + b.Name(vehicle) + ".")
		b.record(id).Turn.Ordered, b.record(id).Turn.Moved = movement, true
		return "", false, b.escort(rules.Move{Unit: id, From: m.from, Allowance: allowance, Abandons: true}, o)
	}
	return note, true, nil
}

func (b battle) farthestFrom(id game.UnitID, hull table.Footprint) game.Length {
	var farthest game.Length
	for _, body := range b.Table.Footprint(id) {
		farthest = max(farthest, body.Gap(hull[0]))
	}
	return farthest
}

// toHatch gives each member's path to within reach of a hull, and the longest; nil if one has none.
func (m *stride) toHatch(hull table.Footprint) (paths []table.Path, longest game.Length) {
	for _, body := range m.from {
		path, found := m.routers.of(body).ToContact(body.At, m.via, hull, m.v.Hatch)
		if !found {
			return nil, 0
		}
		paths, longest = append(paths, path), max(longest, path.Length())
	}
	return paths, longest
}

func (b battle) mayDisembark(id game.UnitID) *game.Refusal {
	if riders := b.passengers(id); riders != 0 {
		return rules.Offer(rules.Refuse("transport", "%s is the transport. Name its passengers, %s.", b.Name(id), b.Name(riders)),
			"Disembark them", game.Order{Verb: game.Disembark, Units: []game.UnitID{riders}})
	}
	switch {
	case b.Table.Unit(id).Where != game.Embarked:
		return rules.Refuse("transport", "%s is not in a transport on the table.", b.Name(id))
	case b.record(id).Turn.Ordered == movement:
		return rules.Refuse("transport", "%s has embarked, and cannot disembark in the same phase.", b.Name(id))
	}
	return nil
}

func (b battle) disembark(id game.UnitID, o game.Order) *game.Refusal {
	vehicle := b.Table.Unit(id).Carrier
	hull, driven := b.hull(vehicle), b.record(vehicle).Turn.Moved
	aim := rules.Aim{Point: behind(hull), Loose: true}
	if o.To.Given() && o.To.Kind != game.AtAuto {
		var refusal *game.Refusal
		if aim, refusal = b.Aim(o.To, hull.At); refusal != nil {
			return refusal
		}
	}
	gap := hull.Gap(table.Body{At: aim.Point, Radius: table.StandardRadius})
	onward := gap > b.v.Hatch && !driven
	if gap > b.v.Hatch && driven && !aim.Loose && !o.AsFarAsItCan {
		return rules.OfferFar(rules.Refuse("transport", "%s has moved, so its passengers stay within %v of it, and %s is %s away.",
			b.Name(vehicle), b.v.Hatch, aim.Reading, gap.Against(b.v.Hatch)), o)
	}
	shape := rules.Shape{Formation: o.Formation, Models: o.Models}
	if onward {
		shape = rules.Shape{}
	}
	spots, _, refusal := b.besideHull(id, hull, aim.Point, shape)
	if refusal != nil {
		return refusal
	}
	b.alight(id, spots)
	b.Tell(game.Moved, id, "%s disembarks from %s at %s.", b.Name(id), b.Name(vehicle), b.Whereabouts(id))
	b.Draw(game.PathMark, b.side(id), hull.At, geom.Mean(spots))
	if driven {
		b.record(id).Turn.Ordered = movement
		b.spend(id, leftMovingVehicle, b.chargesOpen(id))
	}
	if !onward {
		return nil
	}
	if o.To.Kind == game.AtStep {
		o.To = aim.Point.Place()
	}
	return b.move(id, o)
}

// behind is the point 1" behind the middle of a hull's rear.
func behind(hull table.Body) game.Point {
	return hull.At.Sub(geom.Step(hull.Heading, hull.Hull.Length/2+game.Inch))
}

// besideHull finds spots within reach of a hull, as near to a point as may be. Stuck is the member that found none.
func (b battle) besideHull(id game.UnitID, hull table.Body, aim game.Point, shape rules.Shape) (spots []game.Point, stuck int, refusal *game.Refusal) {
	way, _ := table.Path{aim, hull.At}.Stop(0, table.Footprint{hull}, b.v.Hatch)
	shape.Facing = geom.BearingTo(hull.At, way.End())
	if shape.Formation == "" {
		shape.Formation = game.Block
	}
	layout, refusal := b.Lay(id, way.End(), shape)
	if refusal != nil {
		return nil, 0, refusal
	}
	spots, stuck = b.Table.Place(table.Placement{
		Unit: id, Wanted: layout.Wanted, Fixed: layout.Fixed, EnemyGap: over(b.v.EnemyGap),
		Search: hull.Hull.Length + hull.Hull.Width + 4*b.v.Hatch,
		Allows: func(_ int, body table.Body, placed table.Footprint) bool {
			return body.Gap(hull) <= b.v.Hatch && b.joinsUp(body, placed)
		},
	})
	if spots == nil {
		refusal = b.NoRoom(id, layout, stuck, "in coherency, within "+b.v.Hatch.String()+" of the hull and over "+b.v.EnemyGap.String()+" from enemies")
		refusal.Rule = "transport"
	}
	return spots, stuck, refusal
}

func (b battle) alight(id game.UnitID, spots []game.Point) {
	b.setCarrier(id, 0)
	b.Table.Send(id, game.OnTable)
	b.Table.Put(id, spots)
	deeds := &b.record(id).Turn
	deeds.Moved, deeds.Disembarked = true, true
}

// bailOut sets the passengers of a lost transport down about a point. Models with no room die.
func (b battle) bailOut(party []*table.Unit, hull table.Body, aim game.Point) {
	var out []game.UnitID
	for {
		// Characters that outlive their unit get out one by one.
		i := slices.IndexFunc(party, func(u *table.Unit) bool { return u.Where == game.Embarked && u.Joined == 0 })
		if i < 0 {
			break
		}
		rider := party[i].ID
		spots, stuck, _ := b.besideHull(rider, hull, aim, rules.Shape{})
		if spots == nil {
			b.record(rider).Losses.Otherwise++
			b.Tell(game.Harmed, rider, "A model of %s has no room to get out, and dies.", b.Name(rider))
			b.remove(b.Table.Members(rider)[stuck])
			continue
		}
		b.alight(rider, spots)
		b.Tell(game.Moved, rider, "%s gets out at %s.", b.Name(rider), b.Whereabouts(rider))
		out = append(out, rider)
	}
	for _, rider := range out {
		b.testPinning(rider)
	}
}
