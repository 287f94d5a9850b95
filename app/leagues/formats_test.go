package leagues_test

import (
	"strings"
	"testing"

	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/engine/game"
)

func TestACorrectionAsksBeforeItStopsALaterKnockoutGame(t *testing.T) {
	e := newEvent(t, season.Settings{Format: season.Knockout}, 4)
	semi := e.start()[0]
	equal(t, "a knockout game's tiebreak", e.gameOf(semi).View().Tiebreak, game.ByLosses)
	final := e.finishRound()[0]
	e.begin(final)
	e.asks(final, func() error { return e.decide(semi, game.BlueWins, leagues.Consent{}) })
	e.Must(e.decide(semi, game.BlueWins, leagues.Consent{Any: true}))
	again := e.read().State.Unfinished()[0]
	equal(t, "the new winner is in the final", again.Has(semi.Players.Blue), true)
	equal(t, "the first final", e.gameOf(final).Stage, games.Finished)
	equal(t, "the second", e.gameOf(again).Title, "Winter · Final · Jailbreak (edge, quick)")
}

func TestAKnockoutIsSeededByRating(t *testing.T) {
	e := newEvent(t, season.Settings{Format: season.Knockout}, 3)
	number := e.Challenge(player(3), player(1))
	e.Must(errOf(e.Games.Accept(e.From(player(1)), e.Open(player(1), number), fielding("").SeatChoice)))
	e.Must(e.Games.Resign(e.From(player(1)), e.Open(player(1), number)))
	equal(t, "the best rated has the bye", e.start()[0].Has(3), false)
}

func TestACampaignRunsToItsEndWithNoOrganiser(t *testing.T) {
	if testing.Short() {
		t.Skip("it opens many games")
	}
	e := newEvent(t, season.Settings{Format: season.Campaign, Rounds: 3}, 4)
	e.start()
	for round := 1; round <= 3; round++ {
		l := e.read()
		equal(t, "the round", l.State.Round, round)
		battles := l.State.Unfinished()
		fought, ignored := battles[0], battles[1]
		land, g := l.State.Map()[fought.Territory-1], e.gameOf(fought)
		if !strings.Contains(g.Title, land.Name+" · "+land.Scenario.Mission) || g.View().Map.Name != land.Scenario.Map {
			t.Errorf("%s is played as %s on %s", land.Name, g.Title, g.View().Map.Name)
		}
		if round == 1 {
			e.Must(e.Games.Resign(e.From(player(fought.Players.Blue)), e.Open(player(fought.Players.Blue), g.ID.Number)))
			equal(t, "who holds it", e.read().State.Map()[fought.Territory-1].Holder, fought.Players.Red)
		}
		e.Pass(l.Due.Sub(e.Time.Now()) - 1)
		if round > 1 {
			e.begin(fought)
		}
		e.Pass(1)
		late, err := e.Leagues.Overdue(t.Context(), e.id)
		e.Must(err)
		equal(t, "what is left for an organiser", late, nil)
		fought, _ = e.read().State.Match(fought.ID)
		ignored, _ = e.read().State.Match(ignored.ID)
		equal(t, "the game that was played counts", fought.Result.Rated(), true)
		equal(t, "the one that was not", ignored.Result, season.Result{Basis: season.Forfeit})
	}
	equal(t, "over", e.read().Over, true)
}
