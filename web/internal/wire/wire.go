// Package wire holds the JSON that passes between the server and its page. The page's types are generated from it.
package wire

import (
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/sessions"
	"umpire/engine/game"
	"umpire/render"
)

// Problem is the answer to any request that fails.
type Problem struct {
	Code app.Code  `json:"code"`
	Why  string    `json:"why"`
	Rule game.Slug `json:"rule,omitempty"`
}

// Site is what anyone may know.
type Site struct {
	// Guests is set where anyone may walk in and start games.
	Guests bool `json:"guests"`
	// Client is the application's id, if it runs as an Activity.
	Client string       `json:"client,omitempty"`
	Theme  render.Theme `json:"theme"`
}

// SignIn has a link, or else what Discord gave an Activity, or else nothing, for a guest.
type SignIn struct {
	Link     sessions.Token `json:"link,omitempty"`
	Code     string         `json:"code,omitempty"`
	Instance string         `json:"instance,omitempty"`
}

// SignedIn is a new session, and the game to open, if any.
type SignedIn struct {
	Token sessions.Token `json:"token"`
	Game  int            `json:"game,omitempty"`
}

// SignOut ends this session, or all of its person's.
type SignOut struct {
	Everywhere bool `json:"everywhere,omitempty"`
}

// Link is an address that signs someone in.
type Link struct {
	URL     string `json:"url"`
	Minutes int    `json:"minutes"`
	// Local says that it works only on the computer that serves it.
	Local bool `json:"local,omitempty"`
}

// LinkRequest asks for a link to a game.
type LinkRequest struct {
	For Bearer `json:"for"`
}

// Bearer is whom a link is for.
type Bearer string

// The bearers.
const (
	Self    Bearer = "self"
	Friend  Bearer = "friend"
	Watcher Bearer = "watcher"
)

// Home is a person's games, and their server's leagues.
type Home struct {
	// Host is set for a guest who walked in, and was not invited.
	Host bool `json:"host,omitempty"`

	Games   []Heading    `json:"games"`
	Leagues []LeagueLine `json:"leagues"`
	// Menu is given where games can be started.
	Menu *Menu `json:"menu,omitempty"`
}

// Menu is what a new game may be.
type Menu struct {
	Rulesets []game.RulesetEntry `json:"rulesets"`
	Missions []game.MissionEntry `json:"missions"`
	Maps     []game.MapEntry     `json:"maps"`
	Levels   []game.Level        `json:"levels"`
	Tunables []game.Tunable      `json:"tunables"`
}

// NewGame is the lesson, or a game against the computer at a level, or else one against a friend.
type NewGame struct {
	Key      sessions.RetryKey `json:"key"`
	Lesson   bool              `json:"lesson,omitempty"`
	Level    game.Level        `json:"level,omitempty"`
	Rules    game.RulesetID    `json:"rules,omitempty"`
	Mission  game.MissionID    `json:"mission,omitempty"`
	Size     game.Size         `json:"size,omitempty"`
	Map      string            `json:"map,omitempty"`
	Force    string            `json:"force,omitempty"`
	Tiebreak game.Tiebreak     `json:"tiebreak,omitempty"`
	// Values is NAME=VALUE;NAME=VALUE.
	Values string `json:"values,omitempty"`
}

// Heading is a game without its table.
type Heading struct {
	Number  int                  `json:"number"`
	Title   string               `json:"title"`
	Stage   games.Stage          `json:"stage"`
	Players game.PerSide[string] `json:"players"`
	Seat    game.Side            `json:"seat"`
	ToAct   game.Side            `json:"to_act"`
	Result  games.Result         `json:"result,omitzero"`
}

// State is a game as one viewer may know it now.
type State struct {
	Heading
	// Revision is a digest of the rest, so it changes only with what this viewer may know.
	Revision  string            `json:"revision"`
	Head      games.OrderNumber `json:"head"`
	LastActed games.OrderNumber `json:"last_acted"`
	// Table is missing until the game starts. Until then Forces are those that Blue may pick.
	Table  *Table            `json:"table,omitempty"`
	Forces []game.ForceEntry `json:"forces,omitempty"`
	// Terms say how a game that is on offer departs from the usual rules.
	Terms []string `json:"terms,omitempty"`

	Clock     *Clock     `json:"clock,omitempty"`
	Proposals []Proposal `json:"proposals"`
	Queue     Queue      `json:"queue"`
	Lesson    *Lesson    `json:"lesson,omitempty"`
	// Opponent says whether the viewer has a person to ask things of.
	Opponent  bool `json:"opponent,omitempty"`
	Hints     bool `json:"hints,omitempty"`
	HasReview bool `json:"has_review,omitempty"`
}

// Clock is a deadline.
type Clock struct {
	Due       time.Time `json:"due,omitzero"`
	Paused    bool      `json:"paused,omitempty"`
	Claimable bool      `json:"claimable,omitempty"`
}

