package referee

import (
	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// State is for reading only. It holds every secret that the game does, so a player takes SeenBy first.
func (g Game) State() *rules.State { return g.state }

// Candidates lists what Choices would, before those that are refused are weeded out.
func (g Game) Candidates(side game.Side) []game.Choice {
	return g.AppendCandidates(nil, side, rules.Everyone)
}

// AppendCandidates appends some of the Candidates.
func (g Game) AppendCandidates(choices []game.Choice, side game.Side, whose rules.Whose) []game.Choice {
	s := g.state
	if s.Over() || side == game.Nobody {
		return choices
	}
	if whose.Side() {
		choices = append(choices, s.Mission.Candidates(s, side)...)
	}
	return s.Ruleset.Candidates(choices, s, side, whose)
}

// Rehearse gives the game as an order leaves it, dice aside, or false if the order is refused.
func (g Game) Rehearse(side game.Side, order game.Order) (Game, bool) {
	plan, refusal := g.dispatch(side, order)
	if refusal != nil {
		return g, false
	}
	return Game{g.gameConfig, plan.Rehearsal.State}, true
}

// Offers lists the secret orders that are worth giving before an order, as its preview would.
func (g Game) Offers(side game.Side, order game.Order) []game.Choice {
	plan, _ := g.plan(side, order)
	return plan.Offers
}

// Quietly gives the game with no text in the events of any order from now on, which is quicker.
func (g Game) Quietly() Game { return g.unread(true) }

func (g Game) unread(unread bool) Game {
	if g.state.Unread != unread {
		g.state = g.state.Shared()
		g.state.Unread = unread
	}
	return g
}
