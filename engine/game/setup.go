package game

// Setup is what two players agreed to play. Empty fields take the defaults: a
// quick game of the first ruleset and mission, on a map picked by the dice.
type Setup struct {
	Rules   RulesetID `json:"rules,omitempty"`
	Mission MissionID `json:"mission,omitempty"`
	// MissionFile is a mission of the players' own instead. Mission then names it only if the file does not.
	MissionFile []byte `json:"mission_file,omitempty"`
	Size        Size   `json:"size,omitempty"`
	// Map names a built-in map. MapFile is a map of the players' own instead.
	Map     string        `json:"map,omitempty"`
	MapFile []byte        `json:"map_file,omitempty"`
	Seats   PerSide[Seat] `json:"seats"`
	// Position is a position file, which settles everything but Values and Tiebreak.
	Position []byte   `json:"position,omitempty"`
	Values   Values   `json:"values,omitempty"`
	Tiebreak Tiebreak `json:"tiebreak,omitempty"`
}

// Seat is one player's part of a Setup.
type Seat struct {
	// Force names a ready-made force, or a faction for its first of the size. ForceFile is the player's own instead.
	Force     string `json:"force,omitempty"`
	ForceFile []byte `json:"force_file,omitempty"`
	// FactionFile is the faction that ForceFile names, if that is not built in.
	FactionFile []byte `json:"faction_file,omitempty"`
	// GoSecond is the player's pick on winning a roll-off that offers one.
	GoSecond bool `json:"go_second,omitempty"`
	// Edge is the one that the player takes on winning the roll-off. Empty is their side's.
	Edge Edge `json:"edge,omitempty"`
}

// Edge is a long edge of a map, as the map was drawn.
type Edge string

// The long edges.
const (
	SouthEdge Edge = "south"
	NorthEdge Edge = "north"
)

// Edge gives the one where the side sits.
func (s Side) Edge() Edge {
	if s == Red {
		return SouthEdge
	}
	return NorthEdge
}

// ValueName names a tunable value, as in "edge.short-range".
type ValueName string

// Values override tunable values, each written as a person would: 6, 2.5 or 2D3.
type Values map[ValueName]string

// Tunable describes one tunable value.
type Tunable struct {
	Name    ValueName `json:"name"`
	Default string    `json:"default"`
	// Range says in words what may be set. Rule is the entry of the reference that uses it.
	Range string `json:"range,omitempty"`
	Rule  Slug   `json:"rule,omitempty"`
	// Value is the setting in one game, where that is being described.
	Value string `json:"value,omitempty"`
	Basis Basis  `json:"standing"`
	About string `json:"about"`
}

// Catalogue lists what a Setup may name.
type Catalogue struct {
	Rulesets []RulesetEntry `json:"rulesets"`
	Missions []MissionEntry `json:"missions"`
	Maps     []MapEntry     `json:"maps"`
	Tunables []Tunable      `json:"tunables"`
}

// RulesetEntry describes a ruleset.
type RulesetEntry struct {
	ID       RulesetID        `json:"id"`
	About    string           `json:"about"`
	Factions []string         `json:"factions,omitempty"`
	Forces   []ForceEntry     `json:"forces"`
	Standing []StandingOption `json:"standing"`
}

// MissionEntry describes a mission.
type MissionEntry struct {
	ID    MissionID `json:"id"`
	Title string    `json:"title"`
	About string    `json:"about"`
}

// MapEntry describes a built-in map.
type MapEntry struct {
	Name string `json:"name"`
	Size Size   `json:"size"`
}

// ForceEntry describes a ready-made force.
type ForceEntry struct {
	Name   string `json:"name"`
	Size   Size   `json:"size"`
	Points int    `json:"points"`
	// Worth is as in a Report.
	Worth   int    `json:"worth,omitempty"`
	Faction string `json:"faction,omitempty"`
}

// StandingOption describes a kind of standing order.
type StandingOption struct {
	Kind  StandingKind `json:"kind"`
	About string       `json:"about"`
	// Values are the words that it takes, the default first.
	Values []string `json:"values"`
	// List says what its value may list instead, as in "model numbers".
	List    string `json:"list,omitempty"`
	PerUnit bool   `json:"per_unit,omitempty"`
}

// Report is what a force, roster, faction, map, mission or position file was found to hold.
type Report struct {
	Kind  FileKind  `json:"kind"`
	Name  string    `json:"name,omitempty"`
	Rules RulesetID `json:"rules,omitempty"`
	// Size is the size of game that a force is meant for, or that a mission needs if it does not fit a quick one.
	Size   Size `json:"size,omitempty"`
	Points int  `json:"points,omitempty"`
	// Priced says that Umpire worked the points out from an army list. Otherwise they are the file's own word.
	Priced bool `json:"priced,omitempty"`
	// Worth is what priced points count as beside another faction's: they are scaled from its limit to the usual one.
	Worth int `json:"worth,omitempty"`
	// Faction names that list or, for a force that Umpire cannot price, the faction that it claims.
	Faction string `json:"faction,omitempty"`
	// Units are a force's, or the least of each type that a faction has.
	Units []UnitReport `json:"units,omitempty"`
	// About, Sources, Forces and the points Limits are a faction's.
	About   string       `json:"about,omitempty"`
	Sources []string     `json:"sources,omitempty"`
	Limits  map[Size]int `json:"limits,omitempty"`
	Forces  []ForceEntry `json:"forces,omitempty"`
	// Ignored lists what Umpire does not referee, and what it does instead.
	Ignored []string `json:"ignored,omitempty"`
	Map     *Map     `json:"map,omitempty"`
	// Diagram is a mission set out on a bare table.
	Diagram *View `json:"diagram,omitempty"`
	// Grid is given for a Universal VTT map.
	Grid *Grid `json:"grid,omitempty"`
	// Warnings say how a map falls short: the missions that it does not suit, why, and what would mend that.
	// For a mission they give the sizes of table that it does not suit.
	Warnings []string `json:"warnings,omitempty"`
	// Unsuited marks a map that suits no built-in mission, or a mission that suits no built-in map.
	Unsuited bool `json:"-"`
}

// FileKind is what a file describes.
type FileKind string

// The kinds of file that the engine reads.
const (
	ForceFile    FileKind = "force"
	FactionFile  FileKind = "faction"
	MapFile      FileKind = "map"
	MissionFile  FileKind = "mission"
	PositionFile FileKind = "position"
)

// UnitReport is one unit of a Report.
type UnitReport struct {
	Name   string `json:"name"`
	Models int    `json:"models"`
	Points int    `json:"points,omitempty"`
}
