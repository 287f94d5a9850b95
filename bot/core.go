// Package bot runs Umpire: on Discord, in a terminal, or as a demonstration.
package bot

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync/atomic"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/clock"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/deadlines"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

// storeFile is the store's name in the data directory.
const storeFile = "umpire.db"

// wiring is what a core is made from. Those before Values must be set.
type wiring struct {
	// Data is the directory that holds the store. It is made if need be.
	Data     string
	Platform chat.Platform
	Clock    clock.Clock
	Log      *slog.Logger
	Secrets  func() engine.Secret
	Values   game.Values
	// Faces load the dice.
	Faces []game.Face
	// Backups is where they are kept, if not in Data.
	Backups string
	// UsualPace, if set, is the pace of a game that names none.
	UsualPace records.Pace
	// Allowance takes the default where it is 0.
	Allowance commands.Allowance
	// Link, if set, is how people reach the bot.
	Link deadlines.Link
	// InServer, if set, reports whether the bot is in a server, where that is known.
	InServer func(chat.ServerID) (member, known bool)
}

// core is the bot without a front end: a chat.Handler, its store and its jobs.
type core struct {
	*commands.Service
	erasing
}

// openCore opens the store and starts running the jobs in it.
func openCore(w wiring) (*core, error) {
	c, err := openIdleCore(w)
	if err != nil {
		return nil, err
	}
	if _, err := c.eraseAgain(); err != nil {
		c.Log.Error("cannot forget again all that was forgotten since the backup", "error", err)
	}
	for _, step := range []func() error{c.WatchRemovals, c.Start} {
		if err := step(); err != nil {
			return nil, errors.Join(err, c.Store.Close())
		}
	}
	c.scrubber.Go(c.keepScrubbed)
	return c, nil
}

// openIdleCore opens the store and runs nothing. It is the store that must be closed.
func openIdleCore(w wiring) (*core, error) {
	if err := os.MkdirAll(w.Data, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data directory: %w", err)
	}
	db, err := store.Open(filepath.Join(w.Data, storeFile))
	if err != nil {
		return nil, err
	}
	queue := jobs.New(db, w.Clock, w.Log)
	service := commands.New(commands.Parts{
		Store: db, Queue: queue, Platform: w.Platform, Clock: w.Clock, Log: w.Log,
		Secrets: w.Secrets, Values: w.Values, Faces: w.Faces, UsualPace: w.UsualPace, Link: w.Link, Allowance: w.Allowance,
	})
	c := &core{Service: service, erasing: erasing{
		folders: []string{w.Data, Config{data: w.Data, backupDir: w.Backups}.backups().Path}, scrubDue: make(chan struct{}, 1), closing: make(chan struct{}),
	}}
	c.InServer, c.Erased = w.InServer, c.erased
	return c, nil
}

// Idle waits until every job that can run now has run.
func (c *core) Idle(ctx context.Context) error { return c.Queue.Idle(ctx) }

// Close stops the jobs, which the next start takes up, and releases the store.
func (c *core) Close() error {
	c.Stop()
	close(c.closing)
	c.scrubber.Wait()
	return c.Store.Close()
}

func randomSecret() (secret engine.Secret) {
	rand.Read(secret[:])
	return secret
}

// seededSecrets gives the same run of secrets for the same seed.
func seededSecrets(seed uint64) func() engine.Secret {
	var drawn atomic.Uint64
	return func() engine.Secret { return sha256.Sum256(fmt.Append(nil, "umpire", seed, drawn.Add(1))) }
}
