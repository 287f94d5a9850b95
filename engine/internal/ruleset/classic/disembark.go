package classic

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

func (b battle) mayDisembark(id game.UnitID) *game.Refusal {
	if riders := b.passengers(id); riders != 0 {
		return rules.Offer(b.Refuse("transport", "%s is the transport. Name its passengers, %s.", b.Name(id), b.Name(riders)),
			"Disembark them", game.Order{Verb: game.Disembark, Units: []game.UnitID{riders}})
	}
	switch {
	case b.Table.Unit(id).Where != game.Embarked:
		return b.Refuse("transport", "%s is not in a transport on the table.", b.Name(id))
	case b.record(id).Turn.Ordered == movement:
		return b.Refuse("transport", "%s has embarked, and cannot disembark in the same phase.", b.Name(id))
	case b.flatOut(b.Table.Unit(id).Carrier):
		return b.Refuse("fast", "%s has gone flat out, so nobody can leave it this turn.", b.Name(b.Table.Unit(id).Carrier))
	}
	return nil
}

func (b battle) disembark(id game.UnitID, o game.Order) *game.Refusal {
	vehicle := b.Table.Unit(id).Carrier
	if o.Transport != 0 && o.Transport != vehicle {
		return rules.Refuse("transport", "%s is in %s.", b.Name(id), b.Name(vehicle))
	}
	hull, driven := b.hull(vehicle), b.record(vehicle).Turn.Moved
	aim := rules.Aim{Point: behind(hull), Loose: true}
	if o.To.Given() && o.To.Kind != game.AtAuto {
		var refusal *game.Refusal
		if aim, refusal = b.Aim(o.To, hull.At); refusal != nil {
			return refusal
		}
	}
	beyond := b.beyondHatch(id, vehicle, aim)
	if beyond != nil && driven && !aim.Loose && !o.AsFarAsItCan {
		return rules.OfferFar(beyond, o)
	}
	onward := beyond != nil && !driven && o.To.Given() && o.To.Kind != game.AtAuto
	shape := rules.Shape{Formation: o.Formation, Models: o.Models}
	if onward {
		shape = rules.Shape{}
	}
	spots, _, refusal := b.besideHull(id, hull, aim.Point, shape)
	if refusal != nil {
		return refusal
	}
	b.alight(id, spots)
	b.Tell(game.ActDisembark, id, "%s disembarks from %s at %s.", b.Name(id), b.Name(vehicle), b.Whereabouts(id))
	b.Annotate(game.Facts{Target: vehicle})
	b.Draw(game.PathMark, b.side(id), hull.At, geom.Mean(spots))
	b.noteLeaving(id, vehicle, driven)
	if !onward {
		return nil
	}
	if o.To.Kind == game.AtStep {
		o.To = aim.Point.Place()
	}
	return b.move(id, o)
}

// noteLeaving records what getting out allows and costs for the rest of the turn.
func (b battle) noteLeaving(id, vehicle game.UnitID, driven bool) {
	sheet := b.sheet(vehicle)
	b.record(id).Turn.Launched, b.record(vehicle).Turn.Opened = sheet.Launchers, sheet.Fast
	if driven {
		b.record(id).Turn.Ordered = movement
	}
	if driven && !sheet.AssaultVehicle && !sheet.OpenTopped {
		b.spend(id, leftMovingVehicle, b.chargesOpen(id))
	}
}

// beyondHatch says why passengers cannot step straight out to a place, or gives nil.
func (b battle) beyondHatch(id, vehicle game.UnitID, aim rules.Aim) *game.Refusal {
	hull, access := b.hull(vehicle), b.Table.Access()
	if gap := hull.Gap(table.Body{At: aim.Point, Radius: table.StandardRadius}); gap > b.v.Hatch {
		return rules.Refuse("transport", "%s has moved, so its passengers stay within %v of it, and %s is %s away.",
			b.Name(vehicle), b.v.Hatch, aim.Reading, gap.Against(b.v.Hatch)).WithDistance(gap, b.v.Hatch).At(aim.Point)
	}
	if there, found := access.Beside(aim.Point, b.Table.Members(id)[0].Body); !found || !access.Boards(there, hull, max(b.v.Hatch, there.Gap(hull))) {
		return rules.Refuse("transport", "%s has moved, so its passengers stay within %v of it, and impassable terrain keeps them from %s.",
			b.Name(vehicle), b.v.Hatch, aim.Reading).WithLimit(b.v.Hatch).At(aim.Point)
	}
	return nil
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
	access := b.Table.Access()
	spots, stuck = b.Table.Place(table.Placement{
		Unit: id, Wanted: layout.Wanted, Fixed: layout.Fixed, EnemyGap: over(b.v.EnemyGap),
		Search: hull.Hull.Length + hull.Hull.Width + 4*b.v.Hatch,
		Allows: func(_ int, body table.Body, placed table.Footprint) bool {
			return body.Within(hull, b.v.Hatch) && b.joinsUp(body, placed) && access.Boards(body, hull, b.v.Hatch)
		},
	})
	if spots == nil {
		refusal = b.NoRoom(id, layout, stuck, "in coherency, within "+b.v.Hatch.String()+" of the hull with no wall between, and over "+b.v.EnemyGap.String()+" from enemies")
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
			b.Tell(game.ActHarm, rider, "A model of %s has no room to get out, and dies.", b.Name(rider))
			b.Annotate(game.Facts{Target: rider, Casualties: 1, Destroyed: len(b.Table.Members(rider)) == 1})
			b.remove(b.Table.Members(rider)[stuck])
			continue
		}
		b.alight(rider, spots)
		b.Tell(game.ActDisembark, rider, "%s gets out at %s.", b.Name(rider), b.Whereabouts(rider))
		out = append(out, rider)
	}
	for _, rider := range out {
		b.testPinning(rider)
	}
}
