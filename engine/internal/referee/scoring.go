package referee

import "umpire/engine/game"

// ScoringOf says which scores a game that starts from a setup can give.
func ScoringOf(setup game.Setup) (game.Scoring, error) {
	g, err := blank(setup)
	if err != nil {
		return game.Scoring{}, err
	}
	g.state.Size = SizeOf(setup)
	return g.scoring(), nil
}

func (g Game) scoring() game.Scoring {
	scoring := g.state.Mission.Scoring(g.state)
	if g.state.Mission.Terms().VictoryPoints {
		scoring.Bonus = g.ruleset.ObjectivePoints
	}
	return scoring
}
