package engine

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/internal/lists"
)

const (
	// shortlisted is how many decisions are searched for a better order, and keptMistakes how many of those are shown.
	shortlisted  = 10
	keptMistakes = 3
	// leastCost is the smallest loss that is worth calling a mistake.
	leastCost = 0.005
)

// Step is one entry of a game's log, with the game on either side of it. A review reads no secret in them.
type Step struct {
	Number        uint64
	Before, After Game
	// Side is Nobody for what was no player's order, such as the start or a ruling.
	Side   game.Side
	Order  game.Order
	Rolled bool
}

// Swing splits the change from the chances before the step. The decision is what the order
// was worth before it was rolled, and the dice are the rest.
func (s Step) Swing(was game.Prospects) game.Swing {
	before := s.Before.SeenBy(game.Nobody)
	swing := game.Swing{Number: s.Number, Turn: before.View(game.Nobody).Turn, Side: s.Side, After: s.After.SeenBy(game.Nobody).Chance()}
	if s.Side == game.Nobody {
		return swing
	}
	expected := swing.After
	if s.Rolled {
		var err error
		if expected, err = before.Weigh(s.Side, s.Order, s.Number); err != nil {
			// A rule has been corrected since, and today's refuse the order. Nobody is blamed for it.
			expected = was
		}
	}
	swing.Decision, swing.Dice = float64(expected.Of(s.Side)-was.Of(s.Side)), float64(swing.After.Of(s.Side)-expected.Of(s.Side))
	return swing
}

// Shortlist gives the numbers of the few decisions that lost most.
func Shortlist(swings []game.Swing) []uint64 {
	orders := lists.Filter(swings, func(s game.Swing) bool { return s.Side != game.Nobody })
	slices.SortStableFunc(orders, func(a, b game.Swing) int { return cmp.Compare(a.Decision, b.Decision) })
	return lists.Map(orders[:min(len(orders), shortlisted)], func(s game.Swing) uint64 { return s.Number })
}

// Rank searches for a better order than the step's, and gives the costliest of that mistake and those found so far.
func (s Step) Rank(found []game.Mistake) []game.Mistake {
	before := s.Before.SeenBy(game.Nobody)
	better, gain, err := before.Improve(s.Order, s.Number)
	if err != nil || gain < leastCost {
		return found
	}
	found = append(slices.Clone(found), game.Mistake{
		Number: s.Number, Turn: before.View(game.Nobody).Turn, Side: s.Side, Played: s.Order, Better: better.Order, Reason: better.Reason, Cost: float64(gain),
	})
	slices.SortStableFunc(found, func(a, b game.Mistake) int { return cmp.Compare(b.Cost, a.Cost) })
	return found[:min(len(found), keptMistakes)]
}
