package edge

import (
	"cmp"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// checkReserveOrder refuses what a unit in reserve cannot do.
func (b battle) checkReserveOrder(u *table.Unit, o game.Order) *game.Refusal {
	name, wait := b.Name(u.ID), game.Order{Verb: game.Wait, Units: o.Units}
	switch {
	case b.Turn < b.Values.FirstArrival:
		return rules.Refuse("reserves", "%s is in reserve, and reserves do not act until turn %d.", name, b.Values.FirstArrival).
			WithCount(b.Turn, b.Values.FirstArrival)
	case o.Rally != 0 || o.Join != 0 || o.Alone:
		return rules.Refuse("reserves", "%s is in reserve, where it takes no order and no character joins or leaves it.", name)
	case o.Verb == game.Wait && o.Trap != 0:
		return rules.Refuse("booby-traps", "A unit that waits in reserve cannot spring a trap.")
	case o.Verb == game.Wait:
		return nil
	case b.mustWait(u):
		return rules.Offer(rules.Refuse("reserves", "%s is shell-shocked, so it must wait in reserve.", name), "Wait", wait)
	case o.Verb != game.Deploy && o.Verb != game.Move && o.Verb != game.Run:
		return rules.Advise(rules.Refuse("reserves", "%s is in reserve.", name), "Bring it on with %s, %s or %s, or %s.", game.Deploy, game.Move, game.Run, game.Wait)
	default:
		return nil
	}
}

func (*activation) wait(b battle, id game.UnitID) *game.Refusal {
	b.Tell(game.ActWait, id, "%s waits in reserve.", b.Name(id))
	return nil
}

// arrive brings a unit on by Shadow Strike or Aerial Insertion if it may, unless the order asks for its edge.
func (a *activation) arrive(b battle, id game.UnitID) *game.Refusal {
	c := b.condition(id)
	switch reserve := a.order.Reserve; {
	case reserve == game.ByShadowStrike || reserve == "" && !a.order.From.Given() && (c.Withdrawn || c.Declared):
		return a.strike(b, id)
	case reserve == game.ByDeepStrike || reserve == "" && !a.order.From.Given() && b.airborne(id):
		return a.insert(b, id)
	case reserve != "" && reserve != game.ByEdge:
		return noSuchArrival()
	case a.order.To.Kind == game.AtAuto:
		a.order.To, a.order.AsFarAsItCan = game.Place{Kind: game.AtStep, Bearing: b.Zone(b.Table.Unit(id).Side).Inward(), Distance: b.pace(id) * b.Values.Advance}, true
	}
	return a.advance(b, id)
}

// appearAt brings a unit on in the midst of the table, on the spots that find gives.
func (a *activation) appearAt(b battle, id game.UnitID, find func(game.UnitID, game.Order) ([]game.Point, *game.Refusal), act game.Act, verb string) *game.Refusal {
	if a.measuredMove == nil {
		spots, refusal := find(id, a.order)
		if refusal != nil {
			return refusal
		}
		a.measuredMove = &measuredMove{spots: spots}
	}
	b.Table.Put(id, a.measuredMove.spots)
	b.takeTheField(id)
	b.Tell(act, id, "%s %s at %s.", b.PartyName(id), verb, b.Whereabouts(id))
	return a.finish(b, id, stance{moved: true, wild: true}, "fires wild at")
}

// offerNearest adds to the refusal of a point the nearest at which the unit could appear.
func (b battle) offerNearest(refusal *game.Refusal, label string, id game.UnitID, order game.Order, at game.Point, on *ground) *game.Refusal {
	if b.Quiet {
		return refusal
	}
	if spots, again := b.appear(id, order, at, coverSearch, on); again == nil {
		order.To = spots[0].Place()
		return rules.Offer(refusal, label, order)
	}
	return refusal
}

func noSuchArrival() *game.Refusal {
	return rules.Advise(rules.Refuse("reserves", "In this ruleset a reserve comes on by its edge, by Shadow Strike or by Aerial Insertion."),
		"A Scout held in reserve by its edge may come on from a flank.")
}

func (b battle) checkUndeclared(id game.UnitID) *game.Refusal {
	if !b.condition(id).Declared {
		return nil
	}
	return rules.Advise(rules.Refuse("shadow-strike-arrival", "%s was declared for Shadow Strike, so it cannot come on in any other way.", b.Name(id)),
		"Use %s with a place in cover.", game.Deploy)
}

// enter stands a unit's leader against an edge, with the rest formed up about it, ready to move.
func (b battle) enter(id game.UnitID, o game.Order) *game.Refusal {
	u, radius := b.Table.Unit(id), b.leader(id).Radius
	if refusal := b.checkUndeclared(id); refusal != nil {
		return refusal
	}
	home := b.Zone(u.Side).Edge
	entry := home.Length / 2
	if place := cmp.Or(o.From, o.To); place.Given() && place.Kind != game.AtStep && place.Kind != game.AtAuto {
		aim, refusal := b.Aim(place, home.Point(entry, radius))
		if refusal != nil {
			return refusal
		}
		home = b.entryEdge(id, aim.Point)
		if depth := home.Away(aim.Point); o.From.Given() && !aim.Loose && depth > game.SquareSize {
			return rules.Refuse("reserves", "%s is %v from your edge. A reserve enters by a square or point on that edge.", rules.Spot(aim.Point), depth).
				WithDistance(depth, 0).At(aim.Point)
		}
		entry = min(max(home.Along(aim.Point), radius), home.Length-radius)
	}
	// The leader slides along the edge to the nearest place where it has room.
	for offset := game.Length(0); offset <= home.Length; offset += game.Inch / 4 {
		for _, along := range []game.Length{entry - offset, entry + offset} {
			if at, found := b.leaderSpot(id, home.Point(along, radius), 0, func(table.Body) bool { return true }); found {
				b.Table.Put(id, b.formAround(id, at, game.Block, home.Inward()).Wanted)
				b.takeTheField(id)
				return nil
			}
		}
	}
	return rules.Refuse("reserves", "There is no room for %s anywhere along your edge.", b.Name(id))
}

func (b battle) takeTheField(id game.UnitID) {
	b.Table.Send(id, game.OnTable)
	b.mark(id, func(c *condition) { c.Withdrawn, c.Declared = false, false })
}
