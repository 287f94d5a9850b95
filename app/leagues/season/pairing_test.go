package season

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"umpire/engine/game"
)

func must(t testing.TB, l *League, events ...Event) {
	t.Helper()
	for _, e := range events {
		if err := l.Apply(e); err != nil {
			t.Fatalf("%+v: %v", e, err)
		}
	}
}

func started(t testing.TB, s Settings, players int) *League {
	t.Helper()
	if s.Win == 0 {
		s.Win, s.Draw = OnePoint, HalfPoint
	}
	l := &League{Settings: s, Stage: SigningUp}
	for range players {
		must(t, l, Event{Kind: Joined, Player: l.NextPlayer()})
	}
	must(t, l, Event{Kind: Started})
	return l
}

// playRound pairs a round and gives it random results.
func playRound(t testing.TB, l *League, random *rand.Rand) bool {
	t.Helper()
	matches, more := l.NextRound()
	if more {
		must(t, l, Event{Kind: Paired, Round: l.Round + 1, Matches: matches})
	}
	for _, m := range l.Unfinished() {
		winner := []game.Winner{game.RedWins, game.BlueWins, game.Draw}[random.IntN(3)]
		must(t, l, Event{Kind: Decided, Match: m.ID, Result: Result{Basis: Refereed, Winner: winner}})
	}
	return more
}

// flaws measures a round from the matches alone: repeats, squared gaps, squared leans.
func flaws(l *League, present []Player) func(round [][2]Player) []int {
	points, lean, met := map[Player]int{}, map[Player]int{}, map[[2]Player]int{}
	for _, s := range l.Standings(nil) {
		points[s.Player] = int(s.Points)
	}
	points[Nobody] = 1 << 20
	for _, p := range present {
		points[Nobody] = min(points[Nobody], points[p]-int(HalfPoint))
	}
	for _, m := range l.Matches {
		red, blue := m.Players.Red, m.Players.Blue
		met[[2]Player{red, blue}]++
		met[[2]Player{blue, red}]++
		if blue != Nobody {
			lean[red]++
			lean[blue]--
		}
	}
	square := func(n int) int { return n * n }
	return func(round [][2]Player) []int {
		total := make([]int, 3)
		for _, pair := range round {
			red, blue := pair[0], pair[1]
			total[0] += met[pair]
			total[1] += square(points[red] - points[blue])
			if blue == Nobody {
				total[2] += square(lean[red])
			} else {
				total[2] += square(lean[red]+1) + square(lean[blue]-1)
			}
		}
		return total
	}
}

// leastFlaws tries every way to pair and seat the players.
func leastFlaws(players []Player, measure func([][2]Player) []int) []int {
	if len(players) == 0 {
		return make([]int, 3)
	}
	var least []int
	for i := 1; i < len(players); i++ {
		a, b := players[0], players[i]
		total := measure([][2]Player{{a, b}})
		if swapped := measure([][2]Player{{b, a}}); b != Nobody && slices.Compare(swapped, total) < 0 {
			total = swapped
		}
		for k, n := range leastFlaws(slices.Concat(players[1:i], players[i+1:]), measure) {
			total[k] += n
		}
		if least == nil || slices.Compare(total, least) < 0 {
			least = total
		}
	}
	return least
}

func checkAgainstBruteForce(t *testing.T, l *League) {
	t.Helper()
	matches, more := l.NextRound()
	if !more {
		return
	}
	present := slices.DeleteFunc(l.Active(), func(p Player) bool { return slices.Contains(l.Entrant(p).Away, l.Round+1) })
	measure := flaws(l, present)
	if len(present)%2 == 1 {
		present = append(present, Nobody)
	}
	var round [][2]Player
	var seated []Player
	for _, m := range matches {
		round = append(round, [2]Player{m.Players.Red, m.Players.Blue})
		seated = append(seated, m.Players.Red, m.Players.Blue)
	}
	if !slices.Equal(slices.Sorted(slices.Values(seated)), slices.Sorted(slices.Values(present))) {
		t.Fatalf("round %d seats %v, want each of %v once", l.Round+1, seated, present)
	}
	if got, want := measure(round), leastFlaws(present, measure); !slices.Equal(got, want) {
		t.Fatalf("round %d is %v with flaws %v; the best has %v", l.Round+1, round, got, want)
	}
}

