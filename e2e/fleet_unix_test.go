//go:build unix

package e2e

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/deadlines"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/app/services"
	"umpire/bot/discordtest"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/server"
	"umpire/store"
	"umpire/store/bolt"
	"umpire/store/postgres"
	"umpire/store/postgres/pgtest"
)

// fleet is many games in play, written straight into a store and a stand-in while no bot runs.
type fleet struct {
	t       testing.TB
	ctx     context.Context
	discord *discordtest.Discord
	data    string
	// database is the address of the store, if that is in PostgreSQL.
	database string
	servers  []*discordtest.Server
	games    []*fleetGame
}

type fleetGame struct {
	id      games.ID
	thread  *discordtest.Channel
	players game.PerSide[*discordtest.Person]
}

// seededEntries gives each game a start and a later state, because opening a game in play reads both.
const seededEntries = 2

type fleetSeed struct {
	game.View
	entries []games.Entry
	states  [][]byte
}

func (s fleetSeed) lastActed() (last game.PerSide[games.OrderNumber]) {
	for _, entry := range s.entries {
		if entry.Side != game.Nobody && !entry.Step.Secret() {
			*last.Of(entry.Side) = entry.Step.Number
		}
	}
	return last
}

// newFleet deals the games out to the servers. Game n stands as tables[n % len(tables)] does.
func newFleet(t testing.TB, config discordtest.Config, servers, count int, tables []engine.Game) *fleet {
	return newFleetIn(t, pgtest.Address(t), config, servers, count, tables)
}

func newFleetIn(t testing.TB, database string, config discordtest.Config, servers, count int, tables []engine.Game) *fleet {
	ctx, cancel := context.WithTimeout(t.Context(), 9*time.Minute)
	t.Cleanup(cancel)
	config.DropFiles = true
	f := &fleet{t: t, ctx: ctx, discord: discordtest.ForTest(t, config), data: t.TempDir(), database: database, games: make([]*fleetGame, count)}
	seeds := make([]fleetSeed, len(tables))
	for i, table := range tables {
		start, err := table.Save()
		f.ok(err)
		bare, err := table.SaveBare()
		f.ok(err)
		seeds[i] = fleetSeed{table.View(game.Nobody), []games.Entry{{}, {Step: games.Step{Number: 1}}}, [][]byte{start, bare}}
	}
	f.withStore(func(db store.Store) {
		for s := range servers {
			server := f.discord.AddServer(fmt.Sprint("Club ", s))
			f.servers = append(f.servers, server)
			channel := server.AddChannel("games")
			f.ok(db.Update(store.Everything, func(tx store.Tx) (err error) {
				for n := s; n < count && err == nil; n += servers {
					g := &fleetGame{thread: channel.AddThread(fmt.Sprint("Game ", n))}
					g.players.Red, g.players.Blue = server.AddPerson(fmt.Sprint("Ann ", n)), server.AddPerson(fmt.Sprint("Bea ", n))
					f.games[n], err = g, g.write(tx, app.ServerID(server.ID), channel, seeds[n%len(seeds)])
				}
				return err
			}))
		}
	})
	return f
}

func (g *fleetGame) write(tx store.Tx, server app.ServerID, in *discordtest.Channel, seed fleetSeed) (err error) {
	g.id.Server = server
	g.id.Number, err = records.Next(tx, games.Counter(server))
	record := apptest.Heading{Secret: loadSecret, Heading: games.Heading{
		ID: g.id, Title: seed.Title, Rules: seed.Rules, Pace: app.OneDay,
		Channel: app.ChannelID(in.ID), Thread: app.ChannelID(g.thread.ID),
		Progress: games.Progress{Stage: games.Playing, Head: seed.entries[len(seed.entries)-1].Step, ToAct: seed.ToAct, Waiting: time.Now(), LastActed: seed.lastActed()},
	}}
	for i, entry := range seed.entries {
		err = errors.Join(err, apptest.Log.Put(tx, apptest.At(g.id, entry.Step), entry), apptest.PutState(tx, g.id, entry.Step, seed.states[i]))
	}
	person := func(p *discordtest.Person) app.Person { return app.Person{ID: app.UserID(p.ID), Name: p.Name} }
	return errors.Join(err,
		apptest.Headings.Put(tx, g.id.Key(), record),
		apptest.Threads.Put(tx, records.KeyOf(server)+records.KeyOf(record.Thread), g.id),
		records.Table[deadlines.Deadline]("clock").Put(tx, g.id.Key(), deadlines.Deadline{Due: time.Now().Add(clock.Day)}),
		apptest.Seat(tx, g.id, person(g.players.Red), person(g.players.Blue)),
	)
}

func (f *fleet) ok(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fleet) withStore(use func(store.Store)) {
	f.t.Helper()
	var db store.Store
	var err error
	if f.database == "" {
		db, err = bolt.Open(filepath.Join(f.data, server.StoreFile))
	} else {
		db, err = postgres.Open(f.database, postgres.Tool)
	}
	f.ok(err)
	defer func() { f.ok(db.Close()) }()
	use(db)
}

// withServices starts the use-cases on the store, which also makes the migrations that a store in use has behind it.
func (f *fleet) withServices(use func(*services.Services)) {
	f.withStore(func(db store.Store) {
		uses := services.New(app.Env{Store: db, Clock: clock.System{}, Log: slog.New(slog.DiscardHandler)}, nil)
		f.ok(uses.Start())
		defer uses.Stop()
		use(uses)
	})
}

// awaitPost waits for a public message after one that may be empty.
func (g *fleetGame) awaitPost(ctx context.Context, after discordtest.ID) (discordtest.Message, error) {
	return g.thread.Await(ctx, after, func(discordtest.Message) bool { return true })
}

// isSecret reports whether an order is posted nowhere.
func isSecret(order game.Order) bool {
	return order.Verb == game.Vanish || order.Verb == game.SetStanding
}
