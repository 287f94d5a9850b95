package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/app/leagues/season"
	"umpire/internal/lists"
	"umpire/web/internal/wire"
)

func standing(who wire.Player, s season.Standing) wire.Standing {
	line := wire.Standing{Player: who, Tally: wire.Tally{Won: s.Wins, Drawn: s.Draws, Lost: s.Losses}, Rank: s.Rank, Figure: s.Points.String()}
	if s.Dropped {
		line.Notes = append(line.Notes, "dropped out")
	}
	switch {
	case s.Adjustment > 0:
		line.Notes = append(line.Notes, fmt.Sprint("bonus ", s.Adjustment))
	case s.Adjustment < 0:
		line.Notes = append(line.Notes, fmt.Sprint("penalty ", -s.Adjustment))
	}
	return line
}

func tieBreakNotes(l *season.League, s season.Standing) []string {
	if s.Played() == 0 {
		return nil
	}
	return lists.Map(l.Order(), func(t season.TieBreak) string { return t.Heading() + " " + s.Figure(t) })
}

func tieBreakKey(l *season.League) string {
	return strings.Join(lists.Map(l.Order(), func(t season.TieBreak) string {
		if strings.EqualFold(t.Title(), t.Heading()) {
			return t.Title()
		}
		return fmt.Sprintf("%s (%s)", t.Title(), t.Heading())
	}), ", ")
}

func (c leagueCall) standings() wire.Ranking {
	l := c.league.State
	table := wire.Ranking{Heading: "Points", Key: "Ranked by points, then " + tieBreakKey(l) + "."}
	switch _, seeded := l.Bracket(); {
	case l.Format == season.Ladder:
		table.Heading, table.Key = "Rating", "Ranked by a rating from this ladder's games alone. ? marks one that is provisional."
	case l.Format == season.Campaign:
		table.Heading, table.Key = "Land", "Ranked by territories, then points, then "+tieBreakKey(l)+"."
	case l.Format == season.Knockout:
		table.Heading, table.Key = "", "Ranked by how far each player has gone."
	case seeded:
		table.Key = "Ranked by how far each player has gone. The figures are from before the cut: points, then " + tieBreakKey(l) + "."
	}
	for _, s := range c.league.OwnStandings() {
		line := standing(c.entrant(s.Player), s)
		if team := l.Entrant(s.Player).Team; team != season.NoTeam {
			line.Notes = append(line.Notes, l.TeamName(team))
		}
		if s.Seed > 0 {
			line.Notes = append(line.Notes, fmt.Sprint("seed ", s.Seed))
		}
		switch l.Format {
		case season.Ladder:
			line.Figure = s.Rating.String()
		case season.Knockout:
			line.Figure = ""
		case season.Campaign:
			line.Figure, line.Notes = strconv.Itoa(s.Territories), append(line.Notes, fmt.Sprint("Pts ", s.Points))
			fallthrough
		default:
			line.Notes = append(line.Notes, tieBreakNotes(l, s)...)
		}
		table.Lines = append(table.Lines, line)
	}
	return table
}

func (c leagueCall) teamStandings() *wire.Ranking {
	l := c.league.State
	if l.Format != season.Teams {
		return nil
	}
	table := &wire.Ranking{Heading: "Points", Key: "Ranked by points, then boards won less boards lost, then " + tieBreakKey(l) + "."}
	for _, s := range l.TeamStandings() {
		line := standing(wire.Player{Name: s.Name, You: slices.Contains(s.Members, c.league.Player(c.ID))}, s.Standing)
		if s.Played() > 0 {
			line.Notes = slices.Concat(line.Notes, []string{fmt.Sprintf("Boards %v–%v", s.BoardsWon, s.BoardsLost)}, tieBreakNotes(l, s.Standing))
		}
		line.Members = lists.Map(s.Members, c.entrant)
		table.Lines = append(table.Lines, line)
	}
	return table
}
