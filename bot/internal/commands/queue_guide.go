package commands

import (
	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
)

// planControl starts the questions of Play, for an order to queue. Its argument is a game.
const planControl controlKind = "plan"

// planButtons gives the way to queue an order without typing, where there is a person to wait for.
func planButtons(m *match, label string) []chat.Button {
	if m.Stage != records.Playing || !m.betweenPeople() {
		return nil
	}
	return []chat.Button{button(label, chat.Quiet, planControl.id(m.ID.Number))}
}

func pressPlan(c *call, m *match, side game.Side) (chat.Reply, error) {
	c.trail = []records.Question{{Asks: records.WhatToQueue, Obvious: true}}
	ahead, err := c.asAsked(m, side)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.guide(ahead, side).ask(records.Question{Asks: records.WhichUnit}, 0)
}

// planning reports whether the questions so far lead to an order for the queue.
func (c *call) planning() bool { return len(c.trail) > 0 && c.trail[0].Asks == records.WhatToQueue }

// asAsked gives the game that the questions are about: while planning, the one that the side's queue leads to.
func (c *call) asAsked(m *match, side game.Side) (*match, error) {
	if !c.planning() {
		return m, nil
	}
	queue, err := c.queueOf(m, side)
	ahead := *m
	ahead.Table = m.Table.Ahead(side, ordersOf(queue.Orders), game.Order{})
	ahead.endQueued = len(queue.Orders) > 0 && queue.Orders[len(queue.Orders)-1].Order.Verb == game.Done
	return &ahead, err
}
