package referee

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// PreviewAhead previews an order as if the side's next chance to give it had come,
// and the earlier orders had been played without dice.
func (g Game) PreviewAhead(side game.Side, earlier []game.Order, order game.Order) (game.Preview, error) {
	if g.state.Over() || !slices.Contains(rules.Sides[:], side) {
		return g.Preview(side, order)
	}
	s := g.state.SeenBy(side)
	plan := func(order game.Order, following bool) (rules.Plan, *game.Refusal) {
		p := s.Rehearse()
		p.Ruleset.Anticipate(p, side, order, following)
		return p.Ruleset.Plan(p.State, side, order)
	}
	following := false
	for _, o := range earlier {
		// One that can no longer be played will be held when its time comes.
		if played, refusal := plan(o, following); refusal == nil {
			s, following = played.Rehearsal.State, true
		}
	}
	last, refusal := plan(order, following)
	if refusal != nil {
		refusal.Instead = nil
		return game.Preview{}, refusal
	}
	return g.preview(side, last), nil
}

// Default gives the order that is played for an absent side: the one that does least.
func (g Game) Default() game.Order {
	s := g.state
	if s.Mission.Prompt(s) != "" {
		return s.Mission.Candidates(s, s.ToAct)[0].Order
	}
	// Resting one unit at a time costs the side no more of its turn than it has missed.
	resting := slices.DeleteFunc(s.Ruleset.Candidates(s, s.ToAct), func(c game.Choice) bool {
		return c.Order.Verb != game.DigIn && c.Order.Verb != game.Wait
	})
	if resting = g.accepted(s.ToAct, resting); len(resting) > 0 {
		return resting[0].Order
	}
	return game.Order{Verb: game.Done, ThroughTurn: true}
}
