package engine

import (
	"umpire/engine/game"
	"umpire/engine/internal/opponent"
)

// Level is the strength of a computer player.
type Level string

// The levels.
const (
	Random Level = "random"
	Easy   Level = "easy"
	Hard   Level = "hard"
)

// Suggest gives the order that a computer player would give for the side to act. A seed repeats it.
func (g Game) Suggest(level Level, seed uint64) (game.Order, error) {
	return opponent.Choose(g.inner, level != Random, seed)
}
