package classic

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// action carries out one unit's part of an order. It may refuse after changing
// the state, but never after rolling a die.
type action func(b battle, id game.UnitID, o game.Order) *game.Refusal

// command is a verb as this ruleset takes it.
type command struct {
	title   string
	phase   game.Phase
	options []rules.Option
	act     action
	// able reports whether "all" includes a unit.
	able func(battle, game.UnitID) *game.Refusal
}

func walkOptions(others ...rules.Option) []rules.Option {
	return append([]rules.Option{"unit", "to", "via", "face", "formation", "model"}, others...)
}

var commands = map[game.Verb]command{
	game.Deploy:    {"An arrival", movement, walkOptions("reserve", "from", "flank", "target", "weapons"), battle.arrive, battle.mayArrive},
	game.Move:      {"A move", movement, walkOptions("target", "weapons", "escort", "prisoner-to", "join", "alone"), battle.move, battle.mayMove},
	game.Embark:    {"Embarking", movement, []rules.Option{"unit", "in", "to", "via"}, battle.embark, battle.mayEmbark},
	game.Disembark: {"Disembarking", movement, walkOptions("in"), battle.disembark, battle.mayDisembark},
	game.Run:       {"A run", shooting, walkOptions("escort", "prisoner-to"), battle.run, battle.mayRun},
	game.Shoot:     {"Shooting", shooting, []rules.Option{"unit", "target", "weapons"}, battle.shoot, battle.mayShoot},
	game.Charge:    {"An assault", assault, []rules.Option{"unit", "target", "via", "consolidate", "escort", "prisoner-to"}, battle.charge, battle.mayCharge},
}

var jetMove = command{"A jet move", assault, walkOptions("escort", "prisoner-to"), battle.thrust, battle.mayThrust}

// commandFor reads a tank's assault as a tank shock, and a jet pack's move or run as its jet move once the phase for that order is over.
func (b battle) commandFor(o game.Order) (c command, known bool) {
	if b.shocks(o) {
		return tankShock, true
	}
	c, known = commands[o.Verb]
	late := o.Verb == game.Run && b.r.Step == assault || o.Verb == game.Move && (b.r.Step == shooting || b.r.Step == assault)
	if u := b.Table.Unit(o.Unit()); late && u != nil && b.sheet(u.ID).JetPack {
		return jetMove, true
	}
	return c, known
}

// Plan accepts or refuses an order.
func (r *Rules) Plan(s *rules.State, _ game.Side, o game.Order) (rules.Plan, *game.Refusal) {
	if s.Unread && reading(s).quietly().unable(o) {
		return rules.Plan{}, &game.Refusal{}
	}
	plan, refusal := rules.MeasuredSteps(s, func(p *rules.Play) *game.Refusal { return playing(p).obey(o) })
	if refusal != nil {
		return plan, refusal
	}
	rehearsal := plan.Rehearsal
	switch {
	case o.Target == 0 && o.Verb != game.Shoot, reading(s).shocks(o):
	case o.Verb != game.Charge:
		plan.Odds = func() *game.Odds { return reading(rehearsal.State).oddsOfOrder(reading(s), o) }
	case len(o.Units) == 1:
		plan.Odds = func() *game.Odds { return reading(s).chargeOdds(o) }
	}
	return plan, nil
}

// unable spares a copy of the state for the commonest refusal: of a unit that cannot take an order of the present phase.
func (b battle) unable(o game.Order) bool {
	c, known := b.commandFor(o)
	if !known || b.Turn == 0 || c.phase != b.r.Step || len(o.Units) != 1 || o.All {
		return false
	}
	_, refusal := b.actor(c, o.Unit(), o.Verb)
	return refusal != nil
}

func (b battle) obey(o game.Order) *game.Refusal {
	b.r.Held = false
	c, known := b.commandFor(o)
	switch {
	case o.Verb == game.Done:
		return b.done(o)
	case !known:
		return rules.Advise(rules.Refuse("orders-and-options", "There is no %s in classic.", o.Verb),
			"Its orders are %s, %s, %s, %s, %s, %s, %s and %s.",
			game.Deploy, game.Move, game.Embark, game.Disembark, game.Shoot, game.Run, game.Charge, game.Done)
	case b.Turn == 0:
		return b.setUp(o)
	case slices.Index(turnPhases, c.phase) < slices.Index(turnPhases, b.r.Step):
		return rules.Advise(rules.Refuse("turn", "The %s phase is over.", title(c.phase)), "%s", b.prompt())
	}
	if refusal := rules.OnlyTakes(o, c.title, c.options...); refusal != nil {
		return refusal
	}
	b.skipTo(c.phase)
	return b.each(o, c)
}

