package discord

import (
	"context"

	"golang.org/x/time/rate"

	"umpire/app"
	"umpire/bot/chat"
	"umpire/internal/cache"
)

// pacer shares a rate between servers. Each has at most one call in the
// limiter's queue, so they take turns however many one of them has waiting.
type pacer struct {
	limiter interface{ Wait(context.Context) error }
	servers *keyedSemaphore[app.ServerID]
}

func newPacer(limit rate.Limit) *pacer {
	return &pacer{limiter: rate.NewLimiter(limit, 1), servers: newKeyedSemaphore[app.ServerID](1)}
}

func (p *pacer) wait(ctx context.Context, server app.ServerID) error {
	return p.servers.take(ctx, server, func() error { return p.limiter.Wait(ctx) })
}

const (
	// floodBurst is how many requests of each kind a person may make before the rate applies.
	floodBurst = 30
	// These are how many requests of one person, and of one server, are worked on at once.
	personAtOnce = 2
	serverAtOnce = 8
)

// requestLimiter keeps one person or server from taking the bot's time from the rest.
type requestLimiter struct {
	timing Timing
	people *cache.Cache[app.UserID, allowance]

	byPerson *keyedSemaphore[app.UserID]
	byServer *keyedSemaphore[app.ServerID]
}

type allowance struct{ commands, keystrokes *rate.Limiter }

func newRequestLimiter(timing Timing) *requestLimiter {
	return &requestLimiter{
		timing: timing, people: newCache[app.UserID, allowance](),
		byPerson: newKeyedSemaphore[app.UserID](personAtOnce), byServer: newKeyedSemaphore[app.ServerID](serverAtOnce),
	}
}

// inTurn works on a request once its sender and its server have room. It fails if the context ends first.
func (g *requestLimiter) inTurn(ctx context.Context, request chat.Request, work func()) error {
	return g.byPerson.take(ctx, request.From.ID, func() error {
		return g.byServer.take(ctx, request.Server, func() error {
			work()
			return nil
		})
	})
}

func (g *requestLimiter) of(person app.UserID) allowance {
	fresh := allowance{rate.NewLimiter(g.timing.Commands, floodBurst), rate.NewLimiter(g.timing.Keystrokes, floodBurst)}
	if known, found := g.people.GetOrAdd(person, fresh, 1); found {
		return known
	}
	return fresh
}
