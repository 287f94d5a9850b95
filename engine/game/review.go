package game

// Review is what decided a game. Its figures are expected points, in which a win is 1 and a draw a half.
type Review struct {
	// Swings starts with the game as it began.
	Swings []Swing `json:"swings"`
	// Mistakes are the decisions that mattered most, the costliest first.
	Mistakes []Mistake `json:"mistakes"`
}

// Swing is what one entry of a game's log did to the sides' chances.
type Swing struct {
	Number uint64 `json:"number"`
	// Turn is the one in which it was played. Side is Nobody for what was no order.
	Turn  int       `json:"turn"`
	Side  Side      `json:"side,omitempty"`
	After Prospects `json:"after"`
	Gains
}

// Gains are what a side won or lost by its orders: by the choice of them, and by how their dice fell.
type Gains struct {
	Decision float64 `json:"decision"`
	Dice     float64 `json:"dice"`
}

// ForRed gives the gains as Red sees them.
func (s Swing) ForRed() Gains {
	if s.Side == Blue {
		return Gains{-s.Decision, -s.Dice}
	}
	return s.Gains
}

// Mistake is an order, and one that would have gained more.
type Mistake struct {
	Number uint64  `json:"number"`
	Turn   int     `json:"turn"`
	Side   Side    `json:"side"`
	Played Order   `json:"played"`
	Better Order   `json:"better"`
	Reason string  `json:"reason"`
	Cost   float64 `json:"cost"`
}

// Totals adds up each side's swings.
func (r Review) Totals() (totals PerSide[Gains]) {
	for _, s := range r.Swings {
		total := totals.Of(s.Side)
		total.Decision, total.Dice = total.Decision+s.Decision, total.Dice+s.Dice
	}
	return totals
}
