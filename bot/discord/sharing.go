package discord

import (
	"context"
	"time"

	"umpire/store"
)

// Pace is the rate of calls that all of a bot's processes share.
type Pace interface {
	// Wait returns when a call may go.
	Wait(context.Context) error
	// Hold lets none go for a while.
	Hold(time.Duration)
}

// Share has the client work beside other processes. Call it before the client is used.
func (c *Client) Share(peers store.Peers, pace Pace) {
	c.peers, c.rest.pacer.limiter, c.rest.limits.holdAll = peers, pace, pace.Hold
	peers.Hear(screenTopic, c.hearOfScreen)
}
