package edge

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	shadowDistance = 12 * game.Inch
	masterRange    = 18 * game.Inch
)

func (b battle) mayUseShadows(id game.UnitID) *game.Refusal {
	switch {
	case !b.Armies.Of(b.Table.Unit(id).Side).ShadowStrike:
		return rules.Refuse("shadow-strike", "Only a force whose faction has Shadow Strike, as the Broken do, can use it.")
	case b.large(id):
		return rules.Refuse("shadow-strike", "%s is not infantry, so it cannot use Shadow Strike.", b.Name(id))
	default:
		return nil
	}
}

// Amend takes Shadow Strike from a stored force that has a unit from outside the Broken list.
func (r *ruleset) Amend(s *rules.State) {
	for _, u := range s.Table.Units {
		if unit := r.Sheets[u.ID]; unit != nil && unit.Type == "" {
			r.Armies.Of(u.Side).ShadowStrike = false
		}
	}
}

// masters lists a side's living Shadow Masters, wherever they are.
func (b battle) masters(side game.Side) []*table.Model {
	var masters []*table.Model
	for _, u := range b.Table.UnitsIn(side, game.Undeployed, game.OnTable, game.InReserve) {
		for _, m := range b.Table.Members(u.ID) {
			if b.profile(m.Ref).ShadowMaster {
				masters = append(masters, m)
			}
		}
	}
	return masters
}

// tiedDown says why a unit could not withdraw as things stand, or gives "".
func (b battle) tiedDown(id game.UnitID) string {
	u := b.Table.Unit(id)
	if u.Where != game.OnTable || b.mayUseShadows(id) != nil {
		return "it is not infantry on the table"
	}
	bodies, enemies := b.Table.Footprint(id), b.Table.Bodies(u.Side.Other())
	if !bodies.Clear(enemies, shadowDistance) {
		if b.Unread {
			return "an enemy is too near"
		}
		return fmt.Sprintf("an enemy is %s away, and it needs %v", min(bodies.Gap(enemies), shadowDistance-1).Against(shadowDistance), shadowDistance)
	}
	if slices.ContainsFunc(bodies, func(m table.Body) bool { return b.Table.CoverAt(m.At) == 0 && b.Table.SeesAny(m.At, enemies) }) {
		return "some of its models are out of cover and in the enemy's sight"
	}
	return ""
}

// withdrawal is a unit that its player wants to take off the table, and what it then does.
type withdrawal struct {
	unit game.UnitID
	then game.Recovery
}

// withdrawals lists the units named for this turn, then those with a standing order.
func (b battle) withdrawals(side game.Side) []withdrawal {
	var list []withdrawal
	add := func(id game.UnitID, then string) {
		id = b.Table.Host(id).ID
		if !slices.ContainsFunc(list, func(w withdrawal) bool { return w.unit == id }) {
			list = append(list, withdrawal{id, game.Recovery(cmp.Or(then, b.Stands(side, recoveryStanding, id)))})
		}
	}
	for _, id := range rules.Numbers[game.UnitID](b.Stands(side, vanishList, 0)) {
		add(id, b.Stands(side, vanishThen, 0))
	}
	for _, u := range b.Table.Fielded(side) {
		if when := b.Stands(side, withdrawStanding, u.ID); when == always || when == whenSuppressed && u.Suppression > 0 {
			add(u.ID, "")
		}
	}
	return list
}

// shadowStrike resolves both sides' withdrawals, and reports which earned the faction objective's point.
func (b battle) shadowStrike() game.PerSide[bool] {
	var leaving game.PerSide[[]withdrawal]
	sides := []game.Side{b.Priority, b.Priority.Other()}
	for _, side := range sides {
		*leaving.Of(side) = b.tryToLeave(side)
		b.Stand(side, game.StandingOrder{Kind: vanishList})
		b.Stand(side, game.StandingOrder{Kind: vanishThen})
	}
	var scores game.PerSide[bool]
	for _, side := range sides {
		recovered := false
		for _, w := range *leaving.Of(side) {
			b.Tell(game.ActVanish, w.unit, "%s slips away from %s by Shadow Strike, into reserve.", b.PartyName(w.unit), b.Whereabouts(w.unit))
			b.Table.Send(w.unit, game.InReserve)
			b.mark(w.unit, func(c *condition) { c.OnTheMove, c.DugIn, c.Withdrawn = false, false, true })
			recovered = recovered || b.recover(w)
		}
		*scores.Of(side) = len(*leaving.Of(side)) > 0 && !recovered
	}
	return scores
}

