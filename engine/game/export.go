package game

import "time"

// ExportFormat is the latest version of the Export. Only one with LaterSecrets needs more than 1.
const ExportFormat = 2

// Export is the public record of a finished game. It names sides, never people.
type Export struct {
	Format  int       `json:"format"`
	Title   string    `json:"title"`
	Rules   RulesetID `json:"rules"`
	Mission MissionID `json:"mission"`
	Winner  Winner    `json:"winner"`
	Score   Score     `json:"score"`
	// Commitment was posted at the start, and is the SHA-256 of Secret. Both are in hex.
	Commitment   string        `json:"commitment"`
	Secret       string        `json:"secret"`
	LaterSecrets []LaterSecret `json:"later_secrets,omitempty"`
	Entries      []ExportEntry `json:"entries"`
	// Final is the table as a spectator last saw it.
	Final View `json:"final"`
}

// LaterSecret took over when a backup was restored, and fixes the dice of entry From and those after it.
type LaterSecret struct {
	From       uint64 `json:"from"`
	Commitment string `json:"commitment"`
	Secret     string `json:"secret"`
}

// ExportEntry is one thing that happened in a game.
type ExportEntry struct {
	// Number counts from 0, with no gap. With the secret and DiceNonce it fixes the entry's dice.
	Number    uint64    `json:"number"`
	DiceNonce string    `json:"release,omitempty"`
	Kind      string    `json:"kind"`
	Time      time.Time `json:"time"`
	Side      Side      `json:"side,omitempty"`
	Order     Order     `json:"order,omitzero"`
	// TakenBack marks an order that was later undone.
	TakenBack bool `json:"taken_back,omitempty"`
	// Loaded marks dice that were chosen rather than rolled.
	Loaded bool    `json:"loaded,omitempty"`
	Events []Event `json:"events"`
}

// Verified is what an export was found to hold, all of it in order.
type Verified struct {
	Commitment string
	Entries    int
	Dice       int
	// Later lists the secrets after the first.
	Later []LaterSecret
}
