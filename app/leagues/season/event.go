package season

import (
	"slices"
	"time"
)

// EventKind says what happened, and so which of an Event's fields are set.
type EventKind string

// The kinds of event, each with its fields.
const (
	Edited EventKind = "edited" // Changes, and Settings if any of those changed
	Moved  EventKind = "moved"  // nothing

	Joined     EventKind = "joined"      // Player, who is new or had dropped
	Admitted   EventKind = "admitted"    // Player, from the waiting list
	Linked     EventKind = "linked"      // Player, whose place a member took
	Dropped    EventKind = "dropped"     // Player
	WentAway   EventKind = "away"        // Player, Round
	CameBack   EventKind = "back"        // Player, Round
	CheckedIn  EventKind = "checked-in"  // Player
	CheckedOut EventKind = "checked-out" // Player
	JoinedClub EventKind = "club"        // Player, Name
	JoinedTeam EventKind = "team"        // Player, Team, and Name if the team is new

	Imported   EventKind = "imported"   // Matches, in place of any imported before; Players as seeds; Rosters
	Started    EventKind = "started"    // Round, if that sets how many there are; Players, in the order to seed them
	Seeded     EventKind = "seeded"     // Players, the top seed first
	Drafted    EventKind = "drafted"    // Round, Matches
	Paired     EventKind = "paired"     // Round, Matches, Deadline
	Repaired   EventKind = "re-paired"  // Round, Void, Matches
	Challenged EventKind = "challenged" // Matches, on a ladder
	Attacked   EventKind = "attack"     // Player, Territory, for the next round
	Extended   EventKind = "extended"   // Round, Deadline
	Ended      EventKind = "ended"      // nothing

	Reported  EventKind = "reported"  // Match, Player, Result
	Confirmed EventKind = "confirmed" // Match, Result, and Player unless time did it
	Disputed  EventKind = "disputed"  // Match, Player
	Withdrew  EventKind = "withdrew"  // Match, Player, whose dispute it was
	Decided   EventKind = "decided"   // Match, Result
	Adjusted  EventKind = "adjusted"  // Player or Team, Points

	Fielded      EventKind = "force"         // Player, for their games to come
	FieldedOnce  EventKind = "force-once"    // Player, for one game on a ladder
	ListApproved EventKind = "list-approved" // Player
	ListRejected EventKind = "list-rejected" // Player
	ListsShown   EventKind = "lists-shown"   // nothing
	ChoseFirst   EventKind = "go-first"      // Player
	ChoseSecond  EventKind = "go-second"     // Player
	ChoseSouth   EventKind = "edge-south"    // Player
	ChoseNorth   EventKind = "edge-north"    // Player
)

// Event is one line of a league's log. It names no person. Its only typed text is the
// names of teams, clubs, missions and maps, which can be reworded without changing any result.
type Event struct {
	Kind     EventKind `json:"kind"`
	Time     time.Time `json:"time"`
	Player   Player    `json:"player,omitempty"`
	Round    int       `json:"round,omitempty"`
	Deadline time.Time `json:"deadline,omitzero"`
	Matches  []Match   `json:"matches,omitempty"`
	Match    MatchID   `json:"match,omitempty"`
	Result   Result    `json:"result,omitzero"`

	Void      []MatchID   `json:"void,omitempty"`
	Players   []Player    `json:"players,omitempty"`
	Team      Team        `json:"team,omitempty"`
	Name      string      `json:"name,omitempty"`
	Rosters   []Roster    `json:"rosters,omitempty"`
	Territory TerritoryID `json:"territory,omitempty"`
	Points    Points      `json:"points,omitempty"`
	Settings  *Settings   `json:"settings,omitempty"`
	Changes   []Change    `json:"changes,omitempty"`
	// Override is an organiser's leave to pass the close of sign-up, a lock on lists or teams, or play online only.
	Override bool `json:"override,omitempty"`
}

var appliers = map[EventKind]func(*League, Event) error{
	Edited: (*League).edit, Moved: onlyNoted,

	Joined: (*League).join, Admitted: (*League).admit, Linked: (*League).requireEntered, Dropped: (*League).drop,
	WentAway: (*League).setAway, CameBack: (*League).setAway, CheckedIn: (*League).checkIn, CheckedOut: (*League).checkIn,
	JoinedClub: (*League).joinClub, JoinedTeam: (*League).joinTeam,

	Imported: (*League).takeImport, Started: (*League).start, Seeded: (*League).seed, Drafted: (*League).draft,
	Paired: (*League).openRound, Repaired: (*League).repair, Challenged: (*League).challenge, Attacked: (*League).attack,
	Extended: (*League).extend, Ended: (*League).end,

	Reported: onMatch((*League).report), Confirmed: onMatch((*League).confirm), Disputed: onMatch((*League).dispute),
	Withdrew: onMatch((*League).withdraw), Decided: onMatch((*League).decide), Adjusted: (*League).adjust,

	Fielded: (*League).field, FieldedOnce: (*League).requireEntered,
	ListApproved: (*League).judgeList, ListRejected: (*League).judgeList, ListsShown: onlyNoted,
	ChoseFirst: (*League).requireEntered, ChoseSecond: (*League).requireEntered,
	ChoseSouth: (*League).requireEntered, ChoseNorth: (*League).requireEntered,
}

func onlyNoted(*League, Event) error { return nil }

var (
	afterTheEnd = []EventKind{Decided, Disputed, Withdrew, Adjusted, Edited, Moved}
	comings     = []EventKind{Joined, Admitted, Dropped, CheckedIn, CheckedOut}
	// outdating are the events after which a draft may no longer be the right round.
	outdating = []EventKind{
		Edited, Joined, Admitted, Dropped, WentAway, CameBack, CheckedIn, CheckedOut, JoinedClub, JoinedTeam, Attacked, Decided, Adjusted,
	}
)

// Apply adds an event to the log, or gives a *game.Refusal and changes nothing.
func (l *League) Apply(e Event) error {
	apply, known := appliers[e.Kind]
	switch {
	case !known:
		return refuse("This version of Umpire knows no league event called %q.", e.Kind)
	case l.Stage == Over && !slices.Contains(afterTheEnd, e.Kind):
		return refuse("This league is over. Only its results can still be corrected.")
	case !l.hasRoomFor(e.Kind):
		return refuse("This league has reached its limit of %d changes. An organiser can end it and create another.", maxEvents)
	}
	if err := apply(l, e); err != nil {
		return err
	}
	if l.Draft != nil && slices.Contains(outdating, e.Kind) {
		l.Draft = &Draft{Round: l.Draft.Round, Matches: l.Draft.Matches, stale: true}
	}
	if slices.Contains(comings, e.Kind) {
		// Only a change to the table makes a cut again, and not a player's own choice.
		l.tableMoved = false
	}
	l.Log = append(l.Log, e)
	return nil
}

// hasRoomFor lets a league whose log is full be played to its end.
func (l *League) hasRoomFor(kind EventKind) bool {
	switch kind {
	case Decided, Paired, Ended:
		return true
	case Seeded, Drafted, Repaired:
		return len(l.Log) < maxEvents+maxEvents/10
	default:
		return len(l.Log) < maxEvents
	}
}
