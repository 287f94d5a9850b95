package season

import (
	"cmp"
	"slices"

	"umpire/engine/game"
)

// Standing is one player's line of the table.
type Standing struct {
	// Rank is shared by players whom no tie-break parts.
	Rank   int    `json:"rank"`
	Player Player `json:"number"`
	Points Points `json:"points"`
	// Buchholz sums the opponents' points. SonnebornBerger sums those of the
	// opponents beaten, and half those of the opponents drawn with.
	Buchholz        Points `json:"buchholz"`
	SonnebornBerger Points `json:"sonneborn_berger"`
	MissionScore    int    `json:"mission_score"`
	// Wins includes byes.
	Wins    int    `json:"wins"`
	Draws   int    `json:"draws"`
	Losses  int    `json:"losses"`
	Rating  Rating `json:"rating,omitzero"`
	Dropped bool   `json:"dropped,omitempty"`
}

// Played counts the player's results.
func (s Standing) Played() int { return s.Wins + s.Draws + s.Losses }

// Standings ranks the players, best first. A ladder goes by the ratings; other
// formats only show them. Whoever dropped out without a result is left off.
func (l *League) Standings(ratings map[Player]Rating) []Standing {
	table := slices.DeleteFunc(l.tally(), func(s Standing) bool { return s.Dropped && s.Played() == 0 })
	for i := range table {
		table[i].Rating = ratings[table[i].Player]
	}
	ahead := byPoints
	if l.Format == Ladder {
		ahead = byRating
	}
	slices.SortStableFunc(table, ahead)
	for i := range table {
		table[i].Rank = i + 1
		if i > 0 && ahead(table[i-1], table[i]) == 0 {
			table[i].Rank = table[i-1].Rank
		}
	}
	return table
}

// OwnRatings rates the players by this league's games alone.
func (l *League) OwnRatings() map[Player]Rating {
	var games []RatedGame[Player]
	for _, m := range l.Matches {
		if m.Result.Rated() {
			games = append(games, RatedGame[Player]{Time: m.Decided, Players: m.Players, Winner: m.Result.Winner})
		}
	}
	return Rate(games)
}

// Champions are the best-placed players who stayed in and have a result.
func Champions(table []Standing) []Standing {
	var best []Standing
	for _, s := range table {
		if !s.Dropped && s.Played() > 0 && (best == nil || s.Rank == best[0].Rank) {
			best = append(best, s)
		}
	}
	return best
}

func byPoints(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Buchholz, a.Buchholz),
		cmp.Compare(b.SonnebornBerger, a.SonnebornBerger), cmp.Compare(b.MissionScore, a.MissionScore))
}

// byRating puts last those who have yet to play on the ladder, so that nobody leads it by staying away.
func byRating(a, b Standing) int {
	return cmp.Or(cmp.Compare(min(b.Played(), 1), min(a.Played(), 1)),
		cmp.Compare(b.Rating.Rounded(), a.Rating.Rounded()), byPoints(a, b))
}

// tally gives every entrant's figures, in the order of their numbers.
func (l *League) tally() []Standing {
	table := make([]Standing, len(l.Entrants))
	for i, e := range l.Entrants {
		table[i] = Standing{Player: Player(i + 1), Dropped: e.Dropped}
	}
	l.eachResult(func(p Player, m Match) {
		s := &table[p-1]
		s.MissionScore += *m.Result.Score.Of(m.Side(p))
		switch m.Result.Winner {
		case WinFor(m.Side(p)):
			s.Wins++
			s.Points += l.Win
		case game.Draw:
			s.Draws++
			s.Points += l.Draw
		default:
			s.Losses++
		}
	})
	l.eachResult(func(p Player, m Match) {
		if m.Result.Basis == Bye {
			return
		}
		s, theirs := &table[p-1], table[m.Opponent(p)-1].Points
		s.Buchholz += theirs
		switch m.Result.Winner {
		case WinFor(m.Side(p)):
			s.SonnebornBerger += theirs
		case game.Draw:
			s.SonnebornBerger += theirs / 2
		}
	})
	return table
}

func (l *League) eachResult(visit func(Player, Match)) {
	for _, m := range l.Matches {
		for _, p := range []Player{m.Players.Red, m.Players.Blue} {
			if p != Nobody && !m.Open() {
				visit(p, m)
			}
		}
	}
}
