package season

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
)

// Import gives the event that brings in a file's results. Numbers holds each player's in the league, in the order of the file's Names.
func (l *League) Import(file Results, numbers []Player) (Event, error) {
	if slices.ContainsFunc(numbers, func(p Player) bool { return l.Entrant(p).Waiting }) {
		return Event{}, refuse("The file has more players than the league's cap of %d leaves room for. Raise the cap first.", l.Cap)
	}
	if err := checkOnce(file.repeated, l.ownColumns()); err != nil {
		return Event{}, refuse("In the header, %v", err)
	}
	r := reading{League: l, event: Event{Kind: Imported}, teams: slices.Clone(l.TeamNames), members: map[Player]Team{}}
	numbers = append([]Player{Nobody}, numbers...)
	for _, row := range file.rows {
		row.Players = game.PerSide[Player]{Red: numbers[row.Players.Red], Blue: numbers[row.Players.Blue]}
		if err := r.read(&row); err != nil {
			return Event{}, refuse("Row %d: %v", row.line, err)
		}
		if !row.Open() {
			r.event.Matches = append(r.event.Matches, row.Match)
		}
	}
	err := r.finish()
	if err == nil {
		err = l.clone().Apply(r.event)
	}
	return r.event, err
}

// reading is a file being fitted to a league's format.
type reading struct {
	*League
	event   Event
	teams   Names
	members map[Player]Team
	// landNames are all that a territory can have.
	landNames []string
}

func (r *reading) read(row *fileRow) error {
	switch {
	case r.Format == Teams:
		return r.readTeams(row)
	case r.Format == Campaign:
		return cmp.Or(r.readSeeds(row), r.readTerritory(row.cells[territoryColumn], &row.Territory), r.readTerritory(row.cells[fromColumn], &row.From))
	case r.Format == Knockout || r.Cut != 0:
		return cmp.Or(r.readSeeds(row), r.readPhase(row))
	}
	return nil
}

func (r *reading) readSeeds(row *fileRow) error {
	for i, c := range []column{redSeed, blueSeed} {
		p, cell, seeds := *row.Players.Of(game.Sides()[i]), row.cells[c], &r.event.Players
		if p == Nobody || cell == "" {
			continue
		}
		seed, ok := wholeNumber(scoreCell, cell, MaxPlayers)
		if !ok || seed == 0 {
			return refuse("a seed must be a number from 1 to %d, not %s.", MaxPlayers, names.Quote(cell))
		}
		*seeds = append(*seeds, make([]Player, max(seed-len(*seeds), 0))...)
		if holder := (*seeds)[seed-1]; holder != p && (holder != Nobody || slices.Contains(*seeds, p)) {
			return refuse("seed %d does not agree with another row. Give each player one seed, and each seed to one player.", seed)
		}
		(*seeds)[seed-1] = p
	}
	return nil
}

func (r *reading) readPhase(row *fileRow) error {
	switch cell := row.cells[bracketColumn]; {
	case names.Same(cell, string(ThirdPlacePhase)):
		row.Phase = ThirdPlacePhase
	case names.Same(cell, string(KnockoutPhase)) || cell == "" && r.Format == Knockout:
		row.Phase = KnockoutPhase
	case cell != "":
		return refuse("the column bracket holds %s or %s, or is empty, not %s.", KnockoutPhase, ThirdPlacePhase, names.Quote(cell))
	}
	return nil
}

func (r *reading) readTerritory(cell string, id *TerritoryID) error {
	if cell == "" {
		return nil
	}
	if r.landNames == nil {
		r.landNames = lists.Map(r.territoryNames(startingLand*MaxPlayers), names.Fold)
	}
	if *id = TerritoryID(1 + slices.Index(r.landNames, names.Fold(cell))); *id == 0 {
		return refuse("no campaign has a territory called %s.", names.Quote(cell))
	}
	return nil
}

func (r *reading) readTeams(row *fileRow) error {
	for i, c := range []column{redTeam, blueTeam} {
		side := game.Sides()[i]
		p := *row.Players.Of(side)
		if p == Nobody {
			continue
		}
		team := cmp.Or(r.members[p], r.Entrant(p).Team)
		if name := unguard(row.cells[c]); name != "" {
			if err := CheckName(name); err != nil {
				return err
			}
			if r.teams.Find(name) == Nobody {
				r.teams = append(r.teams, name)
			}
			team = Team(r.teams.Find(name))
		}
		switch {
		case team == NoTeam:
			return refuse("a player has no team. Give it under %s.", c)
		case team > MaxTeams:
			return refuse("a league takes %d teams, and this is one more.", MaxTeams)
		}
		r.members[p], *row.Teams.Of(side) = team, team
	}
	if row.Open() {
		return nil
	}
	return r.seatOnBoard(&row.Match)
}

