package rules

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/table"
	"umpire/engine/internal/tuning"
	"umpire/internal/lists"
	"umpire/internal/names"
)

// Ruleset is one game's copy of a set of rules: its values, its profiles and
// whatever it tracks beside the table. It is stored as JSON, and names no mission.
type Ruleset interface {
	// Clone copies what play changes, and shares the rest.
	Clone() Ruleset

	// Enlist reads a unit's profiles, and sizes the bases that the file left open.
	// The unit is already on the table's list. The error names every problem.
	Enlist(*State, roster.Unit) error
	// CheckForce checks a side's enlisted force as a whole, and prices each unit.
	CheckForce(*State, game.Side, roster.Force) (Costs, error)
	// Begin opens a new game: it rolls off, tells the mission of SettingUp, and gives the winner.
	Begin(*Play) game.Side
	// Resume opens a position, at the start of the part of the turn that it names.
	Resume(*Play, roster.Position) error
	// Describe writes the present position's units and phase, for Enlist and Resume to read.
	Describe(*State, *roster.Position)

	// Advance takes every step that needs no choice, and leaves Phase and ToAct
	// set. At the end of each turn it tells the mission of TurnEnded, and calls
	// Finish if the mission Ends.
	Advance(*Play)
	// Candidates appends the orders that the side might give, one for each unit,
	// verb and target. The referee offers those that Plan accepts.
	Candidates([]game.Choice, *State, game.Side, Whose) []game.Choice
	// Variations lists orders that differ from this one in one option other than
	// its place, its target or its escort. The referee offers those that Plan accepts.
	Variations(*State, game.Order) []game.Choice
	// Plan accepts or refuses an order. It rolls nothing, changes nothing, and never
	// refuses because of a secret. Only Vanish may come from the side not to act.
	Plan(*State, game.Side, game.Order) (Plan, *game.Refusal)
	// Anticipate moves a rehearsal on, with nothing else happening, to the side's next chance
	// to give an order. Following says that an earlier order was rehearsed in this way.
	Anticipate(p *Play, side game.Side, order game.Order, following bool)
	// Fire rehearses a round of fire whoever's turn it is, for its odds. The plan has no Run.
	Fire(s *State, unit, target game.UnitID, moved bool) (Plan, *game.Refusal)

	// Prompt tells the side to act what is wanted.
	Prompt(*State) game.Phrase
	// Status describes a unit together with any characters that have joined it.
	Status(*State, game.UnitID) Status
	// Counts is the part of Status that decides who holds an objective, and is quick.
	Counts(*State, game.UnitID) Counts
	Ranges(*State, game.UnitID) Ranges
	// InCover reports whether a unit has cover where it stands, whoever may shoot at it.
	InCover(*State, game.UnitID) bool
	// WeaponCount counts what a model carries, for the limits on a unit.
	WeaponCount(s *State, model table.Ref) WeaponCount
	Card(*State, game.UnitID) game.Card
	// Role says what a model is, and how many injuries make it a casualty.
	Role(*State, *table.Model) (role game.Role, wounds int)
	// Profile gives a model's figures, weapons and abilities.
	Profile(*State, *table.Model) game.Profile

	// Sequence, Readiness and Forecast are quick estimates for the computer player. They ask nothing of where a unit stands.
	Sequence(*State) Sequence
	Readiness(*State, game.UnitID) Readiness
	Forecast(s *State, attacker, target game.UnitID) func(Attack) Harm
}

// Whose picks among a side's Candidates: one unit's, with its characters', or else one of these.
type Whose game.UnitID

const (
	// WholeSide is the orders that belong to no one unit.
	WholeSide Whose = 0
	// Everyone is all of them.
	Everyone Whose = -1
)

// Among keeps the units that are meant.
func (w Whose) Among(units []*table.Unit) []*table.Unit {
	return slices.DeleteFunc(units, func(u *table.Unit) bool { return w != Everyone && w != Whose(u.ID) })
}

// Side reports whether the orders of the WholeSide are meant.
func (w Whose) Side() bool { return w == Everyone || w == WholeSide }

// Musterer is a Ruleset that is shown a force before its units are enlisted.
type Musterer interface{ Muster(game.Side, roster.Force) }

// FindFaction gives the one that a name means, or nil.
func FindFaction(among []*roster.Faction, name string) *roster.Faction {
	if i, found := names.Find(name, lists.Map(among, func(f *roster.Faction) string { return f.Name })); found && name != "" {
		return among[i]
	}
	return nil
}

// Amender is a Ruleset that, when a game begun from forces is opened, holds what it stored of them to its rules.
type Amender interface{ Amend(*State) }

// Updater is a Ruleset that brings a turn which was stored under the first edition of the rules into line. It rolls nothing.
type Updater interface{ Update(*Play) }

// FinalScorer is a Ruleset that awards victory points of its own as a game ends. It rolls nothing.
type FinalScorer interface{ ScoreAtEnd(*Play) }

// Status is what a mission or a board asks about a unit.
type Status struct {
	Counts
	Acted  bool
	Badges []game.Badge
}

// Counts is how a unit counts near an objective.
type Counts struct {
	Scoring bool
	// Routed units hold nothing. The mission's Terms say whether they contest.
	Routed bool
}

// Ranges is how far a unit can affect the table in one of its turns.
type Ranges struct {
	// Walk is its move and Run the farthest that it can go, at best.
	Walk, Run game.Length
	// WalkName and RunName are the ruleset's words for them.
	WalkName, RunName string
	// Charge is the widest gap that it can close to fight.
	Charge game.Length
	// Shot is its longest effective range, and Blind that of the weapons that need no sight.
	Shot, Blind game.Length
	// Difficult is how many times difficult ground counts toward a move.
	Difficult int
	EnemyGap  game.Length
	Flies     bool
}

// RulesetDefinition is how a ruleset is listed and made.
type RulesetDefinition struct {
	ID       game.RulesetID
	About    string
	Settings tuning.Settings
	Standing []game.StandingOption
	// ObjectivePoints is the most that a faction objective adds to a side's victory points.
	ObjectivePoints int
	// Forces are ready-made. The first two of a size are red's and blue's by default.
	Forces []roster.Force
	// Factions gives those that are built in, the default first. It and the next two are nil for a ruleset with no army lists.
	Factions func(game.Values) ([]*roster.Faction, error)
	// CheckFaction covers all but the ready-made forces. It spells each name that the faction refers to as that is defined.
	CheckFaction func(*roster.Faction) error
	ArmyList     func(*roster.Faction, game.Values) (game.ArmyList, error)
	// Terms describes the weapons, models and units that a force may name.
	Terms func(game.Values) ([]game.Term, error)
	// New makes a ruleset with no units. A stored one is decoded over New(nil).
	New func(game.Values) (Ruleset, error)
}

// Costs is what each unit of a force costs.
type Costs struct {
	Points []int
	// Faction names the army list that they come from. Without one they are the file's own word.
	Faction string
	// Worth is their sum, scaled from the faction's points limit to the usual one.
	Worth int
}

// WeaponCount is how many weapons a model has, their shots, and the blasts and templates among those.
type WeaponCount struct{ Weapons, Shots, Markers int }
