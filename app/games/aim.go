package games

import "umpire/engine/game"

// ratedTargets is the most targets that are given odds.
const ratedTargets = 6

// Target is an enemy that an order could fire at or charge.
type Target struct {
	game.Choice
	// Odds are given for the nearest few.
	Odds *game.Odds `json:"odds,omitempty"`
}

// Aim gives the first of some orders that would be accepted, with its preview. If none would, the error is the last one's.
func (g Seen) Aim(orders []game.Order) (order game.Order, preview game.Preview, err error) {
	for _, order = range orders {
		if preview, err = g.Preview(order); err == nil {
			break
		}
	}
	if err == nil && preview.Odds == nil && order.Target != 0 {
		preview.Odds = g.laterOdds(order)
	}
	return order, preview, err
}

// RatedTargets is Targets, with the odds against the nearest. It is the slow part of aiming.
func (g Seen) RatedTargets(order game.Order) (targets []Target) {
	for i, choice := range g.Targets(order) {
		target := Target{Choice: choice}
		if i < ratedTargets {
			_, preview, _ := g.Aim([]game.Order{choice.Order})
			target.Odds = preview.Odds
		}
		targets = append(targets, target)
	}
	return targets
}

// laterOdds are those of a shot that a move names for a later phase.
func (g Seen) laterOdds(order game.Order) *game.Odds {
	if order.Verb == game.Charge {
		return nil
	}
	// A refusal means only that there are no odds to give.
	shot, _ := g.Odds(order.Unit(), order.Target, order.To)
	return shot.Odds
}
