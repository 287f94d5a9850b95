package postgres

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"umpire/store"
)

// Kind is what a process does with the store. Those that run jobs must be alike, since any may run any job.
type Kind int32

// The kinds. Each is also the number of a lock that its processes hold.
const (
	// Tool runs no jobs, and may work beside any other.
	Tool Kind = iota + 1
	// Copier has the store to itself, and leaves the format's mark as it finds it.
	Copier
	Bot
	Guests
	// Terminal shares its jobs with no other, not even a Terminal.
	Terminal
)

// These locks are numbered as kinds and sessions are.
const (
	// servingLock is shared by the processes that Attend.
	servingLock = 100
	// presentLock is shared by all, and is taken whole by a Copier.
	presentLock  = 101
	firstSession = 1000
)

// retryAfter is the wait between tries at a new session.
const retryAfter = 250 * time.Millisecond

var errReplaced = errors.New("the store was restored while this process was cut off from it: start the process again")

// session is a connection that stands for the process. The database ends it if it is silent for the
// length of a lease, and all the process's leases end with it.
type session struct {
	conn   *pgx.Conn
	number int32
	// ctx ends with the session, as does all that is being done in it.
	ctx    context.Context
	cancel context.CancelFunc
	// goodUntil is a little before the database could end it. It is what a process that was frozen goes by.
	goodUntil atomic.Pointer[time.Time]
	arrived   atomic.Bool
	// attending passes the keeper of the connection a request to take the servingLock, and where to answer.
	attending chan chan error
	// leases has the number of each that is yet to be released.
	leases sync.Map
	// gone counts the sessions that had ended at the latest look.
	gone int64
}

func (n *session) lasts() bool { return n.ctx.Err() == nil && time.Now().Before(*n.goodUntil.Load()) }

func (n *session) serves() bool { return n.lasts() && n.arrived.Load() }

func (n *session) end() {
	n.cancel()
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	// Unlocking first lets a process start the moment that this one has stopped.
	_, _ = n.conn.Exec(ctx, `SELECT pg_advisory_unlock_all()`)
	_ = n.conn.Close(ctx)
}

// hasGone is SQL that is true if a session has ended.
func hasGone(space, number string) string {
	return `pg_try_advisory_xact_lock_shared(` + space + `::int, ` + number + `::int)`
}

// checkRow reads what hasGone says of this session.
func (n *session) checkRow(row pgx.Row) error {
	var gone bool
	if err := row.Scan(&gone); err != nil || !gone {
		return err
	}
	n.cancel()
	return errCutOff
}

// held is SQL for the numbers of this store's locks that others hold, given its space as $1.
const held = `(SELECT objid::bigint AS number FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2 AND classid = $1::int::oid AND granted
	AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) AND pid <> pg_backend_pid()
	AND (mode = 'ExclusiveLock' OR objid < 1000)) AS held`

func (s *Store) startSession() (*session, error) {
	config := s.pool.ConnConfig.Copy()
	config.RuntimeParams["idle_session_timeout"] = milliseconds(s.lease)
	config.OnNotification = func(_ *pgconn.PgConn, n *pgconn.Notification) { s.news.take(n.Payload) }
	conn, err := pgx.ConnectConfig(s.open, config)
	if err != nil {
		return nil, err
	}
	n := &session{conn: conn, attending: make(chan chan error)}
	n.ctx, n.cancel = context.WithCancel(s.open)
	if err = s.join(n); err == nil {
		_, err = s.renew(n)
	}
	if err != nil {
		n.end()
		return nil, err
	}
	s.session.Store(n)
	return n, nil
}

