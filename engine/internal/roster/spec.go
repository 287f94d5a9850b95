// Package roster reads forces, factions, maps, missions and positions. It checks their form; what
// their profiles and abilities mean is left to a ruleset.
package roster

import (
	"umpire/engine/game"
	"umpire/internal/yamlfile"
)

// Word is a name or figure as the file wrote it, with its line and column.
type Word = yamlfile.Word

// Force is an army list.
type Force struct {
	Name  string
	Rules Word
	// Size is the size of game that it is meant for, if it says.
	Size game.Size
	// Faction is empty for a force that claims no faction's rules or limits.
	Faction Word
	// List is that faction, if it is not built in.
	List      *Faction
	Objective Word
	Units     []Unit
	// Ignored lists what an import left out, and what is done instead.
	Ignored []string
}

// Position is a game set up in the middle.
type Position struct {
	Rules, Mission, Phase Word
	// MissionFile is a mission written in place of Mission's name.
	MissionFile  *Mission
	Map          game.Map
	Turn         int
	ToAct, First game.Side
	Score        game.Score
	// Factions are those that the sides belong to, where the file says.
	Factions game.PerSide[Word]
	// Objectives are the faction objectives taken.
	Objectives game.PerSide[Word]
	Units      []Unit
	Prisoners  []Token
	Markers    []Token
	// UnderWay says that the turn has begun, so that nothing happens on loading.
	UnderWay bool
	Notes    []Note
}

// Token is a prisoner or marker in a position.
type Token struct {
	ID    Word
	At    game.Point
	Notes []Note
}

// Unit is a unit of a force or position. In a force, ID counts from 1 in list
// order, and the fields from Side on are unused.
type Unit struct {
	Source yamlfile.Source
	ID     game.UnitID
	Name   string
	// Type is an entry of the ruleset's catalogue of units, if it is one.
	Type      Word
	Scoring   *bool
	Points    int
	Abilities []Word
	Vehicle   *Vehicle
	Groups    []Group
	// Joined is the unit that this character starts with, and In its transport.
	Joined, In game.UnitID

	Side          game.Side
	Where         game.Where
	Facing        game.Bearing
	Suppression   int
	CommandPoints int
	Status        []Word
	Notes         []Note
}

// Vehicle is the hull of a one-model unit.
type Vehicle struct {
	Hull              game.Hull
	Front, Side, Rear int
	Capacity          int
}

// Group is a number of like models.
type Group struct {
	Source yamlfile.Source
	Name   string
	// A group has a catalogue Type or a Profile. With both, the profile amends the type.
	Type      Word
	Profile   Stats
	Abilities []Word
	Weapons   []Weapon
	// Count is at least 1. At is empty, or holds Count points.
	Count int
	At    []game.Point
	// Radius is half the base, or 0 if the file gave none.
	Radius     game.Length
	Kind, Role Word
	Large      bool
	Cost       *int
	Injuries   int
	// Casualty is 0 for the living. Of those lost, the latest has the highest.
	Casualty int
}

// Weapon is a catalogue name, or a profile in place.
type Weapon struct {
	Name Word
	// Stats is nil for a catalogue name.
	Stats     Stats
	Abilities []Word
}

// Stats are a profile's figures, by their names in upper case.
type Stats map[string]Word
