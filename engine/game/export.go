package game

import "time"

// ExportFormat is the version of the Export that this Umpire writes and reads.
const ExportFormat = 1

// Export is the public record of a finished game. It names sides, never people.
type Export struct {
	Format  int       `json:"format"`
	Title   string    `json:"title"`
	Rules   RulesetID `json:"rules"`
	Mission MissionID `json:"mission"`
	Winner  Winner    `json:"winner"`
	Score   Score     `json:"score"`
	// Commitment was posted at the start, and is the SHA-256 of Secret. Both are in hex.
	Commitment string        `json:"commitment"`
	Secret     string        `json:"secret"`
	Entries    []ExportEntry `json:"entries"`
	// Final is the table as a spectator last saw it.
	Final View `json:"final"`
}

// ExportEntry is one thing that happened in a game.
type ExportEntry struct {
	// Number counts from 0, with no gap. With the secret and Release it fixes the entry's dice.
	Number  uint64    `json:"number"`
	Release string    `json:"release,omitempty"`
	Kind    string    `json:"kind"`
	Time    time.Time `json:"time"`
	Side    Side      `json:"side,omitempty"`
	Order   Order     `json:"order,omitzero"`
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
}
