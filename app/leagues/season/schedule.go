package season

import (
	"cmp"
	"slices"
	"time"
)

// Draft is a round that an organiser has yet to approve. Its matches have no numbers.
type Draft struct {
	Round   int
	Matches []Match
	// stale says that the league has changed since it was made.
	stale bool
}

func (l *League) checkNextRound(e Event) error {
	// A stored log may have a round that was paired over a dispute.
	if !l.inRounds() || slices.ContainsFunc(l.Matches, Match.Open) || e.Round != l.Round+1 {
		return refuse("Round %d cannot be paired now.", e.Round)
	}
	return l.checkRound(nil, e.Matches)
}

func (l *League) draft(e Event) error {
	if err := l.checkNextRound(e); err != nil {
		return err
	}
	l.Draft = &Draft{Round: e.Round, Matches: slices.Clone(e.Matches)}
	for i, m := range l.Draft.Matches {
		l.Draft.Matches[i].Scenario, l.Draft.Matches[i].Table = l.scenarioOf(m), 0
	}
	l.numberTables(l.Draft.Matches, e.Round)
	return nil
}

func (l *League) openRound(e Event) (err error) {
	if l.fromFile && l.inBracket() && l.inRounds() && e.Round == l.Round {
		// The file had only part of this round.
		err = l.repair(e)
	} else if err = l.checkNextRound(e); err == nil {
		l.addMatches(e.Matches, e.Time)
	}
	if err != nil {
		return err
	}
	l.Round, l.Deadline, l.Draft, l.fromFile = e.Round, e.Deadline, nil, false
	l.numberTables(l.Matches, l.Round)
	for i := range l.Entrants {
		l.Entrants[i].Target = 0
	}
	return nil
}

func (l *League) repair(e Event) error {
	if !l.inRounds() || l.Round == 0 || e.Round != l.Round {
		return refuse("Round %d is not being played, so it cannot be paired again.", e.Round)
	}
	goes := func(m Match) bool { return slices.Contains(e.Void, m.ID) }
	var staying, going []Match
	for _, m := range l.matchesOf(l.Round) {
		switch {
		case !goes(m):
			staying = append(staying, m)
		case m.played():
			return refusePlayed(m)
		default:
			m.Void, m.Result, m.Decided = true, Result{}, time.Time{}
			going = append(going, m)
		}
	}
	if len(going) != len(e.Void) {
		return refuse("The round has changed since then. Look at its pairings again.")
	}
	if err := l.checkRound(staying, e.Matches); err != nil {
		return err
	}
	l.Matches, l.voided, l.Draft = slices.DeleteFunc(l.Matches, goes), append(l.voided, going...), nil
	l.addMatches(e.Matches, e.Time)
	l.numberTables(l.Matches, l.Round)
	return nil
}

func refusePlayed(m Match) error {
	return refuse("Match %d has been played or reported, so its players cannot be paired again in this round.", m.ID)
}

// CheckChallenge reports whether two players may meet by their own choice.
func (l *League) CheckChallenge(m Match) error {
	if l.Format != Ladder || l.Stage != Running {
		return refuse("Opponents are chosen freely only on a ladder that is running.")
	}
	return l.checkPlayers(m)
}

func (l *League) challenge(e Event) error {
	if len(e.Matches) != 1 {
		return refuse("A challenge is to one match, not %d.", len(e.Matches))
	}
	err := l.CheckChallenge(e.Matches[0])
	if err == nil {
		l.addMatches(e.Matches, e.Time)
	}
	return err
}

func (l *League) checkPlayers(m Match) error {
	if red, blue := m.Players.Red, m.Players.Blue; red == blue || !l.active(red) || !l.active(blue) && !m.IsBye() {
		return refuse("A game needs two different players who are in the league.")
	}
	return nil
}

// checkRound refuses new matches that would give anyone two in a round.
func (l *League) checkRound(staying, added []Match) error {
	busy := playersIn(staying)
	for _, m := range added {
		if err := l.checkPlayers(m); err != nil {
			return err
		}
		if busy[m.Players.Red] || !m.IsBye() && busy[m.Players.Blue] {
			return refuse("That would give a player two matches in one round.")
		}
		busy[m.Players.Red], busy[m.Players.Blue] = true, true
	}
	return nil
}

func playersIn(matches []Match) map[Player]bool {
	players := map[Player]bool{}
	for _, m := range matches {
		players[m.Players.Red], players[m.Players.Blue] = true, true
	}
	return players
}

func (l *League) addMatches(matches []Match, now time.Time) {
	for _, m := range matches {
		m.ID, m.Table = l.NextMatch(), 0
		if !m.Open() {
			m.Decided = now
		}
		if l.Format == Ladder {
			m.Round = 0
		} else {
			m.Scenario = l.scenarioOf(m)
		}
		l.Matches = append(l.Matches, m)
	}
}

func (l *League) scenarioOf(m Match) Scenario {
	if m.Territory != 0 {
		return l.scenarioAt(m.Territory)
	}
	return l.Scenario(m.Round)
}

// numberTables gives the lowest free tables to a round's matches that lack one, so that nobody already seated moves.
func (l *League) numberTables(matches []Match, round int) {
	if l.Venue != Tables || l.Format == Ladder {
		return
	}
	first, _ := slices.BinarySearchFunc(matches, round, func(m Match, round int) int { return cmp.Compare(m.Round, round) })
	matches, taken, free := matches[first:], map[int]bool{}, 1
	for _, m := range matches {
		taken[m.Table] = true
	}
	for i, m := range matches {
		if m.Open() && m.Table == 0 {
			for taken[free] {
				free++
			}
			matches[i].Table, taken[free] = free, true
		}
	}
}
