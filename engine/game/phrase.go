package game

import "strings"

// Phrase is a sentence that may point to things that the player can do. Each front end shows those in its own way.
type Phrase []Part

// Part is plain words, which stand for an Action if one is given.
type Part struct {
	Text   string `json:"text"`
	Action Action `json:"action,omitzero"`
}

// Action is something that a player can do: give an order, set an option of one, or look at a unit's overlay or card.
type Action struct {
	Verb    Verb    `json:"verb,omitempty"`
	Option  string  `json:"option,omitempty"`
	Value   string  `json:"value,omitempty"`
	Overlay Overlay `json:"overlay,omitempty"`
	Card    bool    `json:"card,omitempty"`
}

// String gives the phrase in plain words.
func (p Phrase) String() string {
	var text strings.Builder
	for _, part := range p {
		text.WriteString(part.Text)
	}
	return text.String()
}

// String names the action in words that suit any front end.
func (a Action) String() string {
	switch {
	case a.Card:
		return "The unit's card"
	case a.Overlay != "":
		return "The " + string(a.Overlay) + " overlay"
	case a.Verb == "":
		return "the " + a.Value + " option"
	}
	name := strings.ToUpper(string(a.Verb[:1])) + strings.ReplaceAll(string(a.Verb[1:]), "-", " ")
	if a.Option != "" {
		name += " (" + a.Option + " " + a.Value + ")"
	}
	return name
}
