package postgres

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"strconv"

	"github.com/jackc/pgx/v5"

	"umpire/store"
	"umpire/store/internal/frame"
)

// ReadImage reads one moment's records. Writers carry on meanwhile.
func (s *Store) ReadImage(use func(store.Image) error) error {
	return s.alone(func(ctx context.Context, conn *pgx.Conn) error {
		return pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(t pgx.Tx) error {
			return s.useImage(ctx, t, use)
		})
	})
}

func (s *Store) useImage(ctx context.Context, t pgx.Tx, use func(store.Image) error) error {
	var image store.Image
	var last *int
	err := t.QueryRow(ctx, `SELECT format, is_copy, (SELECT last_value FROM umpire_numbers WHERE is_called) FROM umpire_marks`).Scan(&image.Format, &image.IsCopy, &last)
	if err != nil {
		return err
	}
	image.Format = cmp.Or(image.Format, store.Format)
	image.Records = func(visit func(string, []byte) error) error {
		if last != nil {
			if err := visit(store.SequenceKey, s.codec.Encode(store.SequenceKey, []byte(strconv.Itoa(*last)))); err != nil {
				return err
			}
		}
		var key, stored []byte
		rows, _ := t.Query(ctx, `SELECT key, frame FROM umpire_records ORDER BY key`) // The rows have its error.
		_, err := pgx.ForEachRow(rows, []any{&key, &stored}, func() error { return visit(string(key), stored) })
		return err
	}
	return use(image)
}

// NoteDamage takes the place of what Damage knew, with the keys that a reading of every record found damaged.
func (s *Store) NoteDamage(keys []string) {
	if s.damage.Store(nil); len(keys) > 0 {
		_ = s.damagedRecord(keys[0])
	}
}

// Replace puts an image in the place of all the records, in one transaction. Before is shown what is
// there, and after what reads back; either can refuse. It is for a Copier, which must then close the store.
func (s *Store) Replace(image store.Image, before, after func(store.Image) error) error {
	return s.alone(func(ctx context.Context, conn *pgx.Conn) error {
		return pgx.BeginFunc(ctx, conn, func(t pgx.Tx) error {
			if err := s.useImage(ctx, t, before); err != nil {
				return err
			}
			if err := s.load(ctx, t, image); err != nil {
				return err
			}
			return s.useImage(ctx, t, after)
		})
	})
}

// load leaves no trace of the old records, since TRUNCATE starts new files.
func (s *Store) load(ctx context.Context, t pgx.Tx, image store.Image) error {
	// Restarting the sequence makes setting it a part of the transaction.
	if _, err := t.Exec(ctx, dropDraft+`TRUNCATE umpire_records, umpire_leases; ALTER SEQUENCE umpire_numbers RESTART`); err != nil {
		return err
	}
	var last int
	var unread error
	next, stop := iter.Pull(func(yield func([]any) bool) {
		unread = image.Records(func(key string, stored []byte) (err error) {
			switch {
			case key == store.SequenceKey:
				last, err = s.lastNumber(stored)
				return err
			case !frame.Intact(key, stored):
				stored = []byte(frame.Lost)
			}
			if !yield([]any{[]byte(key), stored}) {
				return errors.New("the database stopped taking records")
			}
			return nil
		})
	})
	defer stop()
	_, err := t.CopyFrom(ctx, pgx.Identifier{"umpire_records"}, []string{"key", "frame"}, pgx.CopyFromFunc(func() ([]any, error) {
		row, _ := next()
		return row, unread
	}))
	if err == nil && last > 0 {
		_, err = t.Exec(ctx, `SELECT setval('umpire_numbers', $1)`, last)
	}
	if err == nil {
		_, err = t.Exec(ctx, `UPDATE umpire_marks SET format = $1, is_copy = $2, loads = loads + 1, scrubbed = erasures`, image.Format, image.IsCopy)
	}
	if err == nil {
		_, err = t.Exec(ctx, `ANALYZE umpire_records`)
	}
	return err
}

func (s *Store) lastNumber(stored []byte) (int, error) {
	value, err := s.codec.Decode(store.SequenceKey, stored)
	if err != nil {
		return 0, fmt.Errorf("the record %q is %w", store.SequenceKey, err)
	}
	return strconv.Atoi(string(value))
}
