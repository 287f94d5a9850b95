package season

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"umpire/engine/game"
)

var seasonsEach = flag.Int("seasons", 10, "how many seasons of each format TestWholeSeasons plays")

var wholeLeague = cmp.Options{cmp.AllowUnexported(League{}, Draft{}), cmpopts.EquateEmpty()}

// club plays a season at random, and keeps its own book of what has happened.
type club struct {
	*League
	t       *testing.T
	random  *rand.Rand
	created Settings
	now     time.Time
	// book holds every game that was played, with its players and its latest result.
	book map[MatchID]Match
	// taken counts the events that were accepted.
	taken map[EventKind]int
}

func TestWholeSeasons(t *testing.T) {
	seasons := *seasonsEach
	if testing.Short() {
		seasons = 1
	}
	for name, c := range map[string]struct {
		Settings
		sees []EventKind
	}{
		"swiss":           {Settings{Format: Swiss}, []EventKind{Repaired, Drafted, Admitted, Edited, Adjusted, Confirmed}},
		"round robin":     {Settings{Format: RoundRobin}, []EventKind{Repaired}},
		"ladder":          {Settings{Format: Ladder}, []EventKind{Challenged}},
		"cut":             {Settings{Format: Swiss, Cut: 4, ThirdPlace: true}, []EventKind{Seeded, Repaired}},
		"round robin cut": {Settings{Format: RoundRobin, Cut: 3}, []EventKind{Seeded}},
		"knockout":        {Settings{Format: Knockout}, []EventKind{Seeded, Repaired}},
		"third place":     {Settings{Format: Knockout, ThirdPlace: true}, []EventKind{Seeded, Repaired}},
		"teams":           {Settings{Format: Teams}, []EventKind{JoinedTeam, Repaired}},
		"boards":          {Settings{Format: Teams, Boards: 2, Rounds: 4}, []EventKind{JoinedTeam, Repaired}},
		"campaign":        {Settings{Format: Campaign, Missions: []string{"a", "b"}, Maps: []string{"x", "y", "z"}}, []EventKind{Attacked, Repaired}},
	} {
		t.Run(name, func(t *testing.T) {
			taken := map[EventKind]int{}
			for seed := range uint64(seasons) {
				t.Run(fmt.Sprint(seed), func(t *testing.T) { newClub(t, c.Settings, seed, taken).playSeason() })
			}
			for _, kind := range c.sees {
				if taken[kind] == 0 && !testing.Short() {
					t.Errorf("no season had an event %q", kind)
				}
			}
		})
	}
}

func newClub(t *testing.T, s Settings, seed uint64, taken map[EventKind]int) *club {
	c := &club{t: t, random: rand.New(rand.NewPCG(seed, 19)), now: noon, book: map[MatchID]Match{}, taken: taken}
	s.Seed, s.Win, s.Draw = seed, 3*OnePoint, OnePoint
	s.Loss, s.TieBreaks = Points(c.random.IntN(2))*HalfPoint, c.someTieBreaks()
	if s.Format != Ladder {
		s.Approve, s.CheckIn, s.Lists.Approve = c.oneIn(3), c.oneIn(4), c.oneIn(6)
	}
	if c.oneIn(2) {
		s.Venue = Tables
	}
	if c.oneIn(3) {
		s.Cap = 4 + c.random.IntN(5)
	}
	c.created, c.League = s, &League{Settings: s, Stage: SigningUp}
	return c
}

func (c *club) oneIn(n int) bool { return c.random.IntN(n) == 0 }

func (c *club) someTieBreaks() []TieBreak {
	all := AllTieBreaks()
	c.random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all[:1+c.random.IntN(3)]
}

func (c *club) somePlayer() Player { return Player(1 + c.random.IntN(len(c.Entrants))) }

func (c *club) someResult() Result {
	if c.oneIn(12) {
		return Result{Basis: Forfeit, Winner: []game.Winner{"", game.RedWins, game.BlueWins}[c.random.IntN(3)]}
	}
	r := Result{Basis: RealTable, Winner: game.Draw, Score: game.Score{Red: c.random.IntN(4), Blue: c.random.IntN(4)}}
	if r.Score.Red > r.Score.Blue {
		r.Winner = game.RedWins
	} else if r.Score.Red < r.Score.Blue {
		r.Winner = game.BlueWins
	}
	return r
}

func (c *club) oneOf(matches []Match) Match {
	if len(matches) == 0 {
		return Match{}
	}
	return matches[c.random.IntN(len(matches))]
}

