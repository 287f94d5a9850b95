package game

// Verb is what an order does. Each is the name of the command that gives it.
type Verb string

// The verbs. A ruleset refuses those that it has no use for.
const (
	PlacePrisoners Verb = "prisoner"
	Deploy         Verb = "deploy"
	Move           Verb = "move"
	Run            Verb = "run"
	Shoot          Verb = "shoot"
	Charge         Verb = "charge"
	DigIn          Verb = "dig-in"
	Wait           Verb = "wait"
	Hold           Verb = "hold"
	Embark         Verb = "embark"
	Disembark      Verb = "disembark"
	Done           Verb = "done"
	// Vanish and SetStanding are secret, and may be given at any time.
	Vanish      Verb = "vanish"
	SetStanding Verb = "standing"
	// MakeRuling applies a ruling. The engine trusts that it was agreed.
	MakeRuling Verb = "ruling"
)

// Order is one command, with names resolved. Every field but Verb is optional.
type Order struct {
	Verb Verb `json:"verb"`
	// Units act, in this order. All stands for every unit that can.
	Units []UnitID `json:"units,omitempty"`
	All   bool     `json:"all,omitempty"`

	// To is where the unit goes or is set up: the options "to" and "at".
	To  Place   `json:"to,omitzero"`
	Via []Place `json:"via,omitempty"`
	// AsFarAsItCan shortens a move to a square, point or step that is out of reach.
	AsFarAsItCan bool        `json:"as_far_as_it_can,omitempty"`
	Face         Place       `json:"face,omitzero"`
	Formation    Formation   `json:"formation,omitempty"`
	Models       []ModelSpot `json:"models,omitempty"`

	// Target is the enemy to shoot or charge: the options "target" and "shoot".
	Target UnitID `json:"target,omitempty"`
	// Weapons are preferred, in this order, by the models that carry them.
	Weapons     []string `json:"weapons,omitempty"`
	NoToss      bool     `json:"no_toss,omitempty"`
	Consolidate Place    `json:"consolidate,omitzero"`

	Escort     Escort `json:"escort,omitzero"`
	PrisonerTo Place  `json:"prisoner_to,omitzero"`
	// Spots are where captives go.
	Spots []Place `json:"spots,omitempty"`

	// Rally is the number of command points to spend before the check.
	Rally int `json:"rally,omitempty"`
	// Trap is the victim of the first booby trap, and MoreTraps those of any others.
	Trap      UnitID   `json:"trap,omitempty"`
	MoreTraps []UnitID `json:"more_traps,omitempty"`
	Drag      *Length  `json:"drag,omitempty"`
	// Join is a character that joins the unit: the options "join" and "with".
	Join  UnitID `json:"join,omitempty"`
	Alone bool   `json:"alone,omitempty"`

	// Transport is the vehicle to board: the options "in" and "into".
	Transport UnitID  `json:"transport,omitempty"`
	Reserve   Arrival `json:"reserve,omitempty"`
	// From is the point of the table edge that a reserve enters by.
	From  Place `json:"from,omitzero"`
	Flank Flank `json:"flank,omitempty"`

	// ThroughTurn makes Done end the side's whole turn.
	ThroughTurn bool `json:"through_turn,omitempty"`

	// Then is what the Vanish list's first success also does.
	Then     Recovery      `json:"then,omitempty"`
	Standing StandingOrder `json:"standing,omitzero"`
	Ruling   Ruling        `json:"ruling,omitzero"`
}

// Unit gives the first of Units, or 0.
func (o Order) Unit() UnitID {
	if len(o.Units) == 0 {
		return 0
	}
	return o.Units[0]
}

// Traps lists the victims of all the order's booby traps.
func (o Order) Traps() []UnitID {
	if o.Trap == 0 {
		return nil
	}
	return append([]UnitID{o.Trap}, o.MoreTraps...)
}

// Formation is the shape that a unit forms up in. Empty keeps its shape.
type Formation string

// The formations.
const (
	Block  Formation = "block"
	Line   Formation = "line"
	Spread Formation = "spread"
)

// ModelSpot sets one model's end position. Model is its Number in the view.
type ModelSpot struct {
	Model int   `json:"model"`
	At    Place `json:"at"`
}

// Escort says which prisoners go along. The zero value follows the mission's default.
type Escort struct {
	None      bool          `json:"none,omitempty"`
	Prisoners []ObjectiveID `json:"prisoners,omitempty"`
}

// Arrival is how a unit in reserve comes on.
type Arrival string

// The arrivals.
const (
	ByEdge         Arrival = "edge"
	ByDeepStrike   Arrival = "deep-strike"
	ByOutflank     Arrival = "outflank"
	ByShadowStrike Arrival = "shadow-strike"
)

// Flank is the edge that an outflanking unit prefers.
type Flank string

// The edges. A side's flanks are the two beside its own.
const (
	WestFlank  Flank = "west"
	EastFlank  Flank = "east"
	SouthFlank Flank = "south"
	NorthFlank Flank = "north"
)

// Flanks lists them.
var Flanks = []Flank{WestFlank, EastFlank, SouthFlank, NorthFlank}

// Recovery is the option of Now You Don't. Empty is none.
type Recovery string

// The recoveries.
const (
	RecoverRally  Recovery = "rally"
	RecoverReturn Recovery = "return"
)

// StandingKind names a default that a player may replace.
type StandingKind string

// StandingOrder replaces a default for one unit, or for all when Unit is 0. An
// empty Value restores the default.
type StandingOrder struct {
	Kind  StandingKind `json:"kind"`
	Unit  UnitID       `json:"unit,omitempty"`
	Value string       `json:"value,omitempty"`
}

// RulingKind is what a ruling changes.
type RulingKind string

// The rulings.
const (
	MoveModel      RulingKind = "move"
	SetSuppression RulingKind = "suppression"
	RestoreModel   RulingKind = "restore"
	SetScore       RulingKind = "score"
)

// Ruling corrects the table by hand.
type Ruling struct {
	Kind RulingKind `json:"kind"`
	Unit UnitID     `json:"unit,omitempty"`
	// Model is a model's number; 0 is the leader to move, or the latest casualty to restore.
	Model int   `json:"model,omitempty"`
	To    Place `json:"to,omitzero"`
	Side  Side  `json:"side,omitempty"`
	Value int   `json:"value,omitempty"`
}

// Choice is a complete order that would be accepted now.
type Choice struct {
	Order Order `json:"order"`
	// Label is a few words for a menu, as in "Hold & Fire".
	Label string `json:"label"`
	// Detail adds a figure, as in `14" away`.
	Detail string `json:"detail,omitempty"`
	// Movable says that Destinations offers other places for this order.
	Movable bool `json:"movable,omitempty"`
	// Span gives the ends of the line on which the order's spots must lie.
	Span []Point `json:"span,omitempty"`
	// At is where a destination leaves the unit's centre.
	At Point `json:"at,omitzero"`
	// Footing is given for a destination or a suggestion.
	Footing *Footing `json:"footing,omitempty"`
}
