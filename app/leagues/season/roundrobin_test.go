package season

import (
	"math/rand/v2"
	"testing"

	"umpire/engine/game"
)

// partPlayed is a round robin whose first rounds were imported from another timetable, in any order.
func partPlayed(t testing.TB, players, rounds int, random *rand.Rand) *League {
	t.Helper()
	elsewhere := started(t, Settings{Format: RoundRobin}, players)
	for more := true; more; {
		more = playRound(t, elsewhere, random)
	}
	renumber, order := random.Perm(players), random.Perm(elsewhere.Round)
	var past []Match
	for _, m := range elsewhere.Matches {
		m.Players = game.PerSide[Player]{Red: Player(renumber[m.Players.Red-1] + 1), Blue: Player(renumber[m.Players.Blue-1] + 1)}
		if m.Round = order[m.Round-1] + 1; m.Round <= rounds {
			past = append(past, m)
		}
	}
	l := &League{Settings: elsewhere.Settings, Stage: SigningUp, Entrants: make([]Entrant, players)}
	must(t, l, Event{Kind: Imported, Matches: past}, Event{Kind: Started})
	return l
}

func finish(t testing.TB, l *League, random *rand.Rand) {
	t.Helper()
	for more := true; more; {
		more = playRound(t, l, random)
	}
	if h := l.history(); !h.allMet(l.Active()) || len(h.met) != len(l.Matches) {
		t.Fatalf("not everyone met exactly once: %v", h.met)
	}
}

func TestAnImportedRoundRobinEndsInTheFewestRounds(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, players := range []int{4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 21, MaxRoundRobinPlayers} {
		fewest := players - 1 + players%2
		for imported := 1; imported < fewest; imported += 1 + players/16*3 {
			l := partPlayed(t, players, imported, random)
			if finish(t, l, random); l.Round != fewest {
				t.Errorf("%d players with %d rounds imported took %d rounds, want %d", players, imported, l.Round, fewest)
			}
		}
	}
}

func TestARoundRobinThatCannotEndOnTimeTakesOneMoreRound(t *testing.T) {
	// Each of A, B and C has met each of D, E and F, which leaves two triangles.
	r := read(t, "round,player_a,player_b,result\n1,A,D,1-0\n1,B,E,1-0\n1,C,F,1-0\n2,A,E,1-0\n2,B,F,1-0\n2,C,D,1-0\n3,A,F,1-0\n3,B,D,1-0\n3,C,E,1-0")
	l := &League{Settings: Settings{Format: RoundRobin, Win: OnePoint, Draw: HalfPoint}, Stage: SigningUp, Entrants: make([]Entrant, len(r.Names))}
	must(t, l, Event{Kind: Imported, Matches: r.Matches}, Event{Kind: Started})
	if finish(t, l, rand.New(rand.NewPCG(1, 1))); l.Round != 6 {
		t.Errorf("it took %d rounds, want 6", l.Round)
	}
}

func TestAPlannedAbsenceBecomesTheRest(t *testing.T) {
	for round := 1; round <= 7; round++ {
		l := started(t, Settings{Format: RoundRobin}, 7)
		must(t, l, Event{Kind: WentAway, Player: 3, Round: round})
		if finish(t, l, rand.New(rand.NewPCG(1, 1))); l.Round != 7 {
			t.Errorf("an absence in round %d made it %d rounds, want 7", round, l.Round)
		}
	}
}