// Proposal is an open request for an undo, a draw, a ruling or a substitute.
type Proposal struct {
	Number int             `json:"number"`
	Kind   games.EntryKind `json:"kind"`
	By     game.Side       `json:"by"`
	Effect string          `json:"effect"`
	Reason string          `json:"reason,omitempty"`
	// Agreed says that the viewer supports it already.
	Agreed bool `json:"agreed,omitempty"`
}

// Queue is the viewer's orders for later, and any that were stopped, each in words.
type Queue struct {
	Revision int           `json:"revision"`
	Orders   []string      `json:"orders"`
	Held     []game.Choice `json:"held"`
	Why      string        `json:"why,omitempty"`
}

// Lesson is where a guided game has got to.
type Lesson struct {
	Step    int         `json:"step"`
	Steps   int         `json:"steps"`
	Why     string      `json:"why,omitempty"`
	Task    string      `json:"task,omitempty"`
	Morals  []string    `json:"morals"`
	Example *game.Order `json:"example,omitempty"`
}

// Table is a position, whose View has no terrain, and what can be done in it.
type Table struct {
	View    game.View     `json:"view"`
	Choices []game.Choice `json:"choices"`
	// Events are those of a sandbox's last move.
	Events []game.Event `json:"events,omitempty"`
}

// Scenery is what never changes in a game.
type Scenery struct {
	Map      game.Map              `json:"map"`
	Looks    []render.TerrainStyle `json:"looks"`
	Standing []game.StandingOption `json:"standing"`
	// Options names those that each verb takes.
	Options map[game.Verb][]string `json:"options"`
	// League is the number of the one that the game is played for, if any.
	League int `json:"league,omitempty"`
}

// Frame is a public entry, and the table that it left.
type Frame struct {
	Number    games.OrderNumber `json:"number"`
	Side      game.Side         `json:"side"`
	TakenBack bool              `json:"taken_back,omitempty"`
	Events    []game.Event      `json:"events"`
	View      game.View         `json:"view"`
}

// Where picks a table other than the game as it stands: the one that the viewer's queue leads to, or a sandbox.
type Where struct {
	Ahead   bool           `json:"ahead,omitempty"`
	Sandbox *games.Sandbox `json:"sandbox,omitempty"`
}

// Aiming asks about the first of some orders that would be accepted.
type Aiming struct {
	Where
	Orders []game.Order `json:"orders"`
	// Settled asks for the order's variations too, which are of no use during a drag.
	Settled bool `json:"settled,omitempty"`
}

// Aim has a preview or a refusal. Its targets have no odds, which are asked for apart so as not to hold it up.
type Aim struct {
	Order   game.Order     `json:"order"`
	Preview *game.Preview  `json:"preview,omitempty"`
	Refusal *game.Refusal  `json:"refusal,omitempty"`
	Targets []games.Target `json:"targets"`
	Options []game.Choice  `json:"options"`
}

// Placing asks about one order: good places for it to go, or its targets' odds.
type Placing struct {
	Where
	Order game.Order `json:"order"`
}

// Looking asks about a unit.
type Looking struct {
	Where
	Unit    game.UnitID  `json:"unit"`
	Overlay game.Overlay `json:"overlay,omitempty"`
}

// Look is a unit's card, and the overlay that was asked for.
type Look struct {
	Card  game.Card   `json:"card"`
	Marks []game.Mark `json:"marks"`
}

// Measuring asks for the distance and sight between two places.
type Measuring struct {
	Where
	From game.Place `json:"from"`
	To   game.Place `json:"to"`
}

// Deed is a kind of change to a game.
type Deed string

// The deeds.
const (
	Play            Deed = "play"
	Enqueue         Deed = "queue"
	Unqueue         Deed = "unqueue"
	StandEverywhere Deed = "stand-everywhere"
	Undo            Deed = "undo"
	OfferDraw       Deed = "draw"
	AskRuling       Deed = "ruling"
	Agree           Deed = "agree"
	Disagree        Deed = "disagree"
	Resign          Deed = "resign"
	Claim           Deed = "claim"
	Pause           Deed = "pause"
	Resume          Deed = "resume"
	Accept          Deed = "accept"
	Withdraw        Deed = "withdraw"
)

// Change is a deed, and the state of the game that it was meant for.
type Change struct {
	Key   sessions.RetryKey `json:"key"`
	Deed  Deed              `json:"deed"`
	Head  games.OrderNumber `json:"head"`
	Queue int               `json:"queue"`
	Order game.Order        `json:"order,omitzero"`
	// Number is of a proposal, of a queued order, or of days.
	Number int    `json:"number,omitempty"`
	Force  string `json:"force,omitempty"`
}

// Changed is the game after a change, and what the change told its maker in private.
type Changed struct {
	State   State    `json:"state"`
	Secrets []string `json:"secrets"`
}
