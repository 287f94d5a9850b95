package opponent

import (
	"math/rand/v2"
	"reflect"

	"umpire/engine/game"
	"umpire/engine/internal/referee"
)

// adviser is the expert, with no thought of orders that are secret.
func adviser(g referee.Game, seed uint64) (game.Order, error) {
	style := Expert
	style.open = true
	return Choose(g, style, seed)
}

// Advise gives the expert's order for the side to act, and why.
func Advise(g referee.Game, seed uint64) (game.Advice, error) {
	order, err := adviser(g, seed)
	if err != nil {
		return game.Advice{}, err
	}
	prospects, err := Weigh(g, g.State().ToAct, order, seed)
	return game.Advice{Order: order, Reason: reporterOf(g, seed).effects(order).reason(), Prospects: prospects}, err
}

// Improve looks for a better order than one that the side to act gave. The gain is in expected points, and is 0 if it
// finds none. Both are weighed with other dice than the search had, so that a lucky search is not taken for a gain.
func Improve(g referee.Game, played game.Order, seed uint64) (better game.Advice, gain float64, err error) {
	side := g.State().ToAct
	before, err := Weigh(g, side, played, seed)
	if err != nil {
		return better, 0, err
	}
	if better.Order, err = adviser(g, seed); err != nil || reflect.DeepEqual(better.Order, played) {
		return game.Advice{Order: played, Prospects: before}, 0, err
	}
	if better.Prospects, err = Weigh(g, side, better.Order, seed); err != nil || better.Prospects.Of(side) <= before.Of(side) {
		return game.Advice{Order: played, Prospects: before}, 0, err
	}
	r := reporterOf(g, seed)
	better.Reason = r.effects(better.Order).betterThan(r.effects(played))
	return better, float64(better.Prospects.Of(side) - before.Of(side)), nil
}

func reporterOf(g referee.Game, seed uint64) reporter {
	seen := g.SeenBy(g.State().ToAct).Quietly()
	return reporter{newPlayer(seen, Hard, rand.New(rand.NewPCG(seed, 0))), seed}
}
