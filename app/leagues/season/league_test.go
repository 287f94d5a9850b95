package season

import (
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"umpire/engine/game"
)

var noon = time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC)

func between(red, blue Player, r Result) Match {
	return Match{Round: 1, Players: game.PerSide[Player]{Red: red, Blue: blue}, Result: r}
}

func won(red, blue int) Result {
	return Result{Basis: RealTable, Winner: game.RedWins, Score: game.Score{Red: red, Blue: blue}}
}

func TestALogWithARoundPairedOverADisputeReplays(t *testing.T) {
	played := []Match{{Round: 1, Players: game.PerSide[Player]{Red: 1, Blue: 2}, Result: ForfeitBy(game.Red)}}
	l, err := Replay(Settings{Format: Swiss, Rounds: 2, Win: OnePoint}, []Event{
		{Kind: Joined, Player: 1}, {Kind: Joined, Player: 2}, {Kind: Started}, {Kind: Paired, Round: 1, Matches: played},
		{Kind: Disputed, Match: 1, Player: 1}, {Kind: Paired, Round: 2},
	})
	if err != nil || l.Round != 2 || l.RoundOver() || len(l.Holding()) != 1 {
		t.Errorf("got %+v, %v", l, err)
	}
}

func TestEventsThatAreRefusedChangeNothing(t *testing.T) {
	reported := Event{Kind: Reported, Time: noon, Match: 1, Player: 1, Result: won(2, 1)}
	disputed := Event{Kind: Disputed, Match: 1, Player: 2}
	for want, events := range map[string][]Event{
		"already in":            {{Kind: Joined, Player: 1}},
		"already started":       {{Kind: Started}},
		"already been paired":   {{Kind: WentAway, Player: 1, Round: 1}},
		"no round 4":            {{Kind: WentAway, Player: 1, Round: 4}},
		"not marked as away":    {{Kind: CameBack, Player: 1, Round: 2}},
		"cannot be paired":      {{Kind: Paired, Round: 2}},
		"only on a ladder":      {{Kind: Challenged, Matches: []Match{between(1, 3, Result{})}}},
		"before the league":     {{Kind: Imported}},
		"is a bye":              {{Kind: Decided, Match: 2, Result: won(1, 0)}},
		"no match 3":            {{Kind: Decided, Match: 3}},
		"Only the two players":  {reported, {Kind: Confirmed, Match: 1, Player: 3}},
		"opponent must confirm": {reported, {Kind: Confirmed, Match: 1, Player: 1}},
		"still waiting":         {reported, {Kind: Confirmed, Match: 1, Time: noon.Add(ConfirmWithin - time.Second)}},
		"no report waiting":     {reported, disputed, {Kind: Confirmed, Match: 1, Time: noon.Add(ConfirmWithin)}},
		"organiser will set":    {reported, disputed, reported},
		"different result":      {reported, {Kind: Reported, Match: 1, Player: 2, Result: won(3, 0)}},
		"does not fit":          {{Kind: Reported, Match: 1, Player: 1, Result: won(0, 2)}},
		"already has a result":  {reported, {Kind: Confirmed, Match: 1, Time: noon.Add(ConfirmWithin), Result: won(2, 1)}, reported},
		"been replaced":         {reported, {Kind: Confirmed, Match: 1, Player: 2, Result: won(3, 0)}},
		"no result or report":   {disputed},
		"is over":               {{Kind: Ended}, {Kind: Joined, Player: 4}},
	} {
		l := started(t, Settings{Format: Swiss, Rounds: 3}, 3)
		must(t, l, Event{Kind: Paired, Round: 1, Matches: []Match{between(1, 2, Result{}), history{}.seat(3, Nobody)}})
		must(t, l, events[:len(events)-1]...)
		before := l.clone()
		refusal, is := errors.AsType[*game.Refusal](l.Apply(events[len(events)-1]))
		if !is || !strings.Contains(refusal.Why, want) {
			t.Errorf("got %q, want %q", refusal, want)
		}
		if diff := cmp.Diff(before, l, cmp.AllowUnexported(League{})); diff != "" {
			t.Errorf("%s: %s", want, diff)
		}
	}
}