func (r *reading) seatOnBoard(m *Match) error {
	if m.Teams.Red == m.Teams.Blue {
		return refuse("both players are in the same team.")
	}
	m.Board = 1
	for _, other := range slices.Backward(r.event.Matches) {
		theirs := []Team{other.Teams.Red, other.Teams.Blue}
		switch red, blue := slices.Contains(theirs, m.Teams.Red), slices.Contains(theirs, m.Teams.Blue); {
		case other.Round != m.Round:
			return nil
		case red && blue:
			m.Board++
		case red || blue && !m.IsBye():
			return refuse("a team meets only one other in a round, and one of these already has another opponent in round %d.", m.Round)
		}
	}
	return nil
}

func (r *reading) finish() error {
	switch e := &r.event; {
	case r.Format == Teams:
		e.Rosters = lists.Map(r.teams, func(name string) Roster { return Roster{Name: name} })
		for p := Player(1); p < r.NextPlayer(); p++ {
			if team := r.members[p]; team != NoTeam {
				e.Rosters[team-1].Players = append(e.Rosters[team-1].Players, p)
			}
		}
	case e.Players == nil && slices.ContainsFunc(e.Matches, func(m Match) bool { return m.Phase != "" }):
		return r.seedByRows()
	}
	return nil
}

// seedByRows takes a file without seeds to list its first knockout round from the top of the bracket down.
func (r *reading) seedByRows() error {
	knockout := lists.Filter(r.event.Matches, func(m Match) bool { return m.Phase != "" })
	first := lists.Filter(knockout, func(m Match) bool { return m.Round == knockout[0].Round })
	order := seedOrder(roundsToFindAWinner(2 * len(first)))
	if len(order) != 2*len(first) {
		return refuse("The first knockout round has %d rows, which make no bracket. List its byes too, or give the columns %s and %s.", len(first), redSeed, blueSeed)
	}
	r.event.Players = make([]Player, len(order))
	for i, m := range first {
		r.event.Players[order[2*i]], r.event.Players[order[2*i+1]] = m.Players.Red, m.Players.Blue
	}
	return nil
}

func (l *League) takeImport(e Event) error {
	if l.Stage != SigningUp {
		return refuse("Results can be imported only before the league starts. Create a new league for them.")
	}
	after := l.clone()
	after.Matches, after.seeds, after.Round, after.cutAfter, after.fromFile, after.tableMoved = nil, e.Players, 0, 0, true, false
	for _, m := range e.Matches {
		if err := l.checkPlayers(m); err != nil {
			return err
		}
	}
	after.addMatches(e.Matches, e.Time)
	for _, m := range after.Matches {
		if after.Round = max(after.Round, m.Round); m.Phase == "" {
			after.cutAfter = max(after.cutAfter, m.Round)
		}
	}
	if after.cutAfter > l.lastRound() {
		return refuse("The file goes up to round %d, but this league has at most %d.", after.cutAfter, l.lastRound())
	}
	if i := slices.IndexFunc(after.Matches, func(m Match) bool { return m.Phase != "" }); i >= 0 && l.Cut != 0 {
		// The last rounds before the cut may have had no games.
		after.cutAfter = max(after.cutAfter, after.Matches[i].Round-1)
	}
	after.takeRosters(e.Rosters)
	if err := cmp.Or(after.checkSeeds(e.Players), after.checkImportedMap(), after.checkImportedBracket()); err != nil {
		return err
	}
	*l = *after
	return nil
}

func (l *League) takeRosters(rosters []Roster) {
	for i, roster := range rosters {
		if !l.hasTeam(Team(i + 1)) {
			l.TeamNames = append(l.TeamNames, roster.Name)
		}
		for _, p := range roster.Players {
			l.Entrants[p-1].Team = Team(i + 1)
		}
	}
}

func (l *League) checkImportedMap() error {
	for _, m := range l.Matches {
		if farthest := max(m.Territory, m.From); int(farthest) > l.grid().size {
			return refuse("%s is not on the map of a campaign with %d starting places. Give each player's under %s and %s.",
				l.TerritoryName(farthest), len(l.seeds), redSeed, blueSeed)
		}
	}
	return nil
}

func (l *League) checkImportedBracket() error {
	b, seeded := l.Bracket()
	if !seeded {
		return nil
	}
	placed := map[MatchID]bool{}
	if b.ThirdPlace != nil {
		placed[b.ThirdPlace.Match] = true
	}
	for depth, round := range b.Rounds {
		for i, p := range round.Pairings {
			placed[p.Match] = true
			for half, slot := range p.Slots {
				if depth > 0 && slot.Player != Nobody && b.Rounds[depth-1].Pairings[2*i+half].Match == 0 {
					placed[p.Match] = false
				}
			}
		}
	}
	for _, m := range l.Matches {
		switch {
		case m.Phase == ThirdPlacePhase && !l.ThirdPlace:
			return refuse("The file has a game for third place, and this league has none. Turn it on first.")
		case m.Phase != "" && !placed[m.ID]:
			return refuse("A knockout game in round %d does not follow from the seeds and the round before it. "+
				"List every game and bye, and check the columns %s and %s.", m.Round, redSeed, blueSeed)
		}
	}
	return nil
}
