package web

import (
	"errors"
	"fmt"
	"slices"

	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/web/internal/wire"
)

// ladderMatches is how many of a ladder's latest matches are listed.
const ladderMatches = 100

func roundLines(l *leagues.League) (all []wire.RoundLine) {
	if l.State.Format == season.Ladder {
		return []wire.RoundLine{{Title: "Latest matches"}}
	}
	last := l.State.Round
	if !l.Over {
		last = max(last, l.State.TotalRounds(), 1)
	}
	for round := 1; round <= last; round++ {
		line, scenario := wire.RoundLine{Number: round, Title: l.State.RoundTitle(round)}, l.State.Scenario(round)
		// A round keeps what it was paired with, whatever has been edited since.
		if i := slices.IndexFunc(l.State.Matches, func(m season.Match) bool { return m.Round == round && !m.IsBye() }); i >= 0 {
			scenario = l.State.Matches[i].Scenario
		}
		if l.State.Format != season.Campaign {
			line.Scenario = scenarioWords(l, scenario)
		}
		all = append(all, line)
	}
	return all
}

// round never shows a draft, which is for the organisers.
func (b *Board) round(c leagueCall) (page wire.Round, err error) {
	l, me := c.league.State, c.league.Player(c.ID)
	matches := l.Select(func(m season.Match) bool { return m.Round == c.part() })
	if len(matches) == 0 {
		return page, nil
	}
	describe := func(m season.Match) wire.Match {
		line := c.match(m)
		if m.Has(me) {
			g, failure := b.app.Leagues.GameOf(c.league, m.ID)
			if err = errors.Join(err, failure); g != nil {
				line.Game = g.ID.Number
			}
		}
		return line
	}
	switch l.Format {
	case season.Teams:
		for _, tie := range l.Ties(c.part()) {
			page.Ties = append(page.Ties, wire.Tie{
				Teams:  teamNames(l, tie.Teams),
				Won:    game.PerSide[string]{Red: tie.Won.Red.String(), Blue: tie.Won.Blue.String()},
				Boards: lists.Map(tie.Boards, describe),
			})
		}
		matches = lists.Filter(matches, func(m season.Match) bool { return m.Teams.Red == season.NoTeam })
	case season.Ladder:
		page.Earlier = max(0, len(matches)-ladderMatches)
		matches = matches[page.Earlier:]
		slices.Reverse(matches)
	default:
		matches = slices.Concat(lists.Filter(matches, func(m season.Match) bool { return m.Has(me) }), lists.Filter(matches, func(m season.Match) bool { return !m.Has(me) }))
	}
	page.Matches = lists.Map(matches, describe)
	return page, err
}

func (c leagueCall) match(m season.Match) wire.Match {
	l := c.league
	line := wire.Match{Players: game.PerSide[wire.Player]{Red: c.entrant(m.Players.Red), Blue: c.entrant(m.Players.Blue)}, Open: m.Open(), Winner: m.Result.Winner}
	line.Teams = teamNames(l.State, m.Teams)
	if m.Result.Score != (game.Score{}) {
		line.Score = &m.Result.Score
	}
	note := func(applies bool, words ...any) {
		if applies {
			line.Notes = append(line.Notes, fmt.Sprint(words...))
		}
	}
	note(m.Table > 0, "Table ", m.Table)
	note(m.Board > 0 && !m.IsBye(), "Board ", m.Board)
	note(m.Phase == season.ThirdPlacePhase, "For third place")
	note(m.Territory != 0, "Attack on ", l.State.TerritoryName(m.Territory))
	note(l.State.Format == season.Campaign && !m.IsBye(), scenarioWords(l, m.Scenario))
	note(true, standsAs(l, m))
	return line
}

func teamNames(l *season.League, teams game.PerSide[season.Team]) game.PerSide[string] {
	return game.PerSide[string]{Red: l.TeamName(teams.Red), Blue: l.TeamName(teams.Blue)}
}

func standsAs(l *leagues.League, m season.Match) string {
	switch {
	case m.Disputed:
		return "Disputed"
	case m.IsBye():
		return "Bye"
	case m.Open() && l.Over:
		return "Not played"
	case m.Report.By != season.Nobody:
		return "Reported, not yet confirmed"
	case m.Open():
		return "To play"
	case m.Result.Winner == "":
		return "Both forfeited"
	case m.Result.Basis == season.Forfeit:
		return "By forfeit"
	case m.Result.Winner == game.Draw:
		return "Drawn"
	default:
		return "Finished"
	}
}
