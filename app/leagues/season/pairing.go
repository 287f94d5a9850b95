package season

import (
	"cmp"
	"slices"

	"umpire/app/leagues/season/blossom"
	"umpire/engine/game"
	"umpire/internal/names"
)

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
		h.met[pairOf(red, blue)]++
		if blue != Nobody {
			h.lean[red]++
			h.lean[blue]--
			h.lastSide[red], h.lastSide[blue] = game.Red, game.Blue
		}
	}
	return h
}

func pairOf(a, b Player) [2]Player { return [2]Player{min(a, b), max(a, b)} }

func (h history) meetings(a, b Player) int { return h.met[pairOf(a, b)] }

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

// pairSwiss minimises, in this order: rematches, second byes and clubmates in round 1; the squared
// gaps in points; and the players' squared leans to one side afterwards.
func (l *League) pairSwiss(players []Player, h history) []Match {
	players, clubs := l.shuffled(players), l.clubsKeptApart()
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
		if clubs[a] != "" && clubs[a] == clubs[b] {
			weight -= repeatUnit
		}
		if b != Nobody {
			weight += int64(max(h.lean[a]-h.lean[b], h.lean[b]-h.lean[a]))
		}
		return weight
	}) {
		matches = append(matches, h.seat(pair[0], pair[1]))
	}
	return matches
}

func (l *League) clubsKeptApart() map[Player]string {
	clubs := map[Player]string{}
	for i, e := range l.Entrants {
		if l.Round == 0 && e.Club != "" {
			clubs[Player(i+1)] = cmp.Or(names.Fold(e.Club), e.Club)
		}
	}
	return clubs
}

// seat gives red to whoever has had it less, or else did not have it last.
func (h history) seat(a, b Player) Match {
	if b == Nobody {
		return versus(a, b)
	}
	if h.lean[a] > h.lean[b] || h.lean[a] == h.lean[b] && (h.lastSide[a] == game.Red || h.lastSide[b] == game.Blue) {
		a, b = b, a
	}
	return versus(a, b)
}
