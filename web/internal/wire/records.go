package wire

import (
	"time"

	"umpire/app"
	"umpire/app/leagues"
)

// Player is someone who is named on a page. Only a member has an ID, and so a page of their own.
type Player struct {
	Name string     `json:"name"`
	ID   app.UserID `json:"id,omitempty"`
	You  bool       `json:"you,omitempty"`
}

// Tally counts results.
type Tally struct {
	Won   int `json:"won"`
	Drawn int `json:"drawn"`
	Lost  int `json:"lost"`
}

// Honours is a page of a server's finished leagues.
type Honours struct {
	Titles []Title `json:"titles"`
	Page   int     `json:"page"`
	Pages  int     `json:"pages"`
}

// Title is a finished league, and who won it.
type Title struct {
	League   LeagueLine `json:"league"`
	Finished time.Time  `json:"finished"`
	Players  int        `json:"players"`
	// Teams are the winners of a league of teams, and Champions then their members.
	Teams     []string `json:"teams"`
	Champions []Player `json:"champions"`
}

// Career is a member's page.
type Career struct {
	Player
	People   Tally           `json:"people"`
	Computer Tally           `json:"computer"`
	Ratings  []RatingHistory `json:"ratings"`
	Finishes []Finish        `json:"finishes"`
	With     []FactionTally  `json:"with"`
	Against  []FactionTally  `json:"against"`
	Rivals   []Rival         `json:"rivals"`
	Latest   []Meeting       `json:"latest"`
}

// RatingHistory is a rating after each game in a ruleset.
type RatingHistory struct {
	Rules string    `json:"rules"`
	From  time.Time `json:"from"`
	To    time.Time `json:"to"`
	After []int     `json:"after"`
	// Best is missing while the rating is provisional.
	Best int `json:"best,omitempty"`
}

// Finish is a place in a league.
type Finish struct {
	League   LeagueLine `json:"league"`
	Rank     int        `json:"rank"`
	Of       int        `json:"of"`
	Champion bool       `json:"champion,omitempty"`
	Dropped  bool       `json:"dropped,omitempty"`
}

// FactionTally is the results with a faction, or against it.
type FactionTally struct {
	Faction string `json:"faction"`
	Tally
}

// Rival is an opponent, with the results against them.
type Rival struct {
	Player
	Tally
}

// Meeting is one result, from the side of whoever's page it is.
type Meeting struct {
	At       time.Time       `json:"at"`
	League   string          `json:"league,omitempty"`
	Opponent Player          `json:"opponent"`
	Outcome  leagues.Outcome `json:"outcome"`
	Scored   int             `json:"scored"`
	Conceded int             `json:"conceded"`
	Forfeit  bool            `json:"forfeit,omitempty"`
}
