// Package season runs a competition from a log of events: who is in it, who
// meets whom, and where everyone stands. It does no I/O, reads no clock and
// knows players only by number.
package season

import (
	"fmt"
	"slices"
	"time"

	"umpire/engine/game"
)

// The limits of one league.
const (
	MaxPlayers           = 512
	MaxRoundRobinPlayers = 32
	MaxRounds            = 64
	maxEvents            = 20_000
)

// ConfirmWithin is how long a reported result waits for the opponent before it stands.
const ConfirmWithin = 48 * time.Hour

// refuse gives an error in words fit for the person who asked.
func refuse(format string, args ...any) error {
	return &game.Refusal{Why: fmt.Sprintf(format, args...)}
}

// Format is how opponents are found.
type Format string

// The formats.
const (
	Swiss      Format = "swiss"
	RoundRobin Format = "round-robin"
	Ladder     Format = "ladder"
)

// Settings are fixed when a league is made.
type Settings struct {
	Format Format `json:"format"`
	// Rounds of 0 means as many as the entry calls for.
	Rounds int    `json:"rounds,omitempty"`
	Win    Points `json:"win"`
	Draw   Points `json:"draw"`
	// Seed settles whatever else leaves pairings level.
	Seed uint64 `json:"seed"`
}

// Check refuses settings that make no sense.
func (s Settings) Check() error {
	switch {
	case s.Rounds < 0 || s.Rounds > MaxRounds:
		return refuse("A league has from 1 to %d rounds, not %d.", MaxRounds, s.Rounds)
	case s.Format == Ladder && s.Rounds != 0:
		return refuse("A ladder has no rounds: it runs until it is ended.")
	case s.Win <= s.Draw:
		return refuse("A win (%v) must be worth more than a draw (%v).", s.Win, s.Draw)
	}
	return nil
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

// Entrant is a player's part in the league.
type Entrant struct {
	Dropped bool
	// Away lists the rounds that they sit out.
	Away []int
}

// League is what a log comes to. Change it only with Apply.
type League struct {
	Settings
	Stage    Stage
	Entrants []Entrant
	Matches  []Match
	// Round is the latest to be paired or imported. It is due by Deadline.
	Round    int
	Deadline time.Time
	// Finished is when the league ended, if it has.
	Finished time.Time
	// Log holds every event that was applied.
	Log []Event

	// starters were in the league when it started.
	starters []Player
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

// NextPlayer is the number that a newcomer joins under.
func (l *League) NextPlayer() Player { return Player(len(l.Entrants) + 1) }

// Entrant describes a player who has joined.
func (l *League) Entrant(p Player) Entrant { return l.Entrants[p-1] }

// Active lists the players who have not dropped out.
func (l *League) Active() []Player {
	var active []Player
	for i, e := range l.Entrants {
		if !e.Dropped {
			active = append(active, Player(i+1))
		}
	}
	return active
}

// Match gives a match by its number.
func (l *League) Match(id MatchID) (Match, bool) {
	if id < 1 || int(id) > len(l.Matches) {
		return Match{}, false
	}
	return l.Matches[id-1], true
}

// Select lists the matches that keep accepts, oldest first.
func (l *League) Select(keep func(Match) bool) []Match {
	var kept []Match
	for _, m := range l.Matches {
		if keep(m) {
			kept = append(kept, m)
		}
	}
	return kept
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

// Unfinished lists the matches that await a result.
func (l *League) Unfinished() []Match { return l.Select(Match.Open) }

func (l *League) inRounds() bool { return l.Stage == Running && l.Format != Ladder }

// RoundOver reports whether it is time to pair the next round, or to end: every match has a result that nobody disputes.
func (l *League) RoundOver() bool {
	return l.inRounds() && !slices.ContainsFunc(l.Matches, func(m Match) bool { return m.Open() || m.Disputed })
}

// Holding lists the disputed matches, if they are all that keeps the round from being over.
func (l *League) Holding() []Match {
	if !l.inRounds() || slices.ContainsFunc(l.Matches, func(m Match) bool { return m.Open() && !m.Disputed }) {
		return nil
	}
	return l.Select(func(m Match) bool { return m.Disputed })
}

// MatchID numbers a match, from 1 within its league.
type MatchID int

// Match is one meeting of two players, or a bye for red.
type Match struct {
	ID      MatchID              `json:"id,omitempty"`
	Round   int                  `json:"round,omitempty"`
	Players game.PerSide[Player] `json:"players"`
	Result  Result               `json:"result,omitzero"`
	// Decided is when it first had a result. A correction keeps its place in the ratings.
	Decided time.Time `json:"decided,omitzero"`
	// Report awaits the opponent's word.
	Report   Report `json:"-"`
	Disputed bool   `json:"disputed,omitempty"`
	// DisputedBy made the latest dispute.
	DisputedBy Player `json:"-"`
}

// Report is one player's account of a game on a real table.
type Report struct {
	By     Player
	At     time.Time
	Result Result
}

// Open reports whether the match still needs a result.
func (m Match) Open() bool { return m.Result.Basis == "" }

// Claimed reports whether a player has reported the match or disputed it.
func (m Match) Claimed() bool { return m.Report.By != Nobody || m.Disputed }

// Side is where a player sits, or game.Nobody.
func (m Match) Side(p Player) game.Side {
	switch p {
	case Nobody:
		return game.Nobody
	case m.Players.Red:
		return game.Red
	case m.Players.Blue:
		return game.Blue
	default:
		return game.Nobody
	}
}

// Has reports whether the player is in the match.
func (m Match) Has(p Player) bool { return m.Side(p) != game.Nobody }

// Opponent is whom one of the match's players meets.
func (m Match) Opponent(p Player) Player { return *m.Players.Of(m.Side(p).Other()) }

// Result is how a match came out. With no Winner, neither player scores.
type Result struct {
	Basis  Basis       `json:"basis"`
	Winner game.Winner `json:"winner,omitempty"`
	Score  game.Score  `json:"score,omitzero"`
}

// Basis is where a result came from.
type Basis string

// The bases.
const (
	Refereed    Basis = "refereed"
	RealTable   Basis = "real-table"
	ByOrganiser Basis = "organiser"
	FromFile    Basis = "imported"
	Forfeit     Basis = "forfeit"
	Bye         Basis = "bye"
)

// Rated reports whether the result says anything of the players' skill.
func (r Result) Rated() bool { return r.Winner != "" && r.Basis != Forfeit && r.Basis != Bye }

// WinFor is the Winner when a side wins.
func WinFor(side game.Side) game.Winner { return game.Winner(side) }

// ForfeitBy is the result when a side does not play.
func ForfeitBy(side game.Side) Result { return Result{Basis: Forfeit, Winner: WinFor(side.Other())} }
