package wire

import (
	"umpire/app/games"
	"umpire/app/sessions"
	"umpire/engine/game"
)

// Hint is an order that the computer would give.
type Hint struct {
	Order game.Order `json:"order"`
	Why   string     `json:"why"`
}

// Review is what decided a finished game. Until it is Done it has only its Percent.
type Review struct {
	Done      bool                     `json:"done"`
	Percent   int                      `json:"percent"`
	Swings    []game.Swing             `json:"swings"`
	Totals    game.PerSide[game.Gains] `json:"totals"`
	Summary   []string                 `json:"summary"`
	Decisions []Decision               `json:"decisions"`
}

// Decision is one of those that mattered most, in words.
type Decision struct {
	Number games.OrderNumber `json:"number"`
	Turn   int               `json:"turn"`
	Side   game.Side         `json:"side"`
	Cost   string            `json:"cost"`
	Played string            `json:"played"`
	Better string            `json:"better"`
	Reason string            `json:"reason"`
	// Preview is of the better order, and has the number of the entry before it.
	Preview Frame `json:"preview"`
}

// PlayOn asks for a game against the computer, from the table that an entry left.
type PlayOn struct {
	Key  sessions.RetryKey `json:"key"`
	From games.OrderNumber `json:"from"`
}
