package jobs

import (
	"context"
	"log/slog"
	"path/filepath"
	"testing"

	"umpire/internal/clock"
	"umpire/store"
	"umpire/store/bolt"
)

// BenchmarkJob adds a job that does nothing, and waits until it is struck off.
func BenchmarkJob(b *testing.B) {
	must := func(err error) {
		if err != nil {
			b.Fatal(err)
		}
	}
	db, err := bolt.Open(filepath.Join(b.TempDir(), "store"))
	must(err)
	defer db.Close()
	q := New(db, clock.System{}, slog.New(slog.DiscardHandler))
	say.Handle(q, func(context.Context, Job, string) error { return nil })
	must(q.Start())
	defer q.Stop()
	for b.Loop() {
		must(db.Update("s", func(tx store.Tx) error { return say.Add(q, tx, "game/s/1/", "") }))
		must(q.Idle(b.Context()))
	}
}
