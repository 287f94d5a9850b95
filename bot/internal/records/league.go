package records

import (
	"fmt"
	"slices"
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/engine/game"
	"umpire/store"
)

// The tables of leagues.
const (
	// Leagues is keyed by LeagueID.
	Leagues Table[League] = "league"
	// LeagueLog is keyed by LeagueID and then the event's number, from 1.
	LeagueLog Table[league.Event] = "league-log"
	// MatchGames finds the game of a match, by LeagueID and then MatchID.
	MatchGames Table[GameID] = "match-game"
	// Fixtures finds the match of a game, by GameID.
	Fixtures Table[Fixture] = "fixture"
)

// These tables alone hold the ids, names and words of the people in leagues.
const (
	// Entrants is keyed by LeagueID and then Player.
	Entrants Table[Entrant] = "entrant"
	// LeagueNotes is keyed as LeagueLog is. Note 0 is the league's creation.
	LeagueNotes Table[LeagueNote] = "league-note"
	// RatedGames is keyed by RatingsKey, and then by the game or match.
	RatedGames Table[league.RatedGame[chat.UserID]] = "rated"
)

// LeagueID names a league. Each server counts its leagues from 1.
type LeagueID struct {
	Server chat.ServerID `json:"server"`
	Number int           `json:"number"`
}

// Key is the league's key, and leads the keys of all that belongs to it.
func (id LeagueID) Key() Key { return KeyOf(id.Server) + Numbered(id.Number) }

// NewLeagueID gives the server's next league number.
func NewLeagueID(tx *store.Tx, server chat.ServerID) (LeagueID, error) {
	number, err := Next(tx, KeyOf(server)+KeyOf(Leagues))
	return LeagueID{server, number}, err
}

// League is all that is known of a league without reading its log.
type League struct {
	ID       LeagueID        `json:"id"`
	Name     string          `json:"name"`
	Settings league.Settings `json:"settings"`
	// Setup is what every game shares. Maps are used in turn, a round each.
	Setup     game.Setup    `json:"setup"`
	Maps      []string      `json:"maps,omitempty"`
	Pace      Pace          `json:"pace,omitempty"`
	RoundTime time.Duration `json:"round_time,omitempty"`
	Forces    ForceRule     `json:"forces"`

	Channel chat.ChannelID `json:"channel"`
	// Pinned is the message that holds the standings.
	Pinned chat.MessageID `json:"pinned,omitempty"`
	// Stale is set while a job to redraw that message is waiting.
	Stale bool `json:"stale,omitempty"`
	Over  bool `json:"over,omitempty"`
}

// ForceRule is what may be fielded in a league.
type ForceRule struct {
	Allowed AllowedForces `json:"allowed"`
	// Points limits a player's own force, unless it is 0.
	Points int `json:"points,omitempty"`
}

// AllowedForces is a kind of force, with all the kinds before it.
type AllowedForces string

// The kinds of force.
const (
	ReadyMadeForces AllowedForces = "ready-made"
	PricedForces    AllowedForces = "priced"
	AnyForces       AllowedForces = "any"
)

// Fixture is a game's place in a league. A ladder game has no Match until it ends.
type Fixture struct {
	League LeagueID       `json:"league"`
	Match  league.MatchID `json:"match,omitempty"`
}

// Key is the key of the match.
func (f Fixture) Key() Key { return f.League.Key() + Numbered(f.Match) }

// Entrant is who holds a place in a league. A guest, who is not a member of the server, has no ID.
type Entrant struct {
	Person
	// MemberName is what the member is called outside the league.
	MemberName string    `json:"member_name,omitempty"`
	Seat       game.Seat `json:"seat,omitzero"`
	// FromFile says that a results file made the place.
	FromFile bool `json:"from_file,omitempty"`
}

// LeagueNote says who made a change, and why.
type LeagueNote struct {
	By     Person `json:"by"`
	Reason string `json:"reason,omitempty"`
	// Force and Cost are those of the force that a player changed to.
	Force string `json:"force,omitempty"`
	Cost  Cost   `json:"cost,omitzero"`
}

// RatingsKey leads the keys of the games that a server's ratings in one ruleset follow from.
func RatingsKey(server chat.ServerID, rules game.RulesetID) Key { return KeyOf(server) + KeyOf(rules) }

// Ratings gives the rating of everyone who had one at a time.
func Ratings(tx *store.Tx, server chat.ServerID, rules game.RulesetID, at time.Time) (map[chat.UserID]league.Rating, error) {
	games, err := RatedGames.All(tx, RatingsKey(server, rules))
	return league.Rate(slices.DeleteFunc(games, func(g league.RatedGame[chat.UserID]) bool { return g.Time.After(at) })), err
}

// GuestID is what a player who is no member is rated under.
func (id LeagueID) GuestID(p league.Player) chat.UserID {
	return chat.UserID(fmt.Sprintf("guest-%d-%d", id.Number, p))
}