func (b battle) tryToLeave(side game.Side) []withdrawal {
	var leaving []withdrawal
	masters := b.masters(side)
	selections := 1 + len(masters)
	listed := rules.Numbers[game.UnitID](b.Stands(side, vanishList, 0))
	for _, w := range b.withdrawals(side) {
		if why := b.tiedDown(w.unit); why != "" {
			if slices.Contains(listed, w.unit) {
				b.TellPrivately(side, "%s could not leave by Shadow Strike: %s.", b.Name(w.unit), why)
			}
			continue
		}
		if selections--; selections < 0 {
			break
		}
		guided := !b.shellShocked(w.unit) && slices.ContainsFunc(masters, func(m *table.Model) bool {
			return b.Table.Unit(m.Unit).Where == game.OnTable && b.Table.Footprint(w.unit).Gap(table.Footprint{m.Body}) <= masterRange
		})
		if guided || b.check(w.unit, "to slip away") {
			leaving = append(leaving, w)
		}
	}
	return leaving
}

func (b battle) planVanish(side game.Side, order game.Order) (rules.Plan, *game.Refusal) {
	if b.Turn == 0 {
		return rules.Plan{}, rules.Advise(rules.Refuse("shadow-strike", "Units leave at the end of a turn, and the first has not begun."),
			"To start one off the table, use %s with %s.", game.Deploy, game.Action{Option: "reserve", Value: string(game.ByShadowStrike)})
	}
	units := order.Units
	if order.All {
		for _, u := range b.Table.Fielded(side) {
			if !b.large(u.ID) {
				units = append(slices.Clone(units), u.ID)
			}
		}
	}
	hosts := make([]game.UnitID, len(units))
	for i, id := range units {
		if _, refusal := b.Own(side, id); refusal != nil {
			return rules.Plan{}, refusal
		}
		hosts[i] = b.Table.Host(id).ID
		if refusal := b.mayUseShadows(hosts[i]); refusal != nil {
			return rules.Plan{}, refusal
		}
	}
	if order.Then != "" && !b.Mission.Terms().VictoryPoints {
		return rules.Plan{}, rules.Advise(rules.Refuse("now-you-dont", "Now You Don't gives up a VP, and this mission has no VPs or faction objectives."), "Leave out then.")
	}
	if order.Then != "" && !b.mayRecover(side) {
		return rules.Plan{}, rules.Advise(rules.Refuse("now-you-dont", "Now You Don't needs the objective Now You See Me, with fewer than %d VPs scored from it.", objectiveCap), "Leave out then.")
	}
	return rules.Steps(b.State, func(p *rules.Play) {
		p.Stand(side, game.StandingOrder{Kind: vanishList, Value: rules.Listed(hosts)})
		p.Stand(side, game.StandingOrder{Kind: vanishThen, Value: string(order.Then)})
		if len(hosts) == 0 {
			p.TellPrivately(side, "No unit is listed to leave by Shadow Strike this turn.")
		}
		for _, id := range hosts {
			outlook := ""
			if why := b.tiedDown(id); why != "" {
				outlook = " As things stand it cannot: " + why + "."
			}
			p.TellPrivately(side, "%s will try to leave by Shadow Strike at the end of this turn.%s", p.Name(id), outlook)
		}
	}), nil
}

// vanishChoices offers each unit that could leave now and is not yet listed.
func (b battle) vanishChoices(side game.Side, whose rules.Whose) []game.Choice {
	var choices []game.Choice
	listed := b.withdrawals(side)
	if len(listed) > 0 && len(listed) > len(b.masters(side)) && !slices.ContainsFunc(listed, func(w withdrawal) bool { return b.tiedDown(w.unit) != "" }) {
		return nil
	}
	for _, u := range whose.Among(b.Table.Fielded(side)) {
		if slices.ContainsFunc(listed, func(w withdrawal) bool { return w.unit == u.ID }) || b.tiedDown(u.ID) != "" {
			continue
		}
		earlier := slices.DeleteFunc(rules.Numbers[game.UnitID](b.Stands(side, vanishList, 0)), b.destroyed)
		order := game.Order{Verb: game.Vanish, Units: append(earlier, u.ID), Then: game.Recovery(b.Stands(side, vanishThen, 0))}
		choices = append(choices, game.Choice{Order: order, Label: "Shadow Strike out: " + b.Name(u.ID)})
	}
	return choices
}

// offeringVanish reminds a player, on their last order of the turn, of the units that could leave.
func (b battle) offeringVanish(side game.Side, plan rules.Plan) rules.Plan {
	after := during(plan.Rehearsal)
	if len(after.ready(side)) > 0 {
		return plan
	}
	// A character that this order parts from its unit cannot be listed alone beforehand.
	plan.Offers = slices.DeleteFunc(after.vanishChoices(side, rules.Everyone), func(c game.Choice) bool {
		return b.Table.Unit(c.Order.Units[len(c.Order.Units)-1]).Joined != 0
	})
	if len(plan.Offers) > 0 {
		after.Warn("This is your last order of the turn. To have a unit leave by Shadow Strike when it ends, say so first.")
	}
	return plan
}
