package discord

import (
	"context"
	"sync"

	"golang.org/x/time/rate"

	"umpire/app"
	"umpire/bot/chat"
	"umpire/internal/cache"
)

// pacer shares a rate. Hand-offs go first, then other calls, and what can wait takes only what is left.
// A server has at most one call of each sort in the limiter's queue, so servers take turns.
type pacer struct {
	limiter interface{ Wait(context.Context) error }
	turns   *keyedSemaphore[turn]
	// other is held by the one call in the limiter's queue that is not urgent.
	other *keyedSemaphore[struct{}]
	// urgent and all count the calls that are waiting.
	urgent, all waiters
	// lulls lets through no more than the rate would, in order of arrival.
	lulls    *rate.Limiter
	nextLull *keyedSemaphore[struct{}]
}

type turn struct {
	server app.ServerID
	urgent bool
}

func newPacer(limit rate.Limit) *pacer {
	return &pacer{
		limiter: rate.NewLimiter(limit, 1), turns: newKeyedSemaphore[turn](1), other: newKeyedSemaphore[struct{}](1),
		lulls: rate.NewLimiter(limit, 1), nextLull: newKeyedSemaphore[struct{}](1),
	}
}

func (p *pacer) wait(ctx context.Context, t turn) error {
	defer p.all.join()()
	if t.urgent {
		defer p.urgent.join()()
		return p.turns.take(ctx, t, func() error { return p.limiter.Wait(ctx) })
	}
	return p.turns.take(ctx, t, func() error {
		return p.other.take(ctx, struct{}{}, func() error {
			if err := p.urgent.awaitNone(ctx); err != nil {
				return err
			}
			return p.limiter.Wait(ctx)
		})
	})
}

// awaitLull waits for a moment when no call is waiting. It takes nothing from the rate.
func (p *pacer) awaitLull(ctx context.Context) error {
	return p.nextLull.take(ctx, struct{}{}, func() error {
		if err := p.lulls.Wait(ctx); err != nil {
			return err
		}
		return p.all.awaitNone(ctx)
	})
}

// waiters counts callers, for those who would go only when there are none.
type waiters struct {
	mu    sync.Mutex
	count int
	// gone is closed when the last leaves.
	gone chan struct{}
}

func (w *waiters) join() (leave func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.count++; w.count == 1 {
		w.gone = make(chan struct{})
	}
	return func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if w.count--; w.count == 0 {
			close(w.gone)
		}
	}
}

func (w *waiters) awaitNone(ctx context.Context) error {
	w.mu.Lock()
	count, gone := w.count, w.gone
	w.mu.Unlock()
	if count > 0 {
		select {
		case <-gone:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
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
