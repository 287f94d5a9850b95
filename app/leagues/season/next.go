package season

import "slices"

// Next gives the event that follows by itself from the league as it stands, if one does. Apply
// it and ask again. A Paired event still needs its Deadline.
func (l *League) Next() (Event, bool) {
	if l.Stage == Over {
		return Event{}, false
	}
	for _, step := range []func() (Event, bool){l.admission, l.placement, l.firstSeeding, l.reseeding, l.mending, l.advance, l.redrafting} {
		if e, due := step(); due && l.hasRoomFor(e.Kind) {
			return e, true
		}
	}
	return Event{}, false
}

// advance pairs or drafts the next round, makes the cut, or ends the league.
func (l *League) advance() (Event, bool) {
	switch {
	case !l.RoundOver():
		return Event{}, false
	case !l.hasRoundLeft() && l.Cut != 0 && !l.inBracket() && len(l.qualifiers()) >= 2:
		return Event{Kind: Seeded, Players: l.qualifiers()}, true
	case !l.hasRoundLeft():
		return Event{Kind: Ended}, true
	case l.unready() != "" || l.Approve && l.Draft != nil:
		return Event{}, false
	case l.Approve:
		return l.pairing(Drafted), true
	}
	return l.pairing(Paired), true
}

// redrafting brings a draft up to date, even while it cannot be approved.
func (l *League) redrafting() (Event, bool) {
	if l.Draft == nil || !l.Draft.stale || !l.hasRoundLeft() {
		return Event{}, false
	}
	return l.pairing(Drafted), true
}

func (l *League) pairing(kind EventKind) Event {
	matches, _ := l.NextRound()
	return Event{Kind: kind, Round: l.Round + 1, Matches: matches}
}

func (l *League) hasRoundLeft() bool {
	switch ready := l.ready(); {
	case l.inBracket():
		return l.Round < l.TotalRounds()
	case len(l.Active()) < 2 || l.Round >= l.lastRound():
		return false
	case l.Format == Teams:
		return l.teamsHaveRoundLeft()
	default:
		return l.Format != RoundRobin || len(ready) < 2 || !l.history().allMet(ready)
	}
}

// NextRound pairs the round after this one, the leaders' match first. It reports
// false when the league has run its course. A round is empty if too many are away.
func (l *League) NextRound() (matches []Match, more bool) {
	switch {
	case !l.hasRoundLeft():
		return nil, false
	case l.Draft != nil && !l.Draft.stale:
		return l.Draft.Matches, true
	case l.inBracket():
		return l.bracketRound(l.Round + 1), true
	}
	var kept []Match
	if l.Draft != nil {
		kept = l.stillByHand(l.Draft)
	}
	p := l.planner(l.Round+1, kept)
	return append(kept, p.expand(p.pair(p.free()))...), true
}

// stillByHand picks out what an organiser set in a draft, where it can still be played.
func (l *League) stillByHand(d *Draft) (kept []Match) {
	present, land := append(l.present(d.Round), Nobody), l.holdings()
	spoilt := func(m Match) bool {
		return !slices.Contains(present, m.Players.Red) || !slices.Contains(present, m.Players.Blue) || !l.inTheirTeams(m) || !land.stakesHold(m)
	}
	for _, meeting := range l.meetings(d.Matches) {
		if meeting.ByHand && !slices.ContainsFunc(meeting.matches, spoilt) {
			kept = append(kept, meeting.matches...)
		}
	}
	return kept
}

// Wait is why a league that has a round left is not playing one.
type Wait string

// What a round can wait for.
const (
	ForApproval Wait = "approval"
	ForLists    Wait = "lists"
	ForCheckIn  Wait = "check-in"
)

// Waits says what the next round is waiting for, other than results and disputes. It is empty if nothing.
func (l *League) Waits() Wait {
	if !l.RoundOver() || !l.hasRoundLeft() {
		return ""
	}
	if wait := l.unready(); wait != "" || l.Draft == nil {
		return wait
	}
	return ForApproval
}

func (l *League) unready() Wait {
	switch {
	case l.inBracket():
		if playing := playersIn(l.bracketRound(l.Round + 1)); slices.ContainsFunc(l.Unapproved(), func(p Player) bool { return playing[p] }) {
			return ForLists
		}
	case len(l.ready()) < 2 || l.Format == Teams && len(l.teamsOf(l.ready())) < 2:
		return ForCheckIn
	case slices.ContainsFunc(l.present(l.Round+1), l.unapproved):
		return ForLists
	}
	return ""
}

// ApproveDraft gives the event that opens the drafted round. It still needs its Deadline.
func (l *League) ApproveDraft() (Event, error) {
	switch wait := l.Waits(); {
	case wait == ForLists:
		return Event{}, refuse("The next round waits until its players' lists are approved.")
	case wait == ForCheckIn:
		return Event{}, refuse("The next round waits until more players have checked in.")
	case l.Draft == nil:
		return Event{}, refuse("No round is waiting for approval.")
	case wait != ForApproval:
		return Event{}, refuse("The next round waits until the disputes are settled.")
	}
	return l.pairing(Paired), nil
}
