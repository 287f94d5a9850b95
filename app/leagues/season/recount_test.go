package season

import (
	"fmt"
	"maps"
	"slices"

	"umpire/engine/game"
	"umpire/internal/lists"
)

// checkRounds fails if a round, or the draft, uses a player, a table or a territory twice, or gives a team two opponents.
func (c *club) checkRounds() {
	if c.Format == Ladder {
		return
	}
	type use struct {
		round int
		what  string
		which int
	}
	all, used, opponents := c.Matches, map[use]bool{}, map[use]Team{}
	if c.Draft != nil {
		all = slices.Concat(all, c.Draft.Matches)
	}
	for _, m := range all {
		for _, u := range []use{
			{m.Round, "player", int(m.Players.Red)}, {m.Round, "player", int(m.Players.Blue)}, {m.Round, "table", m.Table},
			{m.Round, "territory", int(m.Territory)}, {m.Round, "territory", int(m.From)},
		} {
			if used[u] && u.which != 0 {
				c.t.Fatalf("round %d has %s %d twice", u.round, u.what, u.which)
			}
			used[u] = true
		}
		for _, side := range game.Sides() {
			team, other := use{m.Round, "team", int(*m.Teams.Of(side))}, *m.Teams.Of(side.Other())
			if earlier, met := opponents[team]; team.which != 0 && (met && earlier != other || team.which == int(other)) {
				c.t.Fatalf("in round %d team %d meets %d and %d", m.Round, team.which, earlier, other)
			}
			opponents[team] = other
		}
		if c.Venue == Tables && m.Open() && m.Table == 0 && m.ID != 0 {
			c.t.Fatalf("match %d has no table", m.ID)
		}
	}
}

// checkNothingLost compares the league with the book, and with its matches before the latest event.
func (c *club) checkNothingLost(before []Match) {
	for id, played := range c.book {
		if m, _ := c.Match(id); m.Void || m.Result != played.Result || m.Players != played.Players {
			c.t.Fatalf("%+v has become %+v", played, m)
		}
	}
	touched := idsOf(c.Touched())
	for _, was := range before {
		m, found := c.Match(was.ID)
		if m.Table = was.Table; !found || m.Void && was.Claimed() || m != was && !slices.Contains(touched, m.ID) {
			c.t.Fatalf("%+v has become %+v", was, m)
		}
	}
	for _, m := range c.Matches {
		if (before == nil || m.ID > before[len(before)-1].ID) && !slices.Contains(touched, m.ID) {
			c.t.Fatalf("match %d is new, but was not touched", m.ID)
		}
	}
}

type count struct {
	points, buchholz                      Points
	wins, draws, losses, scored, conceded int
}

func (c *club) counted() []Match {
	return c.Select(func(m Match) bool { return m.Result.Basis != "" && (c.Cut == 0 || m.Phase == "") })
}

func (c *club) recount(p Player, counted []Match) (n count) {
	for _, m := range counted {
		mine, theirs, win := m.Result.Score.Red, m.Result.Score.Blue, game.RedWins
		if m.Players.Blue == p {
			mine, theirs, win = theirs, mine, game.BlueWins
		} else if m.Players.Red != p {
			continue
		}
		n.scored, n.conceded = n.scored+mine, n.conceded+theirs
		switch {
		case m.Result.Winner == win:
			n.wins, n.points = n.wins+1, n.points+c.Win
		case m.Result.Winner == game.Draw:
			n.draws, n.points = n.draws+1, n.points+c.Draw
		case m.Result.Basis == Forfeit:
			n.losses++
		default:
			n.losses, n.points = n.losses+1, n.points+c.Loss
		}
	}
	return n
}

