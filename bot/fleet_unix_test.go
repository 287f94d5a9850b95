//go:build unix

package bot

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/bot/internal/standin"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

// fleet is many games in play, written straight into a store and a stand-in while no bot runs.
type fleet struct {
	t       testing.TB
	ctx     context.Context
	discord *standin.Discord
	data    string
	games   []*fleetGame
}

type fleetGame struct {
	id      records.GameID
	thread  *standin.Channel
	players game.PerSide[*standin.Person]
}

// seededEntries gives each game a start and a later state, because opening a game in play reads both.
const seededEntries = 2

type fleetSeed struct {
	game.View
	states [seededEntries][]byte
}

// newFleet deals the games out to the servers. Game n stands as tables[n % len(tables)] does.
func newFleet(t testing.TB, config standin.Config, servers, games int, tables []engine.Game) *fleet {
	ctx, cancel := context.WithTimeout(t.Context(), 9*time.Minute)
	t.Cleanup(cancel)
	config.DropFiles = true
	f := &fleet{t: t, ctx: ctx, discord: standin.ForTest(t, config), data: t.TempDir(), games: make([]*fleetGame, games)}
	seeds := make([]fleetSeed, len(tables))
	for i, table := range tables {
		start, err := table.Save()
		f.ok(err)
		bare, err := table.SaveBare()
		f.ok(err)
		seeds[i] = fleetSeed{table.View(game.Nobody), [seededEntries][]byte{start, bare}}
	}
	f.withStore(func(db *store.Store) {
		for s := range servers {
			server := f.discord.AddServer(fmt.Sprint("Club ", s))
			channel := server.AddChannel("games")
			f.ok(db.Update(func(tx *store.Tx) (err error) {
				for n := s; n < games && err == nil; n += servers {
					g := &fleetGame{thread: channel.AddThread(fmt.Sprint("Game ", n))}
					g.players.Red, g.players.Blue = server.AddPerson(fmt.Sprint("Ann ", n)), server.AddPerson(fmt.Sprint("Bea ", n))
					f.games[n], err = g, g.write(tx, chat.ServerID(server.ID), channel, seeds[n%len(seeds)])
				}
				return err
			}))
		}
	})
	return f
}

func (g *fleetGame) write(tx *store.Tx, server chat.ServerID, in *standin.Channel, seed fleetSeed) (err error) {
	g.id, err = records.NewGameID(tx, server)
	record := records.Game{
		ID: g.id, Title: seed.Title, Rules: seed.Rules, Secret: randomSecret(), Pace: records.OneDay,
		Channel: chat.ChannelID(in.ID), Thread: chat.ChannelID(g.thread.ID),
		Progress: records.Progress{Stage: records.Playing, Head: records.Step{Number: seededEntries - 1}, ToAct: seed.ToAct, Waiting: time.Now()},
	}
	for number, saved := range seed.states {
		step := records.Step{Number: records.OrderNumber(number)}
		err = errors.Join(err, records.Log.Put(tx, g.id.At(step), records.Entry{Step: step}), records.PutState(tx, g.id, step, saved))
	}
	person := func(p *standin.Person) records.Person { return records.Person{ID: chat.UserID(p.ID), Name: p.Name} }
	return errors.Join(err,
		records.Games.Put(tx, g.id.Key(), record),
		records.Threads.Put(tx, records.ChannelKey(server, record.Thread), g.id),
		records.Sit(tx, g.id, game.Red, person(g.players.Red)),
		records.Sit(tx, g.id, game.Blue, person(g.players.Blue)),
	)
}

func (f *fleet) ok(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fleet) withStore(use func(*store.Store)) {
	f.t.Helper()
	db, err := store.Open(filepath.Join(f.data, storeFile))
	f.ok(err)
	defer func() { f.ok(db.Close()) }()
	use(db)
}

// awaitPost waits for a public message after one that may be empty.
func (g *fleetGame) awaitPost(ctx context.Context, after standin.ID) (standin.Message, error) {
	return g.thread.Await(ctx, after, func(standin.Message) bool { return true })
}

// isSecret reports whether an order is posted nowhere.
func isSecret(order game.Order) bool {
	return order.Verb == game.Vanish || order.Verb == game.SetStanding
}
