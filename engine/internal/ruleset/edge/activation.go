package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// action is one of the things that an activated unit may do.
type action struct {
	name    string
	options []rules.Option
	perform func(*activation, battle, game.UnitID) *game.Refusal
}

var (
	anyActionOptions = []rules.Option{"unit", "rally", "trap", "join", "alone", "drag"}
	moveOptions      = []rules.Option{"to", "via", "face", "formation", "model", "target", "weapons", "escort", "prisoner-to", "from"}
)

func actionFor(verb game.Verb) (action, bool) {
	switch verb {
	case game.Move:
		return action{"Advance & Fire", moveOptions, (*activation).advance}, true
	case game.Run:
		return action{"Dash", moveOptions, (*activation).dash}, true
	case game.Shoot:
		return action{"Hold & Fire", []rules.Option{"target", "weapons", "face"}, (*activation).holdAndFire}, true
	case game.Charge:
		return action{"Charge", []rules.Option{"target", "via", "toss", "consolidate", "weapons", "escort", "prisoner-to"}, (*activation).charge}, true
	case game.DigIn:
		return action{"Dig In", []rules.Option{"face"}, (*activation).digIn}, true
	case game.Wait:
		return action{"Wait", nil, (*activation).wait}, true
	case game.Deploy:
		return action{"An arrival", []rules.Option{"to", "face", "formation", "model", "target", "weapons", "reserve", "from"}, (*activation).arrive}, true
	default:
		return action{}, false
	}
}

// activation is one unit's turn. The same steps rehearse it and play it, so a preview and its order agree.
type activation struct {
	order game.Order
	unit  game.UnitID
	// measuredMove is measured in the rehearsal and kept.
	measuredMove *measuredMove
	// traps are the victims of those that are still to be sprung.
	traps []game.UnitID
	// odds is set by a rehearsal that includes an attack.
	odds   func() *game.Odds
	shaken float64
}

func (b battle) planActivation(side game.Side, order game.Order) (rules.Plan, *game.Refusal) {
	if order.Verb == game.Deploy && len(order.Units) == 0 {
		if i := slices.IndexFunc(b.ready(side), func(u *table.Unit) bool { return u.Where == game.InReserve && !b.mustWait(u) }); i >= 0 {
			order.Units, order.All = []game.UnitID{b.ready(side)[i].ID}, false
		} else {
			return rules.Plan{}, rules.Advise(rules.Refuse("reserves", "You have no unit that may arrive now."), "%s", b.Prompt(b.State))
		}
	}
	u, refusal := b.actor(side, order)
	if refusal != nil {
		return rules.Plan{}, refusal
	}
	a := &activation{order: order, unit: u.ID}
	rehearsal := b.Rehearse()
	if refusal := a.perform(during(rehearsal)); refusal != nil {
		return rules.Plan{}, refusal
	}
	return b.offeringVanish(side, rules.Plan{Rehearsal: rehearsal, Odds: a.odds, FailChance: game.Chance(a.shaken), Run: a.run}), nil
}

// actor finds the unit that an order activates.
func (b battle) actor(side game.Side, order game.Order) (*table.Unit, *game.Refusal) {
	act, known := actionFor(order.Verb)
	if !known {
		return nil, rules.Refuse("orders-and-options", "This ruleset has no order called %q.", string(order.Verb))
	}
	if len(order.Units) != 1 || order.All {
		return nil, rules.Advise(rules.Refuse("activation", "One order activates one unit."), "Name one of %s.", b.List(b.ready(side)))
	}
	if _, refusal := b.Own(side, order.Unit()); refusal != nil {
		return nil, refusal
	}
	u := b.Table.Host(order.Unit())
	if b.condition(u.ID).Activated {
		return nil, rules.Advise(rules.Refuse("alternation", "%s has already acted this turn.", b.Name(u.ID)), "Still to act: %s.", b.List(b.ready(side)))
	}
	if refusal := rules.OnlyTakes(order, act.name, slices.Concat(anyActionOptions, act.options)...); refusal != nil {
		return nil, refusal
	}
	if u.Where == game.InReserve {
		return u, b.checkReserveOrder(u, order)
	}
	if order.Verb == game.Wait || order.Verb == game.Deploy || order.From.Given() {
		return nil, rules.Advise(rules.Refuse("reserves", "%s is on the table, not in reserve.", b.Name(u.ID)),
			"It may %s, %s, %s, %s or %s.", game.Move, game.Run, game.Shoot, game.Charge, game.DigIn)
	}
	return u, nil
}

// run plays the activation. Its rehearsal has shown that no step refuses.
func (a *activation) run(p *rules.Play) { _ = new(*a).perform(during(p)) }

func (a *activation) perform(b battle) *game.Refusal {
	id, reserve := a.unit, b.Table.Unit(a.unit).Where == game.InReserve
	if refusal := a.prepare(b); refusal != nil {
		return refusal
	}
	if b.Rehearsing() && !reserve {
		a.shaken = b.shakenChance(id)
		b.warnOfCheck(id, a.order.Target != 0)
	} else if !reserve && !b.check(id, "to act") {
		b.failCheck(id, a.order)
		return nil
	}
	if a.order.Alone {
		var refusal *game.Refusal
		if id, refusal = b.split(id); refusal != nil {
			return refusal
		}
	}
	escorts := []game.UnitID{id}
	if reserve {
		escorts = nil
	}
	b.Mission.On(b.Play, rules.Moment{Kind: rules.EscortCheck, Units: escorts})
	act, _ := actionFor(a.order.Verb)
	a.traps = a.order.Traps()
	party := b.Table.Party(id)
	if refusal := act.perform(a, b, id); refusal != nil || b.Rehearsing() {
		return refusal
	}
	amount := b.Values.ShakeOff
	if a.order.Verb == game.DigIn {
		amount = b.Values.RestedShakeOff
	}
	b.shakeOff(survivorOf(party), amount)
	return nil
}

// prepare takes the steps before the check.
func (a *activation) prepare(b battle) *game.Refusal {
	b.Activations, b.Begun = b.Activations-1, true
	b.mark(a.unit, func(c *condition) { c.Activated, c.OnTheMove, c.DugIn = true, false, false })
	var refusal *game.Refusal
	if a.order.Join != 0 {
		refusal = b.join(a.order.Join, a.unit)
	}
	if a.order.Rally != 0 && refusal == nil {
		refusal = b.rally(a.unit, a.order.Rally)
	}
	return refusal
}

func (b battle) failCheck(id game.UnitID, order game.Order) {
	if b.has(id, func(p *profile) bool { return p.Bloodthirsty }) && b.told(id, bloodthirstyStanding) != never && b.rampage(id) {
		b.shakeOff(id, b.Values.ShakeOff)
		return
	}
	b.shaken(id, order)
	b.shakeOff(id, b.Values.RestedShakeOff)
}
