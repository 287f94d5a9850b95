package server

import (
	"errors"
	"log/slog"
	"maps"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/services"
	"umpire/internal/clock"
	"umpire/store"
	"umpire/store/bolt"
)

// dyingStore commits so many changes. It makes the rest and loses them, as a process that is killed would.
type dyingStore struct {
	store.Store
	left atomic.Int32
}

var errKilled = errors.New("killed")

func (s *dyingStore) Update(scope store.Scope, change func(store.Tx) error) error {
	return s.Store.Update(scope, func(tx store.Tx) error {
		if err := change(tx); s.left.Add(-1) >= 0 {
			return err
		}
		return errKilled
	})
}

// run starts the use-cases until they have nothing to do, and reports whether they lived that long.
func (s *dyingStore) run(t *testing.T, changes int32) bool {
	s.left.Store(changes)
	uses := services.New(app.Env{Store: s, Clock: clock.NewManual(time.Unix(1e9, 0)), Log: slog.New(slog.DiscardHandler)}, nil)
	uses.Queue.DropUnknown = true
	if uses.Start() != nil {
		return false
	}
	defer uses.Stop()
	return uses.Queue.Idle(t.Context()) == nil && s.left.Load() >= 0
}

// statesOf gives every state and entry of every game, and the bytes of their records.
func statesOf(t *testing.T, db store.Store) (states map[string]string, size int) {
	states = map[string]string{}
	err := db.View(func(tx store.Reader) error {
		for _, key := range slices.AppendSeq(slices.Collect(tx.Keys("state/")), tx.Keys("log/")) {
			stored, _, err := tx.Get(key)
			state, failure := apptest.Plain(tx, key)
			if err := errors.Join(err, failure); err != nil {
				return err
			}
			states[key], size = string(state), size+len(stored)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return states, size
}

func TestAMigrationThatIsCutShortAnywhereLosesNothing(t *testing.T) {
	t.Parallel()
	for changes, lived := int32(0), false; !lived; changes++ {
		if testing.Short() {
			changes += 6
		}
		config := Config{Data: t.TempDir()}
		if _, err := bolt.Restore("testdata/stores/format-1.db", filepath.Join(config.Data, StoreFile), ""); err != nil {
			t.Fatal(err)
		}
		db, err := bolt.Open(filepath.Join(config.Data, StoreFile))
		if err != nil {
			t.Fatal(err)
		}
		dying := &dyingStore{Store: db}
		want, plain := statesOf(t, db)
		lived = dying.run(t, changes)
		if got, _ := statesOf(t, db); !maps.Equal(got, want) {
			t.Errorf("the states differ after %d changes", changes)
		}
		if !dying.run(t, 1000) {
			t.Errorf("there is no starting after %d changes", changes)
		}
		if got, size := statesOf(t, db); !maps.Equal(got, want) || size > plain/2 {
			t.Errorf("after %d changes and a new start, the states differ, or take %d bytes of %d", changes, size, plain)
		}
		if err := db.Close(); err != nil {
			t.Fatal(err)
		}
	}
}
