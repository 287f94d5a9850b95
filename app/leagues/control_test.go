package leagues_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/engine/game"
	"umpire/internal/clock"
)

func (e event) repair(r leagues.Repairing, consent leagues.Consent) error {
	_, err := e.Leagues.Repair(e.From(olga), e.read(), r, consent)
	return err
}

func TestOnlyItsOrganisersControlALeague(t *testing.T) {
	e := newEvent(t, season.Settings{Approve: true, CheckIn: true}, 2)
	s, l := e.Leagues, e.read()
	renamed := l.Editable()
	renamed.Name = "Mine"
	for _, who := range []app.Actor{player(1), apptest.Abroad(olga)} {
		for name, try := range map[string]func(app.Request) error{
			"Edit": func(r app.Request) error { _, _, err := s.Edit(r, l, renamed); return err },
			"Repair": func(r app.Request) error {
				_, err := s.Repair(r, l, leagues.Repairing{Way: leagues.PairAgain}, leagues.Consent{})
				return err
			},
			"JudgeLists": func(r app.Request) error { _, _, err := s.JudgeLists(r, l, leagues.Verdict{}); return err },
			"PostDraft":  func(r app.Request) error { return errOf(s.PostDraft(r, l, 0)) },
			"Draft":      func(r app.Request) error { return errOf(s.Draft(r.Actor, l)) },
			"Desk":       func(r app.Request) error { return errOf(s.Desk(r.Actor, l)) },
			"Nudge":      func(r app.Request) error { return errOf(s.Nudge(r, l)) },
			"Adjust": func(r app.Request) error {
				return errOf(s.Adjust(r, l, leagues.Adjustment{Player: 2, Points: season.OnePoint, Reason: "why"}))
			},
			"CheckIn": func(r app.Request) error { return s.CheckIn(r, l, 2, true) },
			"Attack":  func(r app.Request) error { return s.Attack(r, l, 2, 1) },
		} {
			e.refuses(name+" by "+who.Name, func() error {
				err := try(e.From(who))
				if err == nil || !strings.HasPrefix(err.Error(), "Only an organiser") && !strings.Contains(err.Error(), "no such league") {
					t.Errorf("%s by %s gave %v", name, who.Name, err)
				}
				return err
			})
		}
	}
}

func TestAnEditChangesOnlyTheRoundsToCome(t *testing.T) {
	e := newEvent(t, season.Settings{Rounds: 3, Missions: []string{"jail", "windfall"}, Maps: []string{"mill"}}, 2)
	first := e.start()[0]
	due := e.read().Due
	e.Must(e.edit(func(l *leagues.Heading) {
		l.Name, l.RoundTime, l.Setup.Tiebreak = "Spring", 3*clock.Day, game.ByLosses
		l.Settings.Missions, l.Settings.Win = []string{"reckoning"}, 3*season.OnePoint
	}))
	equal(t, "the deadline", e.read().Due, due)
	equal(t, "the first game", e.gameOf(first).Title, "Winter · Round 1 · Jailbreak (edge, quick)")
	e.refuses("a score that Jailbreak cannot give", func() error {
		return errOf(e.Leagues.Report(e.From(player(1)), e.read(), leagues.Account{Winner: game.RedWins, Score: &game.Score{Red: 4}}))
	})
	second := e.gameOf(e.finishRound()[0])
	equal(t, "the second game", second.Title, "Spring · Round 2 · Reckoning (edge, quick)")
	equal(t, "its tiebreak", second.View().Tiebreak, game.ByLosses)
	equal(t, "its map", second.View().Map.Name, "Millbrook")
	equal(t, "its deadline", e.read().Due.Sub(e.Time.Now()), 3*clock.Day)
	equal(t, "the leader's points", e.read().State.Standings(nil)[0].Points, 3*season.OnePoint)

	for what, change := range map[string]func(*leagues.Heading){
		"no change":         func(*leagues.Heading) {},
		"an earlier end":    func(l *leagues.Heading) { l.Settings.Rounds = 1 },
		"another format":    func(l *leagues.Heading) { l.Settings.Format = season.RoundRobin },
		"a larger map":      func(l *leagues.Heading) { l.Settings.Maps = []string{"Railhead"} },
		"an unknown map":    func(l *leagues.Heading) { l.Settings.Maps = []string{"Atlantis"} },
		"an unknown value":  func(l *leagues.Heading) { l.Values = game.Values{"luck": "7"} },
		"a name in nothing": func(l *leagues.Heading) { l.Name = " " },
	} {
		e.refuses(what, func() error { return e.edit(change) })
	}
}

