package rules

import (
	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/table"
	"umpire/engine/internal/tuning"
)

// Mission is one game's copy of a scenario. It is stored as JSON, and names no
// ruleset: it hears of moments, and asks the ruleset for a unit's Status.
type Mission interface {
	// Clone copies what play changes, and shares the rest.
	Clone() Mission
	// Forget drops a side's secrets.
	Forget(game.Side)
	Terms() Terms
	Zone(*State, game.Side) Zone

	// Lay sets the mission out on a new table, or says why the table will not do.
	Lay(*State) error
	// Resume takes the mission's pieces from a position, and Describe writes them.
	Resume(*State, roster.Position) error
	Describe(*State, *roster.Position)

	// Advance takes the mission's own set-up steps that need no choice. While it
	// needs one it sets Phase and ToAct, and Prompt is not nil.
	Advance(*Play)
	Prompt(*State) game.Phrase
	// Candidates lists the mission's own orders that a side might give, and Plan judges one.
	Candidates(*State, game.Side) []game.Choice
	Plan(*State, game.Side, game.Order) (Plan, *game.Refusal)

	// On hears of a moment.
	On(*Play, Moment)
	// Check judges the escort options of a move that has just been rehearsed.
	Check(*State, Move) *game.Refusal
	// Moved hears of a unit's move, in a rehearsal too. It reports whether the unit took anything along.
	Moved(*Play, Move) bool
	// Consolidation gives the default displacement, up to allowance, of a unit that
	// has won a fight, for the sake of what it takes along.
	Consolidation(s *State, unit game.UnitID, escort game.Escort, allowance game.Length) game.Point
	// Spares reports whether a model should be the last of its kind to fall.
	Spares(*State, *table.Model) bool
	// Posts lists the points that a side should deploy beside.
	Posts(*State, game.Side) []game.Point

	Objectives(*State) []game.Objective
	Outlook(*State) Outlook
	// Ends reports, after TurnEnded, whether that was the last turn.
	Ends(*Play) bool
	// Result says how the game would end now, before any tiebreak.
	Result(*State) Result
	// Scoring says which scores the mission itself can give. It needs no table.
	Scoring(*State) game.Scoring
}

// Terms is what a ruleset needs to know of a mission.
type Terms struct {
	// VictoryPoints says that State.Points decide the game, so faction objectives count.
	VictoryPoints bool
	// RoutedGuard says that a routed unit still counts as near an objective.
	RoutedGuard bool
	// PlaysOut says that no Result is ever Decided.
	PlaysOut bool
}

// Result is a score and who it favours.
type Result struct {
	Score game.Score
	// OutOf is the greatest score, or 0.
	OutOf  int
	Winner game.Winner
	// Decided ends the game at once.
	Decided bool
	// OnLosses says that the game's tiebreak gave the winner. Only State.Result sets it.
	OnLosses bool
	// Why is a sentence, with a leading space, where the score does not explain the winner.
	Why string
}

// ByScore gives the result in which the higher score wins.
func ByScore(score game.Score) Result {
	switch {
	case score.Red > score.Blue:
		return Result{Score: score, Winner: game.RedWins}
	case score.Blue > score.Red:
		return Result{Score: score, Winner: game.BlueWins}
	default:
		return Result{Score: score, Winner: game.Draw}
	}
}

// Moment is a point of the game that a mission may care about.
type Moment struct {
	Kind MomentKind
	Side game.Side
	// Units are those whose right to escort is judged.
	Units []game.UnitID
}

// MomentKind sorts moments.
type MomentKind int

// The moments.
const (
	// SettingUp follows the roll-off. Side deploys first.
	SettingUp MomentKind = iota
	// TurnBegan opens a game turn.
	TurnBegan
	// EscortCheck fixes which of Units may escort what, until the next check. It rolls nothing.
	EscortCheck
	// EscortRecheck adds to the last check what Units would be granted now.
	EscortRecheck
	// MovementBegan is the start of Side's movement.
	MovementBegan
	// TurnEnded closes a game turn, and is when points are scored.
	TurnEnded
	// Settled follows an order, and again the steps that it set off.
	Settled
	// GameEnding comes just before the result is declared.
	GameEnding
)

// Move is a unit's own move, after its models have been put down.
type Move struct {
	Unit game.UnitID
	// From is where the unit stood.
	From table.Footprint
	// Allowance is how far the unit was allowed to go.
	Allowance game.Length
	// Extra marks a run or charge that comes after the unit's walk, and Double one move that stands for both.
	Extra, Double bool
	// Assault marks a move into a fight, whose escort options may be meant for after it is won.
	Assault bool
	// Difficult is how many times difficult ground counts for what is escorted. 0 is once.
	Difficult int
	// Abandons marks a move after which whatever was left behind runs at once.
	Abandons bool
	// Won marks what follows a won fight, and Rooted a winner that may not itself move.
	Won, Rooted bool

	Escort     game.Escort
	PrisonerTo game.Place
}

// CaptivesOption is the standing order by which a winner takes captives along unasked, if set to TakeCaptives.
var CaptivesOption = game.StandingOption{
	Kind: "captives", About: "whether a unit that wins a fight takes captives towards its own edge", Values: []string{"leave", TakeCaptives}, PerUnit: true,
}

// TakeCaptives is a value of CaptivesOption.
const TakeCaptives = "take"

// Briefer is a Mission that can state its rules, a sentence or two at a time.
type Briefer interface{ Brief(*State) []string }

// MissionDefinition is how a mission is listed and made.
type MissionDefinition struct {
	ID           game.MissionID
	Title, About string
	Settings     tuning.Settings
	// File is nil for a mission that is written in code.
	File *roster.Mission
	// New makes a mission with no pieces. A stored one is decoded over New(nil).
	New func(game.Values) (Mission, error)
}
