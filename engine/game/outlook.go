package game

import (
	"fmt"
	"math"
)

// Chance is a probability, from 0 to 1.
type Chance float64

// String gives a percentage, which is 0% or 100% only for a certainty.
func (c Chance) String() string {
	const noise = 1e-12
	switch rounded := math.Round(float64(c) * 100); {
	case rounded == 0 && c > noise:
		return "under 1%"
	case rounded == 100 && c < 1-noise:
		return "over 99%"
	default:
		return fmt.Sprintf("%.0f%%", math.Abs(rounded))
	}
}

// Outlook is how a game in play would end if it ended now, and how soon it may.
type Outlook struct {
	Winner Winner `json:"winner"`
	// OnLosses says that the tiebreak would give the Winner.
	OnLosses bool `json:"on_losses,omitempty"`
	// Score counts what the end of the turn and of the game would add, such as markers held.
	Score Score `json:"score"`
	// LastTurnChance is the chance that no turn follows this one.
	LastTurnChance Chance `json:"last_turn_chance"`
	// The game ends after a turn from EarliestEnd to LatestEnd, unless it is won outright.
	EarliestEnd int `json:"earliest_end"`
	LatestEnd   int `json:"latest_end"`
}
