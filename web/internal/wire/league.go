package wire

import (
	"time"

	"umpire/app/leagues/season"
	"umpire/engine/game"
	"umpire/render"
)

// LeagueLine is a league in a list.
type LeagueLine struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	Over   bool   `json:"over,omitempty"`
}

// League is a league's front page. Its matches, map and lists are asked for apart.
type League struct {
	LeagueLine
	// About says how far it has come.
	About string    `json:"about"`
	Due   time.Time `json:"due,omitzero"`
	// Revision changes with the log, and with anyone's name.
	Revision string `json:"revision"`
	// Title is given once it is over.
	Title *Title `json:"title,omitempty"`

	Standings Ranking  `json:"standings"`
	Teams     *Ranking `json:"teams,omitempty"`
	Waiting   []Player `json:"waiting"`
	// Round is the latest of the Rounds to be paired. A ladder has only round 0.
	Round   int             `json:"round"`
	Rounds  []RoundLine     `json:"rounds"`
	Bracket *render.Bracket `json:"bracket,omitempty"`
	HasMap  bool            `json:"has_map,omitempty"`
}

// Ranking is a table of players or of teams.
type Ranking struct {
	// Heading is that of each line's Figure, if they have one. Key says how they are ranked.
	Heading string     `json:"heading"`
	Key     string     `json:"key"`
	Lines   []Standing `json:"lines"`
}

// Standing is one line of a Ranking.
type Standing struct {
	Player
	Tally
	Rank   int    `json:"rank"`
	Figure string `json:"figure"`
	// Notes are its tie-breaks, and the like.
	Notes   []string `json:"notes"`
	Members []Player `json:"members"`
}

// RoundLine is a round, which may be still to come.
type RoundLine struct {
	Number int    `json:"number"`
	Title  string `json:"title"`
	// Scenario is its mission and map, unless each match has its own.
	Scenario string `json:"scenario,omitempty"`
}

// Round has its matches in Ties in a league of teams, and otherwise has the viewer's first.
type Round struct {
	Matches []Match `json:"matches"`
	Ties    []Tie   `json:"ties"`
	// Earlier counts a ladder's matches that are left out.
	Earlier int `json:"earlier,omitempty"`
}

// Tie is a meeting of two teams. A bye has no Blue.
type Tie struct {
	Teams  game.PerSide[string] `json:"teams"`
	Won    game.PerSide[string] `json:"won"`
	Boards []Match              `json:"boards"`
}

// Match is a meeting of two players. A bye has no Blue.
type Match struct {
	Players game.PerSide[Player] `json:"players"`
	Teams   game.PerSide[string] `json:"teams,omitzero"`
	Open    bool                 `json:"open,omitempty"`
	Winner  game.Winner          `json:"winner"`
	Score   *game.Score          `json:"score,omitempty"`
	// Notes say where it is played, for what, and how it stands.
	Notes []string `json:"notes"`
	// Game is given for the viewer's own match.
	Game int `json:"game,omitempty"`
}

// CampaignMap is a picture, and what it shows.
type CampaignMap struct {
	PNG         []byte      `json:"png"`
	Alt         string      `json:"alt"`
	Territories []Territory `json:"territories"`
}

// Territory is one part of a campaign's map. Nobody holds it if its Holder has no name.
type Territory struct {
	Name     string `json:"name"`
	Holder   Player `json:"holder"`
	Scenario string `json:"scenario"`
	Attacker string `json:"attacker,omitempty"`
}

// List is what the viewer may know of a player's force. Its units are asked for by its Number.
type List struct {
	Number season.Player `json:"number"`
	Player Player        `json:"player"`
	Hidden bool          `json:"hidden,omitempty"`
	// Force is empty if the list is hidden, or there is none.
	Force   string `json:"force,omitempty"`
	Faction string `json:"faction,omitempty"`
	Cost    string `json:"cost,omitempty"`
	// State is given where lists must be approved.
	State season.ListState `json:"state,omitempty"`
}
