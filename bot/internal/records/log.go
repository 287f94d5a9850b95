package records

import (
	"fmt"
	"slices"
	"time"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

// Log holds every game's entries, by GameID and then Step. Nothing is ever taken out.
const Log Table[Entry] = "log"

// OrderNumber counts a game's public entries. The start is 0.
type OrderNumber uint64

// Step is a place in a game's log. A secret entry keeps the Number before it
// and counts in Aside, so that nothing the other side can see has changed.
type Step struct {
	Number OrderNumber `json:"number"`
	Aside  int         `json:"aside,omitempty"`
}

// Next gives the step of the entry that follows.
func (s Step) Next(secret bool) Step {
	if secret {
		return Step{s.Number, s.Aside + 1}
	}
	return Step{Number: s.Number + 1}
}

// Secret reports whether the entry at this step is for one side's eyes.
func (s Step) Secret() bool { return s.Aside > 0 }

// At gives the key of one of the game's entries.
func (id GameID) At(step Step) Key { return id.Key() + Numbered(step.Number) + Numbered(step.Aside) }

// EntryKind is what made an entry. One that can end a game is a noun, as in "won by resignation".
type EntryKind string

// The kinds of entry.
const (
	Started  EntryKind = "start"
	Ordered  EntryKind = "order"
	Resigned EntryKind = "resignation"
	Claimed  EntryKind = "timeout"
	// Forfeited is walking away from a game that was never played.
	Forfeited EntryKind = "forfeit"
	// Settled is a league closing the game. It may leave it with no winner.
	Settled EntryKind = "settled"
)

// Source is what gave an order.
type Source string

// The sources.
const (
	FromPlayer   Source = ""
	FromQueue    Source = "queue"
	FromTimeout  Source = "timeout"
	FromComputer Source = "computer"
)

// Unattended reports whether the order was played while its player was away.
func (s Source) Unattended() bool { return s == FromQueue || s == FromTimeout }

// Entry is one thing that happened in a game.
type Entry struct {
	Step   Step       `json:"step"`
	Kind   EntryKind  `json:"kind"`
	Time   time.Time  `json:"time"`
	Side   game.Side  `json:"side,omitempty"`
	Order  game.Order `json:"order,omitzero"`
	Source Source     `json:"source,omitempty"`
	// Release is the id of what set the order off. With the secret and the
	// number it fixes the dice, unless they were Loaded with chosen faces.
	Release string       `json:"release,omitempty"`
	Loaded  bool         `json:"loaded,omitempty"`
	Events  []game.Event `json:"events"`
	// Back is the first order that an undo took back, and Proposal the one that the entry carried out.
	Back     OrderNumber `json:"back,omitempty"`
	Proposal int         `json:"proposal,omitempty"`
}

// Before opens the game as it stood just before a public entry, and gives that entry and all after it.
func Before(tx *store.Tx, id GameID, number OrderNumber) (table engine.Game, since []Entry, err error) {
	entries, err := Log.All(tx, id.Key())
	if err != nil {
		return table, nil, err
	}
	i := slices.IndexFunc(entries, func(e Entry) bool { return e.Step.Number == number })
	if i < 1 {
		return table, nil, fmt.Errorf("game %d has no entry before %d", id.Number, number)
	}
	table, err = State(tx, id, entries[i-1].Step)
	return table, entries[i:], err
}
