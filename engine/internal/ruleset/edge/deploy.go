package edge

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

func (b battle) planDeployment(side game.Side, order game.Order) (rules.Plan, *game.Refusal) {
	if order.Verb == game.Done {
		order = game.Order{Verb: game.Deploy}
	}
	if order.Verb != game.Deploy {
		return rules.Plan{}, rules.Advise(rules.Refuse("whose-turn", "The first turn has not begun."), "%s", b.Prompt(b.State))
	}
	if refusal := rules.OnlyTakes(order, "Deployment", "unit", "to", "face", "formation", "model", "join", "alone", "reserve"); refusal != nil {
		return rules.Plan{}, refusal
	}
	units := order.Units
	if len(units) == 0 {
		for _, u := range b.Table.UnitsIn(side, game.Undeployed) {
			units = append(units, u.ID)
		}
		// Scoring units take the posts, and the rest fill in behind.
		slices.SortStableFunc(units, func(x, y game.UnitID) int { return rules.TrueFirst(b.Sheets[x].Scoring, b.Sheets[y].Scoring) })
	}
	if len(units) > 1 && (order.To.Given() && order.To.Kind != game.AtAuto || order.Join != 0 || order.Alone) {
		return rules.Plan{}, rules.Advise(rules.Refuse("naming", "Name the one unit that this is for."), "Still to deploy: %s.", b.List(b.Table.UnitsIn(side, game.Undeployed)))
	}
	deploy := func(p *rules.Play) *game.Refusal {
		for _, id := range units {
			if refusal := during(p).deploy(side, id, order); refusal != nil {
				return refusal
			}
		}
		return nil
	}
	return rules.MeasuredSteps(b.State, deploy)
}

// deploy sets one unit up or holds it back. Until its side has finished, it may be set up again.
func (b battle) deploy(side game.Side, id game.UnitID, order game.Order) *game.Refusal {
	id, refusal := b.formParty(side, id, order)
	if refusal != nil {
		return refusal
	}
	b.Table.Send(id, game.Undeployed)
	b.mark(id, func(c *condition) { c.Declared = false })
	if order.Reserve != "" {
		return b.holdBack(id, order)
	}
	if order.Join != 0 {
		if refusal := b.checkReserves(side); refusal != nil {
			return refusal
		}
	}
	var spots []game.Point
	if !order.To.Given() || order.To.Kind == game.AtAuto {
		if spots = b.AutoDeploy(id, func(centre game.Point) []game.Point { fit, _ := b.fitInZone(id, centre, order); return fit }); spots == nil {
			b.Table.Send(id, game.InReserve)
			b.Tell(game.ActReserve, id, "There is no room in the zone for %s, so it starts in reserve.", b.Name(id))
			return nil
		}
	} else {
		centre, refusal := b.deploymentAim(id, order)
		if refusal != nil {
			return refusal
		}
		if spots, refusal = b.fitInZone(id, centre, order); refusal != nil {
			return rules.Offer(refusal, "Find it a place", game.Order{Verb: game.Deploy, Units: order.Units, Join: order.Join, To: game.Place{Kind: game.AtAuto}})
		}
	}
	b.Table.Send(id, game.OnTable)
	b.Table.Put(id, spots)
	facing, refusal := b.deployedFacing(id, spots[0], order)
	b.Table.Face(id, facing)
	b.Tell(game.ActDeploy, id, "%s deploys at %s.", b.PartyName(id), b.Whereabouts(id))
	return refusal
}

// formParty joins or parts characters as the order asks, and gives the unit to deploy.
func (b battle) formParty(side game.Side, id game.UnitID, order game.Order) (game.UnitID, *game.Refusal) {
	if _, refusal := b.Own(side, id); refusal != nil {
		return 0, refusal
	}
	if order.Join == 0 {
		if id = b.Table.Host(id).ID; order.Alone {
			return b.split(id)
		}
		return id, nil
	}
	joiner := order.Join
	if _, refusal := b.Own(side, joiner); refusal != nil {
		return 0, refusal
	}
	if b.Sheets[id].isCharacter() {
		id, joiner = joiner, id
	}
	if refusal := b.mayJoin(joiner, id); refusal != nil {
		return 0, refusal
	}
	b.Table.Unit(joiner).Joined = id
	return id, nil
}

func (b battle) deployedFacing(id game.UnitID, at game.Point, order game.Order) (game.Bearing, *game.Refusal) {
	if order.Face.Given() {
		return b.Facing(order.Face, at)
	}
	return b.Zone(b.Table.Unit(id).Side).Inward(), nil
}

func (b battle) fitInZone(id game.UnitID, centre game.Point, order game.Order) ([]game.Point, *game.Refusal) {
	facing, _ := b.deployedFacing(id, centre, order)
	layout, refusal := b.Lay(id, centre, rules.Shape{Formation: cmp.Or(order.Formation, game.Block), Facing: facing, Span: b.Values.Coherency, Models: order.Models})
	if refusal != nil {
		return nil, refusal
	}
	return b.setUp(id, layout, leaderSearch, b.deploymentGround(id))
}

func (b battle) holdBack(id game.UnitID, order game.Order) *game.Refusal {
	side, how := b.Table.Unit(id).Side, ""
	switch {
	case order.To.Given() && order.To.Kind != game.AtAuto:
		return rules.Advise(rules.Refuse("reserves", "A unit held in reserve names its place when it arrives."), "Give at or reserve, not both.")
	case order.Reserve == game.ByShadowStrike:
		if refusal := b.mayUseShadows(id); refusal != nil {
			return refusal
		}
		b.mark(id, func(c *condition) { c.Declared = true })
		how = ", to arrive by Shadow Strike"
	case order.Reserve == game.ByDeepStrike:
		if refusal := b.mayInsert(id); refusal != nil {
			return refusal
		}
		how = ", and may arrive by Aerial Insertion"
	case order.Reserve != game.ByEdge:
		return noSuchArrival()
	}
	b.Table.Send(id, game.InReserve)
	b.Tell(game.ActReserve, id, "%s is held in reserve%s.", b.PartyName(id), how)
	return b.checkReserves(side)
}

func (b battle) checkReserves(side game.Side) *game.Refusal {
	all, held := b.Table.UnitsIn(side, game.Undeployed, game.OnTable, game.InReserve), b.Table.UnitsIn(side, game.InReserve)
	if limit := len(all) * b.Values.ReserveShare / 100; len(held) > limit {
		return rules.Refuse("reserves", "Of your %d units you may hold %d in reserve, and that would make %d.", len(all), limit, len(held)).
			WithCount(len(held), limit)
	}
	declared := slices.DeleteFunc(held, func(u *table.Unit) bool { return !b.condition(u.ID).Declared })
	if limit := 1 + len(b.masters(side)); len(declared) > limit {
		return rules.Refuse("shadow-strike-arrival", "You may declare %s for Shadow Strike: one, and one for each Shadow Master.", rules.Count(limit, "unit", "units"))
	}
	return nil
}
