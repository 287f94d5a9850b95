package season

import (
	"cmp"
	"math"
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

	// Adjustment is the part of Points that is bonuses and penalties.
	Adjustment Points `json:"adjustment,omitempty"`
	// Conceded sums the opponents' mission scores.
	Conceded int `json:"conceded,omitempty"`
	// Schedule is the mean of the opponents' points for each match.
	Schedule float64 `json:"strength_of_schedule,omitempty"`
	// HeadToHead is the points from games with those who were level, where that tie-break is used.
	HeadToHead  Points `json:"head_to_head,omitempty"`
	Territories int    `json:"territories,omitempty"`
	// Seed is the player's in a knockout. Out says that they missed it, or can no longer win it.
	Seed int  `json:"seed,omitempty"`
	Out  bool `json:"out,omitempty"`
}

// Played counts the player's results.
func (s Standing) Played() int { return s.Wins + s.Draws + s.Losses }

// Standings ranks the players, best first. A ladder goes by the ratings; other formats only show
// them. After a cut the order is by how far each player went, and the figures are those from before it.
func (l *League) Standings(ratings map[Player]Rating) []Standing {
	table := l.listed()
	for i := range table {
		table[i].Rating = ratings[table[i].Player]
	}
	switch bracket, seeded := l.Bracket(); {
	case l.Format == Ladder:
		l.rank(table, byRating, byPoints)
	case l.Format == Campaign:
		held := l.holdings()
		for i, s := range table {
			table[i].Territories = len(held.land(s.Player))
		}
		l.rank(table, func(a, b Standing) int { return b.Territories - a.Territories }, byPoints)
	case seeded && l.Format == Knockout:
		progress := bracket.byProgress(table)
		slices.SortStableFunc(table, func(a, b Standing) int { return a.Seed - b.Seed })
		number(table, progress)
	case seeded:
		// Head-to-head is among those who were level before the cut.
		l.rank(table, byPoints)
		number(table, inOrder([]order{bracket.byProgress(table), func(a, b Standing) int { return a.Rank - b.Rank }}))
	default:
		l.rank(table, byPoints)
	}
	return table
}

// listed is the tally without those who have no result, and have dropped out or are waiting for a place.
func (l *League) listed() []Standing {
	return slices.DeleteFunc(l.tally(), func(s Standing) bool {
		return s.Dropped && s.Played() == 0 && !slices.Contains(l.seeds, s.Player)
	})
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
		if s.contends() && (best == nil || s.Rank == best[0].Rank) {
			best = append(best, s)
		}
	}
	return best
}

func (s Standing) contends() bool { return !s.Dropped && !s.Out && s.Played() > 0 }

func byPoints(a, b Standing) int { return cmp.Compare(b.Points, a.Points) }

// byRating puts last those who have yet to play on the ladder, so that nobody leads it by staying away.
func byRating(a, b Standing) int {
	return cmp.Or(cmp.Compare(min(b.Played(), 1), min(a.Played(), 1)),
		cmp.Compare(b.Rating.Rounded(), a.Rating.Rounded()))
}

// earned gives the points that a player has from a match with a result.
func (s Settings) earned(p Player, m Match) Points {
	switch {
	case m.Result.Winner == WinFor(m.Side(p)):
		return s.Win
	case m.Result.Winner == game.Draw:
		return s.Draw
	case m.Result.Rated():
		return s.Loss
	default:
		return 0
	}
}

// tally gives every entrant's figures, in the order of their numbers.
func (l *League) tally() []Standing {
	table := make([]Standing, len(l.Entrants))
	for i, e := range l.Entrants {
		table[i] = Standing{Player: Player(i + 1), Dropped: e.Dropped || e.Waiting, Adjustment: e.Adjustment}
	}
	l.eachResult(func(p Player, m Match) {
		s := &table[p-1]
		s.Points += l.earned(p, m)
		s.MissionScore += *m.Result.Score.Of(m.Side(p))
		s.Conceded += *m.Result.Score.Of(m.Side(p).Other())
		switch m.Result.Winner {
		case WinFor(m.Side(p)):
			s.Wins++
		case game.Draw:
			s.Draws++
		default:
			s.Losses++
		}
	})
	l.weighOpponents(table)
	// These come last, so that a penalty costs the player's opponents nothing.
	for i := range table {
		table[i].Points += table[i].Adjustment
	}
	return table
}

func (l *League) weighOpponents(table []Standing) {
	opponents := make([]int, len(table))
	l.eachResult(func(p Player, m Match) {
		if m.IsBye() {
			return
		}
		s, theirs := &table[p-1], &table[m.Opponent(p)-1]
		opponents[p-1]++
		s.Schedule += theirs.Points.number() / float64(theirs.Played())
		s.Buchholz += theirs.Points
		switch m.Result.Winner {
		case WinFor(m.Side(p)):
			s.SonnebornBerger += theirs.Points
		case game.Draw:
			s.SonnebornBerger += theirs.Points / 2
		}
	})
	// Players are ranked by the three places that they see. The first rounding undoes that of the sum, which depends on its order.
	for i, count := range opponents {
		table[i].Schedule = math.Round(math.Round(table[i].Schedule/float64(max(count, 1))*1e9)/1e6) / 1e3
	}
}

// eachResult visits both sides of every result that the table counts, which those after a cut are not.
func (l *League) eachResult(visit func(Player, Match)) {
	for _, m := range l.Matches {
		for _, p := range []Player{m.Players.Red, m.Players.Blue} {
			if p != Nobody && !m.Open() && (m.Phase == "" || l.Format == Knockout) {
				visit(p, m)
			}
		}
	}
}
