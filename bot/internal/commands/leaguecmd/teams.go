package leaguecmd

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/internal/text"
	"umpire/render"
)

// longestRoster keeps a page of teams within one message.
const longestRoster = 60

var teamOption = commands.SuggestedOption("team", "The team to be in, new or not")

func (l league) teamCalled(typed string) (season.Team, error) {
	i, found := findName(typed, l.State.TeamNames)
	switch {
	case typed == "":
		return season.NoTeam, nil
	case !found:
		return season.NoTeam, commands.Refusef("No one team in %s is called %s.%s", l.Name, names.Quote(typed), names.DidYouMean(typed, l.State.TeamNames))
	}
	return season.Team(i + 1), nil
}

// teamMenu offers the teams that there are to a player who has none.
func (l league) teamMenu(p season.Player) []chat.Row {
	if l.State.Format != season.Teams || l.State.Entrant(p).Team != season.NoTeam {
		return nil
	}
	var items []chat.Item
	for i, name := range l.State.TeamNames {
		// A team that everyone has left is most likely a slip.
		if members := l.State.Members(season.Team(i + 1)); len(members) > 0 {
			items = append(items, chat.Item{Value: strconv.Itoa(i + 1), Label: name, Detail: l.SomeNames(members)})
		}
	}
	return controls.Menu("Pick your team", controls.LeagueTeam.ID(l.ID.Number), items)
}

func (l league) tieOf(m season.Match) (season.Tie, bool) {
	if m.Teams.Red == season.NoTeam {
		return season.Tie{}, false
	}
	for _, tie := range l.State.Ties(m.Round) {
		if slices.ContainsFunc(tie.Boards, func(board season.Match) bool { return board.Players == m.Players }) {
			return tie, true
		}
	}
	return season.Tie{}, false
}

func (l league) tieHeading(tie season.Tie) chat.Text {
	red := l.State.TeamName(tie.Teams.Red)
	if tie.Teams.Blue == season.NoTeam {
		return chat.Bold(red + " has the bye")
	}
	heading := chat.Bold(red + " v " + l.State.TeamName(tie.Teams.Blue))
	if tie.Won.Red+tie.Won.Blue > 0 {
		heading = chat.Join(heading, chat.Plainf(" · %v–%v", tie.Won.Red, tie.Won.Blue))
	}
	return heading
}

func teamPlace(table []season.TeamStanding, i int) string {
	played := slices.ContainsFunc(table, func(t season.TeamStanding) bool { return t.Wins+t.Draws+t.Losses > 0 })
	if rank := table[i].Rank; played && (rank != i+1 || i+1 < len(table) && table[i+1].Rank == rank) {
		return fmt.Sprint(rank, "=")
	}
	return strconv.Itoa(i + 1)
}

// teamsPage is the standings of a league of teams.
func (p poster) teamsPage(l league, page int) chat.Message {
	table, now := l.State.TeamStandings(), p.Clock.Now()
	shown, page, buttons := pageOf(table, page, func(page int) chat.ControlID { return controls.LeagueStandings.ID(l.ID.Number, page) })
	message := chat.Message{Text: l.terms(now)}
	for i, team := range shown {
		figures := text.Clip(l.SomeNames(team.Members), longestRoster)
		if len(l.State.Matches) > 0 {
			figures = text.Dotted(pointsWords(team.Points, team.Adjustment), fmt.Sprintf("boards %v–%v", team.BoardsWon, team.BoardsLost))
		}
		message.Text = chat.Lines(message.Text, chat.Join(chat.Plain(teamPlace(table, (page-1)*pageLines+i)+" "), chat.Bold(team.Name), chat.Plain(text.Dot+figures)))
	}
	if alone := lists.Filter(l.State.Active(), func(p season.Player) bool { return l.State.Entrant(p).Team == season.NoTeam }); len(alone) > 0 {
		message.Text = chat.Lines(message.Text, chat.Plainf("No team yet: %s.", l.SomeNames(alone)))
	}
	if len(l.State.Matches) > 0 {
		message.Files = p.draw(l.teamChart(table, page))
		buttons = append(buttons, controls.Button("Single standings", chat.Quiet, controls.LeagueSingles.ID(l.ID.Number, 1)))
	}
	message.Text = chat.Lines(message.Text, l.signUp(now))
	message.Rows = controls.Rows(slices.Concat(buttons, l.entryButtons(now), p.webButton(l))...)
	return message
}

func (l league) teamChart(table []season.TeamStanding, page int) render.Standings {
	chart := render.Standings{
		Title: l.Name, Subtitle: text.Dotted(l.Progress(), gameTitle(l.Heading)), Entrants: "Team",
		Figures: []string{"Pts", "Boards", "Buch"}, Rounds: l.roundHeadings(),
	}
	places := map[season.Team]int{}
	for i, row := range table {
		places[row.Team] = i + 1
	}
	ties := l.State.Ties(0)
	for i := (page - 1) * pageLines; i < min(page*pageLines, len(table)); i++ {
		row := table[i]
		line := render.StandingsRow{
			Place: teamPlace(table, i), Number: i + 1, Name: row.Name, Rounds: make([]render.Meeting, l.State.Round),
			Figures: []string{row.Points.String(), fmt.Sprintf("%v–%v", row.BoardsWon, row.BoardsLost), row.Buchholz.String()},
		}
		for _, tie := range ties {
			for _, side := range game.Sides() {
				if *tie.Teams.Of(side) == row.Team && tie.Round <= l.State.Round {
					line.Rounds[tie.Round-1] = render.Meeting{Outcome: tieOutcome(tie, side), Opponent: places[*tie.Teams.Of(side.Other())]}
				}
			}
		}
		chart.Rows = append(chart.Rows, line)
	}
	return chart
}

func tieOutcome(tie season.Tie, side game.Side) render.Outcome {
	switch {
	case !tie.Done:
		return render.Unplayed
	case tie.Winner == game.Draw:
		return render.Drawn
	case tie.Winner == season.WinFor(side):
		return render.Won
	default:
		return render.Lost
	}
}

// championTeams names them with their players, whom it pings.
func (l league) championTeams() (message chat.Message) {
	for i, team := range l.State.ChampionTeams() {
		if i > 0 {
			message.Text = chat.Join(message.Text, chat.Plain(", level with "))
		}
		members := l.ping(team.Members)
		message.Text = chat.Join(message.Text, chat.Bold(team.Name), chat.Plain(" ("), members.Text, chat.Plain(")"))
		message.Ping = append(message.Ping, members.Ping...)
	}
	return message
}
