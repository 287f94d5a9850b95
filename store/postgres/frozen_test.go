package postgres

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"umpire/store"
	"umpire/store/postgres/pgtest"
)

// frozen is a connection of a process that will read nothing more.
func frozen(t *testing.T) (other *Store, conn *pgx.Conn) {
	t.Parallel()
	other, _ = process(t, pgtest.With(t, pgtest.Need(t), "lease_seconds", "6"))
	conn, err := pgx.ConnectConfig(t.Context(), other.pool.ConnConfig.Copy())
	must(t, err)
	t.Cleanup(func() { _ = conn.PgConn().Conn().Close() })
	return other, conn
}

func TestAFrozenProcessLosesItsLeasesThoughNewsFillsItsSocket(t *testing.T) {
	other, conn := frozen(t)
	const session = 999_999
	_, err := conn.Exec(t.Context(), `SET idle_session_timeout = '6s'; LISTEN `+other.channel())
	must(t, err)
	_, err = conn.Exec(t.Context(), `INSERT INTO umpire_leases (name, holder, until) SELECT $1, $2, now() + '1 hour' FROM pg_advisory_lock($3, $2)`, leaseKey("lane"), session, other.space)
	must(t, err)
	if _, err := other.Lease("lane", time.Now(), time.Hour); !errors.Is(err, store.ErrLeased) {
		t.Errorf("before the lease had passed: %v", err)
	}
	_, err = other.connections.Exec(t.Context(), `SELECT pg_notify($1, i || ' topic ' || $2) FROM generate_series(1, 1500) AS i`, other.channel(), strings.Repeat("x", 7000))
	must(t, err)
	eventually(t, "the lane is taken over", func() bool {
		_, err := other.Lease("lane", time.Now(), time.Hour)
		return err == nil
	})
}

func TestAFrozenProcessLosesItsScopeInTheMidstOfAnExchange(t *testing.T) {
	for name, freeze := range map[string]func(*testing.T, *pgx.Conn){
		"answer": func(t *testing.T, conn *pgx.Conn) {
			conn.PgConn().Exec(t.Context(), `SELECT repeat('x', 50000000)`)
		},
		"request": func(t *testing.T, conn *pgx.Conn) {
			half := conn.PgConn().StartPipeline(t.Context())
			half.SendQueryParams(`SELECT 1`, nil, nil, nil, nil)
			must(t, half.Flush())
		},
	} {
		t.Run(name, func(t *testing.T) {
			other, conn := frozen(t)
			_, err := conn.Exec(t.Context(), `BEGIN`)
			must(t, err)
			_, err = conn.Exec(t.Context(), `SELECT pg_advisory_xact_lock($1)`, lockKey(other.space, "scope", "server"))
			must(t, err)
			freeze(t, conn)
			done := make(chan error, 1)
			go func() { done <- put(other, "key", "value") }()
			eventually(t, "the scope is free", func() bool { return len(done) > 0 })
			must(t, <-done)
		})
	}
}
