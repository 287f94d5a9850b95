package games

import (
	"cmp"
	_ "embed"
	"fmt"
	"time"

	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/lists"
)

// log holds every game's entries, by ID and then Step. Nothing is ever taken out.
var log = records.Packed[Entry]{Table: "log", Samples: logSamples}

// logSamples are some typical entries. No stored one can be read without these very bytes.
//
//go:embed log.dict
var logSamples []byte

// StoredLog is the table of entries, secrets and all, for tests.
func StoredLog() records.Packed[Entry] { return log }

// OrderNumber counts a game's public entries. The start is 0.
type OrderNumber uint64

// Step is a place in a game's log: a public entry, or one of the secret ones that follow it.
type Step struct {
	Number OrderNumber `json:"number"`
	Aside  int         `json:"aside,omitempty"`
}

// next gives the step of the entry that follows.
func (s Step) next(secret bool) Step {
	if secret {
		return Step{s.Number, s.Aside + 1}
	}
	return Step{Number: s.Number + 1}
}

// Secret reports whether only its own side may know of the entry.
func (s Step) Secret() bool { return s.Aside > 0 }

func (id ID) at(step Step) records.Key {
	return id.Key() + records.Numbered(step.Number) + records.Numbered(step.Aside)
}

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
	// Settled is the game being closed by whoever arranged it. It may leave it with no winner.
	Settled EntryKind = "settled"
)

// The kinds of entry that a proposal can make. They are also the kinds of Motion.
const (
	Undone      EntryKind = "undo"
	Ruled       EntryKind = "ruling"
	Drawn       EntryKind = "agreement"
	Substituted EntryKind = "substitution"
)

// Source is where an order came from.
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
	// DiceNonce is the id of what set the order off. With the secret and the
	// number it fixes the dice, unless they were Loaded with chosen faces.
	DiceNonce string       `json:"release,omitempty"`
	Loaded    bool         `json:"loaded,omitempty"`
	Events    []game.Event `json:"events"`
	// Back is the first order that an undo took back, and Proposal the one that the entry carried out.
	Back     OrderNumber `json:"back,omitempty"`
	Proposal int         `json:"proposal,omitempty"`
}

// Public gives the events that anyone may see.
func Public(events []game.Event) []game.Event {
	return lists.Filter(events, func(e game.Event) bool { return !e.Secret })
}

// Secrets keeps the events that only that side may see.
func Secrets(events []game.Event, side game.Side) []game.Event {
	return lists.Filter(events, func(e game.Event) bool { return e.Secret && e.Side == side })
}

// Highlights gives the events that change the table or the score. Harm is led by the attack that did it.
func Highlights(events []game.Event) []game.Event {
	var told []game.Event
	attack := ""
	for _, e := range Public(events) {
		switch e.Kind {
		case game.Attacked:
			attack = cmp.Or(attack, e.Text+" ")
		case game.Harmed:
			e.Text, attack = attack+e.Text, ""
			told = append(told, e)
		case game.Deployed, game.Moved, game.Escorted, game.FellBack, game.Rescued, game.Scored:
			told = append(told, e)
		default:
		}
	}
	return told
}

// TurnName names a turn as players do. Turn 0 is set-up.
func TurnName(turn int) string {
	if turn == 0 {
		return "set-up"
	}
	return fmt.Sprint("turn ", turn)
}
