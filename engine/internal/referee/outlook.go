package referee

import (
	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// outlook gives nil before the first turn and after the last.
func outlook(s *rules.State, result rules.Result) *game.Outlook {
	if s.Turn == 0 || s.Over() {
		return nil
	}
	if s.Mission.Terms().VictoryPoints {
		p := s.Rehearse()
		p.Quiet = true
		p.Mission.On(p, rules.Moment{Kind: rules.TurnEnded})
		if ruleset, scores := p.Ruleset.(rules.FinalScorer); scores {
			ruleset.ScoreAtEnd(p)
		}
		p.Mission.On(p, rules.Moment{Kind: rules.GameEnding})
		result = p.Result()
	}
	left := s.Mission.Outlook(s)
	return &game.Outlook{
		Winner: result.Winner, OnLosses: result.OnLosses, Score: result.Score, LastTurnChance: game.Chance(left.Ending) / rules.Whole,
		EarliestEnd: max(left.EarliestEnd, s.Turn), LatestEnd: max(left.LatestEnd, s.Turn),
	}
}