func TestNoGameInPlayIsThrownAwayUnasked(t *testing.T) {
	e := newEvent(t, season.Settings{}, 6)
	round := e.start()
	playing, swap := round[0], leagues.Repairing{Way: leagues.Swap, A: round[0].Players.Red, B: round[1].Players.Red}
	e.begin(playing)
	for _, r := range []leagues.Repairing{swap, {Way: leagues.PairAgain}, {Way: leagues.GiveBye, A: swap.A}, {Way: leagues.SetMatch, A: swap.A, B: swap.B}} {
		e.asks(playing, func() error { return e.repair(r, leagues.Consent{}) })
	}
	e.refuses("an organiser's own game", func() error {
		return errOf(e.Leagues.Repair(e.From(apptest.Manager(player(swap.A))), e.read(), swap, leagues.Consent{Any: true}))
	})
	e.refuses("an organiser's own bye", func() error {
		return errOf(e.Leagues.Repair(e.From(apptest.Manager(player(swap.B))), e.read(), leagues.Repairing{Way: leagues.GiveBye, A: swap.B}, leagues.Consent{}))
	})
	asked := leagues.Consent{Games: 1, Before: e.read().State.NextMatch()}
	e.Must(e.repair(leagues.Repairing{Way: leagues.PairRest}, leagues.Consent{}))
	equal(t, "the game that was kept", e.gameOf(playing).Stage, games.Playing)
	e.refuses("an answer that is out of date", func() error { return e.repair(swap, asked) })

	e.Must(e.repair(swap, leagues.Consent{Games: 1}))
	if g := e.gameOf(playing); g.Stage != games.Finished || g.Result.Winner != "" {
		t.Errorf("the game that was thrown away is %s, with %+v", g.Stage, g.Result)
	}
	ratings, err := e.Leagues.Ratings(player(swap.A))
	e.Must(err)
	equal(t, "its player's ratings", len(ratings), 0)
	for p := range season.Player(6) {
		current, err := e.Games.Current(player(p + 1))
		e.Must(err)
		equal(t, fmt.Sprint("the games of player ", p+1), len(current), 1)
	}
}

func TestADraftOpensNothingUntilItIsPosted(t *testing.T) {
	e := newEvent(t, season.Settings{Approve: true}, 4)
	equal(t, "open matches", len(e.start()), 0)
	read := e.read().DraftNumber()
	e.Must(e.repair(leagues.Repairing{Way: leagues.GiveBye, A: 1}, leagues.Consent{}))
	e.Must(e.repair(leagues.Repairing{Way: leagues.SetMatch, A: 3, B: 2}, leagues.Consent{}))
	e.refuses("a draft that has changed", func() error { return errOf(e.Leagues.PostDraft(e.From(olga), e.read(), read)) })
	e.Pass(clock.Day)
	e.Must(errOf(e.Leagues.PostDraft(e.From(olga), e.read(), e.read().DraftNumber())))
	l := e.read()
	equal(t, "the time for the round", l.Due.Sub(e.Time.Now()), l.RoundTime)
	equal(t, "the opponent of player 2", e.gameOf(l.OpenMatches(2)[0]).Players.Red.ID, player(3).ID)
}

func TestAOneDayEventRunsOnTablesAndInMinutes(t *testing.T) {
	e := newEvent(t, season.Settings{Rounds: 2, Minutes: 90, Venue: season.Tables, CheckIn: true}, 3)
	for p := range season.Player(2) {
		e.Must(e.Leagues.CheckIn(e.From(player(p+1)), e.read(), p+1, true))
	}
	round := e.start()
	if len(round) != 1 || round[0].Table != 1 || round[0].Has(3) || e.gameOf(round[0]) != nil {
		t.Fatalf("the round is %+v", round)
	}
	equal(t, "the round's length", e.read().Due.Sub(e.Time.Now()), 90*time.Minute)
	e.asks(round[0], func() error { return e.repair(leagues.Repairing{Way: leagues.GiveBye, A: 1}, leagues.Consent{}) })
	e.Must(errOf(e.Leagues.Report(e.From(player(1)), e.read(), leagues.Account{Winner: game.RedWins})))
	e.Pass(9 * time.Minute)
	equal(t, "the round after 9 minutes", e.read().State.Round, 1)
	e.Pass(time.Minute)
	equal(t, "the round after 10", e.read().State.Round, 2)
}

