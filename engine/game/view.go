package game

// RulesetID names a ruleset, as in "edge".
type RulesetID string

// MissionID names a mission, as in "jailbreak".
type MissionID string

// Size is the scale of a game: its table and its forces.
type Size string

// The sizes.
const (
	Quick    Size = "quick"
	Standard Size = "standard"
)

// Phase is a ruleset's or mission's name, in lower case, for the present step.
type Phase string

// View is all that one viewer may know. Its slices are shared: do not change them.
type View struct {
	Viewer  Side      `json:"viewer"`
	Rules   RulesetID `json:"rules"`
	Mission MissionID `json:"mission"`
	// Title is the mission's name for people.
	Title string `json:"title"`
	Map   Map    `json:"map"`
	// Briefing says what the mission is, and how it is won.
	Briefing Briefing `json:"briefing,omitzero"`
	// Zones are Red's and Blue's deployment zones. Boundaries gives the fronts of those that run along the long edges.
	Zones      []Zone     `json:"zones,omitempty"`
	Boundaries []Boundary `json:"boundaries,omitempty"`
	// ControlRange is how near a unit must be to an objective to count there.
	ControlRange Length `json:"control_range,omitempty"`

	// Turn is 0 during set-up.
	Turn  int   `json:"turn"`
	Phase Phase `json:"phase"`
	ToAct Side  `json:"to_act"`
	// Prompt tells the side to act what is wanted, in a sentence.
	Prompt Phrase `json:"prompt,omitempty"`
	Over   bool   `json:"over"`
	Winner Winner `json:"winner"`
	Score  Score  `json:"score"`
	// ScoreOutOf is the greatest score, or 0 where there is none.
	ScoreOutOf int `json:"score_out_of,omitempty"`
	HouseTerms
	// Losses is given in a game whose tiebreak they are. OnLosses says that they decided it.
	Losses   *Losses `json:"losses,omitempty"`
	OnLosses bool    `json:"on_losses,omitempty"`
	// Outlook is nil during set-up, and once the game is over.
	Outlook *Outlook `json:"outlook,omitempty"`

	Forces     PerSide[string] `json:"forces"`
	Units      []Unit          `json:"units"`
	Objectives []Objective     `json:"objectives"`
	// Standing holds the viewer's own standing orders.
	Standing []StandingOrder `json:"standing,omitempty"`
}

// Unit finds a unit by its number.
func (v *View) Unit(id UnitID) (Unit, bool) {
	for _, u := range v.Units {
		if u.ID == id {
			return u, true
		}
	}
	return Unit{}, false
}

// Map is a table and what is built on it.
type Map struct {
	Name    string    `json:"name"`
	Width   Length    `json:"width"`
	Depth   Length    `json:"depth"`
	Terrain []Terrain `json:"terrain"`
	// Picture is a JPEG or PNG stretched over the whole table, if the map has one.
	Picture []byte `json:"picture,omitempty"`
}

// Terrain is one piece of scenery. The name of a wall or other minor piece may be empty.
type Terrain struct {
	Name    string  `json:"name,omitempty"`
	Polygon []Point `json:"polygon"`
	// Cover is 0 for none, 1 for light and 2 for heavy.
	Cover       int  `json:"cover,omitempty"`
	Difficult   bool `json:"difficult,omitempty"`
	BlocksSight bool `json:"blocks_sight,omitempty"`
	Impassable  bool `json:"impassable,omitempty"`
}

// Briefing is a mission in words.
type Briefing struct {
	About string `json:"about,omitempty"`
	// Rules are whole sentences: deployment and length, then each way to score, then how markers behave.
	Rules []string `json:"rules,omitempty"`
}

// Lines gives all of it.
func (b Briefing) Lines() []string {
	if b.About == "" {
		return b.Rules
	}
	return append([]string{b.About}, b.Rules...)
}

// Zone is where a side deploys.
type Zone struct {
	Side    Side    `json:"side"`
	Polygon []Point `json:"polygon"`
	// Home is the bearing of the table edge that the side arrives by and falls back to.
	Home Bearing `json:"home"`
}

