package season

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"umpire/engine/game"
	"umpire/internal/lists"
)

// desk runs a league as a use-case does: each event is followed by all that it leads to.
type desk struct {
	*League
	t *testing.T
}

func signUp(t *testing.T, s Settings, players int) desk {
	t.Helper()
	if s.Win == 0 {
		s.Win, s.Draw = OnePoint, HalfPoint
	}
	d := desk{&League{Settings: s, Stage: SigningUp}, t}
	for range players {
		d.do(Event{Kind: Joined, Player: d.NextPlayer()}, nil)
	}
	return d
}

// begin starts a league, with its players seeded in the order of their numbers.
func (d desk) begin() desk {
	d.t.Helper()
	d.do(Event{Kind: Started, Players: d.Active()}, nil)
	return d
}

func (d desk) do(e Event, err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
	for due := true; due; e, due = d.Next() {
		must(d.t, d.League, e)
	}
}

// refuses gives a check that an event cannot be made, or else not applied, for a reason.
func (d desk) refuses(why string) func(Event, error) {
	return func(e Event, err error) {
		d.t.Helper()
		if err == nil {
			err = d.Apply(e)
		}
		if err == nil || !strings.Contains(err.Error(), why) {
			d.t.Errorf("got %v, want a refusal that says %q", err, why)
		}
	}
}

// latest gives a player's last match.
func (d desk) latest(p Player) Match {
	own := d.Select(func(m Match) bool { return m.Has(p) })
	return own[len(own)-1]
}

func winOf(p Player, m Match) Event {
	result := Result{Basis: Refereed, Winner: WinFor(m.Side(p))}
	*result.Score.Of(m.Side(p)) = 1
	return Event{Kind: Decided, Match: m.ID, Result: result}
}

func (d desk) win(players ...Player) {
	d.t.Helper()
	for _, p := range players {
		d.do(winOf(p, d.latest(p)), nil)
	}
}

// finishRound has the lower number win each game.
func (d desk) finishRound() {
	d.t.Helper()
	for _, m := range d.Unfinished() {
		d.win(min(m.Players.Red, m.Players.Blue))
	}
}

// pairs spells matches as "1-2 3-0", the lower number first and in order.
func pairs(matches []Match) string {
	spelt := lists.Map(matches, func(m Match) string {
		if m.IsBye() {
			return fmt.Sprint(m.Players.Red, "-bye")
		}
		pair := pairOf(m.Players.Red, m.Players.Blue)
		return fmt.Sprint(pair[0], "-", pair[1])
	})
	slices.Sort(spelt)
	return strings.Join(spelt, " ")
}

