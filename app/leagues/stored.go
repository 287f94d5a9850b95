package leagues

import (
	"cmp"
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine/game"
)

const (
	// headings is keyed by ID.
	headings records.Table[Heading] = "league"
	// log is keyed by ID and then the event's number, from 1.
	log records.Table[season.Event] = "league-log"
	// matchGames finds the game of a match, by its Fixture's key.
	matchGames records.Table[games.ID] = "match-game"
	// fixtures finds the match of a game, by the game's ID.
	fixtures records.Table[Fixture] = "fixture"
	// mapFiles holds a league's copies of its server's maps, by ID and then NameKey.
	mapFiles records.Table[[]byte] = "league-map"
	// missionFiles holds those of the missions in its list, in the same way.
	missionFiles records.Table[[]byte] = "league-mission"
	// factionCopies holds those of the server's factions that it takes, by ID and then place in its list.
	factionCopies records.Table[library.FactionCopy] = "league-faction"
)

// These tables, with ratedGames, alone hold the ids, names and words of the people in leagues. The log has only the names of clubs and teams.
const (
	// entrants is keyed by ID and then Player.
	entrants records.Table[Entrant] = "entrant"
	// notes is keyed as log is. Note 0 is the league's creation.
	notes records.Table[Note] = "league-note"
)

// ID names a league. Each server counts its leagues from 1.
type ID struct {
	Server app.ServerID `json:"server"`
	Number int          `json:"number"`
}

// Key is where the league's records are kept.
func (id ID) Key() records.Key { return records.KeyOf(id.Server) + records.Numbered(id.Number) }

// Lane keeps a league's posts in order.
func (id ID) Lane() jobs.Lane { return "league/" + jobs.Lane(id.Key()) }

// Counter is the one that numbers a server's leagues.
func Counter(server app.ServerID) records.Key { return records.KeyOf(server) + records.KeyOf(headings) }

// Heading is all that is known of a league without reading its log.
type Heading struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
	// Settings are those that the log starts from. Edited, if set, is what it has made of them.
	Settings season.Settings  `json:"settings"`
	Edited   *season.Settings `json:"edited,omitempty"`
	// Setup is what every game shares. Its values are the operator's, with the league's own Values over them.
	Setup  game.Setup  `json:"setup"`
	Values game.Values `json:"values,omitempty"`
	// Maps are those of a league that was stored before its Settings had them.
	Maps      []string      `json:"maps,omitempty"`
	Pace      app.Pace      `json:"pace,omitempty"`
	RoundTime time.Duration `json:"round_time,omitempty"`
	Forces    ForceRule     `json:"forces"`

	Channel app.ChannelID `json:"channel"`
	// Pinned is the message that holds the standings.
	Pinned app.MessageID `json:"pinned,omitempty"`
	// Stale is set while a job to redraw that message is waiting.
	Stale bool `json:"stale,omitempty"`
	Over  bool `json:"over,omitempty"`
	// Nudged is when those who are late were last pinged.
	Nudged time.Time `json:"nudged,omitzero"`
}

// Current gives a league's settings without reading its log.
func (l Heading) Current() season.Settings { return *cmp.Or(l.Edited, &l.Settings) }

// Fixture is the league match that a game is played for.
type Fixture struct {
	League ID             `json:"league"`
	Match  season.MatchID `json:"match,omitempty"`
}

// Key is the key of the match.
func (f Fixture) Key() records.Key { return f.League.Key() + records.Numbered(f.Match) }

// Entrant is someone who has joined a league.
type Entrant struct {
	app.Person
	// MemberName is what the member is called outside the league.
	MemberName string    `json:"member_name,omitempty"`
	Seat       game.Seat `json:"seat,omitzero"`
	// FromFile says that a results file made the place.
	FromFile bool `json:"from_file,omitempty"`
}

// Note says who made a change, and why.
type Note struct {
	By     app.Person `json:"by"`
	Reason string     `json:"reason,omitempty"`
	// Force and Cost are those of the force that a player changed to.
	Force string       `json:"force,omitempty"`
	Cost  library.Cost `json:"cost,omitzero"`
}
