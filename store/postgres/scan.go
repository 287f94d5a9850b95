package postgres

import (
	"iter"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Most scans stop early or find little, so their pages start short.
const firstPage, longestPage = 4, 512

// after gives a key beyond all that start with prefix, and before any other.
func after(prefix string) []byte {
	end := []byte(prefix)
	for len(end) > 0 && end[len(end)-1] == 0xff {
		end = end[:len(end)-1]
	}
	if len(end) == 0 {
		return slices.Repeat([]byte{0xff}, longestKey+1)
	}
	end[len(end)-1]++
	return end
}

// page gives some keys, and remembers the small frames among them, which a scan usually goes on to read.
func (t *tx) page(from, prefix string, size int) (keys []string) {
	if t.makeRoom() != nil {
		return nil
	}
	t.queueWrites()
	t.queue(`SELECT key, CASE WHEN octet_length(frame) <= 2000 THEN frame END FROM umpire_records WHERE key >= $1 AND key < $2 ORDER BY key LIMIT $3`,
		[]byte(from), after(prefix), size,
	).Query(func(rows pgx.Rows) error {
		var key, stored []byte
		_, err := pgx.ForEachRow(rows, []any{&key, &stored}, func() error {
			if keys = append(keys, string(key)); stored != nil {
				t.remember(string(key), stored)
			}
			return nil
		})
		return err
	})
	if t.send() != nil {
		return nil
	}
	return keys
}

// Keys yields the keys that start with prefix, in byte order. The loop may write.
func (t *tx) Keys(prefix string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for from, size, more := prefix, firstPage, true; more; size = min(4*size, longestPage) {
			keys := t.page(from, prefix, size)
			more = len(keys) == size
			for _, key := range keys {
				before := len(t.touched)
				if t.failed != nil || !yield(key) {
					return
				}
				from = key + "\x00"
				// What the loop has written ahead of itself puts the page out of date.
				if slices.ContainsFunc(t.touched[before:], func(written string) bool { return written > key && strings.HasPrefix(written, prefix) }) {
					more, size = true, 1
					break
				}
			}
		}
	}
}

// branchesQuery leaps from each branch to the next, and gives the first key of each and any that are in none. 0 follows the slash.
const branchesQuery = `
WITH RECURSIVE leap(key) AS (
	SELECT (SELECT key FROM umpire_records WHERE key >= $1 AND key < $2 ORDER BY key LIMIT 1)
	UNION ALL
	SELECT (
		SELECT key FROM umpire_records
		WHERE key >= CASE slash WHEN 0 THEN leap.key || '\x00'::bytea ELSE substr(leap.key, 1, length($1) + slash - 1) || '0'::bytea END AND key < $2
		ORDER BY key LIMIT 1
	) FROM leap, position('/'::bytea IN substr(leap.key, length($1) + 1)) AS slash WHERE leap.key IS NOT NULL
) SELECT key FROM leap WHERE key IS NOT NULL`

// Branches yields, once each, what comes between prefix and the next slash in the keys that have both.
func (t *tx) Branches(prefix string) iter.Seq[string] {
	return func(yield func(string) bool) {
		var keys [][]byte
		t.queueWrites()
		t.queue(branchesQuery, append([]byte{}, prefix...), after(prefix)).Query(func(rows pgx.Rows) (err error) {
			keys, err = pgx.CollectRows(rows, pgx.RowTo[[]byte])
			return err
		})
		if t.send() != nil {
			return
		}
		for _, key := range keys {
			if branch, _, goesOn := strings.Cut(string(key[len(prefix):]), "/"); goesOn && !yield(branch) {
				return
			}
		}
	}
}
