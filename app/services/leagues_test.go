package services_test

import (
	"testing"
	"time"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/engine/game"
)

// newLeague has Annabel and Bob join one on the organiser's server, and gives a way to read it.
func newLeague(h *apptest.Harness, organiser app.Actor, format season.Format) func() *leagues.League {
	made, err := h.Leagues.Create(h.From(organiser), leagues.Heading{Name: "Winter", Channel: apptest.Channel, Settings: season.Settings{Format: format, Win: 30, Draw: 10}})
	h.Must(err)
	read := func() *leagues.League {
		h.Pass(0)
		l, err := h.Leagues.Get(made.ID)
		h.Must(err)
		return l
	}
	for _, who := range []app.Actor{ann, bob} {
		who.Server = organiser.Server
		h.Must(errOf(h.Leagues.Join(h.From(who), read(), leagues.Entering{})))
	}
	h.Must(errOf(h.Leagues.Start(h.From(organiser), read(), 0)))
	return read
}

func TestALeagueRefusesThoseWithNoSayInIt(t *testing.T) {
	h := apptest.New(t)
	s, read := h.Leagues, newLeague(h, olga, season.Swiss)
	// The other server has a league of the same number, with the same people.
	newLeague(h, apptest.Abroad(olga), season.Swiss)
	h.Must(errOf(s.Report(h.From(ann), read(), leagues.Account{Winner: game.RedWins})))
	l := read()
	match, player := l.State.Matches[0], l.Player(bob.ID)
	abroad := []app.Actor{apptest.Abroad(olga), apptest.Abroad(bob)}

	useCases{
		"Add":    func(r app.Request) error { return errOf(s.Add(r, l, cat.Person, "", leagues.Entering{})) },
		"Start":  func(r app.Request) error { return errOf(s.Start(r, l, 0)) },
		"Extend": func(r app.Request) error { return errOf(s.Extend(r, l, 1, time.Time{})) },
		"Move":   func(r app.Request) error { return s.Move(r, l, "elsewhere") },
		"Import": func(r app.Request) error { return errOf(s.Import(r, l, nil)) },
		"Settle": func(r app.Request) error { return errOf(s.Settle(r, l, match.ID, leagues.BothForfeit)) },
		"SetResult": func(r app.Request) error {
			return errOf(s.SetResult(r, l, match, leagues.Decision{Result: season.Result{Basis: season.ByOrganiser, Winner: game.Draw}}))
		},
		"End": func(r app.Request) error { return errOf(s.End(r, l)) },
	}.refuse(t, h, append(abroad, cat, bob)...)
	useCases{
		"Drop":        func(r app.Request) error { return s.Drop(r, l, player) },
		"Forfeit":     func(r app.Request) error { return s.Forfeit(r, l, match.ID, player) },
		"ForfeitGame": func(r app.Request) error { return s.ForfeitGame(r, l, 1, player) },
		"SitOut":      func(r app.Request) error { return errOf(s.SitOut(r, l, player, 2, false)) },
	}.refuse(t, h, append(abroad, cat, ann)...)
	useCases{
		"Report":          func(r app.Request) error { return errOf(s.Report(r, l, leagues.Account{Winner: game.Draw})) },
		"Confirm":         func(r app.Request) error { return s.Confirm(r, l, len(l.State.Log)) },
		"Dispute":         func(r app.Request) error { return s.Dispute(r, l, match.ID, "") },
		"WithdrawDispute": func(r app.Request) error { return s.WithdrawDispute(r, l, match.ID) },
	}.refuse(t, h, append(abroad, cat, olga)...)
	useCases{"Join": func(r app.Request) error { return errOf(s.Join(r, l, leagues.Entering{})) }}.refuse(t, h, abroad...)
	useCases{"Create": func(r app.Request) error { return errOf(s.Create(r, leagues.Heading{Name: "Mine"})) }}.refuse(t, h, cat, bob)
	refused(t, errOf(s.Settle(h.From(apptest.Manager(bob)), l, match.ID, leagues.BothForfeit)), app.Forbidden)
}

func TestALaddersChallengesAreForItsPlayers(t *testing.T) {
	h := apptest.New(t)
	l := newLeague(h, olga, season.Ladder)()
	challenge := func(r app.Request) error { return h.Leagues.Challenge(r, l, l.Player(bob.ID), library.SeatChoice{}) }
	useCases{"Challenge": challenge}.refuse(t, h, cat, olga, apptest.Abroad(ann))
	h.Must(challenge(h.From(ann)))
	equal(t, "challenged", h.Open(bob, 1).Viewer(), game.Blue)
}

func champion(h *apptest.Harness, l *leagues.League) app.UserID {
	ranking, err := h.Leagues.Ranking(l)
	h.Must(err)
	return l.Person(ranking[0].Player).ID
}

func TestALeagueHearsHowItsGameEnds(t *testing.T) {
	h := apptest.New(t)
	read := newLeague(h, olga, season.RoundRobin)
	g := h.Open(ann, 1)
	equal(t, "the match's game", g.Stage, games.Playing)
	h.Must(h.Games.Resign(h.From(ann), g))
	equal(t, "over", read().Over, true)
	equal(t, "champion", champion(h, read()), bob.ID)
}

func TestAReportCountsOnceTheOpponentHasHadTheirSay(t *testing.T) {
	for _, confirms := range []bool{true, false} {
		h := apptest.New(t)
		read := newLeague(h, olga, season.RoundRobin)
		h.Must(errOf(h.Leagues.Report(h.From(bob), read(), leagues.Account{Winner: game.RedWins})))
		l := read()
		equal(t, "its maker is refused", app.IsRefusal(h.Leagues.Confirm(h.From(bob), l, len(l.State.Log))), true)
		equal(t, "over at once", read().Over, false)
		if confirms {
			h.Must(h.Leagues.Confirm(h.From(ann), l, len(l.State.Log)))
		} else {
			h.Pass(season.ConfirmWithin)
		}
		equal(t, "over", read().Over, true)
		equal(t, "champion", champion(h, read()), bob.ID)
	}
}
