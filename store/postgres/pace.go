package postgres

import (
	"context"
	"time"
)

// Pace is a rate that all the store's processes share. One row holds the next moment that is free.
type Pace struct {
	store *Store
	gap   time.Duration
}

// Pace gives the store's, at which calls are this far apart.
func (s *Store) Pace(gap time.Duration) Pace { return Pace{s, gap} }

// Wait takes the next free moment, and returns when it comes. It fails in a process that has been
// cut off or frozen, whose work another may have taken over.
func (p Pace) Wait(ctx context.Context) error {
	n := p.store.session.Load()
	var wait time.Duration
	err := p.store.connections.QueryRow(n.ctx, `INSERT INTO umpire_pace AS pace (next) VALUES (clock_timestamp() + $1)
		ON CONFLICT (only_row) DO UPDATE SET next = greatest(pace.next, clock_timestamp()) + $1 RETURNING next - $1 - clock_timestamp()`, p.gap).Scan(&wait)
	if err != nil {
		return p.store.explain(err)
	}
	select {
	case <-time.After(wait):
	case <-ctx.Done():
		return ctx.Err()
	}
	if !n.lasts() {
		return errCutOff
	}
	return nil
}

// Hold leaves no moment free for a while.
func (p Pace) Hold(length time.Duration) {
	// If this fails, each process finds out for itself.
	_, _ = p.store.connections.Exec(p.store.session.Load().ctx, `UPDATE umpire_pace SET next = greatest(next, clock_timestamp() + $1)`, length)
}
