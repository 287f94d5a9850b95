package game

// Term is a word that a card may show: a figure, weapon, ability, model, unit or status.
type Term struct {
	Word string `json:"word"`
	// Also lists other ways to say it.
	Also []string `json:"also,omitempty"`
	// Text says what it means. With none, the first rule of See does.
	Text string `json:"text,omitempty"`
	// See lists words and rules that say more, each of which can be looked up in its turn.
	See []string `json:"see,omitempty"`
}
