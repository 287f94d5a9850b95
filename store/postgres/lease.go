package postgres

import (
	"context"
	"crypto/sha256"
	"time"

	"github.com/jackc/pgx/v5"

	"umpire/store"
)

// unhurried lets a commit go without waiting for the disk. A crash that loses it ends every session too.
const unhurried = `SELECT set_config('synchronous_commit', 'off', true)`

func leaseKey(name string) []byte {
	sum := sha256.Sum256([]byte(name))
	return sum[:16]
}

// exchange runs statements as one transaction of their own.
func (s *Store) exchange(ctx context.Context, batch *pgx.Batch) error {
	return s.explain(s.connections.SendBatch(ctx, batch).Close())
}

// Lease takes a name that is free, or whose lease has run out, or whose process has gone.
func (s *Store) Lease(name string, now time.Time, length time.Duration) (store.Lease, error) {
	n := s.session.Load()
	if !n.serves() {
		return store.Lease{}, errCutOff
	}
	var number *int
	batch := &pgx.Batch{}
	batch.Queue(unhurried)
	// One that a change holds is locked, and is passed over.
	batch.Queue(`DELETE FROM umpire_leases WHERE name = (SELECT name FROM umpire_leases WHERE name = $1 AND (until <= $2 OR `+hasGone("$3", "holder")+`) FOR UPDATE SKIP LOCKED)`,
		leaseKey(name), now, s.space)
	batch.Queue(`WITH taken AS (INSERT INTO umpire_leases (name, holder, until) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING number) SELECT (SELECT number FROM taken)`,
		leaseKey(name), n.number, now.Add(length)).QueryRow(func(row pgx.Row) error { return row.Scan(&number) })
	if err := s.exchange(n.ctx, batch); err != nil {
		// It may have been taken, and only the end of the session would free it.
		n.cancel()
		return store.Lease{}, err
	}
	if number == nil {
		return store.Lease{}, store.ErrLeased
	}
	// Either nextSession sees this, or this sees that the session has ended.
	if n.leases.Store(*number, true); !n.lasts() {
		n.leases.Delete(*number)
		return store.Lease{}, errCutOff
	}
	return store.Lease{Name: name, Number: *number}, nil
}

// Release frees a name, unless it has been taken over.
func (s *Store) Release(l store.Lease) error {
	n := s.session.Load()
	defer n.leases.Delete(l.Number)
	batch := &pgx.Batch{}
	batch.Queue(unhurried)
	batch.Queue(`DELETE FROM umpire_leases WHERE name = $1 AND number = $2`, leaseKey(l.Name), l.Number)
	if s.exchange(n.ctx, batch) != nil {
		// That frees it too.
		n.cancel()
	}
	return nil
}

// Hold keeps a lease from being taken over until this change ends.
func (t *tx) Hold(l store.Lease) error {
	var current bool
	t.queue(`SELECT EXISTS (SELECT FROM umpire_leases WHERE name = $1 AND number = $2 FOR KEY SHARE)`, leaseKey(l.Name), l.Number).
		QueryRow(func(row pgx.Row) error { return row.Scan(&current) })
	if err := t.send(); err != nil || current {
		return err
	}
	return store.ErrLeased
}
