package game

// EventKind sorts events for those who filter or count them.
type EventKind string

// The kinds of event.
const (
	// Noted is any event without a kind of its own.
	Noted EventKind = "note"
	// Began is the start of a turn or phase.
	Began    EventKind = "began"
	Deployed EventKind = "deployed"
	Moved    EventKind = "moved"
	// Attacked opens a round of fire or a fight; Detailed events follow with its dice.
	Attacked EventKind = "attacked"
	Detailed EventKind = "detail"
	// Harmed is the outcome of an attack.
	Harmed   EventKind = "harmed"
	Escorted EventKind = "escorted"
	FellBack EventKind = "fell-back"
	// Rescued is a prisoner reaching home, under escort or alone.
	Rescued EventKind = "rescued"
	Scored  EventKind = "scored"
	Ended   EventKind = "ended"
	// Warned appears only in a preview: something that the order gives up.
	Warned EventKind = "warning"
)

// Event is one line of what happened.
type Event struct {
	Kind EventKind `json:"kind"`
	Side Side      `json:"side,omitempty"`
	Unit UnitID    `json:"unit,omitempty"`
	// Act and Facts are empty in events that were stored before they existed, which have only their text.
	Act Act `json:"act,omitempty"`
	Facts
	// Text is a whole line. Only a Detailed event gives dice or arithmetic; any other gives an outcome.
	Text string `json:"text"`
	// Rolls are in the order drawn. Every die of an order is in one of its Detailed events.
	Rolls []Roll `json:"rolls,omitempty"`
	Marks []Mark `json:"marks,omitempty"`
	// Secret is for the eyes of Side alone. Such an event has no rolls.
	Secret bool `json:"secret,omitempty"`
}

// Facts are what an event's text says, as data. Each is zero where it does not apply.
type Facts struct {
	// Target is the unit acted upon. Casualties, Injuries, Suppression and Destroyed are what befell it.
	Target     UnitID `json:"target,omitempty"`
	Casualties int    `json:"casualties,omitempty"`
	// Injuries are the injuries or wounds taken, as the ruleset counts them.
	Injuries int `json:"injuries,omitempty"`
	// Suppression is the tokens gained, or lost if it is negative.
	Suppression int  `json:"suppression,omitempty"`
	Destroyed   bool `json:"destroyed,omitempty"`
	// Objectives are the prisoners or markers concerned.
	Objectives []ObjectiveID `json:"objectives,omitempty"`
	// At is where the unit or prisoner ends up.
	At Point `json:"at,omitzero"`
	// Distance is the length of a move, or the range of an attack.
	Distance Length  `json:"distance,omitempty"`
	Outcome  Outcome `json:"outcome,omitempty"`
	// Points are victory points scored, or command points held.
	Points int `json:"points,omitempty"`
	Turn   int `json:"turn,omitempty"`
}

// Outcome is how a test or an attempt went.
type Outcome string

// The outcomes.
const (
	Passed Outcome = "passed"
	Failed Outcome = "failed"
)

// OutcomeOf names a test's result.
func OutcomeOf(passed bool) Outcome {
	if passed {
		return Passed
	}
	return Failed
}

// Face is the top of a six-sided die.
type Face int

// Roll is a handful of D6 thrown for one purpose.
type Roll struct {
	// Side gains by a success. It is Nobody where no side does.
	Side Side `json:"side,omitempty"`
	// Need is the lowest face that succeeds, or 0 where the dice are not passed or failed singly.
	Need  Face   `json:"need,omitempty"`
	Faces []Face `json:"faces"`
}

// Entropy fixes the dice of one order.
type Entropy struct {
	Seed [32]byte
	// Faces, if any, are used in order and repeated, in place of the seed.
	Faces []Face
}

// MarkKind is the meaning of a shape drawn over the table.
type MarkKind string

// The kinds of mark.
const (
	// PathMark is an arrow along Points.
	PathMark MarkKind = "path"
	// ShotMark runs from the firer at Points[0] to the target at Points[1].
	ShotMark MarkKind = "shot"
	// FightMark is a close fight at Points[0].
	FightMark MarkKind = "fight"
	// CasualtyMark is a model lost at each of Points.
	CasualtyMark MarkKind = "casualty"
	// TemplateMark is a circle of Radius about Points[0], or else the polygon Points.
	TemplateMark MarkKind = "template"
	// AreaMark tints a square cell reaching Radius from each of Points. Where areas
	// overlap the later one shows, and is the stronger. Label is its legend.
	AreaMark MarkKind = "area"
	// SpotMark is a destination on offer at Points[0], tagged with Label.
	SpotMark MarkKind = "spot"
	// RulerMark is a measured line along Points, tagged with Label.
	RulerMark MarkKind = "ruler"
)

// Mark is a shape that the engine asks to have drawn.
type Mark struct {
	Kind   MarkKind `json:"kind"`
	Side   Side     `json:"side,omitempty"`
	Points []Point  `json:"points"`
	Radius Length   `json:"radius,omitempty"`
	Label  string   `json:"label,omitempty"`
	// Target is the unit that a shot or a fight is aimed at.
	Target UnitID `json:"target,omitempty"`
}

// Preview is an order played as far as it goes without dice.
type Preview struct {
	// Events say what the order does and, as Warned, what it gives up.
	Events []Event `json:"events"`
	// View is the table as the order would leave it, dice aside.
	View View  `json:"view"`
	Odds *Odds `json:"odds,omitempty"`
	// Footing is given for an order of one unit, other than a charge, that leaves it on the table.
	Footing *Footing `json:"footing,omitempty"`
	// FailChance is the chance that the unit fails its activation check. Events or Odds say it in words.
	FailChance Chance `json:"fail_chance,omitempty"`
	// Offers are secret orders that the side may want to give first, this being its last chance.
	Offers []Choice `json:"offers,omitempty"`
	// Travel is set if the order moves its unit along a path.
	Travel *Travel `json:"travel,omitempty"`
}

// Travel is how much of its allowance a move takes, at best.
type Travel struct {
	Used    Length `json:"used"`
	Allowed Length `json:"allowed"`
}

// Odds is what an attack may do.
type Odds struct {
	// Casualties and Suppression give the chance of exactly 0, 1, 2… for the target.
	Casualties  []float64 `json:"casualties"`
	Suppression []float64 `json:"suppression"`
	// Win is the chance of winning a fight, for a charge that leads to one.
	Win *Chance `json:"win,omitempty"`
	// Sampled is set where the figures are estimates.
	Sampled bool `json:"sampled,omitempty"`
	// Tries is how many samples were taken.
	Tries int `json:"-"`
	// Summary says it in one plain line.
	Summary string `json:"summary"`
}