func TestAStoredLogGivesTheSameLeague(t *testing.T) {
	l := started(t, Settings{Format: Swiss, Seed: 7}, 9)
	for random := rand.New(rand.NewPCG(1, 1)); l.Round < 3; {
		playRound(t, l, random)
	}
	must(t, l, Event{Kind: Decided, Match: 1, Result: ForfeitBy(game.Red)})
	stored, _ := json.Marshal(l.Log)
	var log []Event
	if err := json.Unmarshal(stored, &log); err != nil {
		t.Fatal(err)
	}
	again, err := Replay(Settings{Format: Swiss, Seed: 7, Win: OnePoint, Draw: HalfPoint}, log)
	if diff := cmp.Diff(l, again, cmp.AllowUnexported(League{})); err != nil || diff != "" {
		t.Fatal(err, diff)
	}
}

func ranks(table []Standing) (got [][2]int) {
	for _, s := range table {
		got = append(got, [2]int{s.Rank, int(s.Player)})
	}
	return got
}

func TestMissionScoreIsTheLastTieBreak(t *testing.T) {
	l := started(t, Settings{Format: Swiss}, 6)
	must(t, l, Event{Kind: Paired, Round: 1, Matches: []Match{between(1, 2, won(1, 0)), between(3, 4, won(3, 0)), between(5, 6, Result{Basis: Forfeit})}})
	if diff := cmp.Diff([][2]int{{1, 3}, {2, 1}, {3, 2}, {3, 4}, {5, 5}, {5, 6}}, ranks(l.Standings(nil))); diff != "" {
		t.Error(diff)
	}
	must(t, l, Event{Kind: Dropped, Player: 3})
	if got := Champions(l.Standings(nil)); len(got) != 1 || got[0].Player != 1 {
		t.Errorf("the champions are %v, want player 1 alone", got)
	}
}

func TestALadderRanksThoseWhoPlayByRating(t *testing.T) {
	l := started(t, Settings{Format: Ladder}, 3)
	must(t, l, Event{Kind: Challenged, Matches: []Match{between(1, 2, won(1, 0))}})
	table := l.Standings(map[Player]Rating{1: {Value: 1450}, 2: {Value: 1600}, 3: {Value: 1900}})
	if diff := cmp.Diff([][2]int{{1, 2}, {2, 1}, {3, 3}}, ranks(table)); diff != "" {
		t.Error(diff)
	}
}

// The figures are from Mark Glickman's "Example of the Glicko-2 system".
func TestGlickmansExample(t *testing.T) {
	got := Rating{Value: 1500, Deviation: 200, Volatility: 0.06}.after([]encounter{
		{Rating{Value: 1400, Deviation: 30}, 1}, {Rating{Value: 1550, Deviation: 100}, 0}, {Rating{Value: 1700, Deviation: 300}, 0},
	})
	if math.Abs(got.Value-1464.06) > 0.02 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 1e-5 {
		t.Errorf("got %#v", got)
	}
}

func TestRatingsSettleAndGrowUncertainWithTime(t *testing.T) {
	var games []RatedGame[string]
	for day := range provisionalGames {
		if r := Rate(games)["ann"]; !strings.HasSuffix(r.String(), "?") {
			t.Errorf("%v is not provisional after %d games", r, day)
		}
		games = append(games, RatedGame[string]{noon.AddDate(0, 0, day), game.PerSide[string]{Red: "ann", Blue: "bo"}, game.RedWins})
	}
	ratings := Rate(games)
	ann, bo := ratings["ann"], ratings["bo"]
	if ann.Provisional() || ann.Value < 1700 || math.Abs(ann.Value+bo.Value-3000) > 1e-6 {
		t.Errorf("ann %#v, bo %#v", ann, bo)
	}
	if later := ann.at(noon.AddDate(1, 0, 0)); later.Deviation <= ann.Deviation || ann.at(noon.AddDate(99, 0, 0)).Deviation != startingDeviation {
		t.Errorf("a year takes the deviation from %v to %v", ann.Deviation, later.Deviation)
	}
}

func TestParsePoints(t *testing.T) {
	for typed, want := range map[string]string{"3": "3", "0,5": "0.5", "1½": "1.5", "½": "0.5", "0.3": "", "-1": "", "NaN": "", "101": "", "": ""} {
		if got, err := ParsePoints(typed); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%q gives %v, %v; want %q", typed, got, err, want)
		}
	}
}
