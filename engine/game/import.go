package game

// ImportOptions are a player's choices when a file is brought in. All may be left empty.
type ImportOptions struct {
	// Name replaces the file's own name, and FallbackName stands in if it has none.
	Name, FallbackName string
	// Scale is the width of a Universal VTT map's squares, and OpenDoors leaves its doors out.
	Scale     Length
	OpenDoors bool
	// Values are those that a force will be played under.
	Values Values
	// FactionFile is the faction that a force names, if that is not built in.
	FactionFile []byte
	// Stored marks a file that an earlier import accepted, which the limits on new files do not bind.
	Stored bool
}

// ForeignFileError says what to export in place of a file from another tool.
type ForeignFileError string

func (e ForeignFileError) Error() string { return string(e) }

// Import is a file in Umpire's own form, with what it was found to hold.
type Import struct {
	Report
	// File is YAML, for Setup.
	File []byte
	// Cards describe a force's units as they will be played.
	Cards []Card
}

// Grid describes the squares of a Universal VTT map.
type Grid struct {
	Columns int    `json:"columns"`
	Rows    int    `json:"rows"`
	Scale   Length `json:"scale"`
	// Doors counts those on the map, open or shut.
	Doors int `json:"doors"`
}

// ArmyList is what a faction may field.
type ArmyList struct {
	Rules   RulesetID
	Faction string
	// Limits are the most points in a game of each size.
	Limits map[Size]int
	Units  []ListedUnit
}

// ListedUnit is a type of unit in an ArmyList.
type ListedUnit struct {
	Type  string
	Ranks []Rank
}

// Rank is the models of one type in a ListedUnit.
type Rank struct {
	Type        string
	Least, Most int
	// A model carries one of the Loadouts, the first by default, and any of the Extras.
	Loadouts [][]string
	Extras   []string
}

// Build is a force being picked from an ArmyList.
type Build struct {
	Name  string    `json:"name"`
	Rules RulesetID `json:"rules"`
	// Faction is empty for the ruleset's first.
	Faction string      `json:"faction,omitempty"`
	Size    Size        `json:"size"`
	Units   []BuiltUnit `json:"units"`
}

// BuiltUnit is a unit of a Build.
type BuiltUnit struct {
	Type   string       `json:"type"`
	Models []BuiltModel `json:"models"`
}

// BuiltModel is one model of a BuiltUnit.
type BuiltModel struct {
	Type    string   `json:"type"`
	Loadout []string `json:"kit"`
	Extras  []string `json:"extras,omitempty"`
}

// Pricing is what a Build comes to.
type Pricing struct {
	Points int
	Units  []UnitReport
	// Faults are the ways in which it is not yet legal.
	Faults []string
	// File is the build as a force file.
	File []byte
}
