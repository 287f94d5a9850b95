package season

import (
	"time"

	"umpire/engine/game"
)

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

	// Void says that it was called off before it was played.
	Void bool `json:"-"`
	// ByHand says that an organiser chose its players.
	ByHand   bool     `json:"by_hand,omitempty"`
	Table    int      `json:"table,omitempty"`
	Scenario Scenario `json:"scenario,omitzero"`
	Phase    Phase    `json:"phase,omitempty"`
	// Teams are those that the players met for, on a Board counted from 1.
	Teams game.PerSide[Team] `json:"teams,omitzero"`
	Board int                `json:"board,omitempty"`
	// In a campaign, red attacks Territory and stakes From.
	Territory TerritoryID `json:"territory,omitempty"`
	From      TerritoryID `json:"from,omitempty"`
}

// Report is one player's account of a game on a real table.
type Report struct {
	By     Player
	At     time.Time
	Result Result
}

// Open reports whether the match still needs a result.
func (m Match) Open() bool { return m.Result.Basis == "" && !m.Void }

// IsBye reports whether red has no opponent.
func (m Match) IsBye() bool { return m.Result.Basis == Bye }

// played reports whether a game has taken place, or is said to have.
func (m Match) played() bool { return m.Claimed() || m.DisputedBy != Nobody || m.Result.Rated() }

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

// Contradictory reports whether the loser outscored the winner, or a draw was not level.
func (r Result) Contradictory() bool {
	lead := r.Score.Red - r.Score.Blue
	return lead > 0 && r.Winner != game.RedWins || lead < 0 && r.Winner != game.BlueWins
}

func versus(red, blue Player) Match {
	m := Match{Players: game.PerSide[Player]{Red: red, Blue: blue}}
	if blue == Nobody {
		m.Result = Result{Basis: Bye, Winner: game.RedWins}
	}
	return m
}

// samePair reports whether two matches have the same players, on whichever sides.
func samePair(a, b Match) bool {
	return a.Players == b.Players || a.Players.Red == b.Players.Blue && a.Players.Blue == b.Players.Red
}