func TestSwissIsAsGoodAsBruteForce(t *testing.T) {
	for seed := range uint64(180) {
		random := rand.New(rand.NewPCG(seed, 0))
		settings := Settings{Format: Swiss, Rounds: 9, Seed: seed}
		if seed%2 == 0 {
			settings.Win, settings.Draw = 3*OnePoint, OnePoint
		}
		l := started(t, settings, 2+int(seed%9))
		for more := true; more; more = playRound(t, l, random) {
			switch active := l.Active(); random.IntN(8) {
			case 0:
				must(t, l, Event{Kind: Dropped, Player: active[random.IntN(len(active))]})
			case 1:
				if len(active) < 10 {
					must(t, l, Event{Kind: Joined, Player: l.NextPlayer()})
				}
			case 2:
				if l.Round < l.Rounds {
					must(t, l, Event{Kind: WentAway, Player: active[0], Round: l.Round + 1})
				}
			}
			checkAgainstBruteForce(t, l)
		}
	}
}

func TestOddFieldsWithADropHaveNoRepeats(t *testing.T) {
	for _, players := range []int{5, 7, 9} {
		for seed := range uint64(40) {
			random := rand.New(rand.NewPCG(seed, 1))
			l := started(t, Settings{Format: Swiss, Seed: seed}, players)
			playRound(t, l, random)
			leaver := Player(1 + random.IntN(players))
			must(t, l, Event{Kind: Dropped, Player: leaver})
			for more := true; more; more = playRound(t, l, random) {
				checkAgainstBruteForce(t, l)
			}
			for _, m := range l.Matches {
				if l.history().meetings(m.Players.Red, m.Players.Blue) > 1 || m.Round > 1 && m.Has(leaver) {
					t.Fatalf("%d players, seed %d: %+v is a repeat or has the leaver", players, seed, m)
				}
			}
			if want := roundsToFindAWinner(players); l.Round != want {
				t.Fatalf("%d players had %d rounds, want %d", players, l.Round, want)
			}
		}
	}
}

func TestRoundRobinTakesTheFewestRoundsWithEvenSides(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for players := 2; players <= MaxRoundRobinPlayers; players++ {
		l := started(t, Settings{Format: RoundRobin}, players)
		for more := true; more; {
			more = playRound(t, l, random)
		}
		h := l.history()
		if !h.allMet(l.Active()) || len(l.Matches) != players*(players-1)/2 || l.Round != players-1+players%2 {
			t.Errorf("%d players: %d matches in %d rounds", players, len(l.Matches), l.Round)
		}
		if slices.Max(h.lean) > 1 || slices.Min(h.lean) < -1 {
			t.Errorf("%d players lean %v", players, h.lean)
		}
	}
}

func TestRoundRobinCatchesUpAfterChanges(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 2))
		l := started(t, Settings{Format: RoundRobin}, 4+random.IntN(8))
		playRound(t, l, random)
		must(t, l, Event{Kind: Dropped, Player: 2}, Event{Kind: Joined, Player: l.NextPlayer()}, Event{Kind: WentAway, Player: 1, Round: 3})
		for more := true; more; {
			more = playRound(t, l, random)
		}
		if h := l.history(); !h.allMet(l.Active()) || len(h.met) != len(l.Matches) {
			t.Fatalf("seed %d: not everyone met exactly once: %v", seed, h.met)
		}
	}
}

func TestTheWidestWeightsStillAvoidRematches(t *testing.T) {
	l := started(t, Settings{Format: Swiss, Rounds: MaxRounds, Win: mostPoints * OnePoint, Draw: HalfPoint}, 128)
	l.Round = MaxRounds - 8
	for range l.Round {
		l.Matches = append(l.Matches, history{}.seat(1, Nobody))
	}
	before := len(l.history().met) - len(l.Matches)
	for random := rand.New(rand.NewPCG(3, 3)); l.Round < MaxRounds; {
		playRound(t, l, random)
	}
	if after := len(l.history().met) - len(l.Matches); after != before {
		t.Errorf("%d rematches", before-after)
	}
}

func BenchmarkSwiss(b *testing.B) {
	for _, c := range []struct{ players, round int }{{256, 1}, {256, 4}, {256, 8}, {MaxPlayers, 9}} {
		b.Run(fmt.Sprintf("%d players, round %d", c.players, c.round), func(b *testing.B) {
			l := started(b, Settings{Format: Swiss}, c.players)
			for random := rand.New(rand.NewPCG(1, 1)); l.Round+1 < c.round; {
				playRound(b, l, random)
			}
			for b.Loop() {
				l.NextRound()
			}
		})
	}
}
