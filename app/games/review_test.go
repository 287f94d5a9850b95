package games_test

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/library"
	"umpire/app/privacy"
	"umpire/engine/game"
	"umpire/store"
)

// lastChance is the last turn. Red wins by walking the Rescuers up to A, and draws by standing still.
const lastChance = `rules: edge
mission: contested-ground
table: [48, 48]
turn: 4
to_act: red
units:
  - {id: 1, side: red, name: Rescuers, models: [{type: Rabble Trooper, at: [[40, 18], [38.5, 18], [41.5, 18]]}]}
  - {id: 11, side: blue, name: Guards, models: [{type: Rabble Trooper, at: [[3, 46]]}]}
markers:
  - {id: A, at: [40, 24]}
`

func unrated(t *testing.T, position string) apptest.Match {
	t.Helper()
	m := apptest.Match{Harness: apptest.New(t), Number: 1, Mover: ann, Waiter: bob}
	_, err := m.Games.Challenge(m.From(ann), apptest.Channel, bob.Person, game.Setup{Position: []byte(position)}, app.Untimed)
	m.Must(err)
	_, err = m.Games.Accept(m.From(bob), m.Seen(bob), library.SeatChoice{})
	m.Must(err)
	return m
}

func toAct(m apptest.Match) app.Actor {
	if m.Seen(ann).ToAct == game.Red {
		return ann
	}
	return bob
}

func idleToTheEnd(m apptest.Match) {
	for m.Seen(ann).Stage == games.Playing {
		m.Play(toAct(m), apptest.EndTurn())
	}
}

func analyse(t *testing.T, m apptest.Match) games.Analysis {
	t.Helper()
	a, err := m.Games.AwaitAnalysis(t.Context(), m.Seen(ann))
	if err != nil || !a.Done {
		t.Fatalf("the review is %d%% done: %v", a.Percent, err)
	}
	return a
}

func says(t *testing.T, err error, want string) {
	t.Helper()
	if !app.IsRefusal(err) || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a refusal that says %q", err, want)
	}
}

func errOf[T any](_ T, err error) error { return err }

func TestAReviewFindsTheOrderThatThrewAWinAway(t *testing.T) {
	if testing.Short() {
		t.Skip("searches for better orders")
	}
	m := unrated(t, lastChance)
	m.Play(ann, game.Order{Verb: game.SetStanding, Standing: game.StandingOrder{Kind: "captives", Value: "take"}})
	says(t, errOf(m.Games.Analyse(m.Seen(ann))), "not over yet")
	idleToTheEnd(m)
	a := analyse(t, m)
	if end := a.Swings[len(a.Swings)-1].After; end.Draw != 1 || len(a.Lessons) == 0 {
		t.Fatalf("the game ends at %+v, with %d lessons", end, len(a.Lessons))
	}
	if l := a.Lessons[0]; l.Side != game.Red || l.Number != 1 || l.Cost < 0.25 || l.Reason == "" || l.Preview.View.Outlook.Winner != game.RedWins {
		t.Errorf("the first lesson is %+v", l.Mistake)
	}
	if all, _ := json.Marshal(a); strings.Contains(string(all), `"standing":[`) || strings.Contains(string(all), `"verb":"standing"`) {
		t.Errorf("the review has a secret order: %s", all)
	}
	kept := m.Contents()
	if again := analyse(t, m); !reflect.DeepEqual(a, again) || m.Contents() != kept {
		t.Error("the review was made twice")
	}

	_, err := m.Privacy.RemoveName(privacy.NameRemoval{Server: apptest.Home, Game: 1, Name: "Rescuers"})
	m.Must(err)
	if analyse(t, m); strings.Contains(m.Contents(), "Rescuers") {
		t.Error("a name that was removed is still stored")
	}
}

