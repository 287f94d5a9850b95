package season

import (
	"cmp"
	"slices"
	"time"

	"umpire/engine/game"
)

// EventKind says what happened, and so which of an Event's fields are set.
type EventKind string

// The kinds of event, each with its fields.
const (
	Joined     EventKind = "joined"     // Player, who is new or had dropped
	Linked     EventKind = "linked"     // Player, whose place a member took
	Dropped    EventKind = "dropped"    // Player
	WentAway   EventKind = "away"       // Player, Round
	CameBack   EventKind = "back"       // Player, Round
	Imported   EventKind = "imported"   // Matches, in place of any imported before
	Started    EventKind = "started"    // Round, if that sets how many there are
	Paired     EventKind = "paired"     // Round, Matches, Deadline
	Challenged EventKind = "challenged" // Matches, on a ladder
	Extended   EventKind = "extended"   // Round, Deadline
	Reported   EventKind = "reported"   // Match, Player, Result
	Confirmed  EventKind = "confirmed"  // Match, Result, and Player unless time did it
	Disputed   EventKind = "disputed"   // Match, Player
	Decided    EventKind = "decided"    // Match, Result
	Ended      EventKind = "ended"      // nothing

	Withdrew    EventKind = "withdrew"   // Match, Player, whose dispute it was
	Fielded     EventKind = "force"      // Player, for their games to come
	FieldedOnce EventKind = "force-once" // Player, for one game on a ladder
	ChoseFirst  EventKind = "go-first"   // Player
	ChoseSecond EventKind = "go-second"  // Player
	ChoseSouth  EventKind = "edge-south" // Player
	ChoseNorth  EventKind = "edge-north" // Player
	Moved       EventKind = "moved"      // nothing
)

// Event is one line of a league's log. It holds no name and nothing typed.
type Event struct {
	Kind     EventKind `json:"kind"`
	Time     time.Time `json:"time"`
	Player   Player    `json:"player,omitempty"`
	Round    int       `json:"round,omitempty"`
	Deadline time.Time `json:"deadline,omitzero"`
	Matches  []Match   `json:"matches,omitempty"`
	Match    MatchID   `json:"match,omitempty"`
	Result   Result    `json:"result,omitzero"`
}

var appliers = map[EventKind]func(*League, Event) error{
	Joined: (*League).join, Linked: (*League).requireActive, Dropped: (*League).drop,
	WentAway: (*League).setAway, CameBack: (*League).setAway,
	Imported: (*League).takeImport, Started: (*League).start, Paired: (*League).openRound,
	Challenged: (*League).challenge, Extended: (*League).extend, Ended: (*League).end,
	Reported: onMatch(report), Confirmed: onMatch(confirm), Disputed: onMatch(dispute), Decided: onMatch(decide),
	Withdrew: onMatch(withdraw), Moved: func(*League, Event) error { return nil },
	Fielded: (*League).requireActive, FieldedOnce: (*League).requireActive,
	ChoseFirst: (*League).requireActive, ChoseSecond: (*League).requireActive,
	ChoseSouth: (*League).requireActive, ChoseNorth: (*League).requireActive,
}

// Apply adds an event to the log, or gives a *game.Refusal and changes nothing.
func (l *League) Apply(e Event) error {
	apply, known := appliers[e.Kind]
	switch {
	case !known:
		return refuse("This version of Umpire knows no league event called %q.", e.Kind)
	case l.Stage == Over && !slices.Contains([]EventKind{Decided, Disputed, Withdrew, Moved}, e.Kind):
		return refuse("This league is over. Only its results can still be corrected.")
	case len(l.Log) >= maxEvents && e.Kind != Decided && e.Kind != Paired && e.Kind != Ended:
		return refuse("This league has reached its limit of %d changes. An organiser can end it and create another.", maxEvents)
	}
	if err := apply(l, e); err != nil {
		return err
	}
	l.Log = append(l.Log, e)
	return nil
}

func (l *League) join(e Event) error {
	limit := MaxPlayers
	if l.Format == RoundRobin {
		limit = MaxRoundRobinPlayers
	}
	switch {
	case e.Player < 1 || e.Player > l.NextPlayer():
		return refuse("There is no player %d.", e.Player)
	case e.Player < l.NextPlayer() && !l.Entrant(e.Player).Dropped:
		return refuse("That player is already in the league.")
	case len(l.Active()) >= limit:
		return refuse("The league is full: a %s league takes %d players.", l.Format, limit)
	case e.Player == l.NextPlayer():
		l.Entrants = append(l.Entrants, Entrant{})
	default:
		l.Entrants[e.Player-1].Dropped = false
	}
	return nil
}

func (l *League) active(p Player) bool { return p >= 1 && p < l.NextPlayer() && !l.Entrant(p).Dropped }

func (l *League) requireActive(e Event) error {
	if !l.active(e.Player) {
		return refuse("That player is not in the league, or has dropped out.")
	}
	return nil
}

func (l *League) drop(e Event) error {
	if err := l.requireActive(e); err != nil {
		return err
	}
	l.Entrants[e.Player-1].Dropped = true
	return nil
}

func (l *League) setAway(e Event) error {
	if err := l.requireActive(e); err != nil {
		return err
	}
	away := &l.Entrants[e.Player-1].Away
	listed := slices.Index(*away, e.Round)
	switch {
	case l.Format == Ladder:
		return refuse("A ladder has no rounds to miss. Play whenever you like.")
	case e.Round < 1 || e.Round > l.lastRound():
		return refuse("There is no round %d: the league has at most %d.", e.Round, l.lastRound())
	case e.Round <= l.Round:
		return refuse("Round %d has already been paired. Forfeit the game if it cannot be played.", e.Round)
	case e.Kind == WentAway && listed >= 0:
		return refuse("That player is already away for round %d.", e.Round)
	case e.Kind == WentAway:
		*away = append(*away, e.Round)
	case listed < 0:
		return refuse("That player is not marked as away for round %d.", e.Round)
	default:
		*away = slices.Delete(*away, listed, listed+1)
	}
	return nil
}

