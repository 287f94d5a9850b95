package commands

import (
	"math"

	"umpire/bot/internal/chat"
	"umpire/engine/game"
)

const dieFaces = 6

// luck counts a side's dice that passed or failed singly.
type luck struct {
	dice, passed int
	// expected is in sixths, and variance in thirty-sixths.
	expected, variance int
}

// luckOf leaves out the dice of orders that were taken back.
func luckOf(h history) (lucks game.PerSide[luck]) {
	for _, entry := range h.inForce() {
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

func (l *luck) add(roll game.Roll) {
	ways := dieFaces + 1 - int(roll.Need)
	for _, face := range roll.Faces {
		l.dice, l.expected, l.variance = l.dice+1, l.expected+ways, l.variance+ways*(dieFaces-ways)
		if face >= roll.Need {
			l.passed++
		}
	}
}

// verdict goes by standard deviations: fair dice are within one about two games in three.
func (l luck) verdict() string {
	switch deviations := float64(l.passed*dieFaces-l.expected) / math.Sqrt(float64(l.variance)); {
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

func tellLuck(lucks game.PerSide[luck]) chat.Text {
	var lines []chat.Text
	for _, side := range []game.Side{game.Red, game.Blue} {
		if l := *lucks.Of(side); l.dice > 0 {
			lines = append(lines, chat.Plainf("%s's dice were %s: %d of %d succeeded, against %.1f expected.",
				side.Title(), l.verdict(), l.passed, l.dice, float64(l.expected)/dieFaces))
		}
	}
	return chat.Lines(lines...)
}
