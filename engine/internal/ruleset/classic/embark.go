package classic

import (
	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

func (b battle) mayEmbark(id game.UnitID) *game.Refusal {
	if refusal := b.free(id, "", "transport", "embark"); refusal != nil {
		refusal.Instead = nil
		return refusal
	}
	switch record := b.record(id); {
	case record.FallingBack:
		return b.Refuse("fall-back", "%s is falling back, so it cannot embark.", b.Name(id))
	case record.Turn.Disembarked:
		return b.Refuse("transport", "%s has disembarked, and cannot embark in the same phase.", b.Name(id))
	case record.Turn.Spent == deepStruck:
		return b.Refuse("deep-strike", "%s has just landed, and moves no further in this phase.", b.Name(id))
	case record.Turn.Escorted:
		return b.Refuse("transport", "%s was an escort on its move, so it cannot end that move by embarking.", b.Name(id))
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
	if b.flatOut(vehicle) {
		return rules.Refuse("fast", "%s has gone flat out, so nobody can board it this turn.", b.Name(vehicle))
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
	b.record(vehicle).Turn.Opened = b.sheet(vehicle).Fast
	b.Tell(game.ActEmbark, id, "%s embarks in %s.%s", b.Name(id), b.Name(vehicle), note)
	b.Annotate(game.Facts{Target: vehicle})
	b.Draw(game.PathMark, b.side(id), from.Centre(), b.hull(vehicle).At)
	return b.escort(rules.Move{Unit: b.Table.Host(id).ID, From: from, Abandons: !o.To.Given()}, o)
}

// approachHatch reports whether a unit gets every model near enough to board. One that the
// dice stop short has made its move.
func (b battle) approachHatch(id, vehicle game.UnitID, o game.Order) (note string, reached bool, refusal *game.Refusal) {
	hull := table.Footprint{b.hull(vehicle)}
	if !o.To.Given() && b.awayFromHatch(id, vehicle) == nil {
		return "", true, nil
	}
	if refusal = b.mayMove(id); refusal != nil {
		if !o.To.Given() && b.farthestFrom(id, hull) <= b.v.Hatch {
			refusal = b.awayFromHatch(id, vehicle)
		}
		return "", false, refusal
	}
	if o.To.Given() {
		reached, refusal = b.moveToHatch(id, vehicle, o)
		return "", reached, refusal
	}
	o.To = game.Place{Kind: game.AtUnit, Unit: vehicle}
	m, refusal := b.chooseGait(id, o, func(g moveKind) (*movePlan, *game.Refusal) {
		m := b.movePlan(id, g)
		return m, m.follow(o)
	})
	if refusal != nil {
		return "", false, refusal
	}
	paths, needed := m.toHatch(hull)
	if paths == nil || needed > m.allowance {
		refusal = rules.Refuse("transport", "%s has no way to %s.", b.Name(id), b.Name(vehicle))
		if paths != nil {
			refusal = rules.Refuse("transport", "%s moves up to %v, and needs %s to bring every model within %v of %s.",
				b.Name(id), m.allowance, needed.Against(m.allowance), b.v.Hatch, b.Name(vehicle)).WithDistance(needed, m.allowance)
		}
		return "", false, rules.Offer(refusal, "Move towards it", game.Order{Verb: game.Move, Units: []game.UnitID{id}, To: o.To})
	}
	allowance := m.allowance
	if b.slowed(id, paths) {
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

// moveToHatch makes the move that an order to embark names, and reports whether the unit can then board.
func (b battle) moveToHatch(id, vehicle game.UnitID, o game.Order) (bool, *game.Refusal) {
	if refusal := b.move(id, o); refusal != nil {
		return false, refusal
	}
	away := b.awayFromHatch(id, vehicle)
	if b.Rehearsing() {
		return away == nil, away
	}
	return away == nil, nil
}

// awayFromHatch says why a unit cannot board from where it stands, or gives nil.
func (b battle) awayFromHatch(id, vehicle game.UnitID) *game.Refusal {
	hull, access := b.hull(vehicle), b.Table.Access()
	if gap := b.farthestFrom(id, table.Footprint{hull}); gap > b.v.Hatch {
		return rules.Refuse("transport", "A model would end %s from %s, and all must be within %v.", gap.Against(b.v.Hatch), b.Name(vehicle), b.v.Hatch).
			WithDistance(gap, b.v.Hatch)
	}
	for _, body := range b.Table.Footprint(id) {
		if !access.Boards(body, hull, b.v.Hatch) {
			return rules.Refuse("transport", "Impassable terrain is between %s and %s, and every model must be within a walk of %v.", b.Name(id), b.Name(vehicle), b.v.Hatch).
				WithLimit(b.v.Hatch)
		}
	}
	return nil
}

func (b battle) farthestFrom(id game.UnitID, hull table.Footprint) game.Length {
	var farthest game.Length
	for _, body := range b.Table.Footprint(id) {
		farthest = max(farthest, body.Gap(hull[0]))
	}
	return farthest
}

// toHatch gives each member's path to within reach of a hull, and the longest; nil if one has none.
func (m *movePlan) toHatch(hull table.Footprint) (paths []table.Path, longest game.Length) {
	access := m.Table.Access()
	for _, body := range m.from {
		boards := func(at game.Point) bool {
			return access.Boards(table.Body{At: at, Radius: body.Radius}, hull[0], m.v.Hatch)
		}
		path, found := m.routers.of(body).ToContact(body.At, m.via, hull, m.v.Hatch)
		if found && !boards(path.End()) {
			path, found = m.roundTo(body, boards)
		}
		if !found {
			return nil, 0
		}
		paths, longest = append(paths, path), max(longest, path.Length())
	}
	return paths, longest
}

// roundTo gives a member's path to the nearest spot within its allowance that passes a test.
func (m *movePlan) roundTo(body table.Body, test func(game.Point) bool) (table.Path, bool) {
	router := m.routers.of(body)
	lead, found := router.Route(body.At, m.via...)
	if !found {
		return nil, false
	}
	left := max(m.allowance-lead.Length(), 0)
	spot, found := table.Nearest(lead.End(), left, func(at game.Point) bool { return router.Stands(at) && test(at) && router.Reaches(lead.End(), at, left) })
	if !found {
		return nil, false
	}
	return onward(router, lead, spot), true
}
