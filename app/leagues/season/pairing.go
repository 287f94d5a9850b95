package season

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"umpire/app/leagues/season/blossom"
	"umpire/engine/game"
)

func roundsToFindAWinner(players int) int { return bits.Len(uint(players - 1)) }

// PlannedRounds is how many rounds the league has, or would have if it started now. It is 0 where no number is fixed.
func (l *League) PlannedRounds() int {
	if l.Format != Swiss || l.Rounds != 0 {
		return l.Rounds
	}
	return max(roundsToFindAWinner(max(len(l.Active()), 2)), min(l.Round+1, MaxRounds))
}

func (l *League) lastRound() int { return cmp.Or(l.Rounds, MaxRounds) }

// InLastRound reports whether no round can follow the one being played, whoever joins.
func (l *League) InLastRound() bool { return l.Stage == Running && l.Round >= l.lastRound() }

// NextRound pairs the round after this one, the leaders' match first. It reports
// false when the league has run its course. A round is empty if too many are away.
func (l *League) NextRound() (matches []Match, more bool) {
	active, round, past := l.Active(), l.Round+1, l.history()
	if len(active) < 2 || round > l.lastRound() || l.Format == RoundRobin && past.allMet(active) {
		return nil, false
	}
	present := slices.DeleteFunc(active, func(p Player) bool { return slices.Contains(l.Entrant(p).Away, round) })
	if l.Format == RoundRobin {
		matches = l.pairRoundRobin(present, past)
	} else {
		matches = l.pairSwiss(present, past)
	}
	best := func(m Match) Points {
		if m.Result.Basis == Bye {
			return -1
		}
		return past.points[m.Players.Red] + past.points[m.Players.Blue]
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(best(b), best(a)) })
	for i := range matches {
		matches[i].Round = round
	}
	return matches, true
}

// history is what pairing needs of the past, by Player. Meeting Nobody is a bye.
type history struct {
	points []Points
	// lean is games as red less games as blue.
	lean     []int
	lastSide []game.Side
	met      map[[2]Player]int
}

func (l *League) history() history {
	n := l.NextPlayer()
	h := history{make([]Points, n), make([]int, n), make([]game.Side, n), map[[2]Player]int{}}
	for _, s := range l.tally() {
		h.points[s.Player] = s.Points
	}
	for _, m := range l.Matches {
		red, blue := m.Players.Red, m.Players.Blue
		h.met[[2]Player{min(red, blue), max(red, blue)}]++
		if blue != Nobody {
			h.lean[red]++
			h.lean[blue]--
			h.lastSide[red], h.lastSide[blue] = game.Red, game.Blue
		}
	}
	return h
}

func (h history) meetings(a, b Player) int { return h.met[[2]Player{min(a, b), max(a, b)}] }

func (h history) allMet(players []Player) bool {
	for i, a := range players {
		if slices.ContainsFunc(players[:i], func(b Player) bool { return h.meetings(a, b) == 0 }) {
			return false
		}
	}
	return true
}

// pairUp gives the pairs of the heaviest matching, each in the order of players.
func pairUp(players []Player, weight func(a, b Player) int64) (pairs [][2]Player) {
	for a, b := range blossom.Match(len(players), func(a, b int) int64 { return weight(players[a], players[b]) }) {
		if a < b {
			pairs = append(pairs, [2]Player{players[a], players[b]})
		}
	}
	return pairs
}

// pairSwiss minimises, in this order: rematches and second byes; the squared
// gaps in points; and the players' squared leans to one side afterwards.
func (l *League) pairSwiss(players []Player, h history) []Match {
	if len(players) == 0 {
		return nil
	}
	rand.New(rand.NewPCG(l.Seed, uint64(l.Round))).Shuffle(len(players), func(i, j int) {
		players[i], players[j] = players[j], players[i]
	})
	// The bye is an opponent just below the lowest score.
	h.points[Nobody] = h.points[slices.MinFunc(players, func(a, b Player) int { return cmp.Compare(h.points[a], h.points[b]) })] - HalfPoint
	if len(players)%2 == 1 {
		players = append(players, Nobody)
	}

	// Each unit outweighs all that the lesser aims can add up to over the round.
	pairs := int64(len(players) / 2)
	widestLean := 2 * int64(l.Round)
	widestGap := int64((slices.Max(h.points) - h.points[Nobody]) / HalfPoint)
	gapUnit := pairs*widestLean + 1
	repeatUnit := (pairs*widestGap*widestGap + 1) * gapUnit

	var matches []Match
	for _, pair := range pairUp(players, func(a, b Player) int64 {
		gap := int64((h.points[a] - h.points[b]) / HalfPoint)
		// Every weight is positive, so the heaviest matching leaves nobody out.
		weight := int64(l.Round+2-h.meetings(a, b))*repeatUnit - gap*gap*gapUnit
		if b != Nobody {
			weight += int64(max(h.lean[a]-h.lean[b], h.lean[b]-h.lean[a]))
		}
		return weight
	}) {
		matches = append(matches, h.seat(pair[0], pair[1]))
	}
	return matches
}

// seat gives red to whoever has had it less, or else did not have it last.
func (h history) seat(a, b Player) Match {
	if b == Nobody {
		return Match{Players: game.PerSide[Player]{Red: a}, Result: Result{Basis: Bye, Winner: game.RedWins}}
	}
	if h.lean[a] > h.lean[b] || h.lean[a] == h.lean[b] && (h.lastSide[a] == game.Red || h.lastSide[b] == game.Blue) {
		a, b = b, a
	}
	return Match{Players: game.PerSide[Player]{Red: a, Blue: b}}
}
