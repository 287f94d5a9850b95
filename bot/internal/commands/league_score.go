package commands

import (
	"fmt"

	"umpire/bot/internal/league"
	"umpire/engine"
	"umpire/engine/game"
)

// checkScores refuses a score, typed or imported, that the league's mission cannot give.
func (sn *season) checkScores(typed ...league.Match) error {
	scoring, err := engine.ScoringOf(sn.Setup)
	if err != nil {
		return err
	}
	for _, m := range typed {
		if score := m.Result.Score; !scoring.Allows(score) {
			first := game.Red
			if score.Blue > score.Red {
				first = game.Blue
			}
			return refusef("%s cannot end %d–%d, as given for %s against %s. %s Correct the score, or leave it out.",
				setupTitle(sn.Setup), *score.Of(first), *score.Of(first.Other()),
				sn.names.Of(*m.Players.Of(first)), sn.names.Of(*m.Players.Of(first.Other())), scoringWords(scoring))
		}
	}
	return nil
}

func scoringWords(s game.Scoring) string {
	words := fmt.Sprint("A side scores at most ", s.Most())
	if s.Worth > 1 && s.Bonus == 0 {
		words += fmt.Sprint(", in steps of ", s.Worth)
	}
	if s.Shared {
		words += fmt.Sprint(", and the two together at most ", s.Most()+s.Bonus)
	}
	return words + "."
}