func (c *club) playSeason() {
	for range 2 + c.random.IntN(c.mostAtStart()) {
		c.enrol()
	}
	for tries := 0; c.Stage == SigningUp; tries++ {
		if c.try(Event{Kind: Started}, nil); tries > 100 {
			c.t.Fatal("the league cannot be started")
		}
		c.enrol()
		c.try(Event{Kind: CheckedIn, Player: c.somePlayer()}, nil)
		c.try(c.JoinTeam(c.somePlayer(), fmt.Sprint("Team ", c.random.IntN(4))))
	}
	for steps := 0; c.Stage == Running; steps++ {
		switch {
		case c.Format == Ladder && steps == 60:
			c.try(Event{Kind: Ended}, nil)
		case steps > 3000:
			c.t.Fatal("the season does not end")
		case steps < 150 && !c.oneIn(4):
			c.upset()
		default:
			c.progress()
		}
		if c.oneIn(70) {
			c.restart()
			c.checkExport()
		}
	}
	for range 3 {
		c.try(Event{Kind: Decided, Match: c.oneOf(c.Matches).ID, Result: c.someResult()}, nil)
	}
	c.restart()
	c.checkExport()
}

func (c *club) mostAtStart() int {
	if c.Format == RoundRobin {
		return 4
	}
	return 11
}

func (c *club) enrol() {
	p := c.NextPlayer()
	if !c.try(Event{Kind: Joined, Player: p}, nil) {
		return
	}
	if c.CheckIn && !c.oneIn(6) {
		c.try(Event{Kind: CheckedIn, Player: p}, nil)
	}
	if c.Format == Teams && !c.oneIn(6) {
		c.try(c.JoinTeam(p, fmt.Sprint("Team ", c.random.IntN(3+int(c.Seed%6)))))
	}
}

// progress does something that the league is waiting for, and fails if there is nothing.
func (c *club) progress() {
	open, disputed := c.Unfinished(), c.Select(func(m Match) bool { return m.Disputed })
	switch m := c.oneOf(slices.Concat(open, disputed)); {
	case c.Format == Ladder && m.ID == 0:
		c.try(Event{Kind: Challenged, Matches: []Match{versus(c.somePlayer(), c.somePlayer())}}, nil)
	case m.Report.By != Nobody:
		c.do(Event{Kind: Confirmed, Match: m.ID, Player: m.Opponent(m.Report.By), Result: m.Report.Result}, nil)
	case m.ID != 0:
		c.do(Event{Kind: Decided, Match: m.ID, Result: c.someResult()}, nil)
	case c.Waits() == ForApproval:
		c.do(c.ApproveDraft())
	case c.Waits() == ForLists:
		c.do(Event{Kind: ListApproved, Player: c.Unapproved()[0]}, nil)
	case c.Waits() == ForCheckIn:
		c.do(Event{Kind: CheckedIn, Player: c.Absent()[0]}, nil)
	default:
		c.t.Fatalf("the league is stuck in round %d", c.Round)
	}
}

// upset tries one of the things that go wrong in a season. Many are rightly refused.
func (c *club) upset() {
	p, q, open, past := c.somePlayer(), c.somePlayer(), c.oneOf(c.Unfinished()), c.oneOf(c.Matches)
	recent := c.oneOf(c.Select(func(m Match) bool { return m.Round >= c.Round-1 }))
	upsets := []func(){
		c.enrol, c.editAtRandom,
		func() { c.dropOut(p) },
		func() { c.try(Event{Kind: Joined, Player: p}, nil) },
		func() { c.try(Event{Kind: WentAway, Player: p, Round: c.Round + 1}, nil) },
		func() {
			c.try(Event{Kind: []EventKind{CheckedIn, CheckedOut, Fielded}[c.random.IntN(3)], Player: p}, nil)
		},
		func() { c.try(Event{Kind: Reported, Match: open.ID, Player: open.Players.Red, Result: won(2, 1)}, nil) },
		func() { c.try(Event{Kind: Disputed, Match: past.ID, Player: past.Players.Blue}, nil) },
		func() { c.try(Event{Kind: Withdrew, Match: recent.ID, Player: recent.Players.Blue}, nil) },
		func() { c.try(Event{Kind: Decided, Match: past.ID, Result: c.someResult()}, nil) },
		func() { c.try(Event{Kind: Decided, Match: recent.ID, Result: c.someResult()}, nil) },
		func() { c.try(Event{Kind: Adjusted, Player: p, Points: Points(c.random.IntN(9)-4) * HalfPoint}, nil) },
		func() { c.byHand(c.PairAgain()) },
		func() { c.byHand(c.Swap(p, q)) },
		func() { c.byHand(c.SetMatch(p, q)) },
		func() { c.byHand(c.GiveBye(p)) },
		func() { c.upsetOfFormat(p) },
	}
	upsets[c.random.IntN(len(upsets))]()
}

