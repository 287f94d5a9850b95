// Package opponent is the computer player. It names no ruleset or mission. It
// sends each unit on an errand, weighs many places for it with the ruleset's
// rough forecasts, and has the referee rehearse the best few.
//
// All its sums are in whole numbers, and its work is bounded by counts, so a
// seed gives the same order on every machine. Values are in thousandths of a rescue.
package opponent

import (
	"errors"
	"math/rand/v2"

	"umpire/engine/game"
	"umpire/engine/internal/referee"
	"umpire/engine/internal/rules"
)

// Style is a way of playing.
type Style struct {
	// random ignores everything else.
	random bool
	// thorough sets up with care, and uses reserves, transports and command points.
	thorough bool
	// rehearsals is how many accepted orders it compares for a unit.
	rehearsals int
	// whim is the most that chance adds to an order's value.
	whim int
	// The weights, in thousandths: of harm done, of harm risked, of next turn's shots, and of getting on with the errand.
	aggression, caution, foresight, haste int
	// daring is how much stronger than it is a raid takes itself to be, in thousandths. Without it both sides stay at home, and draw.
	daring int
	// wariness is what keeping a captive is worth beside rescuing a prisoner, in thousandths.
	wariness int
	// search is how it looks ahead, and nil for a player that does not.
	search *searchStyle
	// open keeps it from giving secret orders.
	open bool
	// script replaces all thought by a fixed recipe.
	script *script
}

// The styles. Easy goes for the objectives, but gives little thought to the enemy's reply.
var (
	Random = Style{random: true}
	Easy   = Style{rehearsals: 1, whim: 900, aggression: 1000, haste: 2500, daring: 3000, wariness: 400}
	Hard   = Style{thorough: true, rehearsals: 3, whim: 8, aggression: 1000, caution: 500, foresight: 200, haste: 2500, daring: 3000, wariness: 400}
	Expert = Style{
		thorough: true, rehearsals: 2, whim: 1, aggression: 1400, caution: 600, foresight: 250, haste: 2300, daring: 3000, wariness: 400,
		search: &searchStyle{
			planning: 8, throws: 5, playouts: 12, replies: 2, breadth: 4, wholeTurnEffort: 2,
			usual: weights{soon: 750, late: 700, lead: 160, prior: 180, contempt: 30, doubt: 8, pull: 1000, errands: 3},
			keen:  weights{soon: 400, late: 350, lead: 160, prior: 180, contempt: 250, doubt: 8, eagerness: 50, pull: 1000, errands: 3},
			bold:  weights{soon: 200, late: 150, lead: 150, prior: 300, contempt: 450, doubt: 12, eagerness: 50, pull: 1200},
		},
	}
)

// Choose gives an order for the side to act, knowing only that side's secrets.
func Choose(g referee.Game, style Style, seed uint64) (game.Order, error) {
	side := g.State().ToAct
	g = g.SeenBy(side).Quietly()
	random := rand.New(rand.NewPCG(seed, 0))
	if candidates := g.Candidates(side); !style.random && len(candidates) > 0 {
		if order, found := newPlayer(g, style, random).think(candidates); found {
			return order, nil
		}
	}
	if planned, found := atRandom(g, random); found {
		return planned.Order, nil
	}
	return game.Order{}, errors.New("nobody has an order to give")
}

// part is a value times a share in thousandths.
func part(value, share int) int { return value * share / rules.Whole }
