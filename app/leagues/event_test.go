package leagues_test

import (
	"errors"
	"fmt"
	"testing"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/engine/game"
)

var olga = apptest.Manager(apptest.Member("Olga"))

// event is a league that Olga organises, whose players are numbered as they joined.
type event struct {
	*apptest.Harness
	t  *testing.T
	id leagues.ID
}

func player(p season.Player) app.Actor { return apptest.Member(fmt.Sprint("Player", p)) }

func errOf[T any](_ T, err error) error { return err }

func fielding(force string) leagues.Entering {
	return leagues.Entering{SeatChoice: library.SeatChoice{Seat: game.Seat{Force: force}}}
}

func newEvent(t *testing.T, settings season.Settings, players season.Player) event {
	t.Parallel()
	e := event{Harness: apptest.New(t), t: t}
	settings.Win, settings.Draw = season.OnePoint, season.HalfPoint
	made, err := e.Leagues.Create(e.From(olga), leagues.Heading{Name: "Winter", Channel: apptest.Channel, Settings: settings})
	e.Must(err)
	e.id = made.ID
	for p := range players {
		e.join(p+1, leagues.Entering{})
	}
	return e
}

func (e event) read() *leagues.League {
	e.Pass(0)
	l, err := e.Leagues.Get(e.id)
	e.Must(err)
	return l
}

func (e event) join(p season.Player, entry leagues.Entering) {
	e.t.Helper()
	e.Must(errOf(e.Leagues.Join(e.From(player(p)), e.read(), entry)))
}

func (e event) start() []season.Match {
	e.t.Helper()
	e.Must(errOf(e.Leagues.Start(e.From(olga), e.read(), 0)))
	return e.read().State.Unfinished()
}

func (e event) edit(change func(*leagues.Heading)) error {
	l := e.read()
	to := l.Editable()
	change(&to)
	_, _, err := e.Leagues.Edit(e.From(olga), l, to)
	return err
}

func (e event) decide(m season.Match, winner game.Winner, consent leagues.Consent) error {
	result := season.Result{Basis: season.ByOrganiser, Winner: winner}
	return errOf(e.Leagues.SetResult(e.From(olga), e.read(), m, leagues.Decision{Result: result, Reason: "seen", Consent: consent}))
}

// finishRound has Red win every open match, and gives those of the next round.
func (e event) finishRound() []season.Match {
	e.t.Helper()
	for _, m := range e.read().State.Unfinished() {
		e.Must(e.decide(m, game.RedWins, leagues.Consent{}))
	}
	return e.read().State.Unfinished()
}

func (e event) gameOf(m season.Match) *games.Seen {
	g, err := e.Leagues.GameOf(e.read(), m.ID)
	e.Must(err)
	return g
}

// begin gives the first order of a match's game.
func (e event) begin(m season.Match) {
	e.t.Helper()
	g := e.gameOf(m)
	who := player(*m.Players.Of(g.ToAct))
	own := e.Open(who, g.ID.Number)
	order, err := own.Suggest(game.Random, 1)
	e.Must(err)
	e.Must(errOf(e.Games.Play(e.From(who), own, order)))
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (e event) refuses(what string, try func() error) {
	e.t.Helper()
	e.Pass(0)
	before := e.Contents()
	if err := try(); !app.IsRefusal(err) || e.Contents() != before {
		e.t.Errorf("%s gave %v, want a refusal that stores nothing", what, err)
	}
}

// asks checks that a change is held back for the sake of one game.
func (e event) asks(about season.Match, try func() error) {
	e.t.Helper()
	e.refuses("throwing a game away", func() error {
		err := try()
		if inPlay, is := errors.AsType[*leagues.InPlay](err); !is || len(inPlay.Matches) != 1 || inPlay.Matches[0].ID != about.ID {
			e.t.Errorf("got %v, want a question about match %d", err, about.ID)
		}
		return err
	})
}
