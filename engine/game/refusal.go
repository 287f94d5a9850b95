package game

// Slug names a rule in the rules reference.
type Slug string

// Refusal is the error for an order that breaks a rule. It changes nothing.
type Refusal struct {
	Rule Slug `json:"rule"`
	// Why gives the measured figure and the limit.
	Why string `json:"why"`
	// Fix says what to do instead.
	Fix string `json:"fix,omitempty"`
	// WhyParts and FixParts give Why and Fix again, if they point to something that the player can do.
	WhyParts Phrase `json:"why_parts,omitempty"`
	FixParts Phrase `json:"fix_parts,omitempty"`
	// Unit is the one that could not obey. Target and Place are what it was aimed at.
	Unit   UnitID `json:"unit,omitempty"`
	Target UnitID `json:"target,omitempty"`
	Place  Place  `json:"place,omitzero"`
	// Distance or Count is the limit that was broken, if one was.
	Distance *Bound[Length] `json:"distance,omitempty"`
	Count    *Bound[int]    `json:"count,omitempty"`
	// Instead is the nearest legal order, if there is one.
	Instead *Choice `json:"instead,omitempty"`
}

// Bound is a limit, least or most, and the figure that broke it. Measured is nil if no one figure did.
type Bound[T Length | int] struct {
	Measured *T `json:"measured,omitempty"`
	Limit    T  `json:"limit"`
}

// WithDistance records the distance that broke a limit.
func (r *Refusal) WithDistance(measured, limit Length) *Refusal {
	r.Distance = &Bound[Length]{&measured, limit}
	return r
}

// WithLimit records a limit on distance that could not be kept.
func (r *Refusal) WithLimit(limit Length) *Refusal {
	r.Distance = &Bound[Length]{Limit: limit}
	return r
}

// WithCount records the number that broke a limit.
func (r *Refusal) WithCount(measured, limit int) *Refusal {
	r.Count = &Bound[int]{&measured, limit}
	return r
}

// At records the point that is at fault.
func (r *Refusal) At(point Point) *Refusal {
	r.Place = point.Place()
	return r
}

func (r *Refusal) Error() string {
	if r.Fix == "" {
		return r.Why
	}
	return r.Why + " " + r.Fix
}

// Rule is one entry of the rules reference.
type Rule struct {
	Slug  Slug   `json:"slug"`
	Title string `json:"title"`
	// Basis is how far the rule can be trusted.
	Basis Basis  `json:"standing"`
	Text  string `json:"text"`
}

// Basis is the standing of a rule: where it comes from.
type Basis string

// The standings, strongest first.
const (
	FromSheet    Basis = "sheet"
	FromScenario Basis = "scenario"
	Published    Basis = "published"
	Recalled     Basis = "recalled"
	HouseRule    Basis = "house"
)