func (c *club) upsetOfFormat(p Player) {
	switch targets := c.Targets(p); {
	case c.Format == Teams:
		e, err := c.JoinTeam(p, fmt.Sprint("Team ", c.random.IntN(5)))
		e.Override = true
		c.try(e, err)
	case c.Format == Campaign && c.oneIn(4):
		c.enter(c.Lapsed()...)
	case len(targets) > 0:
		c.try(Event{Kind: Attacked, Player: p, Territory: targets[c.random.IntN(len(targets))].ID}, nil)
	}
}

// byHand checks that a pairing which is offered can also be entered.
func (c *club) byHand(e Event, err error) {
	if err == nil {
		c.do(e, nil)
	}
}

func (c *club) editAtRandom() {
	to := c.Settings
	switch c.random.IntN(6) {
	case 0:
		to.Approve = !to.Approve
	case 1:
		to.Rounds = c.random.IntN(7)
	case 2:
		to.Win, to.TieBreaks = Points(2+c.random.IntN(3))*OnePoint, c.someTieBreaks()
	case 3:
		to.Cap = c.random.IntN(14)
	case 4:
		to.ThirdPlace = !to.ThirdPlace
	default:
		to.Venue = []Venue{Either, Tables}[c.random.IntN(2)]
	}
	c.byHand(c.Edit(to))
}

// dropOut forfeits what is neither played nor reported, as a use-case does.
func (c *club) dropOut(p Player) {
	if c.Entrant(p).Dropped || c.oneIn(2) {
		return
	}
	events := []Event{{Kind: Dropped, Player: p}}
	for _, m := range c.Select(func(m Match) bool { return m.Has(p) && m.Open() && !m.Claimed() }) {
		events = append(events, Event{Kind: Decided, Match: m.ID, Result: ForfeitBy(m.Side(p))})
	}
	c.enter(events...)
}

func (c *club) do(e Event, err error) {
	c.t.Helper()
	if !c.try(e, err) {
		c.t.Fatalf("%+v was refused: %v, %v", e, err, c.clone().Apply(e))
	}
}

// try enters an event, unless it is refused.
func (c *club) try(e Event, err error) bool {
	c.t.Helper()
	before, trial := c.clone(), c.clone()
	if err == nil {
		err = trial.Apply(e)
	}
	if err != nil {
		if _, is := errors.AsType[*game.Refusal](err); !is || !reflect.DeepEqual(before, trial) {
			c.t.Fatalf("%+v gave %v, and changed %s", e, err, cmp.Diff(before, trial, wholeLeague))
		}
		return false
	}
	c.enter(e)
	gone := idsOf(before.Select(func(m Match) bool {
		now, _ := c.Match(m.ID)
		return now.Void && !m.IsBye()
	}))
	// A player's own deed asks nobody, so it must call no game off. One who drops out has forfeited theirs.
	if len(gone) > 0 && !slices.Contains([]EventKind{Repaired, Seeded, Decided, Adjusted, Edited}, e.Kind) {
		c.t.Fatalf("%+v called off matches %v", e, gone)
	}
	return true
}

// enter applies events and all that follows from them, with every check after each.
func (c *club) enter(events ...Event) {
	c.t.Helper()
	for _, e := range events {
		c.apply(e)
	}
	for followed := 0; ; followed++ {
		e, due := c.Next()
		if !due {
			break
		}
		if c.apply(e); followed > 3*MaxRounds {
			c.t.Fatalf("events follow without end, such as %+v", e)
		}
	}
	c.checkBracket()
}

func (c *club) apply(e Event) {
	c.t.Helper()
	c.now = c.now.Add(time.Minute)
	e.Time = c.now
	before := slices.Clone(c.Matches)
	if err := c.Apply(e); err != nil {
		c.t.Fatalf("%+v: %v", e, err)
	}
	c.taken[e.Kind]++
	if m, _ := c.Match(e.Match); e.Kind == Decided || e.Kind == Confirmed {
		if m.Result = e.Result; m.Result.Rated() {
			c.book[m.ID] = m
		} else {
			delete(c.book, m.ID)
		}
	}
	c.checkRounds()
	c.checkNothingLost(before)
	c.checkTable()
}

func throughJSON[T any](t *testing.T, value T) (again T) {
	t.Helper()
	stored, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(stored, &again)
	}
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func (c *club) restart() {
	again, err := Replay(throughJSON(c.t, c.created), throughJSON(c.t, c.Log))
	if err != nil {
		c.t.Fatal(err)
	}
	// The log is all that the two share, and is slow to compare.
	was, is := *c.League, *again
	was.Log, is.Log = nil, nil
	if diff := cmp.Diff(was, is, wholeLeague); diff != "" {
		c.t.Fatalf("a restart changed the league: %s", diff)
	}
	c.League = again
}
