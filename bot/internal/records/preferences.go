package records

import "umpire/engine/game"

// Preferred is keyed by PersonKey.
const Preferred Table[Preferences] = "preferences"

// Preferences are what a person has chosen for all their games on a server. The zero value is the default.
type Preferences struct {
	NoReminders    bool `json:"no_reminders,omitempty"`
	NoPreview      bool `json:"no_preview,omitempty"`
	DirectMessages bool `json:"direct_messages,omitempty"`
	// Standing orders are given at the start of each game whose rules have them.
	Standing []game.StandingOrder `json:"standing,omitempty"`
}
