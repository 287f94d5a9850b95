package season

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/internal/lists"
)

// Tie is a meeting of two teams, or a bye for red. Its red team is the one that is red on the first board.
type Tie struct {
	Round  int
	Teams  game.PerSide[Team]
	Boards []Match
	// Won counts a point for each board won, and a half for each drawn.
	Won game.PerSide[Points]
	// Winner is empty until it is Done, and after that if every board was forfeited by both.
	Winner game.Winner
	Done   bool
}

// Ties lists those of a round, which may be the draft's, or of all rounds if it is 0.
func (l *League) Ties(round int) []Tie {
	switch {
	case round == 0:
		return ties(l.Matches)
	case l.Draft != nil && l.Draft.Round == round:
		return ties(l.Draft.Matches)
	default:
		return ties(l.matchesOf(round))
	}
}

func ties(matches []Match) (all []Tie) {
	type key struct {
		round int
		team  Team
	}
	places := map[key]int{}
	for _, m := range matches {
		if m.Teams.Red == NoTeam {
			continue
		}
		k := key{m.Round, max(m.Teams.Red, m.Teams.Blue)}
		if _, known := places[k]; !known {
			places[k], all = len(all), append(all, Tie{Round: m.Round})
		}
		all[places[k]].Boards = append(all[places[k]].Boards, m)
	}
	for i := range all {
		all[i].count()
	}
	return all
}

// side gives where a team sits in the tie.
func (t Tie) side(team Team) game.Side {
	if team == t.Teams.Red {
		return game.Red
	}
	return game.Blue
}

func (t *Tie) count() {
	slices.SortStableFunc(t.Boards, func(a, b Match) int { return a.Board - b.Board })
	t.Teams, t.Done = t.Boards[0].Teams, !slices.ContainsFunc(t.Boards, Match.Open)
	for _, m := range t.Boards {
		switch winner := m.Result.Winner; {
		case winner == game.Draw:
			t.Won.Red, t.Won.Blue = t.Won.Red+HalfPoint, t.Won.Blue+HalfPoint
		case winner != "":
			*t.Won.Of(t.side(*m.Teams.Of(game.Side(winner)))) += OnePoint
		}
	}
	switch {
	case !t.Done || t.Won.Red+t.Won.Blue == 0:
	case t.Won.Red > t.Won.Blue:
		t.Winner = game.RedWins
	case t.Won.Red < t.Won.Blue:
		t.Winner = game.BlueWins
	default:
		t.Winner = game.Draw
	}
}

// asMatch gives a tie as one match between teams, with the sum of their mission scores.
func (t Tie) asMatch() Match {
	m := versus(Player(t.Teams.Red), Player(t.Teams.Blue))
	if m.Round = t.Round; !t.Done || m.IsBye() {
		return m
	}
	m.Result = Result{Basis: Forfeit, Winner: t.Winner}
	for _, board := range t.Boards {
		if board.Result.Rated() {
			m.Result.Basis = Refereed
		}
		for _, side := range game.Sides() {
			*m.Result.Score.Of(t.side(*board.Teams.Of(side))) += *board.Result.Score.Of(side)
		}
	}
	return m
}

// TeamStanding is one team's line of the table. Its figures count ties, and its Player is Nobody.
type TeamStanding struct {
	Standing
	Team Team   `json:"team"`
	Name string `json:"name"`
	// BoardsWon and BoardsLost count a drawn board as half of each.
	BoardsWon  Points   `json:"boards_won"`
	BoardsLost Points   `json:"boards_lost"`
	Members    []Player `json:"members"`
}

// TeamStandings ranks the teams by points, then by boards won less boards lost, and then by the league's tie-breaks.
func (l *League) TeamStandings() []TeamStanding {
	if l.Format != Teams {
		return nil
	}
	won, lost := map[Team]Points{}, map[Team]Points{}
	for _, tie := range ties(l.Matches) {
		for _, side := range game.Sides() {
			won[*tie.Teams.Of(side)] += *tie.Won.Of(side)
			lost[*tie.Teams.Of(side)] += *tie.Won.Of(side.Other())
		}
	}
	teams := l.teamLeague()
	for i := range teams.Entrants {
		teams.Entrants[i].Dropped = l.Members(Team(i+1)) == nil
	}
	table := teams.listed()
	lead := func(s Standing) Points { return won[Team(s.Player)] - lost[Team(s.Player)] }
	teams.rank(table, byPoints, func(a, b Standing) int { return cmp.Compare(lead(b), lead(a)) })
	return lists.Map(table, func(s Standing) TeamStanding {
		team := Team(s.Player)
		s.Player = Nobody
		return TeamStanding{s, team, l.TeamName(team), won[team], lost[team], l.Members(team)}
	})
}

// ChampionTeams are the best-placed teams that stayed in and have a result.
func (l *League) ChampionTeams() []TeamStanding {
	table := lists.Filter(l.TeamStandings(), func(s TeamStanding) bool { return s.contends() })
	return lists.Filter(table, func(s TeamStanding) bool { return s.Rank == table[0].Rank })
}
