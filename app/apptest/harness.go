package apptest

import (
	"context"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/app/leagues"
	"umpire/app/services"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/store"
	"umpire/store/bolt"
	"umpire/store/postgres"
	"umpire/store/postgres/pgtest"
)

// Home is the server where tests play, and Channel where they challenge.
const (
	Home    app.ServerID  = "home-server"
	Channel app.ChannelID = "lobby"
)

// Member gives someone with no rights on the home server.
func Member(name string) app.Actor {
	return app.Actor{Person: app.Person{ID: app.UserID("id-of-" + name), Name: name}, Server: Home}
}

// Manager gives the same person, managing their server.
func Manager(who app.Actor) app.Actor {
	who.Manager = true
	return who
}

// Abroad gives the same person on another server, which they manage.
func Abroad(who app.Actor) app.Actor {
	who.Server = "other-server"
	return Manager(who)
}

// Harness is the use-cases on a new store and a manual clock, with no front end: news is thrown away.
// The test fails if a change writes outside its scope, or if an error is logged.
type Harness struct {
	*services.Services
	Time *clock.Manual
	// Reminders counts those that were given.
	Reminders atomic.Int32

	t *testing.T
	// open opens the store, which is in PostgreSQL if pgtest.Variable is set.
	open     func() (store.Store, error)
	store    *watchedStore
	requests atomic.Int64
}

// New starts a harness, which stops with the test.
func New(t *testing.T) *Harness {
	h := &Harness{t: t, Time: clock.NewManual(time.Unix(1e9, 0))}
	if address := pgtest.Address(t); address != "" {
		h.open = func() (store.Store, error) { return postgres.Open(address, postgres.Bot) }
	} else {
		path := filepath.Join(t.TempDir(), "store")
		h.open = func() (store.Store, error) { return bolt.Open(path) }
	}
	h.boot()
	t.Cleanup(h.halt)
	return h
}

func (h *Harness) boot() {
	db, err := h.open()
	h.Must(err)
	h.store = &watchedStore{Store: db, t: h.t}
	log := slog.New(slog.NewTextHandler(failer{h.t}, &slog.HandlerOptions{Level: slog.LevelError}))
	h.Services = services.New(app.Env{Store: h.store, Clock: h.Time, Log: log, Secrets: func() engine.Secret { return engine.Secret{1} }}, nil)
	h.handleJobs()
	h.Must(h.Start())
}

func (h *Harness) halt() {
	h.Stop()
	h.Must(h.store.Close())
}

// Restart closes the store, and starts new services on it.
func (h *Harness) Restart() {
	h.halt()
	h.boot()
}

type failer struct{ t *testing.T }

func (f failer) Write(line []byte) (int, error) {
	f.t.Errorf("logged: %s", line)
	return len(line), nil
}

// handleJobs does the least that a front end must.
func (h *Harness) handleJobs() {
	q := h.Queue
	discard(q, games.ChallengeNews, games.ClaimableNews, games.CorrectedNews, games.ParkedNews)
	discard(q, games.OfferNews)
	discard(q, games.PauseNews)
	discard(q, games.ProposalNews)
	discard(q, games.RecallNews)
	discard(q, leagues.LogNews)
	discard(q, leagues.StandingsNews, leagues.RoundDue)
	leagues.GameDue.Handle(q, func(_ context.Context, _ jobs.Job, f leagues.Fixture) error { return h.Leagues.OpenGame(f) })
	games.Alarm.HandleTimer(q, func(ctx context.Context, _ jobs.Job, id games.ID) error {
		return h.Games.Ring(ctx, id, func(games.Reminder) error {
			h.Reminders.Add(1)
			return nil
		})
	})
}

func discard[T any](q *jobs.Queue, kinds ...jobs.Kind[T]) {
	for _, kind := range kinds {
		kind.Handle(q, func(context.Context, jobs.Job, T) error { return nil })
	}
}

// Must ends the test at an error.
func (h *Harness) Must(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

// From makes a new request.
func (h *Harness) From(who app.Actor) app.Request {
	return app.Request{Actor: who, Nonce: app.RequestID(fmt.Sprintf("%08d", h.requests.Add(1)))}
}

// Pass lets time pass, and runs the jobs that are due before and after.
func (h *Harness) Pass(length time.Duration) {
	h.Must(h.Queue.Idle(h.t.Context()))
	h.Time.Advance(length)
	h.Must(h.Queue.Idle(h.t.Context()))
}

// Open gives a game as someone knows it, once the jobs that are due have run.
func (h *Harness) Open(who app.Actor, number int) games.Seen {
	h.t.Helper()
	h.Pass(0)
	g, err := h.Games.Open(who, number)
	h.Must(err)
	return g
}

// Challenge offers the usual game, with a day for each move, and gives its number.
func (h *Harness) Challenge(red, blue app.Actor) int {
	h.t.Helper()
	_, err := h.Games.Challenge(h.From(red), Channel, blue.Person, game.Setup{}, app.OneDay)
	h.Must(err)
	id, err := h.Games.Latest(red)
	h.Must(err)
	return id.Number
}
