package edge

import (
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	deploymentPhase game.Phase = "deployment"
	activationPhase game.Phase = "activation"
	// activationsEach is how many units a side may activate before play passes.
	activationsEach = 2
)

func (*ruleset) Begin(p *rules.Play) game.Side {
	b := during(p)
	winner := p.RollOff("the set-up")
	b.Priority = winner.Other()
	p.Announce(game.ActRollOff, game.Nobody, "%s wins the roll-off, so %s sets up first.", winner.Title(), b.Priority.Title())
	p.Mission.On(p, rules.Moment{Kind: rules.SettingUp, Side: b.Priority})
	return winner
}

func (*ruleset) Advance(p *rules.Play) {
	b := during(p)
	if b.Turn == 0 {
		for _, side := range []game.Side{b.Priority, b.Priority.Other()} {
			if len(b.Table.UnitsIn(side, game.Undeployed)) > 0 {
				b.Phase, b.ToAct = deploymentPhase, side
				return
			}
		}
		b.beginTurn()
	}
	for !b.findActor() {
		if b.endPhase(); b.Over() {
			return
		}
		b.beginTurn()
	}
}

func (b battle) beginTurn() {
	b.Turn++
	winner := b.RollOff("priority")
	b.Announce(game.ActStartTurn, winner, "Turn %d: %s has priority.", b.Turn, winner.Title())
	b.Annotate(game.Facts{Turn: b.Turn})
	for _, side := range rules.Sides {
		b.generateCommand(side)
	}
	b.beginActivations(winner)
}

// beginActivations runs the last step of the command phase.
func (b battle) beginActivations(priority game.Side) {
	b.Priority, b.Phase, b.ToAct = priority, activationPhase, priority
	b.Activations, b.Begun, b.Holding = 1, false, false
	b.Mission.On(b.Play, rules.Moment{Kind: rules.TurnBegan})
	for _, side := range []game.Side{priority, priority.Other()} {
		b.Mission.On(b.Play, rules.Moment{Kind: rules.MovementBegan, Side: side})
	}
}

// ready lists a side's units that have still to activate this turn.
func (b battle) ready(side game.Side) []*table.Unit {
	return slices.DeleteFunc(b.Table.UnitsIn(side, game.OnTable, game.InReserve), func(u *table.Unit) bool {
		return b.condition(u.ID).Activated || u.Where == game.InReserve && b.Turn < b.Values.FirstArrival
	})
}

// findActor passes play on as far as it must, and reports whether anyone is left to act.
func (b battle) findActor() bool {
	for {
		own, other := b.ready(b.ToAct), b.ready(b.ToAct.Other())
		keepsOn := b.Holding && b.ToAct == b.Priority
		switch {
		case len(own) == 0 && len(other) == 0:
			return false
		case len(own) == 0 || b.Activations <= 0 && len(other) > 0 && !keepsOn:
			b.ToAct, b.Activations, b.Begun = b.ToAct.Other(), activationsEach, false
		case !slices.ContainsFunc(own, func(u *table.Unit) bool { return !b.mustWait(u) }):
			b.rest(own[0])
		default:
			return true
		}
	}
}

func (b battle) mustWait(u *table.Unit) bool {
	return u.Where == game.InReserve && b.shellShocked(u.ID)
}

// rest has a unit dig in, or wait if it is in reserve.
func (b battle) rest(u *table.Unit) {
	order := game.Order{Verb: game.DigIn}
	if u.Where == game.InReserve {
		order.Verb = game.Wait
	}
	(&activation{order: order, unit: u.ID}).run(b.Play)
}

func (b battle) endPhase() {
	withdrew := b.shadowStrike()
	b.Mission.On(b.Play, rules.Moment{Kind: rules.TurnEnded})
	for _, side := range rules.Sides {
		if *withdrew.Of(side) {
			b.scoreObjective(side, 1, "a unit slipped away")
		}
	}
	if b.Mission.Ends(b.Play) {
		b.completeObjectives()
		b.Finish()
		return
	}
	b.returnCommand()
	b.refresh()
}

