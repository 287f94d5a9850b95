package discord

import (
	"context"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"umpire/bot/internal/chat"
)

// pacer shares a rate between servers. Each has at most one call in the
// limiter's queue, so they take turns however many one of them has waiting.
type pacer struct {
	limiter *rate.Limiter
	mu      sync.Mutex
	lanes   *lru.Cache[chat.ServerID, chan struct{}]
}

func newPacer(limit rate.Limit) *pacer {
	return &pacer{limiter: rate.NewLimiter(limit, 1), lanes: newCache[chat.ServerID, chan struct{}]()}
}

func (p *pacer) wait(ctx context.Context, server chat.ServerID) error {
	p.mu.Lock()
	lane, found := p.lanes.Get(server)
	if !found {
		lane = make(chan struct{}, 1)
		p.lanes.Add(server, lane)
	}
	p.mu.Unlock()
	select {
	case lane <- struct{}{}:
		defer func() { <-lane }()
		return p.limiter.Wait(ctx)
	case <-ctx.Done():
		return ctx.Err()
	}
}

// floodBurst is how many requests of each kind a person may make before the rate applies.
const floodBurst = 30

// floodGate keeps one person from taking the bot's time from the rest.
type floodGate struct {
	tempo  Tempo
	people *lru.Cache[chat.UserID, allowance]
}

type allowance struct{ commands, keystrokes *rate.Limiter }

func newFloodGate(tempo Tempo) *floodGate {
	return &floodGate{tempo: tempo, people: newCache[chat.UserID, allowance]()}
}

func (g *floodGate) of(person chat.UserID) allowance {
	fresh := allowance{rate.NewLimiter(g.tempo.Commands, floodBurst), rate.NewLimiter(g.tempo.Keystrokes, floodBurst)}
	if known, found, _ := g.people.PeekOrAdd(person, fresh); found {
		return known
	}
	return fresh
}
