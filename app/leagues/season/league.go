// Package season runs a competition from a log of events: who is in it, who
// meets whom, and where everyone stands. It does no I/O, reads no clock and
// knows players only by number.
package season

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"umpire/engine/game"
	"umpire/internal/lists"
)

// The limits of one league.
const (
	MaxPlayers           = 512
	MaxRoundRobinPlayers = 32
	MaxRounds            = 64
	MaxCut               = 64
	MaxTeams             = 32
	MaxBoards            = 16
	LeastMinutes         = 10
	MostMinutes          = 24 * 60
	maxEvents            = 20_000
)

// refuse gives an error in words fit for the person who asked.
func refuse(format string, args ...any) error {
	return &game.Refusal{Why: fmt.Sprintf(format, args...)}
}

// Player numbers an entrant, from 1 in the order of joining.
type Player int

// Nobody is the opponent in a bye.
const Nobody Player = 0

// Stage is how far a league has come.
type Stage string

// The stages.
const (
	SigningUp Stage = "signing-up"
	Running   Stage = "running"
	Over      Stage = "over"
)

// League is what a log comes to. Change it only with Apply.
type League struct {
	// Settings are those in force now.
	Settings
	Stage     Stage
	Entrants  []Entrant
	TeamNames Names
	// Matches leaves out those that were called off.
	Matches []Match
	// Round is the latest to be paired or imported. It is due by Deadline.
	Round    int
	Deadline time.Time
	// Draft is the next round, if it awaits approval.
	Draft *Draft
	// Finished is when the league ended, if it has.
	Finished time.Time
	// Log holds every event that was applied.
	Log []Event

	voided  []Match
	waiting []Player
	// starters were in the league when it started, and seeding is the order that was asked for then.
	starters, seeding []Player
	// seeds are the places in a bracket, or on a campaign's map. A bracket's first round follows round cutAfter.
	seeds    []Player
	cutAfter int
	// tableMoved says that the standings may have changed since the seeds were taken from them.
	tableMoved bool
	// roundsByEntry says that the number of rounds was left to the size of the entry.
	roundsByEntry bool
	// fromFile says that Round was imported, and so has no deadline.
	fromFile        bool
	teamAdjustments [MaxTeams]Points
}

// Replay gives the league that follows from a log.
func Replay(settings Settings, log []Event) (*League, error) {
	l := &League{Settings: settings, Stage: SigningUp}
	for i, e := range log {
		if err := l.Apply(e); err != nil {
			return nil, fmt.Errorf("event %d of the league's log cannot be applied: %s", i+1, err.Error())
		}
	}
	return l, nil
}

// clone gives a copy that events can be tried on.
func (l *League) clone() *League {
	c := *l
	c.Entrants, c.TeamNames, c.Matches = slices.Clone(l.Entrants), slices.Clone(l.TeamNames), slices.Clone(l.Matches)
	c.Log, c.voided, c.waiting = slices.Clip(l.Log), slices.Clip(l.voided), slices.Clone(l.waiting)
	for i := range c.Entrants {
		c.Entrants[i].Away = slices.Clone(c.Entrants[i].Away)
	}
	return &c
}

// NextMatch is the number of the next match to be made. None is used twice.
func (l *League) NextMatch() MatchID { return MatchID(len(l.Matches) + len(l.voided) + 1) }

func (l *League) place(id MatchID) (int, bool) {
	return slices.BinarySearchFunc(l.Matches, id, func(m Match, id MatchID) int { return cmp.Compare(m.ID, id) })
}

// Match gives a match by its number, even one that was called off.
func (l *League) Match(id MatchID) (Match, bool) {
	if i, found := l.place(id); found {
		return l.Matches[i], true
	}
	if i := slices.IndexFunc(l.voided, func(m Match) bool { return m.ID == id }); i >= 0 {
		return l.voided[i], true
	}
	return Match{}, false
}

// Select lists the matches that keep accepts, oldest first.
func (l *League) Select(keep func(Match) bool) []Match { return lists.Filter(l.Matches, keep) }

// Unfinished lists the matches that await a result.
func (l *League) Unfinished() []Match { return l.Select(Match.Open) }

func (l *League) matchesOf(round int) []Match {
	return l.Select(func(m Match) bool { return m.Round == round })
}

// Touched lists the matches that the latest event called off, changed or added.
func (l *League) Touched() (touched []Match) {
	if len(l.Log) == 0 {
		return nil
	}
	e := l.Log[len(l.Log)-1]
	for _, id := range append([]MatchID{e.Match}, e.Void...) {
		if m, found := l.Match(id); found {
			touched = append(touched, m)
		}
	}
	if e.Kind == Drafted {
		return nil
	}
	return append(touched, l.Matches[len(l.Matches)-len(e.Matches):]...)
}