// refresh readies every unit for a new turn.
func (b battle) refresh() {
	for i := range b.Conditions {
		c := &b.Conditions[i]
		c.Activated, c.Defences, c.Trapped = false, 0, false
	}
}

func (b battle) mayPass() bool {
	return b.Begun && !b.Holding && len(b.ready(b.ToAct.Other())) > 0
}

func (b battle) planDone(side game.Side, order game.Order) (rules.Plan, *game.Refusal) {
	if refusal := rules.OnlyTakes(order, game.Done); refusal != nil {
		return rules.Plan{}, refusal
	}
	if order.ThroughTurn {
		return b.offeringVanish(side, rules.Steps(b.State, func(p *rules.Play) {
			after := during(p)
			p.Announce(game.ActEndTurn, side, "%s ends the turn.", side.Title())
			for _, u := range after.ready(side) {
				after.rest(u)
			}
		})), nil
	}
	if !b.mayPass() {
		if b.Quiet {
			return rules.Plan{}, &game.Refusal{}
		}
		why := "You may pass only after activating one unit."
		if b.Begun {
			why = fmt.Sprintf("%s has nothing to activate before you, so you cannot pass.", side.Other().Title())
		}
		return rules.Plan{}, rules.Offer(rules.Advise(rules.Refuse("alternation", "%s", why),
			"Still to act: %s. %s has them dig in.", b.List(b.ready(side)), game.Action{Verb: game.Done, Option: "through", Value: "turn"}),
			"Dig the rest in", game.Order{Verb: game.Done, ThroughTurn: true})
	}
	return rules.Steps(b.State, func(p *rules.Play) {
		during(p).Activations = 0
		p.Announce(game.ActPass, side, "%s passes.", side.Title())
	}), nil
}

func (b battle) planHold(side game.Side, order game.Order) (rules.Plan, *game.Refusal) {
	own := b.ready(side)
	refusal := rules.OnlyTakes(order, game.Hold, "unit")
	switch {
	case refusal != nil:
	case side == b.Priority:
		refusal = b.Refuse("alternation", "You have priority this turn, and only the other player may hold a unit back.")
	case len(own) != 1:
		refusal = b.Refuse("alternation", "Only your last unit may be held back, and you have %d still to act.", len(own)).WithCount(len(own), 1)
	case len(b.ready(side.Other())) == 0:
		refusal = b.Refuse("alternation", "Every other unit has acted, so there is nothing to wait for.")
	case order.Unit() != 0 && b.Table.Host(order.Unit()) != own[0]:
		refusal = b.Refuse("alternation", "Your last unit is %s.", b.Name(own[0].ID))
	}
	if refusal != nil {
		return rules.Plan{}, refusal
	}
	return rules.Steps(b.State, func(p *rules.Play) {
		after := during(p)
		after.Holding, after.Activations = true, 0
		p.Tell(game.ActHoldBack, own[0].ID, "%s holds back until every other unit has acted.", p.Name(own[0].ID))
	}), nil
}

func (*ruleset) Prompt(s *rules.State) game.Phrase {
	b := reading(s)
	if s.Turn == 0 {
		return rules.Phrasef("Deploy %s with %s, %s, or use %s.",
			s.List(s.Table.UnitsIn(s.ToAct, game.Undeployed)), game.Deploy, s.Zone(s.ToAct).Words(), rules.Auto)
	}
	own := b.ready(s.ToAct)
	what := rules.Phrasef("Activate one of")
	switch {
	case len(own) == 1 && b.mayPass():
		what = rules.Phrasef("Pass with %s, or activate", game.Done)
	case len(own) == 1 || b.Holding || len(b.ready(s.ToAct.Other())) == 0:
		what = rules.Phrasef("Activate")
	case b.mayPass():
		what = rules.Phrasef("Pass with %s, or activate one more of", game.Done)
	case b.Activations > 1:
		what = rules.Phrasef("Activate one or two of")
	}
	prompt := rules.Phrasef("%s %s.", what, s.List(own))
	if points := b.commandPoints(s.ToAct); points > 0 {
		prompt = rules.Phrasef("%s You have %s.", prompt, rules.Count(points, "command point", "command points"))
	}
	return prompt
}
