package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// VACUUM leaves old bytes in a table's files, and VACUUM FULL would stop all play while it ran. So the
// records are copied to a new table while a trigger lists what changes, and the old one is dropped.
const (
	dropDraft = `
DROP TABLE IF EXISTS umpire_draft, umpire_changed;
DROP FUNCTION IF EXISTS umpire_note_change CASCADE;`

	startDraft = dropDraft + `
CREATE TABLE umpire_draft (LIKE umpire_records INCLUDING ALL);
CREATE TABLE umpire_changed (key bytea NOT NULL);
CREATE FUNCTION umpire_note_change() RETURNS trigger LANGUAGE plpgsql AS
	'BEGIN INSERT INTO umpire_changed VALUES (coalesce(new.key, old.key)); RETURN NULL; END';
CREATE TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON umpire_records FOR EACH ROW EXECUTE FUNCTION umpire_note_change();`

	fillDraft = `INSERT INTO umpire_draft SELECT * FROM umpire_records ORDER BY key; ANALYZE umpire_draft`

	changeOver = `
DELETE FROM umpire_draft WHERE key = ANY (ARRAY(SELECT key FROM umpire_changed));
INSERT INTO umpire_draft SELECT * FROM umpire_records WHERE key = ANY (ARRAY(SELECT key FROM umpire_changed));
DROP TABLE umpire_records;
ALTER TABLE umpire_draft RENAME TO umpire_records;` + dropDraft
)

// Scrubbed reports whether the table is known to hold no trace of what was erased.
func (s *Store) Scrubbed() (scrubbed bool) {
	// A store that cannot be read says so at its next use.
	_ = s.connections.QueryRow(s.session.Load().ctx, `SELECT scrubbed = erasures FROM umpire_marks`).Scan(&scrubbed)
	return scrubbed
}

// Scrub rewrites the table if it may hold traces of what was erased. Writers carry on, and wait only
// while the new one catches up with them. It needs room for a second copy, and if it fails the store is as it was.
func (s *Store) Scrub() error {
	if s.Scrubbed() {
		return nil
	}
	err := s.alone(func(ctx context.Context, conn *pgx.Conn) error {
		var erasures, scrubbed int64
		if err := conn.QueryRow(ctx, `SELECT erasures, scrubbed FROM umpire_marks`).Scan(&erasures, &scrubbed); err != nil || erasures == scrubbed {
			return err
		}
		err := whileLocked(ctx, conn, startDraft)
		if err == nil {
			_, err = conn.Exec(ctx, fillDraft)
		}
		if err == nil {
			err = whileLocked(ctx, conn, changeOver+fmt.Sprintf(`UPDATE umpire_marks SET scrubbed = %d`, erasures))
		}
		if err != nil {
			// What is left now goes at the next try.
			_ = whileLocked(ctx, conn, dropDraft)
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("cannot rewrite %s without what was deleted: %w", s.name, err)
	}
	return nil
}

// whileLocked runs statements with the table to themselves. Everyone waits behind its wait for that, so it gives up soon and tries again.
func whileLocked(ctx context.Context, conn *pgx.Conn, statements string) (err error) {
	const tries, lockTimedOut = 30, "55P03"
	for range tries {
		_, err = conn.Exec(ctx, `SET LOCAL lock_timeout = '500ms'; LOCK umpire_records;`+statements)
		if refusal, is := errors.AsType[*pgconn.PgError](err); !is || refusal.Code != lockTimedOut {
			return err
		}
		if _, err := conn.Exec(ctx, `SELECT pg_sleep(1)`); err != nil {
			return err
		}
	}
	return err
}

// alone lends a connection for work on the whole table, which one process does at a time.
func (s *Store) alone(work func(context.Context, *pgx.Conn) error) error {
	// It is slow work, with pauses for the disk, but a frozen process must not hold it up for ever.
	const patience = "10min"
	ctx, config := s.session.Load().ctx, s.pool.ConnConfig.Copy()
	config.RuntimeParams["idle_in_transaction_session_timeout"], config.RuntimeParams["idle_session_timeout"] = patience, patience
	config.RuntimeParams["application_name"], config.RuntimeParams["tcp_user_timeout"] = "umpire, whole table", patience
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return s.explain(err)
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, `SELECT pg_advisory_lock($1)`, lockKey(s.space, "whole table")); err != nil {
		return s.explain(err)
	}
	return work(ctx, conn)
}
