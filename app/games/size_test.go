package games_test

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/library"
	"umpire/app/services"
	"umpire/engine"
	"umpire/engine/benchtest"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/store/bolt"
)

// The games are played side by side, with ids as long as Discord's, and it is the file that is measured.
func TestAFinishedStandardGameIsSmallInTheStore(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	const most, eachMap = 150_000, 2
	for _, rules := range engine.Catalogue().Rulesets {
		t.Run(string(rules.ID), func(t *testing.T) {
			t.Parallel()
			must := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			db, err := bolt.Open(filepath.Join(t.TempDir(), "store"))
			must(err)
			defer db.Close()
			uses := services.New(app.Env{Store: db, Clock: clock.NewManual(time.Unix(1e9, 0)), Log: slog.New(slog.DiscardHandler), Secrets: func() engine.Secret { return engine.Secret{1} }}, nil)
			uses.Queue.DropUnknown = true
			must(uses.Start())
			defer uses.Stop()
			player := func(number int, side game.Side) app.Actor {
				return app.Actor{Server: "1234567890123456789", Person: app.Person{ID: app.UserID(fmt.Sprintf("%015d%s", number, side)), Name: side.Title()}}
			}
			setups := benchtest.StandardGames(rules.ID)
			count := eachMap * len(setups)
			for number := 1; number <= count; number++ {
				red, blue := player(number, game.Red), player(number, game.Blue)
				_, err := uses.Games.Challenge(app.Request{Actor: red}, apptest.Channel, blue.Person, setups[number%len(setups)], app.OneDay)
				must(err)
				g, err := uses.Games.Open(blue, number)
				must(err)
				_, err = uses.Games.Accept(app.Request{Actor: blue}, g, library.SeatChoice{})
				must(err)
			}
			orders := 0
			for before := -1; orders > before; {
				before = orders
				for number := 1; number <= count; number++ {
					heading, err := uses.Games.Get(games.ID{Server: player(number, game.Red).Server, Number: number})
					if must(err); heading.Stage != games.Playing {
						continue
					}
					who := player(number, heading.ToAct)
					g, err := uses.Games.Open(who, number)
					must(err)
					order, err := g.Suggest(game.Easy, uint64(orders))
					must(err)
					_, err = uses.Games.Play(app.Request{Actor: who}, g, order)
					must(err)
					orders++
				}
			}
			size := int(db.Size()) / count
			if t.Logf("%d bytes for a game of %d orders", size, orders/count); size > most {
				t.Errorf("want at most %d", most)
			}
		})
	}
}
