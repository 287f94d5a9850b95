package season

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/internal/lists"
)

// Team numbers a team, from 1.
type Team int

// NoTeam is that of a player without one, and the opponent in a bye.
const NoTeam Team = 0

// allMeetUpTo is the most teams that all meet each other, unless a number of rounds is given.
const allMeetUpTo = 6

// Roster is a team with its members.
type Roster struct {
	Name    string   `json:"name"`
	Players []Player `json:"players,omitempty"`
}

// TeamName is empty for NoTeam.
func (l *League) TeamName(t Team) string { return l.TeamNames.Of(Player(t)) }

// FindTeam gives the team of this name, in any letter case, or NoTeam.
func (l *League) FindTeam(name string) Team { return Team(l.TeamNames.Find(name)) }

func (l *League) hasTeam(t Team) bool { return t >= 1 && int(t) <= len(l.TeamNames) }

// Members lists a team's players who are still in.
func (l *League) Members(t Team) []Player {
	return lists.Filter(l.Active(), func(p Player) bool { return l.Entrant(p).Team == t })
}

func (l *League) teamsOf(players []Player) []Team {
	teams := lists.Map(players, func(p Player) Team { return l.Entrant(p).Team })
	slices.Sort(teams)
	return slices.DeleteFunc(slices.Compact(teams), func(t Team) bool { return t == NoTeam })
}

func (l *League) inTheirTeams(m Match) bool {
	return l.Format != Teams || l.Entrant(m.Players.Red).Team == m.Teams.Red && (m.IsBye() || l.Entrant(m.Players.Blue).Team == m.Teams.Blue)
}

// unused reports whether a team has left no trace, so that a new one can have its number.
func (l *League) unused(t Team) bool {
	return l.teamAdjustments[t-1] == 0 && !slices.ContainsFunc(l.Entrants, func(e Entrant) bool { return e.Team == t }) &&
		!slices.ContainsFunc(slices.Concat(l.Matches, l.voided), func(m Match) bool { return m.Teams.Red == t || m.Teams.Blue == t })
}

// JoinTeam gives the event that puts a player in the team of a name, which it makes if there is none.
func (l *League) JoinTeam(p Player, typed string) (Event, error) {
	name := Tidy(typed)
	e := Event{Kind: JoinedTeam, Player: p, Team: l.FindTeam(name)}
	if e.Team != NoTeam {
		return e, nil
	}
	e.Name, e.Team = name, Team(len(l.TeamNames)+1)
	for t := Team(1); e.Team > MaxTeams && t <= MaxTeams; t++ {
		if l.unused(t) {
			e.Team = t
		}
	}
	return e, CheckName(name)
}

func (l *League) joinTeam(e Event) error {
	switch err := l.requireEntered(e); {
	case err != nil:
		return err
	case l.Format != Teams:
		return refuse("This league has no teams: its format is %s.", l.Format)
	case e.Team > MaxTeams:
		return refuse("A league takes %d teams. Join one of those that it has.", MaxTeams)
	case e.Team < 1 || int(e.Team) > len(l.TeamNames)+1:
		return refuse("There is no team %d.", e.Team)
	case e.Team == l.Entrant(e.Player).Team:
		return refuse("That player is already in that team.")
	case !e.Override && slices.ContainsFunc(l.Matches, func(m Match) bool { return m.Has(e.Player) }):
		return refuse("Only an organiser can move a player who has been paired for a team.")
	}
	if !l.hasTeam(e.Team) {
		l.TeamNames = append(l.TeamNames, e.Name)
	}
	l.TeamNames[e.Team-1] = cmp.Or(e.Name, l.TeamNames[e.Team-1])
	l.Entrants[e.Player-1].Team = e.Team
	return nil
}

// placement puts a player without a team in the smallest, once the league is running.
func (l *League) placement() (Event, bool) {
	if l.Format != Teams || l.Stage != Running {
		return Event{}, false
	}
	teamless, teams := l.Members(NoTeam), l.teamsOf(l.Active())
	if len(teamless) == 0 || len(teams) == 0 {
		return Event{}, false
	}
	smallest := slices.MinFunc(teams, func(a, b Team) int { return len(l.Members(a)) - len(l.Members(b)) })
	return Event{Kind: JoinedTeam, Player: teamless[0], Team: smallest, Override: true}, true
}

// teamLeague gives the teams as a league of their own, in which each tie is a match.
func (l *League) teamLeague() *League {
	teams := &League{Settings: l.Settings, Stage: l.Stage, Round: l.Round}
	teams.Format, teams.CheckIn = Swiss, false
	ready := l.teamsOf(l.ready())
	for i := range l.TeamNames {
		teams.Entrants = append(teams.Entrants, Entrant{Dropped: !slices.Contains(ready, Team(i+1)), Adjustment: l.teamAdjustments[i]})
	}
	teams.starters = teams.Active()
	for _, tie := range ties(l.Matches) {
		teams.Matches = append(teams.Matches, tie.asMatch())
	}
	if toMeetAll := (len(ready) - 1) | 1; (l.Rounds == 0 || l.Rounds >= toMeetAll) && !teams.history().allMet(teams.starters) {
		teams.Format = RoundRobin
	}
	return teams
}

func (l *League) teamsHaveRoundLeft() bool {
	if len(l.teamsOf(l.Active())) < 2 {
		return false
	}
	return l.Rounds != 0 || len(l.teamsOf(l.ready())) < 2 || l.teamLeague().Format == RoundRobin
}

// boards seats the members of paired teams against each other, the best against the best.
func (p planner) boards(pairs []Match) (matches []Match) {
	past, idle := p.history(), p.idle()
	games := map[Player]int{}
	for _, m := range p.Matches {
		games[m.Players.Red]++
		games[m.Players.Blue]++
	}
	// Whoever has had the fewest games plays first, so that a large team's members take turns to rest.
	slices.SortStableFunc(idle, func(a, b Player) int { return games[a] - games[b] })
	lineUp := func(team Player, most int) []Player {
		members := lists.Filter(idle, func(member Player) bool { return p.entry(member) == team })
		members = members[:min(len(members), most)]
		slices.SortFunc(members, func(a, b Player) int { return cmp.Or(cmp.Compare(past.points[b], past.points[a]), cmp.Compare(a, b)) })
		return members
	}
	for _, pair := range pairs {
		most := cmp.Or(p.Boards, MaxBoards)
		if !pair.IsBye() {
			most = len(lineUp(pair.Players.Blue, most))
		}
		reds := lineUp(pair.Players.Red, most)
		blues := lineUp(pair.Players.Blue, len(reds))
		for i, red := range reds {
			m, teams := versus(red, Nobody), game.PerSide[Team]{Red: Team(pair.Players.Red), Blue: Team(pair.Players.Blue)}
			switch {
			case pair.IsBye():
			case i%2 == 0:
				m = versus(red, blues[i])
			default:
				m, teams.Red, teams.Blue = versus(blues[i], red), teams.Blue, teams.Red
			}
			m.Teams, m.Board, m.ByHand = teams, i+1, pair.ByHand
			matches = append(matches, m)
		}
	}
	return matches
}
