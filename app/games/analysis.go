package games

import (
	"fmt"
	"math"

	"umpire/engine/game"
	"umpire/engine/notation"
)

// Analysis is a game's review, ready to show.
type Analysis struct {
	Done bool
	// Percent is how much of the work is done, while the rest is empty.
	Percent int
	game.Review
	// Lessons has one for each of the Mistakes.
	Lessons []Lesson
	// Summary says in a few sentences how the game was won.
	Summary []string
}

// Lesson is a mistake on its table, as a spectator knew that.
type Lesson struct {
	game.Mistake
	// From is the entry that left the table as it is in Before.
	From   OrderNumber
	Before game.View
	// Preview is of the better order.
	Preview game.Preview
	// PlayedWords and BetterWords give each order in a few words.
	PlayedWords, BetterWords string
}

func (s *Service) illustrate(g Game, r game.Review) (Analysis, error) {
	a := Analysis{Done: true, Percent: 100, Review: r, Summary: summarise(g, r)}
	for _, mistake := range r.Mistakes {
		l := Lesson{Mistake: mistake, From: OrderNumber(mistake.Number - 1)}
		then, err := s.WatchAt(g.ID, l.From)
		if err != nil {
			return a, err
		}
		l.Before = then.View()
		if l.Preview, err = then.table.SeenBy(game.Nobody).Preview(l.Side, l.Better); err != nil {
			// A rule has been corrected since the review was made.
			l.Preview = game.Preview{View: l.Before}
		}
		l.PlayedWords, l.BetterWords = notation.Describe(l.Before, l.Played), notation.Describe(l.Before, l.Better)
		a.Lessons = append(a.Lessons, l)
	}
	return a, nil
}

func points(share float64) int { return int(math.Round(math.Abs(share) * 100)) }

// PointsWords gives the size of a swing, in points of percentage.
func PointsWords(share float64) string {
	if points(share) == 1 {
		return "1 point"
	}
	return fmt.Sprint(points(share), " points")
}

func summarise(g Game, r game.Review) []string {
	first, last, totals := r.Swings[0].After, r.Swings[len(r.Swings)-1].After, r.Totals()
	lines := []string{fmt.Sprintf("Counting a draw as half, Red's chance went from %v to %v. Over both sides' orders, %s, and %s.", first.Of(game.Red), last.Of(game.Red),
		favoured("decisions", totals.Red.Decision-totals.Blue.Decision), favoured("the dice", totals.Red.Dice-totals.Blue.Dice))}
	ruled := 0.0
	for i, swing := range r.Swings[1:] {
		if swing.Side == game.Nobody {
			ruled += float64(swing.After.Of(game.Red) - r.Swings[i].After.Of(game.Red))
		}
	}
	if points(ruled) != 0 {
		lines = append(lines, favoured("Rulings", ruled)+".")
	}
	if by := g.Result.By; by != Ordered && by != Ruled {
		lines = append(lines, "The game was not played out, so the chart stops at its last order.")
	}
	return lines
}

func favoured(what string, forRed float64) string {
	side := game.Red
	if forRed < 0 {
		side = game.Blue
	}
	if points(forRed) == 0 {
		return what + " favoured neither side"
	}
	return fmt.Sprintf("%s gave %s %s", what, side.Title(), PointsWords(forRed))
}
