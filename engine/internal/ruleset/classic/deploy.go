package classic

import (
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

func (b battle) infiltrates(id game.UnitID) bool {
	return b.all(id, func(s *Sheet) bool { return s.Infiltrators }) && b.passengers(id) == 0
}

// awaitsDeployment reports whether the present step cannot end without the unit.
func (b battle) awaitsDeployment(id game.UnitID) bool {
	u := b.Table.Unit(id)
	return u.Where == game.Undeployed && u.Carrier == 0 && (b.r.Step == infiltration || !b.infiltrates(id))
}

// mayDeploy lets a unit be set up, and set up again, until its side has finished the step.
func (b battle) mayDeploy(id game.UnitID) *game.Refusal {
	u := b.Table.Unit(id)
	if u.Where == game.Undeployed || b.r.Step == deployment || u.Carrier == 0 && b.infiltrates(b.Table.Host(id).ID) && b.record(id).Turn.Ordered != deployment {
		return nil
	}
	return rules.Advise(b.Refuse("pitched-battle", "%s was deployed before the Infiltrators, and stays as it is.", b.Name(id)), "Still to deploy: %s.", b.names(b.idle()))
}

func (b battle) deploy(id game.UnitID, o game.Order) *game.Refusal {
	// An order of its own overrides what the force file said of a unit.
	if b.Table.Unit(id).Joined != 0 {
		b.detach(id)
	}
	b.setCarrier(id, 0)
	var refusal *game.Refusal
	if o.Join != 0 {
		if id, o, refusal = b.deployTogether(id, o); refusal != nil {
			return refusal
		}
	}
	if o.Transport != 0 {
		if b.r.Step == infiltration {
			return rules.Refuse("infiltrators", "Infiltrators cannot infiltrate in a transport.")
		}
		if refusal := b.mayBoard(id, o.Transport); refusal != nil {
			return refusal
		}
		b.board(id, o.Transport)
		b.Tell(game.ActStartAboard, id, "%s starts in %s.", b.PartyName(b.Table.Host(id).ID), b.Name(o.Transport))
		b.Annotate(game.Facts{Target: o.Transport})
		if id = o.Transport; !o.To.Given() && o.Reserve == "" {
			return nil
		}
	}
	b.takeUp(id)
	switch {
	case o.Reserve != "" && o.To.Given():
		return rules.Advise(rules.Refuse("reserves", "A unit is either set up or held in reserve."), "Leave out at: you name the place when it arrives.")
	case o.Reserve != "":
		return b.holdBack(id, o)
	case o.Flank != "":
		return rules.Refuse("outflank", "The flank option goes with %s.", game.Action{Option: "reserve", Value: string(game.ByOutflank)})
	case !o.To.Given() || o.To.Kind == game.AtAuto:
		b.deployAutomatically(id, o)
		return nil
	}
	return b.deployAt(id, o)
}

// takeUp undoes any earlier setting up of a unit.
func (b battle) takeUp(id game.UnitID) {
	b.send(id, game.Undeployed)
	record := b.record(id)
	record.Arrival, record.Flank, record.Turn.Ordered = "", "", ""
	if b.r.Step == deployment {
		record.Turn.Ordered = deployment
	}
}

// deployTogether joins a character to a unit. Where the unit is set up already, the order is filled in to match.
func (b battle) deployTogether(id game.UnitID, o game.Order) (game.UnitID, game.Order, *game.Refusal) {
	character, host, refusal := b.pairing(id, o.Join)
	if refusal != nil {
		return id, o, refusal
	}
	if b.r.Step == infiltration && (!b.sheet(character).Infiltrators || !b.infiltrates(host)) {
		return id, o, rules.Refuse("infiltrators", "%s and %s must both be Infiltrators to deploy together now.", b.Name(character), b.Name(host))
	}
	if u := b.Table.Unit(host); !o.To.Given() && o.Reserve == "" && o.Transport == 0 {
		switch {
		case u.Carrier != 0:
			o.Transport = u.Carrier
		case u.Where == game.OnTable:
			o.To = b.Table.Footprint(host).Centre().Place()
		case u.Where == game.InReserve:
			o.Reserve, o.Flank = b.record(host).Arrival, b.record(host).Flank
		}
	}
	b.attach(character, host)
	b.setCarrier(host, 0)
	b.Table.Send(host, game.Undeployed)
	return host, o, nil
}

// site is where a unit may be set up.
type site struct {
	enemyGap game.Length
	allows   func(table.Body) bool
	// needs ends the sentence "A base must be…".
	needs string
}

func (b battle) ownZone(side game.Side) site {
	return site{b.v.EnemyGap, func(body table.Body) bool { return b.InZone(side, body) },
		"wholly " + b.Zone(side).Words() + ", on open table and clear of other models"}
}

// setUpShape reads how an order wants a unit to stand about a point.
func (b battle) setUpShape(id game.UnitID, o game.Order, centre game.Point) (shape rules.Shape, refusal *game.Refusal) {
	shape = rules.Shape{Formation: o.Formation, Facing: b.Zone(b.side(id)).Inward(), Models: o.Models}
	if shape.Formation == "" {
		shape.Formation = game.Block
	}
	if o.Face.Given() {
		shape.Facing, refusal = b.Facing(o.Face, centre)
	}
	return shape, refusal
}

// fit finds a unit spots about a point.
func (b battle) fit(id game.UnitID, centre game.Point, shape rules.Shape, where site) ([]game.Point, *game.Refusal) {
	layout, refusal := b.Lay(id, centre, shape)
	if refusal != nil {
		return nil, refusal
	}
	bodies := bodiesOf(b.Table.Members(id))
	spots, stuck := b.facingTable(id, shape.Facing).Place(table.Placement{
		Unit: id, Wanted: layout.Wanted, Fixed: layout.Fixed, EnemyGap: where.enemyGap, Search: clearance(bodies),
		PreferCover: b.Table.CoverAt(centre) > 0 && !b.isVehicle(id),
		Allows: func(_ int, body table.Body, placed table.Footprint) bool {
			return where.allows(body) && (len(layout.Fixed) > 0 || b.joinsUp(body, placed))
		},
	})
	switch {
	case spots == nil:
		return nil, b.NoRoom(id, layout, stuck, where.needs)
	case !b.coherent(standingAt(bodies, spots)):
		return nil, b.wouldSplit(id)
	}
	return spots, nil
}

func (b battle) deployAt(id game.UnitID, o game.Order) *game.Refusal {
	side := b.side(id)
	centre, refusal := b.ZoneAim(side, o)
	sites := []site{b.ownZone(side)}
	if b.r.Step == infiltration && o.To.Kind != game.AtStep {
		centre, sites, refusal = b.infiltrationSites(id, o)
	} else if refusal != nil && b.infiltrates(id) {
		refusal = rules.Advise(refusal, "Infiltrators may wait until both sides have deployed, and then set up outside it.")
	}
	if refusal != nil {
		return refusal
	}
	shape, refusal := b.setUpShape(id, o, centre)
	if refusal != nil {
		return refusal
	}
	for _, where := range sites {
		var spots []game.Point
		if spots, refusal = b.fit(id, centre, shape, where); refusal == nil {
			b.setDown(id, spots, shape.Facing)
			return nil
		}
	}
	o.To, o.Models = game.Place{Kind: game.AtAuto}, nil
	return rules.Offer(refusal, "Let the referee place it", o)
}

// infiltrationSites gives the point that an Infiltrator's order names, and the ways in which it might be legal.
func (b battle) infiltrationSites(id game.UnitID, o game.Order) (game.Point, []site, *game.Refusal) {
	side := b.side(id)
	aim, refusal := b.Aim(o.To, b.Zone(side).Midpoint())
	if refusal == nil {
		refusal = b.OnTable(aim)
	}
	enemies, leader := b.others(side.Other()), table.Body{At: aim.Point, Radius: b.Table.Members(id)[0].Radius}
	gap := table.Footprint{leader}.Gap(enemies)
	hidden := func(body table.Body) bool { return !b.Table.SeesAny(body.At, enemies) }
	needs := fmt.Sprintf("over %v from every enemy, or over %v and out of sight", b.v.InfiltrateSeen, b.v.InfiltrateHidden)
	var sites []site
	if b.InZone(side, table.Body{At: aim.Point}) {
		sites = append(sites, b.ownZone(side))
	}
	if gap > b.v.InfiltrateSeen {
		sites = append(sites, site{over(b.v.InfiltrateSeen), func(table.Body) bool { return true }, needs})
	}
	if gap > b.v.InfiltrateHidden && hidden(leader) {
		sites = append(sites, site{over(b.v.InfiltrateHidden), hidden, needs})
	}
	if refusal != nil || len(sites) > 0 {
		return aim.Point, sites, refusal
	}
	limit, sight := b.v.InfiltrateHidden, ""
	if gap > limit {
		limit, sight = b.v.InfiltrateSeen, " and in sight"
	}
	refusal = rules.Refuse("infiltrators", "%s is %s from the enemy%s. Infiltrators must be %s.", rules.Spot(aim.Point), gap.Against(limit), sight, needs).
		WithDistance(gap, limit).At(aim.Point)
	zone := b.Zone(side)
	for !zone.Holds(leader) && zone.Away(leader.At) > game.Inch && enemies.GapTo(leader.At) <= b.v.InfiltrateSeen+game.SquareSize/2 {
		leader.At = zone.Line(zone.Away(leader.At) - game.Inch).Foot(leader.At)
	}
	o.To = leader.At.Place()
	return aim.Point, nil, rules.Offer(refusal, "Infiltrate at "+leader.At.Square(), o)
}

// deployAutomatically never stalls: a unit with no room goes into reserve.
func (b battle) deployAutomatically(id game.UnitID, o game.Order) {
	side := b.side(id)
	o.Models = nil
	shape, refusal := b.setUpShape(id, o, b.Zone(side).Midpoint())
	if refusal != nil {
		shape.Facing = b.Zone(side).Inward()
	}
	zone := b.ownZone(side)
	spots := b.AutoDeploy(id, func(centre game.Point) []game.Point {
		spots, _ := b.fit(id, centre, shape, zone)
		return spots
	})
	if spots != nil {
		b.setDown(id, spots, shape.Facing)
		return
	}
	b.send(id, game.InReserve)
	b.record(id).Arrival = game.ByEdge
	b.Tell(game.ActReserve, id, "%s has no room to deploy, and goes into reserve.", b.PartyName(id))
}

func (b battle) setDown(id game.UnitID, spots []game.Point, facing game.Bearing) {
	b.stand(id, spots, facing)
	b.record(id).Turn.Ordered = b.r.Step
	b.Tell(game.ActDeploy, id, "%s %s at %s.", b.PartyName(id), either(b.r.Step == infiltration, "infiltrates", "deploys"), b.Whereabouts(id))
}

func (b battle) stand(id game.UnitID, spots []game.Point, facing game.Bearing) {
	b.send(id, game.OnTable)
	b.Table.Put(id, spots)
	b.Table.Face(id, facing)
}