func (s *Store) join(n *session) error {
	ctx, cancel := context.WithTimeout(n.ctx, s.lease)
	defer cancel()
	var free bool
	var loads int64
	var others []Kind
	batch := &pgx.Batch{}
	batch.Queue(`LISTEN ` + s.channel())
	batch.Queue(`SELECT CASE WHEN $4 THEN pg_try_advisory_lock($1, $2) ELSE pg_try_advisory_lock_shared($1, $2) END AND pg_try_advisory_lock_shared($1, $3)`,
		s.space, presentLock, int32(s.kind), s.kind == Copier).QueryRow(func(row pgx.Row) error { return row.Scan(&free) })
	batch.Queue(`SELECT number FROM CAST(nextval('umpire_sessions') AS int) AS number, pg_advisory_lock($1, number)`, s.space).
		QueryRow(func(row pgx.Row) error { return row.Scan(&n.number) })
	batch.Queue(`SELECT loads, ARRAY(SELECT number FROM `+held+` WHERE number BETWEEN $2 AND $3) FROM umpire_marks`, s.space, int32(Bot), int32(Terminal)).
		QueryRow(func(row pgx.Row) error { return row.Scan(&loads, &others) })
	switch err := n.conn.SendBatch(ctx, batch).Close(); {
	case err != nil:
		return err
	case !free:
		return fmt.Errorf("it is %w, and restoring or copying needs it alone", store.ErrInUse)
	case loads != s.loads:
		return errReplaced
	case s.kind >= Bot && slices.ContainsFunc(others, func(k Kind) bool { return k != s.kind || k == Terminal }):
		return fmt.Errorf("it is %w: umpire serve and umpire web cannot share a database, and umpire play shares one with nothing", store.ErrInUse)
	}
	return nil
}

// endStuck ends each connection that has waited on its process, in the midst of an exchange, for the lease that its name gives.
// The database's own timeouts do not fire then, nor while it is writing news to a socket that is full.
const endStuck = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
	WHERE datname = current_database() AND usename = current_user AND (wait_event = 'ClientWrite' OR wait_event = 'ClientRead' AND state <> 'idle')
	AND state_change + substring(application_name FROM '^umpire, lease (\d{1,3} s)$')::interval < clock_timestamp()`

// renew keeps the session alive, and reports whether any other has ended since it last did.
func (s *Store) renew(n *session) (someoneLeft bool, err error) {
	until := time.Now().Add(s.lease * 9 / 10)
	deadline := until
	if was := n.goodUntil.Load(); was != nil {
		deadline = *was
	}
	ctx, cancel := context.WithDeadline(n.ctx, deadline)
	defer cancel()
	var gone int64
	batch := &pgx.Batch{}
	batch.Queue(endStuck)
	batch.Queue(`SELECT last_value - (SELECT count(*) FROM `+held+` WHERE number >= $2) FROM umpire_sessions`, s.space, firstSession).
		QueryRow(func(row pgx.Row) error { return row.Scan(&gone) })
	if err := n.conn.SendBatch(ctx, batch).Close(); err != nil {
		return false, err
	}
	n.goodUntil.Store(&until)
	someoneLeft, n.gone = gone != n.gone, gone
	return someoneLeft, nil
}

// keepSessions starts one whenever the last has ended, until the store is closed.
func (s *Store) keepSessions() {
	for n := s.session.Load(); n != nil; n = s.nextSession(n) {
		s.keep(n)
		n.end()
	}
}

// listen takes in news until it is time to renew, or to attend.
func (s *Store) listen(n *session) {
	ctx, cancel := context.WithTimeout(n.ctx, min(s.lease/5, time.Second))
	asked := make(chan chan error)
	go func() {
		defer close(asked)
		select {
		case answer := <-n.attending:
			cancel()
			asked <- answer
		case <-ctx.Done():
		}
	}()
	for err := error(nil); err == nil; {
		err = n.conn.PgConn().WaitForNotification(ctx)
	}
	cancel()
	if answer := <-asked; answer != nil {
		ctx, cancel := context.WithDeadline(n.ctx, *n.goodUntil.Load())
		defer cancel()
		_, err := n.conn.Exec(ctx, `SELECT pg_advisory_lock_shared($1, $2)`, s.space, servingLock)
		answer <- err
	}
}

// keep listens and renews until the session ends.
func (s *Store) keep(n *session) {
	for {
		s.listen(n)
		someoneLeft, err := s.renew(n)
		if err != nil {
			return
		}
		if someoneLeft {
			s.news.miss()
		}
	}
}

// nextSession first waits out the work that was leased in the old one, so that none of it can be stored in the new.
func (s *Store) nextSession(old *session) *session {
	for s.pause(retryAfter) {
		busy := false
		for range old.leases.Range {
			busy = true
		}
		if busy {
			continue
		}
		s.connections.Reset()
		if n, err := s.startSession(); err == nil {
			s.running.Go(func() { s.arriveAgain(n) })
			return n
		} else if errors.Is(err, errReplaced) {
			s.replaced.Store(true)
		}
	}
	return nil
}

// pause reports whether the store is still open after a wait.
func (s *Store) pause(length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-s.open.Done():
		return false
	}
}
