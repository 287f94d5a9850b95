package game

// Footing is how a unit stands where an order would leave it, if no enemy moves first.
type Footing struct {
	Unit    UnitID `json:"unit"`
	InCover bool   `json:"in_cover"`
	// InRange are the enemies that it could shoot, and ExposedTo those that could shoot it. The nearest come first.
	InRange   []UnitID `json:"in_range,omitempty"`
	ExposedTo []UnitID `json:"exposed_to,omitempty"`
	// LongShots are the enemies that could shoot it only from beyond their effective range.
	LongShots []UnitID `json:"long_shots,omitempty"`
	// Chargers are the enemies that are near enough to charge it, measured straight.
	Chargers []UnitID `json:"chargers,omitempty"`
	// Summary says in a line or two what it has to fear.
	Summary string `json:"summary"`
}

// Suggestion is a common whole order. It is a plain option, and no advice on what is best.
type Suggestion struct {
	// Choice has a Label for a button, and the odds and footing as its Detail.
	Choice
	// Text says who does what, as in "Dock Rats (1): move into Chapel and shoot Slag Crew (11)".
	Text string `json:"text"`
	Odds *Odds  `json:"odds,omitempty"`
	// FailChance is the chance that the unit fails its activation check.
	FailChance Chance `json:"fail_chance,omitempty"`
}
