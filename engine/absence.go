package engine

import "umpire/engine/game"

// Ahead gives the game as the side would find it at its next chance to give an order, if its earlier
// orders were played without dice and nothing else happened. It is for previews and choices, and
// holds none of the other side's secrets. The order may be empty, for the side's next chance at all.
func (g Game) Ahead(side game.Side, earlier []game.Order, order game.Order) Game {
	return Game{g.inner.Ahead(side, earlier, order)}
}

// Default gives the order to play when the side to act has run out of time. The game must not be over.
func (g Game) Default() game.Order { return g.inner.Default() }
