package games

import (
	"cmp"
	"time"

	"umpire/app"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/store"
)

const (
	// headings is keyed by ID.
	headings records.Table[storedGame] = "game"
	// threads is keyed by channelKey.
	threads records.Table[ID] = "thread"
)

// ID names a game. Each server counts its games from 1.
type ID struct {
	Server app.ServerID `json:"server"`
	Number int          `json:"number"`
}

// Key is where the game's records are kept.
func (id ID) Key() records.Key { return records.KeyOf(id.Server) + records.Numbered(id.Number) }

func (id ID) forSide(side game.Side) records.Key { return id.Key() + records.KeyOf(side) }

// channelKey is the key of a channel or thread.
func channelKey(server app.ServerID, channel app.ChannelID) records.Key {
	return records.KeyOf(server) + records.KeyOf(channel)
}

// LessonTopic names a step of the tutorial.
type LessonTopic string

// Stage is how far a game has come.
type Stage string

// The stages of a game.
const (
	Offered   Stage = "offered"
	Withdrawn Stage = "withdrawn"
	Playing   Stage = "playing"
	Finished  Stage = "finished"
)

// Heading is all that is known of a game without opening its table. It stays small.
type Heading struct {
	ID ID `json:"id"`
	// Title says what is played, as in "Jailbreak (edge, quick)".
	Title string         `json:"title"`
	Rules game.RulesetID `json:"rules,omitempty"`
	// FromPosition marks a game that was set up in the middle.
	FromPosition bool     `json:"from_position,omitempty"`
	Pace         app.Pace `json:"pace,omitempty"`
	// Host is the side of whoever made the challenge, or plays the computer. Empty is Red.
	Host game.Side `json:"host,omitempty"`
	// RematchOf is the number of the game that this one plays again.
	RematchOf int `json:"rematch_of,omitempty"`
	// Computer is the strength of the computer, if that plays the host.
	Computer game.Level `json:"computer,omitempty"`
	// Lesson is the step that a guided game started at. Any other game has none.
	Lesson LessonTopic `json:"lesson,omitempty"`
	// Arranged marks a game whose terms were set for its players, who may mean to play it elsewhere. Its clock waits for an order.
	Arranged bool `json:"arranged,omitempty"`
	// Substituted marks a game in which a side changed hands.
	Substituted bool `json:"substituted,omitempty"`

	// Channel holds the Challenge and the Thread. Those are empty until they are made.
	Channel   app.ChannelID `json:"channel"`
	Challenge app.MessageID `json:"challenge,omitempty"`
	Thread    app.ChannelID `json:"thread,omitempty"`

	Progress
}

// Progress is the part of a Heading that follows from its log.
type Progress struct {
	Stage Stage `json:"stage"`
	// Costs are fixed as the game starts.
	Costs game.PerSide[library.Cost] `json:"costs,omitzero"`
	// Head is the latest entry of the log.
	Head Step `json:"head"`
	// ToAct has been awaited since Waiting.
	ToAct   game.Side `json:"to_act,omitempty"`
	Waiting time.Time `json:"waiting"`
	// LastActed is the number of each side's latest public entry.
	LastActed game.PerSide[OrderNumber] `json:"last_acted"`
	Result    Result                    `json:"result,omitzero"`
}

// Result is how a game ended.
type Result struct {
	Winner game.Winner `json:"winner"`
	Score  game.Score  `json:"score"`
	// By is the kind of the entry that ended it.
	By EntryKind `json:"by"`
	// OnLosses says that the tiebreak gave the winner.
	OnLosses bool `json:"on_losses,omitempty"`
}

type storedGame struct {
	Heading
	diceSecrets
}

func editHeading(tx store.Tx, id ID, edit func(*Heading)) error {
	_, err := headings.Edit(tx, id.Key(), func(g *storedGame) { edit(&g.Heading) })
	return err
}

// Started reports whether the game is in play or finished.
func (g Heading) Started() bool { return g.Stage == Playing || g.Stage == Finished }

// Game is a heading, with its players.
type Game struct {
	Heading
	Players game.PerSide[app.Person]
	// Parked is why the game's posts are held up, if they are.
	Parked string
}

// Side gives a person's seat, or Nobody.
func (g Game) Side(user app.UserID) game.Side {
	switch user {
	case "":
		return game.Nobody
	case g.Players.Red.ID:
		return game.Red
	case g.Players.Blue.ID:
		return game.Blue
	default:
		return game.Nobody
	}
}

// Unplayed reports whether a league settled the game before any order was given.
func (g Game) Unplayed() bool { return g.Result.By == Settled && g.Head.Number <= 1 }

// BetweenPeople reports whether a person has each seat.
func (g Game) BetweenPeople() bool { return g.Players.Red.ID != "" && g.Players.Blue.ID != "" }

func (g Game) awaitsComputer() bool { return g.Computer != "" && g.ToAct == g.HostSide().Other() }

// HostSide is the side of whoever made the challenge, or plays the computer.
func (g Heading) HostSide() game.Side { return cmp.Or(g.Host, game.Red) }

// Challenger gives whoever has the host's side.
func (g Game) Challenger() app.Person { return *g.Players.Of(g.HostSide()) }

// Challenged gives whoever has the other side. Nobody does, in a challenge to anyone.
func (g Game) Challenged() app.Person { return *g.Players.Of(g.HostSide().Other()) }
