package season

import "slices"

// onMatch checks what every event about one match needs.
func onMatch(change func(*League, *Match, Event) error) func(*League, Event) error {
	return func(l *League, e Event) error {
		m, found := l.Match(e.Match)
		switch {
		case !found:
			return refuse("This league has no match %d.", e.Match)
		case m.Void:
			return refuse("Match %d was called off when its round was paired again.", m.ID)
		case m.IsBye():
			return refuse("Match %d is a bye, which has no result to change.", m.ID)
		case e.Player != Nobody && !m.Has(e.Player):
			return refuse("Only the two players of match %d can do that.", m.ID)
		}
		i, _ := l.place(m.ID)
		return change(l, &l.Matches[i], e)
	}
}

func (l *League) report(m *Match, e Event) error {
	switch {
	case !m.Open():
		return refuse("Match %d already has a result. If it is wrong, dispute it.", m.ID)
	case l.Venue == Online && !e.Override:
		return refuse("This league is played online, so the referee gives each result. An organiser can set one.")
	case m.Disputed:
		return refuse("Match %d is disputed, so an organiser will set its result.", m.ID)
	case m.Report.By != Nobody && m.Report.By != e.Player:
		return refuse("Your opponent has reported a different result for match %d. Confirm it or dispute it.", m.ID)
	case e.Result.Contradictory():
		return refuse("That score does not fit that result. Give your own score first.")
	}
	m.Report = Report{e.Player, e.Time, e.Result}
	return nil
}

func (l *League) confirm(m *Match, e Event) error {
	switch {
	case m.Report.By == Nobody:
		return refuse("Match %d has no report waiting to be confirmed.", m.ID)
	case m.Report.By == e.Player:
		return refuse("Your opponent must confirm your report.")
	case e.Player == Nobody && e.Time.Before(m.Report.At.Add(l.ConfirmWithin())):
		return refuse("The report of match %d is still waiting for the opponent.", m.ID)
	case e.Result != m.Report.Result:
		return refuse("That report has been replaced by a later one. Answer that instead.")
	}
	return l.decide(m, e)
}

// dispute sets a report aside. A result that already counts stands until an organiser changes it.
func (l *League) dispute(m *Match, e Event) error {
	switch {
	case m.Disputed:
		return refuse("Match %d is already disputed, and the organisers have been told.", m.ID)
	case m.Open() && m.Report.By == Nobody:
		return refuse("Match %d has no result or report to dispute.", m.ID)
	}
	m.Disputed, m.DisputedBy, m.Report = true, e.Player, Report{}
	return nil
}

func (l *League) withdraw(m *Match, e Event) error {
	if !m.Disputed || m.DisputedBy != e.Player {
		return refuse("You have no open dispute of match %d.", m.ID)
	}
	m.Disputed = false
	return nil
}

func (l *League) decide(m *Match, e Event) error {
	if m.Open() {
		m.Decided = e.Time
	}
	m.Result, m.Report, m.Disputed = e.Result, Report{}, false
	l.tableMoved = l.tableMoved || m.Phase == ""
	return nil
}

// LastAccount gives the latest result that was reported or set for a match, even if it has been disputed.
func (l *League) LastAccount(m Match) Result {
	if !m.Open() {
		return m.Result
	}
	for _, e := range slices.Backward(l.Log) {
		if e.Kind == Reported && e.Match == m.ID {
			return e.Result
		}
	}
	return Result{}
}

func (l *League) adjust(e Event) error {
	var total *Points
	switch {
	case e.Team != NoTeam && e.Player == Nobody && l.hasTeam(e.Team):
		total = &l.teamAdjustments[e.Team-1]
	case e.Team == NoTeam && l.joined(e.Player):
		total = &l.Entrants[e.Player-1].Adjustment
	default:
		return refuse("A bonus or a penalty is for one player or one team of the league.")
	}
	switch after := *total + e.Points; {
	case e.Points == 0 || e.Points%HalfPoint != 0:
		return refuse("A bonus or a penalty goes in halves, and cannot be 0.")
	case max(after, -after) > mostAdjustment*OnePoint:
		return refuse("Bonuses and penalties may add up to %d points either way, and that would make %v.", mostAdjustment, after)
	}
	*total += e.Points
	l.tableMoved = true
	return nil
}
