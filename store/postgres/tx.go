package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"umpire/store"
)

const (
	// A transaction forgets what it has read, and sends what it has written, past so many bytes.
	keptBytes = 4 << 20
	// keyOverhead is about what remembering a key costs beside its own bytes.
	keyOverhead = 64
	longestKey  = 2000
)

// tx is a transaction. An exchange with the database costs far more than a statement, so it remembers
// what it has read, and holds back whatever needs no answer until something does.
type tx struct {
	*Store
	in      *session
	conn    *pgx.Conn
	pending *pgx.Batch
	// failed is the database's first failure. Nothing is sent after it.
	failed error

	// known has the frames that have been read or written, and unsent those that the database has yet to get. Nil is no record.
	known, unsent map[string][]byte
	kept          int
	// touched lists the keys that have been put or deleted, for the scans in hand.
	touched []string

	written         int
	erased, adopted bool
	committed       []func()
}

func (t *tx) queue(sql string, args ...any) *pgx.QueuedQuery { return t.pending.Queue(sql, args...) }

// send makes one exchange of all that is queued.
func (t *tx) send() error {
	if t.failed == nil {
		ctx, cancel := context.WithTimeout(t.in.ctx, answerLimit)
		defer cancel()
		t.failed = t.explain(t.conn.SendBatch(ctx, t.pending).Close())
	}
	t.pending = &pgx.Batch{}
	return t.failed
}

// outcome puts the database's failure before whatever the caller made of it.
func (t *tx) outcome(err error) error {
	if t.failed != nil {
		return t.failed
	}
	return err
}

// begin takes the scope's lock, and then makes sure that the database still counts this process's session.
func (t *tx) begin(scope store.Scope) error {
	t.queue(`BEGIN`)
	if everything := lockKey(t.space); scope == store.Everything {
		t.queue(`SELECT pg_advisory_xact_lock($1)`, everything)
	} else {
		t.queue(`SELECT pg_advisory_xact_lock_shared($1), pg_advisory_xact_lock($2)`, everything, lockKey(t.space, "scope", scope))
	}
	t.queue(`SELECT `+hasGone("$1", "$2"), t.space, t.in.number).QueryRow(t.in.checkRow)
	return t.send()
}

func (t *tx) commit() error {
	// What erases, or only deletes, may make room.
	if t.written > 0 && !t.erased && t.overLimit() {
		t.full.Store(true)
		return fmt.Errorf("cannot write to %s: %w: it is past store_limit_mb", t.name, store.ErrFull)
	}
	t.queueWrites()
	if t.erased {
		t.queue(`UPDATE umpire_marks SET erasures = erasures + 1`)
	}
	if t.adopted {
		t.queue(`UPDATE umpire_marks SET is_copy = false`)
	}
	t.queue(`COMMIT`)
	return t.send()
}

func (t *tx) queueWrites() {
	var put, frames, deleted [][]byte
	for key, stored := range t.unsent {
		if stored == nil {
			deleted = append(deleted, []byte(key))
		} else {
			put, frames = append(put, []byte(key)), append(frames, stored)
		}
	}
	if clear(t.unsent); deleted != nil {
		t.queue(`DELETE FROM umpire_records WHERE key = ANY($1)`, deleted)
	}
	if put != nil {
		t.queue(`INSERT INTO umpire_records SELECT * FROM unnest($1::bytea[], $2::bytea[]) ON CONFLICT (key) DO UPDATE SET frame = excluded.frame`, put, frames)
	}
}

// makeRoom bounds what a long transaction holds in memory.
func (t *tx) makeRoom() error {
	if t.kept < keptBytes {
		return t.failed
	}
	t.queueWrites()
	t.known, t.kept = map[string][]byte{}, 0
	return t.send()
}

func (t *tx) remember(key string, stored []byte) {
	t.known[key] = stored
	t.kept += keyOverhead + len(key) + len(stored)
}

// Get gives the key's value, and whether it has one.
func (t *tx) Get(key string) (value []byte, found bool, err error) {
	stored, known := t.known[key]
	if !known && t.makeRoom() == nil {
		t.queue(`SELECT (SELECT frame FROM umpire_records WHERE key = $1)`, []byte(key)).QueryRow(func(row pgx.Row) error { return row.Scan(&stored) })
		if t.send() == nil {
			t.remember(key, stored)
		}
	}
	if t.failed != nil || stored == nil {
		return nil, false, t.failed
	}
	if value, err = t.codec.Decode(key, stored); errors.Is(err, store.ErrDamaged) {
		err = t.damagedRecord(key)
	}
	return value, err == nil, err
}

// Put sets the key's value.
func (t *tx) Put(key string, value []byte) error {
	if key == "" || len(key) > longestKey {
		return fmt.Errorf("a key has from 1 to %d bytes, not %d", longestKey, len(key))
	}
	stored := t.codec.Encode(key, value)
	t.written += len(key) + len(stored)
	return t.write(key, stored)
}

// Delete removes the key, if it is there.
func (t *tx) Delete(key string) error { return t.write(key, nil) }

func (t *tx) write(key string, stored []byte) error {
	t.remember(key, stored)
	t.unsent[key], t.touched = stored, append(t.touched, key)
	return t.makeRoom()
}

// Next draws on a sequence, so that no scope waits for another.
func (t *tx) Next() (next int, err error) {
	t.queue(`SELECT nextval('umpire_numbers')`).QueryRow(func(row pgx.Row) error { return row.Scan(&next) })
	err = t.send()
	return next, err
}

// Written gives the bytes that the change has put so far, as they are stored.
func (t *tx) Written() int { return t.written }

// OnCommit has notify called once the change is durable, before Update returns.
func (t *tx) OnCommit(notify func()) { t.committed = append(t.committed, notify) }

// Erase says that what this change deletes or replaces must leave the table's files too, at the next Scrub.
func (t *tx) Erase() { t.erased = true }

// Adopt makes a store that IsCopy the original.
func (t *tx) Adopt() { t.adopted = true }
