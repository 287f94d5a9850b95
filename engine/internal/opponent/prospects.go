package opponent

import (
	"math"

	"umpire/engine/game"
	"umpire/engine/internal/opponent/projection"
	"umpire/engine/internal/referee"
	"umpire/engine/internal/rules"
)

// How many playouts lie behind a game's prospects, and over how many throws an order's dice are averaged.
const prospectPlayouts, weighingThrows = 300, 20

func likely(p *projection.Position) game.PerSide[[]projection.Plan] {
	return game.PerSide[[]projection.Plan]{Red: p.Likely(game.Red), Blue: p.Likely(game.Blue)}
}

// playoutsFor gives fewer to a large game, in whole numbers for each throw.
func playoutsFor(p *projection.Position) int {
	return max(thrifty(prospectPlayouts, p)/weighingThrows, 1) * weighingThrows
}

// Prospects estimates how a game will end, from what both sides know.
func Prospects(g referee.Game) game.Prospects {
	s := g.SeenBy(game.Nobody).State()
	position := projection.New(s).Reduce(s)
	return calibrated(s, position.Play(likely(position), 0, playoutsFor(position)))
}

// Weigh gives the prospects that an order leaves, on average over its dice.
func Weigh(g referee.Game, side game.Side, order game.Order, seed uint64) (mean game.Prospects, err error) {
	g = g.SeenBy(side).Quietly()
	var model *projection.Model
	for number := range weighingThrows {
		after, events, err := g.Apply(side, order, throw(seed, number))
		if err != nil {
			return game.Prospects{}, err
		}
		if !rolled(events) {
			return Prospects(after), nil
		}
		s := after.SeenBy(game.Nobody).State()
		if model == nil {
			model = projection.New(g.SeenBy(game.Nobody).State())
		}
		position := model.Reduce(s)
		each := playoutsFor(position) / weighingThrows
		one := calibrated(s, position.Play(likely(position), number*each, each))
		mean = game.Prospects{Red: mean.Red + one.Red/weighingThrows, Draw: mean.Draw + one.Draw/weighingThrows, Blue: mean.Blue + one.Blue/weighingThrows}
	}
	return mean, nil
}

// doubt is the share of an estimate that gives way to what is usual: in the last turn, and more for each turn after it.
type doubt struct{ least, perTurn float64 }

// The doubts were fitted to games that the computer played. Playouts tell the favourite much sooner than they tell a draw.
var leadDoubt, drawDoubt = doubt{0.03, 0.05}, doubt{0.08, 0.17}

// mostDoubt holds before the first turn, when little is known.
const mostDoubt = 0.85

func (d doubt) of(s *rules.State) float64 {
	switch {
	case s.Over():
		return 0
	case s.Turn == 0:
		return mostDoubt
	}
	return min(d.least+d.perTurn*float64(s.Mission.Outlook(s).Turns)/rules.Whole, mostDoubt)
}

// usualDraws is how often an even game is drawn.
func usualDraws(s *rules.State) float64 {
	switch {
	case s.Tiebreak == game.ByLosses:
		return 0.01
	case s.Mission.Terms().VictoryPoints:
		return 0.1
	}
	return 0.2
}

// calibrated corrects playouts, which are too sure of a distant end.
func calibrated(s *rules.State, o projection.Outcome) game.Prospects {
	games := float64(o.Count * rules.Whole)
	lead, drawn := (1-leadDoubt.of(s))*float64(o.Wins-o.Losses)/games, 1-float64(o.Wins+o.Losses)/games
	drawn = min(drawn+drawDoubt.of(s)*(usualDraws(s)*(1-lead*lead)-drawn), 1-math.Abs(lead))
	return game.Prospects{Red: game.Chance(1-drawn+lead) / 2, Draw: game.Chance(drawn), Blue: game.Chance(1-drawn-lead) / 2}
}
