package web

import (
	"slices"
	"sync"
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/store"
	"umpire/web/internal/wire"
)

const (
	// longestWait is shorter than proxies' patience.
	longestWait = 25 * time.Second
	// lookEvery finds what makes no entry, or another process's news that was lost.
	lookEvery = 2 * time.Second
)

// changes wakes those who await news of a game.
type changes struct {
	mu    sync.Mutex
	bells map[games.ID][]chan struct{}
}

// listen gives a channel that has a value whenever the game has changed since it was last read.
func (c *changes) listen(id games.ID) (changed <-chan struct{}, stop func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bells == nil {
		c.bells = map[games.ID][]chan struct{}{}
	}
	bell := make(chan struct{}, 1)
	c.bells[id] = append(c.bells[id], bell)
	return bell, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.bells[id] = slices.DeleteFunc(c.bells[id], func(b chan struct{}) bool { return b == bell }); len(c.bells[id]) == 0 {
			delete(c.bells, id)
		}
	}
}

func (c *changes) ring(id games.ID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, bell := range c.bells[id] {
		select {
		case bell <- struct{}{}:
		default:
		}
	}
}

func (c *changes) hear(tx store.Tx, ch games.Change) error {
	tx.OnCommit(func() { c.ring(ch.After.ID) })
	return nil
}

// await gives a game's state once it differs from the revision that the page has, or after a while that revision alone.
// Nothing that the viewer may not know changes the revision, so not even the timing of an answer tells of a secret.
func (b *Board) await(c call, _ none) (wire.State, error) {
	id, had := games.ID{Server: c.Server, Number: c.number()}, c.FormValue("after")
	changed, stop := b.changes.listen(id)
	defer stop()
	for timeout := time.After(longestWait); ; {
		state, err := b.news(c, id, had)
		if err != nil || state.Revision != had {
			return state, err
		}
		select {
		case <-changed:
		case <-time.After(lookEvery):
		case <-timeout:
			return state, nil
		case <-c.Context().Done():
			return state, nil
		}
		if c.Session, err = b.app.Sessions.Check(token(c.Request)); err != nil {
			return wire.State{}, err
		}
	}
}

// viewing is one person looking at one game.
type viewing struct {
	user app.UserID
	id   games.ID
}

type lastSeen struct {
	stamp    games.Stamp
	revision string
}

// news gives the state or, if the page has that, only its revision. It opens the game only if that may have changed.
func (b *Board) news(c call, id games.ID, had string) (wire.State, error) {
	stamp, unstamped := b.app.Games.Stamp(id)
	if last, _ := b.seen.Get(viewing{c.ID, id}); unstamped == nil && last == (lastSeen{stamp, had}) {
		return wire.State{Revision: had}, nil
	}
	g, err := b.app.Sessions.Open(c.Session, id.Number)
	if err != nil {
		return wire.State{}, err
	}
	state, err := b.outline(c, g)
	if err != nil {
		return wire.State{}, err
	}
	if b.seen.Add(viewing{c.ID, id}, lastSeen{stamp, state.Revision}, 1); state.Revision == had {
		return wire.State{Revision: had}, nil
	}
	return b.fillIn(state, g)
}
