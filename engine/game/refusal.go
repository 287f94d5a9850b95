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
	// Instead is the nearest legal order, if there is one.
	Instead *Choice `json:"instead,omitempty"`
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
