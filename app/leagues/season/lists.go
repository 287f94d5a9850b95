package season

import (
	"slices"
	"time"

	"umpire/internal/lists"
)

// ListRules say what becomes of the forces that players enter.
type ListRules struct {
	// Due is when lists are shown and locked, if the league has not started by then.
	Due    time.Time `json:"due,omitzero"`
	Hidden bool      `json:"hidden,omitempty"`
	// Approve holds up a round until every player's list has been approved.
	Approve bool `json:"approve,omitempty"`
	Lock    bool `json:"lock,omitempty"`
}

// ListState is how far a player's list has come.
type ListState string

// The states of a list.
const (
	ListMissing ListState = ""
	Submitted   ListState = "submitted"
	Approved    ListState = "approved"
	Rejected    ListState = "rejected"
)

func (l *League) listsDue(now time.Time) bool {
	return l.Stage != SigningUp || !l.Lists.Due.IsZero() && !now.Before(l.Lists.Due)
}

// ListsHidden reports whether players are still kept from seeing each other's lists.
func (l *League) ListsHidden(now time.Time) bool { return l.Lists.Hidden && !l.listsDue(now) }

// ListsLocked reports whether it is too late for a player to change a list.
func (l *League) ListsLocked(now time.Time) bool { return l.Lists.Lock && l.listsDue(now) }

// Unapproved lists the players whose lists still need an organiser's approval.
func (l *League) Unapproved() []Player { return lists.Filter(l.Active(), l.unapproved) }

func (l *League) unapproved(p Player) bool { return l.Lists.Approve && l.Entrant(p).List != Approved }

// owesList reports whether a player has a list to give, which no lock prevents.
func (l *League) owesList(p Player) bool {
	state := l.Entrant(p).List
	return state == Rejected || state == ListMissing && !slices.ContainsFunc(l.Matches, func(m Match) bool { return m.Has(p) })
}

func (l *League) field(e Event) error {
	if err := l.requireEntered(e); err != nil {
		return err
	}
	if l.ListsLocked(e.Time) && !e.Override && !l.owesList(e.Player) {
		return refuse("Lists are locked for this event. Only an organiser can change one.")
	}
	l.Entrants[e.Player-1].List = Submitted
	return nil
}

func (l *League) judgeList(e Event) error {
	if err := l.requireEntered(e); err != nil {
		return err
	}
	verdict, list := Approved, &l.Entrants[e.Player-1].List
	if e.Kind == ListRejected {
		verdict = Rejected
	}
	if *list == verdict {
		return refuse("That list is already %s.", verdict)
	}
	*list = verdict
	return nil
}
