package games

import (
	"context"
	"log/slog"
	"path/filepath"
	"testing"

	"umpire/app"
	"umpire/app/jobs"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/store"
	"umpire/store/bolt"
)

// The test hangs if a quick player has to wait for the experts, or for a review.
func TestSlowThinkingHoldsUpNoQuickerPlayer(t *testing.T) {
	db, err := bolt.Open(filepath.Join(t.TempDir(), "store"))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	q := jobs.New(db, clock.System{}, slog.New(slog.DiscardHandler))
	New(&app.Env{Store: db, Queue: q}, nil)
	const think jobs.Kind[game.Level] = "think"
	answered := make(chan struct{})
	think.Handle(q, func(_ context.Context, _ jobs.Job, level game.Level) error {
		if level == game.Easy {
			close(answered)
		}
		<-answered
		return nil
	})
	if err := q.Start(); err != nil {
		t.Fatal(err)
	}
	defer q.Stop()
	add := func(lane jobs.Lane, level game.Level) {
		if err := db.Update("club", func(tx store.Tx) error { return think.Add(q, tx, lane, level) }); err != nil {
			t.Fatal(err)
		}
	}
	for number := range thinkers + 1 {
		id := ID{"club", number + 1}
		add(computerLane(Heading{ID: id, Computer: game.Expert}), game.Expert)
		add(reviewClass.Lane(id.Key()), game.Expert)
	}
	add(computerLane(Heading{ID: ID{"club", 99}, Computer: game.Easy}), game.Easy)
	<-answered
}
