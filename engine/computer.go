package engine

import (
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/opponent"
	"umpire/internal/lists"
	"umpire/internal/names"
)

type computerPlayer struct {
	level game.Level
	style opponent.Style
}

var computerPlayers = []computerPlayer{
	{game.Random, opponent.Random}, {game.Easy, opponent.Easy}, {game.Hard, opponent.Hard}, {game.Expert, opponent.Expert},
	{game.SitAndShoot, opponent.SitAndShoot}, {game.RaidLate, opponent.RaidLate}, {game.RushFlank, opponent.RushFlank}, {game.AllReserve, opponent.AllReserve},
}

// Levels lists the computer players that a simulation can use.
func Levels() []game.Level {
	return lists.Map(computerPlayers, func(player computerPlayer) game.Level { return player.level })
}

func styleOf(l game.Level) (opponent.Style, error) {
	for _, player := range computerPlayers {
		if names.Same(string(l), string(player.level)) {
			return player.style, nil
		}
	}
	return opponent.Style{}, fmt.Errorf("there is no computer player %s: choose %s", names.Quote(string(l)), names.Or(Levels()))
}

// Seated gives a seat with the picks that a computer player makes before a game.
func Seated(level game.Level, seat game.Seat) game.Seat {
	// An unknown level picks nothing, and is refused when it is asked for an order.
	style, _ := styleOf(level)
	return style.Seated(seat)
}

// Suggest gives the order that a computer player would give for the side to act. A seed repeats it.
func (g Game) Suggest(level game.Level, seed uint64) (game.Order, error) {
	style, err := styleOf(level)
	if err != nil {
		return game.Order{}, err
	}
	return opponent.Choose(g.inner, style, seed)
}

// Chance estimates how the game will end, from what both sides know. It takes some milliseconds.
func (g Game) Chance() game.Prospects { return opponent.Prospects(g.inner) }

// Weigh gives the Chance that an order leaves, on average over its dice.
func (g Game) Weigh(side game.Side, order game.Order, seed uint64) (game.Prospects, error) {
	return opponent.Weigh(g.inner, side, order, seed)
}

// Advise gives the expert's order for the side to act, and why. It is never a secret order.
func (g Game) Advise(seed uint64) (game.Advice, error) { return opponent.Advise(g.inner, seed) }

// Improve gives a better order than one that the side to act gave, and its gain in expected points, which is 0 if it finds none.
func (g Game) Improve(played game.Order, seed uint64) (better game.Advice, gain float64, err error) {
	return opponent.Improve(g.inner, played, seed)
}
