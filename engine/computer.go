package engine

import (
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/opponent"
	"umpire/internal/names"
)

func styleOf(l game.Level) (opponent.Style, error) {
	switch {
	case names.Same(string(l), string(game.Random)):
		return opponent.Random, nil
	case names.Same(string(l), string(game.Easy)):
		return opponent.Easy, nil
	case names.Same(string(l), string(game.Hard)):
		return opponent.Hard, nil
	default:
		return opponent.Style{}, fmt.Errorf("there is no computer player %s: choose %s", names.Quote(string(l)), names.Or([]game.Level{game.Random, game.Easy, game.Hard}))
	}
}

// Suggest gives the order that a computer player would give for the side to act. A seed repeats it.
func (g Game) Suggest(level game.Level, seed uint64) (game.Order, error) {
	style, err := styleOf(level)
	if err != nil {
		return game.Order{}, err
	}
	return opponent.Choose(g.inner, style, seed)
}