func (c *club) checkTable() {
	earned, want, counted := map[Player]count{}, map[Player]count{}, c.counted()
	for p := Player(1); p < c.NextPlayer(); p++ {
		earned[p] = c.recount(p, counted)
	}
	maps.Copy(want, earned)
	add := func(p Player, points, buchholz Points) {
		n := want[p]
		n.points, n.buchholz = n.points+points, n.buchholz+buchholz
		want[p] = n
	}
	for _, m := range counted {
		add(m.Players.Red, 0, earned[m.Players.Blue].points)
		add(m.Players.Blue, 0, earned[m.Players.Red].points)
	}
	for i := range c.Log {
		if c.Log[i].Kind == Adjusted {
			add(c.Log[i].Player, c.Log[i].Points, 0)
		}
	}
	table := c.Standings(nil)
	for i, s := range table {
		if got := (count{s.Points, s.Buchholz, s.Wins, s.Draws, s.Losses, s.MissionScore, s.Conceded}); got != want[s.Player] {
			c.t.Fatalf("player %d has %+v, and a recount gives %+v", s.Player, got, want[s.Player])
		}
		if delete(earned, s.Player); i > 0 && c.seeds == nil && c.Format != Ladder && s.Points > table[i-1].Points {
			c.t.Fatalf("%+v is below %+v", s, table[i-1])
		}
	}
	for p, n := range earned {
		if n != (count{}) || c.active(p) {
			c.t.Fatalf("player %d is missing from the table", p)
		}
	}
	c.checkLand(table)
	c.checkTeams()
}

func (c *club) checkLand(table []Standing) {
	held := map[Player]int{}
	for _, t := range c.Map() {
		holder := c.seeds[(t.ID-1)/3]
		for _, m := range c.Matches {
			if m.Territory == t.ID || m.From == t.ID {
				holder = map[game.Winner]Player{game.RedWins: m.Players.Red, game.BlueWins: m.Players.Blue, game.Draw: holder, "": holder}[m.Result.Winner]
			}
		}
		if c.Entrant(holder).Dropped || c.Entrant(holder).Waiting {
			holder = Nobody
		}
		if held[holder]++; t.Holder != holder {
			c.t.Fatalf("%s is held by %d, and a recount gives %d", t.Name, t.Holder, holder)
		}
	}
	for i, s := range table {
		if s.Territories != held[s.Player] || i > 0 && s.Territories > table[i-1].Territories {
			c.t.Fatalf("%+v holds %d, on line %d", s, held[s.Player], i+1)
		}
	}
}

func (c *club) checkTeams() {
	for _, s := range c.TeamStandings() {
		var got [3]int
		for round := 1; round <= c.Round; round++ {
			boards := c.Select(func(m Match) bool { return m.Round == round && (m.Teams.Red == s.Team || m.Teams.Blue == s.Team) })
			if boards == nil || slices.ContainsFunc(boards, Match.Open) {
				continue
			}
			lead, scored := 0, false
			for _, m := range boards {
				forRed := map[game.Winner]int{game.RedWins: 1, game.BlueWins: -1}[m.Result.Winner]
				if scored = scored || m.Result.Winner != ""; m.Teams.Blue == s.Team {
					forRed = -forRed
				}
				lead += forRed
			}
			if !scored {
				lead = -1
			}
			got[1-max(-1, min(lead, 1))]++
		}
		if got != [3]int{s.Wins, s.Draws, s.Losses} {
			c.t.Fatalf("%+v has won, drawn and lost %v by a recount", s, got)
		}
	}
}

// goesOn is who a knockout match's result sends on.
func (c *club) goesOn(m Match) Player {
	red, blue := m.Players.Red, m.Players.Blue
	if m.Result.Winner == game.Draw && slices.Index(c.seeds, blue) < slices.Index(c.seeds, red) {
		return blue
	}
	return map[game.Winner]Player{game.RedWins: red, game.Draw: red, game.BlueWins: blue}[m.Result.Winner]
}

