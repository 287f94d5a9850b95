package apptest

import (
	"umpire/app"
	"umpire/app/games"
	"umpire/app/library"
	"umpire/engine/game"
)

// Match is a game between two people.
type Match struct {
	*Harness
	Number int
	// Mover was to act when the first turn began, and Waiter was not.
	Mover, Waiter app.Actor
}

// Match starts a game, and plays it up to its first turn.
func (h *Harness) Match(red, blue app.Actor) Match {
	h.t.Helper()
	m := Match{h, h.Challenge(red, blue), red, blue}
	_, err := h.Games.Accept(h.From(blue), m.Seen(blue), library.SeatChoice{})
	h.Must(err)
	for {
		g := m.Seen(m.Mover)
		switch {
		case g.ToAct != g.Viewer():
			m.Mover, m.Waiter = m.Waiter, m.Mover
		case g.View().Turn > 0:
			return m
		default:
			order, err := g.Suggest(game.Easy, 1)
			h.Must(err)
			m.Play(m.Mover, order)
		}
	}
}

// Seen gives the game as someone knows it now.
func (m Match) Seen(who app.Actor) games.Seen {
	m.t.Helper()
	return m.Open(who, m.Number)
}

// Play gives an order that must be taken.
func (m Match) Play(who app.Actor, order game.Order) games.Played {
	m.t.Helper()
	played, err := m.Games.Play(m.From(who), m.Seen(who), order)
	m.Must(err)
	return played
}

// Enqueue queues an order that must be taken.
func (m Match) Enqueue(who app.Actor, order game.Order) {
	m.t.Helper()
	_, err := m.Games.Enqueue(m.From(who), m.Seen(who), order)
	m.Must(err)
}

// Queued counts the orders in the queue that a viewer is shown.
func (m Match) Queued(g games.Seen) int {
	m.t.Helper()
	queue, err := m.Games.Queue(g)
	m.Must(err)
	return len(queue.Orders)
}

// EndTurn is an order that the side to act may always give, and the other may queue.
func EndTurn() game.Order { return game.Order{Verb: game.Done, ThroughTurn: true} }