// Boundary is an east-west line that matters to one side.
type Boundary struct {
	Side Side   `json:"side"`
	Y    Length `json:"y"`
}

// Where says whether a unit is in play.
type Where string

// The places that a unit can be. It is Undeployed only during set-up.
const (
	Undeployed Where = "undeployed"
	OnTable    Where = "table"
	InReserve  Where = "reserve"
	Embarked   Where = "embarked"
	Destroyed  Where = "destroyed"
)

// Unit is a unit as everyone sees it.
type Unit struct {
	ID    UnitID `json:"id"`
	Side  Side   `json:"side"`
	Name  string `json:"name"`
	Where Where  `json:"where"`
	// Models are the survivors, leader first. Their positions count only on the table.
	Models []Model `json:"models"`
	Lost   int     `json:"lost,omitempty"`
	Facing Bearing `json:"facing"`
	// Joined is the unit that this character is part of.
	Joined UnitID `json:"joined,omitempty"`
	// Carrier is the vehicle that the unit rides in.
	Carrier     UnitID  `json:"carrier,omitempty"`
	Suppression int     `json:"suppression"`
	Acted       bool    `json:"acted,omitempty"`
	Scoring     bool    `json:"scoring,omitempty"`
	Badges      []Badge `json:"badges,omitempty"`
}

// Model is one miniature.
type Model struct {
	// Number counts from 1 in the unit's roster, and does not change as others fall.
	Number int   `json:"number"`
	At     Point `json:"at"`
	// A model has a round base of Radius, or else a Hull.
	Radius   Length `json:"radius,omitempty"`
	Hull     Hull   `json:"hull,omitzero"`
	Injuries int    `json:"injuries,omitempty"`
	// Wounds is how many injuries make it a casualty.
	Wounds int  `json:"wounds,omitempty"`
	Role   Role `json:"role,omitempty"`
}

// Hull is a vehicle's rectangle. Its length lies along the unit's facing.
type Hull struct {
	Length Length `json:"length"`
	Width  Length `json:"width"`
}

// Badge is a condition that a unit is in.
type Badge struct {
	// Name is in lower case, as in "dug in".
	Name string `json:"name"`
	Icon Icon   `json:"icon"`
}

// Icon is the picture that stands for a badge on the board.
type Icon string

// The icons.
const (
	ShieldIcon  Icon = "shield"  // dug in, grounded
	RunIcon     Icon = "run"     // on the move
	FleeIcon    Icon = "flee"    // shell-shocked, falling back
	SwordsIcon  Icon = "swords"  // locked in a fight
	StopIcon    Icon = "stop"    // cannot move
	SilenceIcon Icon = "silence" // cannot shoot
)

// Objective is a prisoner, or a marker, which has no owner.
type Objective struct {
	ID    ObjectiveID `json:"id"`
	Owner Side        `json:"owner,omitempty"`
	At    Point       `json:"at"`
	State Control     `json:"state"`
	// Holder is the side that controls or guards it.
	Holder Side `json:"holder,omitempty"`
	Home   bool `json:"home,omitempty"`
	// Carried marks a marker that a unit can take along.
	Carried bool `json:"carried,omitempty"`
	// Rescued says that it would count if the game ended now.
	Rescued bool `json:"rescued,omitempty"`
}

// Control says who is near an objective.
type Control string

// The states of control.
const (
	Untended   Control = "untended"
	Contested  Control = "contested"
	Controlled Control = "controlled"
	Guarded    Control = "guarded"
)

// Card is a unit's full record, for reading.
type Card struct {
	Title string `json:"title"`
	// Lines give its condition, then its models, then its weapons.
	Lines []string `json:"lines"`
	// Sheet gives the models and weapons again, as data.
	Sheet Datasheet `json:"sheet,omitzero"`
}

// Overlay is a question that a board can answer by tinting the table.
type Overlay string

// The overlays, each about one unit.
const (
	// Reach is where the unit can move.
	Reach Overlay = "reach"
	// Sight is what it can see.
	Sight Overlay = "sight"
	// Threat is where it could be shot or charged by the enemy.
	Threat Overlay = "threat"
)
