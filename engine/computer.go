package engine

import (
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/opponent"
	"umpire/internal/names"
)

// Level is the strength of a computer player.
type Level string

// The levels.
const (
	Random Level = "random"
	Easy   Level = "easy"
	Hard   Level = "hard"
)

func (l Level) style() (opponent.Style, error) {
	switch {
	case names.Same(string(l), string(Random)):
		return opponent.Random, nil
	case names.Same(string(l), string(Easy)):
		return opponent.Easy, nil
	case names.Same(string(l), string(Hard)):
		return opponent.Hard, nil
	default:
		return opponent.Style{}, fmt.Errorf("there is no computer player %s: choose %s", names.Quote(string(l)), names.Or([]Level{Random, Easy, Hard}))
	}
}

// Suggest gives the order that a computer player would give for the side to act. A seed repeats it.
func (g Game) Suggest(level Level, seed uint64) (game.Order, error) {
	style, err := level.style()
	if err != nil {
		return game.Order{}, err
	}
	return opponent.Choose(g.inner, style, seed)
}