func (d desk) wantRound(want string) {
	d.t.Helper()
	if got := pairs(d.matchesOf(d.Round)); got != want {
		d.t.Fatalf("round %d is %s, want %s", d.Round, got, want)
	}
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

// withRound starts a league on a first round of its own choosing.
func (d desk) withRound(matches ...Match) desk {
	for i := range matches {
		matches[i].Round = 1
	}
	must(d.t, d.League, Event{Kind: Started}, Event{Kind: Paired, Round: 1, Matches: matches})
	return d
}

func TestPairingByHand(t *testing.T) {
	for want, change := range map[string]func(desk) (Event, error){
		"1-4 2-3 5-6 7-bye": func(d desk) (Event, error) { return d.Swap(1, 3) },
		"1-bye 2-7 3-4 5-6": func(d desk) (Event, error) { return d.Swap(1, 7) },
		"1-5 2-6 3-4 7-bye": func(d desk) (Event, error) { return d.SetMatch(1, 5) },
		"1-7 2-bye 3-4 5-6": func(d desk) (Event, error) { return d.SetMatch(7, 1) },
		"1-2 3-bye 4-7 5-6": func(d desk) (Event, error) { return d.GiveBye(3) },
		"1-8 2-7 3-4 5-6": func(d desk) (Event, error) {
			d.do(Event{Kind: Joined, Player: 8}, nil)
			return d.SetMatch(1, 8)
		},
	} {
		d := signUp(t, Settings{Format: Swiss, Venue: Tables}, 7).withRound(versus(1, 2), versus(3, 4), versus(5, 6), versus(7, Nobody))
		before := slices.Clone(d.Matches)
		d.do(change(d))
		d.wantRound(want)
		for _, was := range before {
			if now, _ := d.Match(was.ID); now.Void == strings.Contains(want, pairs([]Match{was})) || now.Table != was.Table {
				t.Errorf("%s: %+v has become %+v", want, was, now)
			}
		}
		same(t, slices.Sorted(slices.Values(lists.Map(d.Unfinished(), func(m Match) int { return m.Table }))), []int{1, 2, 3, 4}[:len(d.Unfinished())])
	}
}

func TestAPlayedMatchIsNeverPairedAway(t *testing.T) {
	d := signUp(t, Settings{Format: Swiss}, 10).withRound(versus(1, 2), versus(3, 4), versus(5, 6), versus(7, 8), versus(9, 10))
	d.win(1)
	d.do(Event{Kind: Reported, Match: 2, Player: 3, Result: won(1, 0)}, nil)
	d.refuses("Match 1 has been played")(d.Swap(2, 5))
	d.refuses("Match 2 has been played or reported")(d.GiveBye(4))
	d.refuses("Match 1 has been played")(Event{Kind: Repaired, Round: 1, Void: []MatchID{1}}, nil)
	d.refuses("two matches")(Event{Kind: Repaired, Round: 1, Matches: []Match{versus(5, 7)}}, nil)
	d.refuses("already paired that way")(d.SetMatch(5, 6))
	d.refuses("two different")(d.Swap(5, 5))
	e, err := d.PairAgain(3)
	same(t, e.Void, []MatchID{4, 5})
	d.do(e, err)
	same(t, idsOf(d.Matches), []MatchID{1, 2, 3, 6, 7})
	d.refuses("called off")(Event{Kind: Decided, Match: 4, Result: won(1, 0)}, nil)
	d.refuses("has changed since")(e, nil)
}

func TestADraftWaitsAndKeepsWhatWasSetByHand(t *testing.T) {
	d := signUp(t, Settings{Format: Swiss, Approve: true, Missions: []string{"a", "b"}}, 6).begin()
	same(t, d.Waits(), ForApproval)
	d.do(d.SetMatch(d.Draft.Matches[0].Players.Red, d.Draft.Matches[1].Players.Red))
	set := lists.Filter(d.Draft.Matches, func(m Match) bool { return m.ByHand })[0]
	d.do(Event{Kind: Dropped, Player: lists.Filter(d.Active(), func(p Player) bool { return !set.Has(p) })[0]}, nil)
	file, _ := d.JSON("", make(Names, 6), nil)
	if len(d.Matches) > 0 || strings.Contains(string(file), `"red"`) {
		t.Errorf("a draft is not kept back: %s", file)
	}
	drafted := pairs(d.Draft.Matches)
	d.do(d.ApproveDraft())
	if d.wantRound(drafted); !strings.Contains(drafted, pairs([]Match{set})) || !strings.Contains(drafted, "bye") {
		t.Errorf("the round is %s, and %v was set", drafted, set.Players)
	}
	d.refuses("No round is waiting")(d.ApproveDraft())
	d.finishRound()
	same(t, d.Draft.Matches[0].Scenario.Mission, "b")
}

func TestEditing(t *testing.T) {
	d := signUp(t, Settings{Format: Swiss, Seed: 5, Maps: []string{"x"}}, 8).begin()
	d.finishRound()
	edit := func(change func(*Settings)) (Event, error) {
		to := d.Settings
		change(&to)
		return d.Edit(to)
	}
	for why, change := range map[string]func(*Settings){
		"format cannot change":   func(s *Settings) { s.Format = RoundRobin },
		"cannot end at round 1":  func(s *Settings) { s.Rounds = 1 },
		"leaves room for 6":      func(s *Settings) { s.Cap = 6 },
		"changes nothing":        func(s *Settings) { s.Venue = Either },
		"as much as a draw":      func(s *Settings) { s.Loss = OnePoint },
		"cut of at least 4":      func(s *Settings) { s.ThirdPlace = true },
		"from 10 to 1440":        func(s *Settings) { s.Minutes = 5 },
		"Only a league of teams": func(s *Settings) { s.Boards = 3 },
	} {
		d.refuses(why)(edit(change))
	}
	e, err := edit(func(s *Settings) { s.Win, s.Cut, s.Maps = 3*OnePoint, 2, []string{"y"} })
	same(t, e.Changes, []Change{{"win", "1", "3"}, {"cut", "none", "2"}, {"maps", "x", "y"}})
	d.do(e, err)
	same(t, d.Standings(nil)[0].Points, 3*OnePoint)
	d.finishRound()
	same(t, []string{d.Matches[7].Scenario.Map, d.Matches[8].Scenario.Map}, []string{"x", "y"})
	d.finishRound()
	d.refuses("bracket has been drawn")(edit(func(s *Settings) { s.Cut = 4 }))
	d.finishRound()
	d.refuses("is over")(d.Edit(d.Settings, PaceSetting))
	d.do(d.Edit(d.Settings, NameSetting))
	same(t, d.NextSeason(), Settings{Format: Swiss, Win: 3 * OnePoint, Draw: HalfPoint, Cut: 2, Maps: []string{"y"}})
	same(t, d.Seed, 5)
}

func TestTheWaitingListAndTheCloseOfSignUp(t *testing.T) {
	d := signUp(t, Settings{Format: Swiss, Cap: 2, Closes: noon}, 5)
	d.do(Event{Kind: Dropped, Player: 3}, nil)
	d.do(Event{Kind: Joined, Player: 3}, nil)
	same(t, d.WaitingList(), []Player{4, 5, 3})
	d.do(Event{Kind: Dropped, Player: 1}, nil)
	same(t, ranks(d.Standings(nil)), [][2]int{{1, 2}, {1, 4}})
	d.refuses("closed on 5 Jan 2026 12:00 UTC")(Event{Kind: Joined, Player: 6, Time: noon}, nil)
	d.do(Event{Kind: Joined, Player: 6, Time: noon, Override: true}, nil)
	to := d.Settings
	to.Cap = 4
	d.do(d.Edit(to))
	same(t, [][]Player{d.Active(), d.WaitingList()}, [][]Player{{2, 3, 4, 5}, {6}})
}

func TestAOneDayEventPairsThoseWhoCheckIn(t *testing.T) {
	d := signUp(t, Settings{Format: Swiss, Rounds: 3, CheckIn: true, Minutes: 90}, 4)
	d.do(Event{Kind: CheckedIn, Player: 2}, nil)
	d.refuses("who have checked in")(Event{Kind: Started}, nil)
	d.do(Event{Kind: CheckedIn, Player: 4}, nil)
	d.begin().wantRound("2-4")
	same(t, d.Absent(), []Player{1, 3})
	same(t, d.RoundTime(time.Hour), 90*time.Minute)
	d.do(Event{Kind: CheckedOut, Player: 4}, nil)
	d.do(Event{Kind: Reported, Time: noon, Match: 1, Player: 2, Result: won(1, 0)}, nil)
	d.do(Event{Kind: Confirmed, Time: noon.Add(10 * time.Minute), Match: 1, Result: won(1, 0)}, nil)
	same(t, d.Waits(), ForCheckIn)
	d.do(Event{Kind: CheckedIn, Player: 1}, nil)
	d.wantRound("1-2")
}

func TestAnOnlineLeagueTakesNoReports(t *testing.T) {
	d := signUp(t, Settings{Format: Swiss, Venue: Online}, 2).begin()
	d.refuses("played online")(Event{Kind: Reported, Match: 1, Player: 1, Result: won(1, 0)}, nil)
}

func TestClubmatesAreKeptApartInRound1(t *testing.T) {
	for seed := range uint64(20) {
		d := signUp(t, Settings{Format: Swiss, Seed: seed}, 8)
		for p, club := range []string{"Leeds", "leeds", "LEEDS", "Leeds", "York", "York"} {
			d.do(d.JoinClub(Player(p+1), club))
		}
		for _, m := range d.begin().Matches {
			if (m.Players.Red <= 4) == (m.Players.Blue <= 4) {
				t.Fatalf("round 1 is %s", pairs(d.Matches))
			}
		}
	}
}

func TestListsAreHiddenApprovedAndLocked(t *testing.T) {
	d := signUp(t, Settings{Format: Swiss, Lists: ListRules{Due: noon, Hidden: true, Approve: true, Lock: true}}, 2)
	same(t, []bool{d.ListsHidden(noon.Add(-time.Second)), d.ListsHidden(noon)}, []bool{true, false})
	fielded := Event{Kind: Fielded, Player: 1}
	d.do(fielded, nil)
	d.do(Event{Kind: ListApproved, Player: 1}, nil)
	d.do(fielded, nil)
	same(t, d.Unapproved(), []Player{1, 2})
	fielded.Time = noon
	d.refuses("locked")(fielded, nil)
	d.do(Event{Kind: ListRejected, Player: 1}, nil)
	d.do(fielded, nil)
	d.do(Event{Kind: ListApproved, Player: 1}, nil)
	same(t, d.begin().Waits(), ForLists)
	same(t, d.ListsHidden(noon.Add(-time.Hour)), false)
	d.do(Event{Kind: ListApproved, Player: 2}, nil)
	d.wantRound("1-2")
}

func TestEachTieBreak(t *testing.T) {
	// Players 1, 2 and 3 end on two wins. 1 beat 2, 2 beat 3 and 3 beat 1; 4 and 5 have one win, and 5 beat 4.
	const file = `round,player_a,player_b,result,score_a,score_b
1,1,2,1-0,1,0
2,2,3,1-0,5,4
3,3,1,1-0,2,0
4,1,4,1-0,3,0
4,2,5,1-0,1,0
4,3,6,1-0,1,0
5,5,4,1-0,1,0
6,4,6,1-0,9,0`
	for typed, want := range map[string]string{
		"buchholz":        "1=1:5 2=1:5 3=3:4 5=4:3 4=4:3 6=6:3",
		"Score":           "3=1:7 2=2:6 1=3:4 4=4:9 5=5:1 6=6:0",
		"diff":            "1=1:+2 3=1:+2 2=3:+1 4=4:+5 5=5:0 6=6:-10",
		"sos":             "2=1:0.611 1=2:0.556 3=3:0.444 5=4:0.500 4=5:0.389 6=6:0.500",
		"Head to head":    "1=1:1 2=1:1 3=1:1 5=4:1 4=5:0 6=6:0",
		"score diff; h2h": "",
		"diff, h2h":       "3=1:1 1=2:0 2=3:0 4=4:0 5=5:0 6=6:0",
		"wins; wins":      "",
		" ; ":             "",
	} {
		order, err := ParseTieBreaks(typed)
		if (err != nil) != (want == "") {
			t.Errorf("%q gives %v, %v", typed, order, err)
		}
		if err != nil {
			continue
		}
		l, err := imported(Settings{Format: Swiss, Win: OnePoint, TieBreaks: order}, Names{"1", "2", "3", "4", "5", "6"}, file)
		if err != nil {
			t.Fatal(err)
		}
		got := lists.Map(l.Standings(nil), func(s Standing) string { return fmt.Sprint(s.Player, "=", s.Rank, ":", s.Figure(order[len(order)-1])) })
		same(t, slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(strings.Fields(want))))
	}
}

func TestPointsForALossAndPenalties(t *testing.T) {
	d := signUp(t, Settings{Format: Swiss, Rounds: 1, Win: 3 * OnePoint, Draw: 2 * OnePoint, Loss: OnePoint}, 4).withRound(versus(1, 2), versus(3, 4))
	d.win(1)
	d.do(Event{Kind: Decided, Match: 2, Result: ForfeitBy(game.Blue)}, nil)
	penalty, err := ParseAdjustment("−2½")
	d.do(Event{Kind: Adjusted, Player: 1, Points: penalty}, err)
	same(t, lists.Map(d.Standings(nil), func(s Standing) string { return fmt.Sprint(s.Player, s.Points, s.Buchholz) }), []string{"3 3 0", "2 1 3", "1 0.5 1", "4 0 3"})
	for _, typed := range []string{"0", "", "--1", "-101", "0.2", "x"} {
		if got, err := ParseAdjustment(typed); err == nil {
			t.Errorf("%q gives %v", typed, got)
		}
	}
}
