package games

import (
	"math"

	"umpire/engine/game"
)

const dieFaces = 6

// Luck counts a side's dice that passed or failed singly.
type Luck struct {
	Dice, Passed int
	// expected is in sixths, and variance in thirty-sixths.
	expected, variance int
}

// Luck leaves out the dice of orders that were taken back.
func (h History) Luck() (lucks game.PerSide[Luck]) {
	for _, entry := range h.InForce() {
		for _, event := range entry.Events {
			for _, roll := range event.Rolls {
				if roll.Side != game.Nobody && roll.Need > 1 && roll.Need <= dieFaces {
					lucks.Of(roll.Side).add(roll)
				}
			}
		}
	}
	return lucks
}

func (l *Luck) add(roll game.Roll) {
	ways := dieFaces + 1 - int(roll.Need)
	for _, face := range roll.Faces {
		l.Dice, l.expected, l.variance = l.Dice+1, l.expected+ways, l.variance+ways*(dieFaces-ways)
		if face >= roll.Need {
			l.Passed++
		}
	}
}

// Expected is how many dice would pass on average.
func (l Luck) Expected() float64 { return float64(l.expected) / dieFaces }

// Verdict goes by standard deviations: fair dice are within one about two games in three.
func (l Luck) Verdict() string {
	switch deviations := float64(l.Passed*dieFaces-l.expected) / math.Sqrt(float64(l.variance)); {
	case deviations > 2:
		return "very lucky"
	case deviations > 1:
		return "lucky"
	case deviations < -2:
		return "very unlucky"
	case deviations < -1:
		return "unlucky"
	default:
		return "about average"
	}
}