func TestAnEventThatGoesOnlineOpensItsGamesAndWaitsLongerForAnswers(t *testing.T) {
	e := newEvent(t, season.Settings{Minutes: 90, Venue: season.Tables}, 4)
	round := e.start()
	e.Must(errOf(e.Leagues.Report(e.From(player(round[0].Players.Red)), e.read(), leagues.Account{Winner: game.RedWins})))
	e.Must(e.edit(func(l *leagues.Heading) { l.Settings.Minutes, l.Settings.Venue, l.Pace = 0, season.Online, app.Untimed }))
	equal(t, "which have games", fmt.Sprint(e.gameOf(round[0]) != nil, e.gameOf(round[1]) != nil), "false true")
	e.refuses("a report", func() error {
		return errOf(e.Leagues.Report(e.From(player(round[1].Players.Red)), e.read(), leagues.Account{Winner: game.RedWins}))
	})
	e.Pass(time.Hour)
	equal(t, "open after an hour", len(e.read().State.Unfinished()), 2)
	e.Pass(season.ConfirmWithin)
	equal(t, "open after two days", len(e.read().State.Unfinished()), 1)
}

func TestAFullLeagueKeepsAWaitingListUntilItCloses(t *testing.T) {
	e := newEvent(t, season.Settings{Cap: 2}, 4)
	e.Must(e.edit(func(l *leagues.Heading) { l.Settings.Closes = e.Time.Now().Add(clock.Day) }))
	e.Must(e.Leagues.Drop(e.From(player(1)), e.read(), 1))
	equal(t, "in and waiting", fmt.Sprint(e.read().State.Active(), e.read().State.WaitingList()), "[2 3] [4]")
	e.Pass(clock.Day)
	e.refuses("a late entry", func() error { return errOf(e.Leagues.Join(e.From(player(5)), e.read(), leagues.Entering{})) })
	e.Must(errOf(e.Leagues.Add(e.From(olga), e.read(), player(5).Person, "", leagues.Entering{})))
	e.Must(e.edit(func(l *leagues.Heading) { l.Settings.Cap = 0 }))
	equal(t, "in at last", fmt.Sprint(e.read().State.Active()), "[2 3 4 5]")
}

func TestTheDeskShowsWhoIsAwaited(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens many games")
	}
	e := newEvent(t, season.Settings{}, 8)
	round := e.start()
	idle, slow, reported, disputed := round[0], round[1], round[2], round[3]
	e.refuses("a nudge with nobody late", func() error { return errOf(e.Leagues.Nudge(e.From(olga), e.read())) })
	e.Must(e.edit(func(l *leagues.Heading) { l.Pace = app.Untimed }))
	e.Pass(e.read().Due.Sub(e.Time.Now()) - time.Hour)
	e.begin(slow)
	for _, m := range []season.Match{reported, disputed} {
		e.Must(errOf(e.Leagues.Report(e.From(player(m.Players.Red)), e.read(), leagues.Account{Winner: game.RedWins})))
	}
	e.Must(e.Leagues.Dispute(e.From(player(disputed.Players.Blue)), e.read(), disputed.ID, ""))
	desk := func() string {
		d, err := e.Leagues.Desk(olga, e.read())
		e.Must(err)
		words := fmt.Sprint(d.Disputed[0].ID, d.Unconfirmed[0].ID)
		for _, late := range d.Late {
			words += fmt.Sprint(" ", late.ID, late.Why, len(late.Awaited))
		}
		return words
	}
	equal(t, "before the deadline", desk(), fmt.Sprint(disputed.ID, reported.ID, idle.ID, leagues.NotBegun, 2))
	e.Pass(time.Hour)
	equal(t, "at it", desk(), fmt.Sprint(disputed.ID, reported.ID, idle.ID, leagues.PastDeadline, 2, slow.ID, leagues.PastDeadline, 1))
	nudged, err := e.Leagues.Nudge(e.From(olga), e.read())
	e.Must(err)
	equal(t, "nudged", len(nudged), 4)
	e.refuses("a second nudge", func() error { return errOf(e.Leagues.Nudge(e.From(olga), e.read())) })
}

func TestANewSeasonKeepsTheSettingsAndNoDates(t *testing.T) {
	e := newEvent(t, season.Settings{Cut: 2, Missions: []string{"Windfall", "Reckoning"}}, 4)
	e.Must(e.edit(func(l *leagues.Heading) {
		l.Settings.Closes, l.Settings.Loss, l.Pace, l.Values = e.Time.Now().Add(clock.Day), season.HalfPoint, app.OneDay, game.Values{"short-range": "8"}
	}))
	last := e.read()
	next := last.NextSeason()
	next.Name = "Spring"
	made, err := e.Leagues.Create(e.From(olga), next)
	e.Must(err)
	want := last.State.Settings
	want.Closes, want.Seed = time.Time{}, made.State.Seed
	equal(t, "its settings", fmt.Sprint(made.State.Settings, made.Setup, made.RoundTime), fmt.Sprint(want, last.Setup, 25*clock.Day))
	equal(t, "its entrants", len(made.Entrants), 0)
}
