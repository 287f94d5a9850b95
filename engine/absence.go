package engine

import "umpire/engine/game"

// PreviewAhead is Preview for an order given ahead of time: as if the side's next chance to give it
// had come, and its earlier orders had been played. The preview's view says which turn that is.
func (g Game) PreviewAhead(side game.Side, earlier []game.Order, order game.Order) (game.Preview, error) {
	return g.inner.PreviewAhead(side, earlier, order)
}

// Default gives the order to play when the side to act has run out of time. The game must not be over.
func (g Game) Default() game.Order { return g.inner.Default() }
