// Package postgres keeps a store in PostgreSQL, where any number of processes can share it. The
// database does all their locking, leasing and notifying.
package postgres

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/maphash"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"umpire/store"
	"umpire/store/internal/frame"
)

// answerLimit is how long the database may take over one exchange. It outlasts any wait for a frozen process's lock.
const answerLimit = (longestLease + 30) * time.Second

// Store is one process's way to the database. It is safe for concurrent use.
type Store struct {
	settings
	kind        Kind
	connections *pgxpool.Pool
	codec       frame.Codec
	// space tells this store's locks and news from those of another in the same database.
	space int32
	// loads is that mark, as it was at opening.
	loads   int64
	wasCopy bool

	// turns keeps changes that would only wait for each other from taking all the connections.
	turns [256]sync.Mutex
	seed  maphash.Seed

	session atomic.Pointer[session]
	arrival arrival
	news    news

	trouble atomic.Pointer[error]
	damage  atomic.Pointer[string]
	full    atomic.Bool
	// replaced is set for good if the records are replaced while this process is cut off.
	replaced    atomic.Bool
	size, limit atomic.Int64

	open    context.Context
	close   context.CancelFunc
	running sync.WaitGroup
}

// Open connects, and makes or updates the tables. No error shows the address's password.
func Open(address string, kind Kind) (*Store, error) {
	settings, err := parseAddress(address)
	if err != nil {
		return nil, err
	}
	s := &Store{settings: settings, kind: kind, seed: maphash.MakeSeed(), news: newNews()}
	if s.codec, err = frame.NewCodec(); err != nil {
		return nil, err
	}
	s.open, s.close = context.WithCancel(context.Background())
	if s.connections, err = pgxpool.NewWithConfig(s.open, s.pool); err == nil {
		if err = s.connect(); err != nil {
			s.connections.Close()
		}
	}
	if err != nil {
		s.close()
		return nil, fmt.Errorf("cannot open %s: %w", s.name, err)
	}
	s.running.Go(s.keepSessions)
	s.measure()
	s.running.Go(s.keepMeasuring)
	s.news.passing.Go(s.passOnNews)
	s.news.passing.Go(s.sendNews)
	return s, nil
}

func (s *Store) connect() error {
	if err := s.migrate(s.open); err != nil {
		return err
	}
	var format string
	err := s.connections.QueryRow(s.open, `SELECT tableoid::int, format, is_copy, loads FROM umpire_marks`).Scan(&s.space, &format, &s.wasCopy, &s.loads)
	if err == nil && format != "" {
		err = store.CheckFormat("there", format)
	}
	if err != nil {
		return err
	}
	first, err := s.startSession()
	if err != nil {
		return err
	}
	first.arrived.Store(true)
	if format != store.Format && s.kind != Copier {
		if _, err = s.connections.Exec(s.open, `UPDATE umpire_marks SET format = $1 WHERE format = $2`, store.Format, format); err != nil {
			first.end()
		}
	}
	return err
}

// Name says which database it is, without its password.
func (s *Store) Name() string { return s.name }

// lockKey names an advisory lock. Two names that share a key only wait for each other.
func lockKey(parts ...any) int64 {
	sum := sha256.Sum256(fmt.Appendln(nil, parts...))
	return int64(binary.BigEndian.Uint64(sum[:]))
}

// View reads one moment's contents.
func (s *Store) View(read func(store.Reader) error) error {
	return s.inTransaction(func(t *tx) error {
		t.queue(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY`)
		// The moment must come after any wait for Scrub, which puts another table in this one's place.
		t.queue(`LOCK umpire_records IN ACCESS SHARE MODE`)
		return t.outcome(read(t))
	})
}

// Update runs a change once, alone in its scope among all processes.
func (s *Store) Update(scope store.Scope, change func(store.Tx) error) error {
	committed, err := s.commitInTurn(scope, change)
	if err != nil {
		return err
	}
	for _, notify := range committed {
		notify()
	}
	return nil
}

func (s *Store) commitInTurn(scope store.Scope, change func(store.Tx) error) (committed []func(), err error) {
	turn := &s.turns[maphash.Comparable(s.seed, scope)%uint64(len(s.turns))]
	turn.Lock()
	defer turn.Unlock()
	err = s.inTransaction(func(t *tx) error {
		if err := t.begin(scope); err != nil {
			return err
		}
		if err := t.outcome(change(t)); err != nil {
			return err
		}
		err := t.commit()
		if s.trouble.Store(&err); errors.Is(err, store.ErrUnavailable) {
			// It may have been made, and have added jobs that nobody was told of.
			s.news.miss()
		}
		committed = t.committed
		return err
	})
	return committed, err
}

// inTransaction lends a connection, and rolls back whatever is left open on it.
func (s *Store) inTransaction(use func(*tx) error) (err error) {
	if s.open.Err() != nil {
		return errClosed
	}
	// Nothing waits on a database that has stopped answering for longer than the session does.
	in := s.session.Load()
	if !in.lasts() {
		return errCutOff
	}
	conn, err := s.connections.Acquire(in.ctx)
	if err != nil {
		return s.explain(err)
	}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic in a transaction: %v\n%s", cause, debug.Stack())
		}
		if conn.Conn().PgConn().TxStatus() != 'I' {
			// If this fails, the pool drops the connection, to the same effect.
			_, _ = conn.Exec(in.ctx, `ROLLBACK`)
		}
		conn.Release()
	}()
	return use(&tx{Store: s, in: in, conn: conn.Conn(), pending: &pgx.Batch{}, known: map[string][]byte{}, unsent: map[string][]byte{}})
}

// IsCopy reports whether the store came from a backup, and has yet to be adopted by any process.
func (s *Store) IsCopy() bool {
	isCopy := s.wasCopy
	if isCopy {
		// With no answer, it is as it was.
		_ = s.connections.QueryRow(s.session.Load().ctx, `SELECT is_copy FROM umpire_marks`).Scan(&isCopy)
	}
	return isCopy
}

// Close sends the news in hand, and leaves any leases to the other processes. Call it once.
func (s *Store) Close() error {
	close(s.news.closing)
	s.news.passing.Wait()
	s.close()
	s.running.Wait()
	s.connections.Close()
	return nil
}
