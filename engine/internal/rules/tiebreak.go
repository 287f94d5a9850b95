package rules

import (
	"fmt"

	"umpire/engine/game"
)

// Result says how the game would end now: as the mission has it, and then by the game's tiebreak.
func (s *State) Result() Result {
	result := s.Mission.Result(s)
	if result.Winner != game.Draw || s.Tiebreak != game.ByLosses {
		return result
	}
	lost := s.Losses()
	if result.Winner = ByScore(game.Score{Red: lost.Blue, Blue: lost.Red}).Winner; result.Winner != game.Draw {
		result.OnLosses = true
	}
	return result
}

// Losses gives the share of each force that has fallen. Every unit weighs the same, so that a horde
// and a few tanks can be compared. It is rounded up, so that any casualty counts.
func (s *State) Losses() (percent game.Losses) {
	const whole = 1_000_000
	var lost, units game.PerSide[int]
	for i := range s.Table.Units {
		u := &s.Table.Units[i]
		fallen := 0
		for j := range u.Models {
			if u.Models[j].Fell != 0 || u.Where == game.Destroyed {
				fallen++
			}
		}
		*lost.Of(u.Side) += fallen * whole / max(len(u.Models), 1)
		*units.Of(u.Side)++
	}
	for _, side := range Sides {
		onePercent := max(*units.Of(side), 1) * whole / 100
		*percent.Of(side) = (*lost.Of(side) + onePercent - 1) / onePercent
	}
	return percent
}

// tiebreakWords gives a sentence, with a leading space, if the tiebreak had a say in a result.
func (s *State) tiebreakWords(result Result) string {
	lost, side := s.Losses(), game.Side(result.Winner)
	switch {
	case result.OnLosses:
		return fmt.Sprintf(" The tiebreak on losses decides it: %s lost %d%% of its force, and %s %d%%.",
			side.Title(), *lost.Of(side), side.Other().Title(), *lost.Of(side.Other()))
	case result.Winner == game.Draw && s.Tiebreak == game.ByLosses:
		return fmt.Sprintf(" The tiebreak is level too: each side lost %d%% of its force.", lost.Red)
	default:
		return ""
	}
}
