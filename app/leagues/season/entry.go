package season

import (
	"cmp"
	"slices"

	"umpire/internal/lists"
)

// Entrant is a player's part in the league.
type Entrant struct {
	Dropped bool
	// Waiting says that they are on the waiting list.
	Waiting   bool
	CheckedIn bool
	// Away lists the rounds that they sit out.
	Away []int
	Club string
	Team Team
	List ListState
	// Adjustment sums their bonuses and penalties.
	Adjustment Points
	// Target is what they mean to attack in a campaign's next round.
	Target TerritoryID
}

// NextPlayer is the number that a newcomer joins under.
func (l *League) NextPlayer() Player { return Player(len(l.Entrants) + 1) }

// Entrant describes a player who has joined.
func (l *League) Entrant(p Player) Entrant { return l.Entrants[p-1] }

func (l *League) joined(p Player) bool { return p >= 1 && p < l.NextPlayer() }

func (l *League) active(p Player) bool {
	return l.joined(p) && !l.Entrants[p-1].Dropped && !l.Entrants[p-1].Waiting
}

// Active lists the players who have a place, and have not dropped out.
func (l *League) Active() (active []Player) {
	for p := Player(1); p < l.NextPlayer(); p++ {
		if l.active(p) {
			active = append(active, p)
		}
	}
	return active
}

// WaitingList gives those who wait for a place, the next to have one first.
func (l *League) WaitingList() []Player { return slices.Clone(l.waiting) }

func (l *League) absent(p Player) bool { return l.CheckIn && !l.Entrant(p).CheckedIn }

// Absent lists the players who have yet to check in, where they must.
func (l *League) Absent() []Player { return lists.Filter(l.Active(), l.absent) }

// ready lists the players who can be paired, in a round that they are not away for.
func (l *League) ready() []Player { return slices.DeleteFunc(l.Active(), l.absent) }

func (l *League) present(round int) []Player {
	return slices.DeleteFunc(l.ready(), func(p Player) bool { return slices.Contains(l.Entrant(p).Away, round) })
}

// tooLateToQualify reports whether only a knockout is left, which a newcomer has no way into.
func (l *League) tooLateToQualify() bool {
	return l.Stage == Running && (l.Format == Knockout || l.inBracket() || l.Cut != 0 && l.Round >= l.lastRound())
}

func (l *League) full() bool { return len(l.Active()) >= cmp.Or(l.Cap, l.mostPlayers()) }

func (l *League) checkEntry(e Event) error {
	isNew := e.Player == l.NextPlayer()
	switch {
	case !isNew && !l.joined(e.Player):
		return refuse("There is no player %d.", e.Player)
	case !isNew && l.Entrant(e.Player).Waiting:
		return refuse("That player is already on the waiting list.")
	case !isNew && !l.Entrant(e.Player).Dropped:
		return refuse("That player is already in the league.")
	case isNew && l.tooLateToQualify():
		return refuse("Only knockout rounds are left, so it is too late to join.")
	case !l.Closes.IsZero() && !e.Time.Before(l.Closes) && !e.Override:
		return refuse("Sign-up closed on %s. An organiser can still add a player.", timeOrNone(l.Closes))
	case l.Cap == 0 && l.full():
		return refuse("The league is full: a %s league takes %d players.", l.Format, l.mostPlayers())
	case len(l.waiting) >= MaxPlayers:
		return refuse("The league is full, and so is its waiting list of %d.", MaxPlayers)
	}
	return nil
}

func (l *League) join(e Event) error {
	if err := l.checkEntry(e); err != nil {
		return err
	}
	waits := l.full()
	if e.Player == l.NextPlayer() {
		l.Entrants = append(l.Entrants, Entrant{})
	}
	entrant := &l.Entrants[e.Player-1]
	if entrant.Dropped, entrant.Waiting = false, waits; waits {
		l.waiting = append(l.waiting, e.Player)
	}
	return nil
}

// admission gives a free place to whoever has waited longest, while there is a round left for them.
func (l *League) admission() (Event, bool) {
	if len(l.waiting) == 0 || l.full() || l.InLastRound() || l.tooLateToQualify() {
		return Event{}, false
	}
	return Event{Kind: Admitted, Player: l.waiting[0]}, true
}

func (l *League) admit(e Event) error {
	if !slices.Contains(l.waiting, e.Player) || l.full() {
		return refuse("That player is not waiting for a place that is free.")
	}
	l.stopWaiting(e.Player)
	return nil
}

func (l *League) stopWaiting(p Player) {
	l.Entrants[p-1].Waiting = false
	l.waiting = slices.DeleteFunc(l.waiting, func(other Player) bool { return other == p })
}

// requireEntered accepts those on the waiting list too.
func (l *League) requireEntered(e Event) error {
	if !l.joined(e.Player) || l.Entrant(e.Player).Dropped {
		return refuse("That player is not in the league, or has dropped out.")
	}
	return nil
}

func (l *League) requireActive(e Event) error {
	if l.joined(e.Player) && l.Entrant(e.Player).Waiting {
		return refuse("That player is still on the waiting list.")
	}
	return l.requireEntered(e)
}

func (l *League) drop(e Event) error {
	if err := l.requireEntered(e); err != nil {
		return err
	}
	l.stopWaiting(e.Player)
	l.Entrants[e.Player-1].Dropped = true
	return nil
}

func (l *League) checkIn(e Event) error {
	if err := l.requireEntered(e); err != nil {
		return err
	}
	here := &l.Entrants[e.Player-1].CheckedIn
	switch {
	case !l.CheckIn:
		return refuse("This league has no check-in.")
	case *here && e.Kind == CheckedIn:
		return refuse("That player has already checked in.")
	case !*here && e.Kind == CheckedOut:
		return refuse("That player has not checked in.")
	}
	*here = e.Kind == CheckedIn
	return nil
}

// JoinClub gives the event that puts a player in a club, or in none if the name is empty.
func (l *League) JoinClub(p Player, typed string) (Event, error) {
	e := Event{Kind: JoinedClub, Player: p, Name: Tidy(typed)}
	if e.Name == "" {
		return e, nil
	}
	return e, CheckName(e.Name)
}

func (l *League) joinClub(e Event) error {
	err := l.requireEntered(e)
	if err == nil {
		l.Entrants[e.Player-1].Club = e.Name
	}
	return err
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
	case l.Format == Knockout || l.inBracket():
		return refuse("A knockout round cannot be missed. Forfeit the game if it cannot be played.")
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
