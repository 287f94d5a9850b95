// Package server reads the config, joins the store, the use-cases and the front ends, and looks after backups and health.
package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"net"
	"sync/atomic"

	"umpire/app"
	"umpire/app/deadlines"
	"umpire/app/services"
	"umpire/bot"
	"umpire/bot/chat"
	"umpire/engine"
	"umpire/store"
	"umpire/store/postgres"
	"umpire/web"
)

const erasedTopic store.Topic = "erased"

// Wiring is what a server is made from.
type Wiring struct {
	// Env needs its Clock, Log and Secrets.
	app.Env
	// Data is the directory that holds the store. It is made if need be.
	Data string
	// Database, if set, is the address of a store in PostgreSQL, which takes the place of the one in Data.
	Database string
	// Backups is where they are kept, if not in Data.
	Backups  string
	Platform chat.Platform
	// Web, if set, adds the web board. One for guests takes the place of chat.
	Web *web.Options
	// Listener is where a Server serves the board. ClientSecret, if set, lets it run as an Activity.
	Listener     net.Listener
	ClientSecret string
	// Link, if set, is how people reach the bot.
	Link deadlines.Link
	// InServer, if set, reports whether the bot is in a server, where that is known.
	InServer func(app.ServerID) (member, known bool)
}

// core is the use-cases, their store and the chat front end, with no way yet for people to reach it.
type core struct {
	*services.Services
	Store Backend
	Chat  *bot.Bot
	Board *web.Board
	erasing
}

// start closes the store if it fails.
func (c *core) start() error {
	if _, err := c.eraseAgain(); err != nil {
		c.Log.Error("cannot forget again all that was forgotten since the backup", "error", err)
	}
	if err := c.Start(); err != nil {
		return errors.Join(err, c.Store.Close())
	}
	c.scrubber.Go(c.keepScrubbed)
	// Each process lists erasures in its own folders, and scrubs if the one that erased has not.
	for _, topic := range []store.Topic{erasedTopic, store.Missed} {
		c.Store.Hear(topic, func(string) { c.erased() })
	}
	return nil
}

// openIdleCore opens the store and runs nothing. It is the store that must be closed.
func openIdleCore(w Wiring, kind postgres.Kind) (*core, error) {
	db, err := openBackend(w.Data, w.Database, kind)
	if err != nil {
		return nil, err
	}
	w.Store = db
	c := &core{Services: services.New(w.Env, w.Link), Store: db, erasing: erasing{
		folders: []string{w.Data, Config{Data: w.Data, BackupDir: w.Backups}.Backups().Path}, scrubDue: make(chan struct{}, 1), closing: make(chan struct{}),
	}}
	c.addFrontEnds(w)
	c.Privacy.InServer, c.Privacy.Erased = w.InServer, func() {
		c.erased()
		db.Announce(erasedTopic, "")
	}
	return c, nil
}

func (c *core) addFrontEnds(w Wiring) {
	if w.Web != nil {
		c.Board = web.New(c.Services, *w.Web)
	}
	if w.Web != nil && w.Web.Guests != "" {
		c.Queue.DropUnknown = true
		return
	}
	c.Chat = bot.New(c.Services, w.Platform)
	if c.Board != nil {
		c.Chat.OfferBoard(c.Board)
	}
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

// SeededSecrets gives the same run of secrets for the same seed.
func SeededSecrets(seed uint64) func() engine.Secret {
	var drawn atomic.Uint64
	return func() engine.Secret { return sha256.Sum256(fmt.Append(nil, "umpire", seed, drawn.Add(1))) }
}
