package leagues

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/leagues/season"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/store"
	"umpire/store/bolt"
)

// storeSeason writes a finished Swiss league of 32, drawn from a club of 96.
func storeSeason(tx store.Tx, number int) (err error) {
	t := &leagueTx{tx: tx, League: &League{Heading: Heading{
		ID: ID{"club", number}, Name: fmt.Sprint("Season ", number), Over: true, Setup: game.Setup{Rules: "edge"},
		Settings: season.Settings{Format: season.Swiss, Win: season.OnePoint},
	}}}
	t.State, err = season.Replay(t.Settings, nil)
	enter := func(e season.Event) {
		e.Time = time.Unix(int64(1e9+number*1e6+len(t.State.Log)), 0)
		err = errors.Join(err, t.State.Apply(e), log.Put(tx, t.ID.Key()+records.Numbered(len(t.State.Log)), e))
	}
	for p := season.Player(1); p <= 32; p++ {
		name := fmt.Sprint("member-", number%3*32+int(p))
		t.Entrants = append(t.Entrants, Entrant{Person: app.Person{ID: app.UserID(name), Name: name}})
		err = errors.Join(err, entrants.Put(tx, t.ID.Key()+records.Numbered(p), t.Entrants[p-1]))
		enter(season.Event{Kind: season.Joined, Player: p})
	}
	t.nameEntrants()
	enter(season.Event{Kind: season.Started})
	for e, due := t.State.Next(); due && err == nil; e, due = t.State.Next() {
		enter(e)
		for _, m := range t.State.Unfinished() {
			enter(season.Event{Kind: season.Decided, Match: m.ID, Result: season.Result{Basis: season.RealTable, Winner: game.RedWins}})
		}
	}
	for _, m := range t.State.Matches {
		err = errors.Join(err, t.rateMatch(m))
	}
	return errors.Join(err, headings.Put(tx, t.ID.Key(), t.Heading))
}

// BenchmarkRecords has a club of 60 seasons and 4,800 games, and a player who was in a third of those seasons.
func BenchmarkRecords(b *testing.B) {
	db, err := bolt.Open(filepath.Join(b.TempDir(), "store"))
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	s := &Service{env: &app.Env{Store: db}}
	for number := 1; number <= 60; number++ {
		if err := s.env.Change("club", func(tx store.Tx) error { return storeSeason(tx, number) }); err != nil {
			b.Fatal(err)
		}
	}
	b.Run("Career", func(b *testing.B) {
		for b.Loop() {
			if c, err := s.Career(app.Actor{Person: app.Person{ID: "member-2"}, Server: "club"}, "member-1"); err != nil || c.People.Played() != 100 || len(c.Ratings[0].After) != 100 {
				b.Fatal(c.People, err)
			}
		}
	})
	b.Run("Champions", func(b *testing.B) {
		for b.Loop() {
			if h, err := s.Champions("club", 1); err != nil || len(h.Titles) != titlesOnPage {
				b.Fatal(h, err)
			}
		}
	})
}
