package records

import "umpire/engine/game"

// These tables are keyed by GameID.For, and are that side's secret.
const (
	Queues Table[Queue] = "queue"
	// Whispers holds the secret news that the side has not yet been shown.
	Whispers Table[[]string] = "whispers"
)

// For gives the key of what belongs to one side of the game.
func (id GameID) For(side game.Side) Key { return id.Key() + KeyOf(side) }

// Queue is the orders that a side has given ahead of time.
type Queue struct {
	// Revision counts the changes, so that one made meanwhile is noticed.
	Revision int      `json:"revision"`
	Orders   []Queued `json:"orders,omitempty"`
	// Held are the orders that were stopped, and Why the reason. They are kept until play passes.
	Held []game.Order `json:"held,omitempty"`
	Why  string       `json:"why,omitempty"`
}

// Queued is an order, and the table as its owner saw it.
type Queued struct {
	Order game.Order `json:"order"`
	// Turn is the turn that it is for.
	Turn int `json:"turn"`
	// Ground is where its units would stand before and after it, and where its target stands.
	Ground     []game.Point     `json:"ground,omitempty"`
	Units      []game.Unit      `json:"units"`
	Objectives []game.Objective `json:"objectives,omitempty"`
}
