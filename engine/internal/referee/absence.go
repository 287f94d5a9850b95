package referee

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// Ahead gives the game as the side would find it at its next chance to give an order, if
// its earlier orders were played without dice and nothing else happened.
func (g Game) Ahead(side game.Side, earlier []game.Order, order game.Order) Game {
	g = g.SeenBy(side)
	if g.state.Over() || side == game.Nobody {
		return g
	}
	for s := g.state; s.Mission.Prompt(s) != nil; {
		plan, _ := s.Mission.Plan(s, s.ToAct, g.Default())
		p := &rules.Play{State: s}
		plan.Run(p)
		s.Mission.Advance(p)
	}
	following := false
	anticipate := func(order game.Order) Game {
		p := g.state.Rehearse()
		p.Ruleset.Anticipate(p, side, order, following)
		return Game{g.gameConfig, p.State}
	}
	for _, o := range earlier {
		// One that can no longer be played will be held when its time comes.
		if played, refusal := anticipate(o).plan(side, o); refusal == nil {
			g.state, following = played.Rehearsal.State, true
		}
	}
	return anticipate(order)
}

// Default gives the order that is played for an absent side: the one that does least.
func (g Game) Default() game.Order {
	s := g.state
	if s.Mission.Prompt(s) != nil {
		return s.Mission.Candidates(s, s.ToAct)[0].Order
	}
	// Resting one unit at a time costs the side no more of its turn than it has missed.
	resting := slices.DeleteFunc(s.Ruleset.Candidates(nil, s, s.ToAct, rules.Everyone), func(c game.Choice) bool {
		return c.Order.Verb != game.DigIn && c.Order.Verb != game.Wait
	})
	if resting = g.accepted(s.ToAct, resting); len(resting) > 0 {
		return resting[0].Order
	}
	return game.Order{Verb: game.Done, ThroughTurn: true}
}
