package game

// Tiebreak is what decides a game that would be drawn. Empty leaves it a draw.
type Tiebreak string

// The tiebreaks. NoTiebreak is how a person asks for none; a game holds it as empty.
const (
	NoTiebreak Tiebreak = "none"
	// ByLosses gives a level game to the side that has lost the smaller share of its force.
	ByLosses Tiebreak = "losses"
)

// Rule states a tiebreak in a sentence.
func (t Tiebreak) Rule() string {
	if t != ByLosses {
		return ""
	}
	return "Tiebreak: if the scores are level, the side that has lost the smaller share of its force wins."
}

// Losses is the share of each side's force that has fallen, in whole percent.
type Losses = PerSide[int]

// HouseTerms are the ways in which a game departs from the usual rules.
type HouseTerms struct {
	Tiebreak Tiebreak `json:"tiebreak,omitempty"`
	// Values are those that differ from their defaults.
	Values []Tunable `json:"values,omitempty"`
}

// Lines gives a sentence for each.
func (t HouseTerms) Lines() (lines []string) {
	if t.Tiebreak != "" {
		lines = append(lines, t.Tiebreak.Rule())
	}
	for _, value := range t.Values {
		lines = append(lines, value.Change())
	}
	return lines
}

// Change says how a game's value differs from the default.
func (t Tunable) Change() string {
	return "House value: " + string(t.Name) + " is " + t.Value + ", not " + t.Default + "."
}
