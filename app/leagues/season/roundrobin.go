package season

import (
	"math/rand/v2"
	"slices"
)

// searchSteps bounds the search for a timetable of one length.
const searchSteps = 20_000

// pairRoundRobin takes the next round of the shortest timetable that it can find. Whoever
// that leaves free meets anyone they have yet to. Someone left over rests, and scores nothing.
func (l *League) pairRoundRobin(players []Player, h history) []Match {
	plan := l.shortestTimetable(h)
	var matches []Match
	for _, pair := range pairUp(players, func(a, b Player) int64 {
		switch {
		case h.meetings(a, b) > 0:
			return 0
		case plan[a][0] == b:
			return MaxRoundRobinPlayers
		default:
			return 1
		}
	}) {
		// Seating by the parity of the two places gives everyone each side equally often.
		red, blue := pair[0], pair[1]
		if (slices.Index(l.starters, red)+slices.Index(l.starters, blue))%2 == 0 {
			red, blue = blue, red
		}
		matches = append(matches, versus(red, blue))
	}
	return matches
}

// timetable holds, by Player, the opponent in each round to come: Nobody if they are free, or absent.
type timetable [][]Player

const absent Player = -1

// shortestTimetable starts from the circle method, which imports, drops, absences
// and late entries can spoil, and searches for places for the pairs that it misses.
func (l *League) shortestTimetable(h history) timetable {
	active := l.ready()
	var unmet [][2]Player
	for i, b := range active {
		for _, a := range active[:i] {
			if h.meetings(a, b) == 0 {
				unmet = append(unmet, [2]Player{a, b})
			}
		}
	}
	random := rand.New(rand.NewPCG(l.Seed, uint64(l.Round)))
	perRound := len(active) / 2
	for rounds := (len(unmet) + perRound - 1) / perRound; ; rounds++ {
		if t, missed := l.circleTimetable(unmet, rounds); t.fit(missed, random) {
			return t
		}
	}
}

func (l *League) circleTimetable(pairs [][2]Player, rounds int) (t timetable, missed [][2]Player) {
	t = make(timetable, l.NextPlayer())
	for _, p := range l.ready() {
		t[p] = make([]Player, rounds)
		for round := range rounds {
			if slices.Contains(l.Entrant(p).Away, l.Round+1+round) {
				t[p][round] = absent
			}
		}
	}
	for _, pair := range pairs {
		a, b := pair[0], pair[1]
		if round, listed := l.circleRound(a, b); listed && round < rounds && t[a][round] == Nobody && t[b][round] == Nobody {
			t.book(a, b, round)
		} else {
			missed = append(missed, pair)
		}
	}
	return t, missed
}

// circleRound gives how many rounds pass before the circle has a meet the later entrant b.
func (l *League) circleRound(a, b Player) (round int, listed bool) {
	i, j := slices.Index(l.starters, a), slices.Index(l.starters, b)
	// The circle has an odd number of places. With an even entry, the last starter is its hub.
	places := (len(l.starters) - 1) | 1
	if j == places {
		j = i
	}
	return (i + j + places - l.Round%places) % places, i >= 0 && j >= 0
}

func (t timetable) book(a, b Player, round int) { t[a][round], t[b][round] = b, a }

// fit books every pair, moving others to make room, or gives up. It is edge colouring by Kempe chains.
func (t timetable) fit(waiting [][2]Player, random *rand.Rand) bool {
	for step := 0; len(waiting) > 0 && step < searchSteps; step++ {
		last, first := len(waiting)-1, random.IntN(2)
		a, b := waiting[last][first], waiting[last][1-first]
		forA, forB := t.rounds(a, isFree), t.rounds(b, isFree)
		if len(forA) == 0 || len(forB) == 0 {
			return false
		}
		round := forA[random.IntN(len(forA))]
		if t[b][round] == Nobody || t.swapChain(b, round, forB[random.IntN(len(forB))]) && t[a][round] == Nobody {
			t.book(a, b, round)
			waiting = waiting[:last]
			continue
		}
		// Take a round by force, and look for another for the pairs that had it.
		shared := slices.DeleteFunc(t.rounds(a, isPresent), func(round int) bool { return t[b][round] == absent })
		if len(shared) == 0 {
			return false
		}
		if free := slices.DeleteFunc(t.rounds(a, isFree), func(round int) bool { return t[b][round] == absent }); len(free) > 0 && random.IntN(mostlyGently) > 0 {
			shared = free
		}
		round, waiting = shared[random.IntN(len(shared))], waiting[:last]
		for _, p := range []Player{a, b} {
			if ousted := t[p][round]; ousted != Nobody {
				t[ousted][round], waiting = Nobody, append(waiting, [2]Player{p, ousted})
			}
		}
		t.book(a, b, round)
	}
	return len(waiting) == 0
}

// mostlyGently is how rarely the search ousts two pairs where one would do, to get out of a rut.
const mostlyGently = 50

func isFree(opponent Player) bool    { return opponent == Nobody }
func isPresent(opponent Player) bool { return opponent != absent }

func (t timetable) rounds(p Player, keep func(opponent Player) bool) (kept []int) {
	for round, opponent := range t[p] {
		if keep(opponent) {
			kept = append(kept, round)
		}
	}
	return kept
}

// swapChain frees a player's busy round by moving that game to their free one, and swapping
// the two rounds for everyone whom that displaces. It declines if one of them would be absent.
func (t timetable) swapChain(p Player, busy, free int) bool {
	var chain []Player
	for from, to := busy, free; p != Nobody; from, to = to, from {
		chain = append(chain, p)
		if p = t[p][from]; p == absent {
			return false
		}
	}
	for _, p := range chain {
		t[p][busy], t[p][free] = t[p][free], t[p][busy]
	}
	return true
}
