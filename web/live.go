package web

import (
	"sync"
	"time"

	"umpire/app/games"
	"umpire/store"
	"umpire/web/internal/wire"
)

const (
	// longestWait is shorter than proxies' patience.
	longestWait = 25 * time.Second
	// lookEvery finds what makes no entry, or was done by another process.
	lookEvery = 2 * time.Second
)

// changes wakes those who await news of a game. Games share a few channels, so that nothing is kept for each.
type changes struct {
	mu    sync.Mutex
	bells [64]chan struct{}
}

func (c *changes) next(number int) <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	bell := &c.bells[number%len(c.bells)]
	if *bell == nil {
		*bell = make(chan struct{})
	}
	return *bell
}

func (c *changes) ring(number int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if bell := &c.bells[number%len(c.bells)]; *bell != nil {
		close(*bell)
		*bell = nil
	}
}

func (c *changes) hear(tx store.Tx, ch games.Change) error {
	tx.OnCommit(func() { c.ring(ch.After.ID.Number) })
	return nil
}

// await gives a game's state once it differs from the revision that the page has, or after a while. Nothing
// that the viewer may not know changes the revision, so not even the timing of an answer tells of a secret.
func (b *Board) await(c call, _ none) (wire.State, error) {
	timeout := time.After(longestWait)
	for waited := false; ; {
		changed := b.changes.next(c.number())
		g, err := b.app.Sessions.Open(c.Session, c.number())
		if err != nil {
			return wire.State{}, err
		}
		state, err := b.outline(c, g)
		if err != nil {
			return wire.State{}, err
		}
		if waited || state.Revision != c.FormValue("after") {
			return b.fillIn(state, g)
		}
		select {
		case <-changed:
		case <-time.After(lookEvery):
		case <-timeout:
			waited = true
		case <-c.Context().Done():
			waited = true
		}
		if c.Session, err = b.app.Sessions.Check(token(c.Request)); err != nil {
			return wire.State{}, err
		}
	}
}