// checkBracket fails if a match is missing from the bracket, or one that could still be paired again has a player who did not earn it.
func (c *club) checkBracket() {
	b, seeded := c.Bracket()
	if !seeded {
		return
	}
	boxes := map[MatchID]bool{}
	for _, round := range b.Rounds {
		for _, p := range round.Pairings {
			boxes[p.Match] = true
		}
	}
	frozen := slices.ContainsFunc(c.Matches, func(m Match) bool { return m.Round == c.TotalRounds() && m.fixed() })
	for _, m := range c.Select(func(m Match) bool { return m.Phase != "" }) {
		if !boxes[m.ID] && (b.ThirdPlace == nil || b.ThirdPlace.Match != m.ID) {
			c.t.Fatalf("%+v is not in the bracket %+v", m, b)
		}
		for _, p := range []Player{m.Players.Red, m.Players.Blue} {
			earlier := c.Select(func(o Match) bool { return o.Round == m.Round-1 && o.Phase != "" && o.Has(p) })
			switch {
			case p == Nobody || m.Round == c.cutAfter+1:
			case len(earlier) != 1:
				c.t.Fatalf("player %d is in %+v after %+v", p, m, earlier)
			case m.Open() && !m.played() && !frozen && (c.goesOn(earlier[0]) == p) != (m.Phase == KnockoutPhase):
				c.t.Fatalf("player %d is in %+v after %+v", p, m, earlier[0])
			}
		}
	}
	c.checkChampion()
}

func (c *club) checkChampion() {
	if c.Stage != Over {
		return
	}
	var want []Player
	for _, final := range c.Select(func(m Match) bool { return m.Round == c.TotalRounds() && m.Phase == KnockoutPhase }) {
		want = lists.Filter([]Player{c.goesOn(final)}, c.active)
	}
	if got := lists.Map(Champions(c.Standings(nil)), func(s Standing) Player { return s.Player }); !slices.Equal(got, want) {
		c.t.Fatalf("the champions are %v, and the final was won by %v", got, want)
	}
}

// checkExport brings the results into a new league, which must count them the same and be able to go on.
func (c *club) checkExport() {
	var names Names
	for p := Player(1); p < c.NextPlayer(); p++ {
		names = append(names, fmt.Sprint("P", p))
	}
	if len(c.Unfinished()) == len(c.Matches) {
		return
	}
	text, _ := c.ResultsCSV(names)
	s := c.NextSeason()
	s.Cap, s.CheckIn = 0, false
	again, err := imported(s, names, string(text))
	if err != nil {
		c.t.Fatalf("%v\n%s", err, text)
	}
	// A file does not say who has dropped out, or hold bonuses.
	for p := Player(1); p < c.NextPlayer(); p++ {
		again.Entrants[p-1].Dropped, again.Entrants[p-1].Adjustment = !c.active(p), c.Entrant(p).Adjustment
	}
	if got, want := c.summary(again), c.summary(c.League); got != want {
		c.t.Fatalf("an import gives\n%s\nwant\n%s\n%s", got, want, text)
	}
	if again.Apply(Event{Kind: Started}) == nil {
		copied := &club{League: again, t: c.t, taken: map[EventKind]int{}}
		for p := Player(1); p < c.NextPlayer(); p++ {
			again.Entrants[p-1].Adjustment = 0
		}
		copied.enter()
	}
}

func (c *club) summary(l *League) (text string) {
	table := lists.Filter(l.Standings(nil), func(s Standing) bool { return s.Played() > 0 })
	slices.SortFunc(table, func(a, b Standing) int { return int(a.Player - b.Player) })
	for _, s := range table {
		text += fmt.Sprintln(s.Player, s.Points, s.Buchholz, s.MissionScore, s.Territories, s.Seed)
	}
	if c.Stage == Over && c.Format != Ladder {
		text += fmt.Sprintln("champions", lists.Map(Champions(l.Standings(nil)), func(s Standing) Player { return s.Player }))
		teams := lists.Filter(l.TeamStandings(), func(s TeamStanding) bool { return s.Played() > 0 })
		text += fmt.Sprintln(slices.Sorted(slices.Values(lists.Map(teams, func(s TeamStanding) string { return fmt.Sprintln(s.Name, s.Points, s.BoardsWon) }))))
	}
	return text
}

// imported gives a league of the named players that has taken a file.
func imported(s Settings, names Names, text string) (*League, error) {
	file, err := ReadResults([]byte(text))
	if err != nil {
		return nil, err
	}
	if names == nil {
		names = file.Names
	}
	l := &League{Settings: s, Stage: SigningUp, Entrants: make([]Entrant, len(names))}
	e, err := l.Import(file, lists.Map(file.Names, names.Find))
	if err != nil {
		return nil, err
	}
	return l, l.Apply(e)
}