func (l *League) takeImport(e Event) error {
	last := 0
	for _, m := range e.Matches {
		last = max(last, m.Round)
	}
	switch {
	case l.Stage != SigningUp:
		return refuse("Results can be imported only before the league starts. Create a new league for them.")
	case l.Format == Ladder:
		last = 0
	case last > l.lastRound():
		return refuse("The file goes up to round %d, but this league has at most %d.", last, l.lastRound())
	}
	earlier := l.Matches
	l.Matches = nil
	if err := l.addMatches(e); err != nil {
		l.Matches = earlier
		return err
	}
	l.Round = last
	return nil
}

func (l *League) start(e Event) error {
	active, settings := l.Active(), l.Settings
	settings.Rounds = cmp.Or(e.Round, l.Rounds)
	switch {
	case l.Stage != SigningUp:
		return refuse("The league has already started.")
	case len(active) < 2:
		return refuse("A league needs at least 2 players, and this one has %d.", len(active))
	case e.Round != 0 && e.Round < l.Round:
		return refuse("Results have been imported up to round %d, so the league cannot end at round %d.", l.Round, e.Round)
	}
	if err := settings.Check(); err != nil {
		return err
	}
	l.Settings, l.Stage, l.starters = settings, Running, active
	l.Rounds = l.PlannedRounds()
	return nil
}

func (l *League) openRound(e Event) error {
	// A stored log may have a round that was paired over a dispute.
	if !l.inRounds() || slices.ContainsFunc(l.Matches, Match.Open) || e.Round != l.Round+1 {
		return refuse("Round %d cannot be paired now.", e.Round)
	}
	if err := l.addMatches(e); err != nil {
		return err
	}
	l.Round, l.Deadline = e.Round, e.Deadline
	return nil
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
	if err := l.CheckChallenge(e.Matches[0]); err != nil {
		return err
	}
	return l.addMatches(e)
}

func (l *League) checkPlayers(m Match) error {
	if red, blue := m.Players.Red, m.Players.Blue; red == blue || !l.active(red) || !l.active(blue) && m.Result.Basis != Bye {
		return refuse("A game needs two different players who are in the league.")
	}
	return nil
}

func (l *League) addMatches(e Event) error {
	for _, m := range e.Matches {
		if err := l.checkPlayers(m); err != nil {
			return err
		}
	}
	for _, m := range e.Matches {
		m.ID = MatchID(len(l.Matches) + 1)
		if !m.Open() {
			m.Decided = e.Time
		}
		if l.Format == Ladder {
			m.Round = 0
		}
		l.Matches = append(l.Matches, m)
	}
	return nil
}

func (l *League) extend(e Event) error {
	if l.Stage != Running || l.Format == Ladder {
		return refuse("No round is being played, so there is no deadline to move.")
	}
	l.Deadline = e.Deadline
	return nil
}

func (l *League) end(e Event) error {
	l.Stage, l.Finished = Over, e.Time
	return nil
}

func onMatch(change func(*Match, Event) error) func(*League, Event) error {
	return func(l *League, e Event) error {
		m, found := l.Match(e.Match)
		switch {
		case !found:
			return refuse("This league has no match %d.", e.Match)
		case m.Result.Basis == Bye:
			return refuse("Match %d is a bye, which has no result to change.", m.ID)
		case e.Player != Nobody && !m.Has(e.Player):
			return refuse("Only the two players of match %d can do that.", m.ID)
		}
		return change(&l.Matches[m.ID-1], e)
	}
}

func report(m *Match, e Event) error {
	switch {
	case !m.Open():
		return refuse("Match %d already has a result. If it is wrong, dispute it.", m.ID)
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

// Contradictory reports whether the loser outscored the winner, or a draw was not level.
func (r Result) Contradictory() bool {
	lead := r.Score.Red - r.Score.Blue
	return lead > 0 && r.Winner != game.RedWins || lead < 0 && r.Winner != game.BlueWins
}

func confirm(m *Match, e Event) error {
	switch {
	case m.Report.By == Nobody:
		return refuse("Match %d has no report waiting to be confirmed.", m.ID)
	case m.Report.By == e.Player:
		return refuse("Your opponent must confirm your report.")
	case e.Player == Nobody && e.Time.Before(m.Report.At.Add(ConfirmWithin)):
		return refuse("The report of match %d is still waiting for the opponent.", m.ID)
	case e.Result != m.Report.Result:
		return refuse("That report has been replaced by a later one. Answer that instead.")
	}
	return decide(m, e)
}

// dispute sets a report aside. A result that already counts stands until an organiser changes it.
func dispute(m *Match, e Event) error {
	switch {
	case m.Disputed:
		return refuse("Match %d is already disputed, and the organisers have been told.", m.ID)
	case m.Open() && m.Report.By == Nobody:
		return refuse("Match %d has no result or report to dispute.", m.ID)
	}
	m.Disputed, m.DisputedBy, m.Report = true, e.Player, Report{}
	return nil
}

func withdraw(m *Match, e Event) error {
	if !m.Disputed || m.DisputedBy != e.Player {
		return refuse("You have no open dispute of match %d.", m.ID)
	}
	m.Disputed = false
	return nil
}

func decide(m *Match, e Event) error {
	if m.Open() {
		m.Decided = e.Time
	}
	m.Result, m.Report, m.Disputed = e.Result, Report{}, false
	return nil
}
