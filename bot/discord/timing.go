package discord

import (
	"time"

	"golang.org/x/time/rate"
)

// Timing holds every rate and wait.
type Timing struct {
	// Requests paces the calls that count toward Discord's global limit.
	Requests rate.Limit
	// Commands and Keystrokes are what one person may send each second, after a burst.
	Commands, Keystrokes rate.Limit

	// Request and Handshake are how long to wait for an answer and for READY.
	Request, Handshake time.Duration
	// Retry is the first wait before a reply is sent again.
	Retry time.Duration
	// IdentifyGap is the least time between two Identifies, on any shard.
	IdentifyGap time.Duration
	// The wait before a new session doubles from FirstReconnect to LastReconnect. It starts
	// afresh only after a session has lasted that long, which bounds a day's Identifies.
	FirstReconnect, LastReconnect time.Duration
	// Drain is how long a shutdown waits for the requests in hand.
	Drain time.Duration
	// Quiet is how long after the latest event the bot hands its spare memory back.
	Quiet time.Duration
}

// LiveTiming suits the real Discord.
func LiveTiming() Timing {
	return Timing{
		Requests: 45, Commands: 1, Keystrokes: 8,
		Request: 20 * time.Second, Handshake: 30 * time.Second, Retry: 200 * time.Millisecond,
		IdentifyGap: 5500 * time.Millisecond, FirstReconnect: time.Second, LastReconnect: 10 * time.Minute,
		Drain: 8 * time.Second, Quiet: 5 * time.Second,
	}
}

// LocalTiming suits a stand-in with no rate limits, whose people are programs.
func LocalTiming() Timing {
	return Timing{
		Requests: rate.Inf, Commands: rate.Inf, Keystrokes: rate.Inf,
		Request: time.Minute, Handshake: time.Minute, Retry: time.Millisecond,
		FirstReconnect: time.Millisecond, LastReconnect: time.Second, Drain: time.Minute, Quiet: time.Hour,
	}
}

// reconnectWait gives the wait after a session that lasted so long, from the wait before it.
func (t Timing) reconnectWait(previous, lasted time.Duration) time.Duration {
	if lasted >= t.LastReconnect {
		return t.FirstReconnect
	}
	return min(max(2*previous, t.FirstReconnect), t.LastReconnect)
}
