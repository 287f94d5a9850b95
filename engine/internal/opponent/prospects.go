package opponent

import (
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

// calibrated corrects playouts by what real games came to.
func calibrated(s *rules.State, o projection.Outcome) game.Prospects {
	of := func(sum int) game.Chance { return game.Chance(sum) / game.Chance(o.Count*rules.Whole) }
	p := game.Prospects{Red: of(o.Wins), Blue: of(o.Losses)}
	if !s.Over() {
		p = game.Prospects{Red: 0.8*p.Red + 0.07, Blue: 0.8*p.Blue + 0.07}
	}
	p.Draw = 1 - p.Red - p.Blue
	return p
}