func TestSwingsAddUpThroughUndosRulingsAndAResignation(t *testing.T) {
	if testing.Short() {
		t.Skip("searches ten orders")
	}
	m, sure := apptest.New(t).Match(ann, bob), games.Asking{Sure: true}
	play := func(orders int) (last app.Actor) {
		for range orders {
			last = toAct(m)
			order, err := m.Seen(last).Suggest(game.Easy, 1)
			m.Must(err)
			m.Play(last, order)
		}
		return last
	}
	asker, other := play(12), ann
	if asker.ID == ann.ID {
		other = bob
	}
	undone := m.Seen(ann).Head.Number
	if d, err := m.Games.Undo(m.From(asker), m.Seen(asker), sure); err != nil || d.After == nil {
		m.Must(err)
		m.Must(errOf(m.Games.Undo(m.From(other), m.Seen(other), sure)))
	}
	ruling, err := m.Games.Rule(m.From(ann), m.Seen(ann), sure, game.Ruling{Kind: game.SetScore, Side: game.Red, Value: 2})
	m.Must(err)
	m.Must(errOf(m.Games.Agree(m.From(bob), m.Seen(bob), ruling.Number)))
	play(10)
	says(t, errOf(m.Games.Analyse(m.Seen(ann))), "is rated")
	says(t, errOf(m.Games.PlayOn(m.From(ann), m.Seen(ann), 1)), "is rated")
	m.Must(m.Games.Resign(m.From(bob), m.Seen(bob)))

	a, rolled := analyse(t, m), false
	for i, swing := range a.Swings[1:] {
		change, gains := float64(swing.After.Of(game.Red)-a.Swings[i].After.Of(game.Red)), swing.ForRed()
		if swing.Number == uint64(undone) || swing.Side != game.Nobody && math.Abs(gains.Decision+gains.Dice-change) > 1e-6 {
			t.Errorf("%+v is undone, or does not add up to %v", swing, change)
		}
		rolled = rolled || swing.Dice != 0
	}
	if summary := strings.Join(a.Summary, " "); !rolled || !strings.Contains(summary, "Rulings gave Red") || !strings.Contains(summary, "not played out") {
		t.Errorf("the dice had a say: %v. %s", rolled, summary)
	}

	// Even set-up can be played on from, where one side's captives are still a secret.
	for from := range games.OrderNumber(3) {
		made, err := m.Games.PlayOn(m.From(ann), m.Seen(ann), from)
		m.Must(err)
		on := apptest.Match{Harness: m.Harness, Number: made.ID.Number}
		order, err := on.Seen(ann).Suggest(game.Easy, 1)
		m.Must(err)
		on.Play(ann, order)
		if g := on.Seen(ann); g.ToAct != g.Viewer() {
			t.Errorf("from order %d, the computer has not answered", from)
		}
	}
}

func TestPlayingOnTakesTheTableAndNoSecret(t *testing.T) {
	m := unrated(t, lastChance)
	m.Play(ann, game.Order{Verb: game.SetStanding, Standing: game.StandingOrder{Kind: "captives", Value: "take"}})
	m.Play(ann, game.Order{Verb: game.DigIn, Units: []game.UnitID{1}})
	then := m.Seen(bob).View()
	idleToTheEnd(m)
	over := m.Seen(bob)
	says(t, errOf(m.Games.PlayOn(m.From(apptest.Member("Cat")), over, 1)), "Only the players")
	says(t, errOf(m.Games.PlayOn(m.From(bob), over, over.Head.Number)), "over by then")
	says(t, errOf(m.Games.PlayOn(m.From(bob), over, 99)), "never reached")
	made, err := m.Games.PlayOn(m.From(bob), over, 1)
	m.Must(err)
	g := m.Open(bob, made.ID.Number)
	if g.Rated() || g.Computer == "" || g.Viewer() != then.ToAct || !reflect.DeepEqual(g.View().Units, then.Units) {
		t.Errorf("playing on gives %+v", g.Game)
	}
	m.Must(m.Store.View(func(tx store.Reader) error {
		stored, err := apptest.Read(tx, made.ID)
		if secrets := stored.Table.View(game.Red).Standing; secrets != nil {
			t.Errorf("the computer has Red's secrets %v", secrets)
		}
		return err
	}))
}

func TestHintsAreForTheSideToActInAnUnratedGame(t *testing.T) {
	rated := apptest.New(t).Match(ann, bob)
	says(t, errOf(rated.Games.Hint(t.Context(), rated.Mover, rated.Seen(rated.Mover), games.Rationed)), "is rated")

	m := unrated(t, lastChance)
	hint := func(who app.Actor) (game.Advice, error) {
		return m.Games.Hint(t.Context(), who, m.Seen(who), games.Rationed)
	}
	says(t, errOf(hint(bob)), "not your move")
	says(t, errOf(hint(apptest.Member("Cat"))), "Only Ann and Bob")
	advice, err := hint(ann)
	m.Must(err)
	m.Play(bob, game.Order{Verb: game.SetStanding, Standing: game.StandingOrder{Kind: "captives", Value: "take"}})
	if again, _ := hint(ann); !reflect.DeepEqual(again, advice) {
		t.Errorf("Blue's secret changed the hint from %+v to %+v", advice, again)
	}
	if !testing.Short() {
		for asked := 0; err == nil && asked < 20; asked++ {
			_, err = hint(ann)
		}
		says(t, err, "a lot of hints")
		m.Pass(10 * time.Second)
		m.Must(errOf(hint(ann)))
	}
	m.Play(ann, advice.Order)
	idleToTheEnd(m)
	if winner := m.Seen(ann).Result.Winner; winner != game.RedWins {
		t.Errorf("after %+v the winner is %q", advice, winner)
	}
}