// each has every unit of an order act in turn.
func (b battle) each(o game.Order, c command) *game.Refusal {
	ids, refusal := b.addressed(o, c)
	if refusal != nil {
		return refusal
	}
	if len(ids) == 1 && (b.Rehearsing() || b.InStep()) {
		return b.attempt(c, ids[0], o)
	}
	obeyed := false
	for _, id := range ids {
		saved, told := b.Clone(), len(b.Events)
		refused := b.attempt(c, id, o)
		if refused == nil {
			obeyed = true
			continue
		}
		refused.Unit = id
		if b.Rehearsing() && !o.All {
			return refused
		}
		// Dice, or the breadth of "all", have put this unit's part out of reach.
		b.Table, b.Mission, *b.r, b.Events = saved.Table, saved.Mission, *saved.Ruleset.(*Rules), b.Events[:told]
		b.Tell(game.ActWait, id, "%s does nothing. %s", b.Name(id), refused.Why)
		if refusal == nil {
			refusal = refused
		}
	}
	if obeyed {
		return nil
	}
	return refusal
}

func (b battle) attempt(c command, id game.UnitID, o game.Order) *game.Refusal {
	id, refusal := b.actor(c, id, o.Verb)
	if refusal != nil {
		return refusal
	}
	return c.act(b, id, o)
}

// actor gives the unit that takes a command meant for id, if it is able to.
func (b battle) actor(c command, id game.UnitID, verb game.Verb) (game.UnitID, *game.Refusal) {
	if _, refusal := b.Own(b.r.Active, id); refusal != nil {
		return 0, refusal
	}
	if verb != game.Move && (verb != game.Deploy || b.Turn > 0) {
		id = b.Table.Host(id).ID
	}
	return id, c.able(b, id)
}

// addressed lists the units that an order is for.
func (b battle) addressed(o game.Order, c command) ([]game.UnitID, *game.Refusal) {
	if several(o) && (len(o.Escort.Prisoners) > 0 || o.PrisonerTo.Given() || len(o.Models) > 0 || o.Join != 0) {
		return nil, rules.Advise(rules.Refuse("orders-and-options", "The options escort, prisoner-to, model and join are for one unit at a time."),
			"Give that unit an order of its own.")
	}
	if len(o.Units) > 0 && !o.All {
		return o.Units, nil
	}
	ids := b.able(c)
	switch {
	case !o.All && (o.Verb != game.Deploy || o.To.Kind != game.AtAuto):
		return nil, rules.Advise(rules.Refuse("naming", "Name a unit."), "These can: %s.", b.names(ids))
	case len(ids) == 0:
		return nil, rules.Advise(rules.Refuse("turn", "None of your units can take that order now."), "%s ends the phase.", game.Done)
	}
	return ids, nil
}

func several(o game.Order) bool { return o.All || len(o.Units) > 1 }

// able lists the active side's units that may be given a command. Passengers that are not yet on the table go with their vehicle.
func (b battle) able(c command) []game.UnitID {
	var ids []game.UnitID
	for _, u := range b.Table.UnitsIn(b.r.Active, game.Undeployed, game.OnTable, game.InReserve, game.Embarked) {
		if b.settingUp() && u.Where != game.Undeployed {
			continue // Only an order that names a unit sets it up again.
		}
		if (u.Carrier == 0 || u.Where == game.Embarked) && c.able(b, u.ID) == nil {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

// free refuses a unit that can take no order of a phase. Doing names the order, as in "shoot".
func (b battle) free(id game.UnitID, phase game.Phase, rule game.Slug, doing string) *game.Refusal {
	record := b.record(id)
	switch where := b.Table.Unit(id).Where; {
	case where == game.Embarked:
		return rules.Offer(b.Refuse(rule, "%s is embarked, so it cannot %s.", b.Name(id), doing),
			"Disembark", game.Order{Verb: game.Disembark, Units: []game.UnitID{id}})
	case where != game.OnTable:
		return b.Refuse("reserves", "%s is not on the table yet.", b.Name(id))
	case record.Turn.Ordered == phase && phase != "":
		return b.Refuse("turn", "%s has had its order for the %s phase.", b.Name(id), title(phase))
	case record.Grounded > 0:
		return b.Refuse("go-to-ground", "%s has gone to ground, so it cannot %s this turn.", b.Name(id), doing)
	case b.locked(id):
		return b.Refuse(rule, "%s is locked in a fight, so it cannot %s.", b.Name(id), doing)
	}
	return nil
}
