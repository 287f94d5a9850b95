package records

import (
	"time"

	"umpire/bot/internal/chat"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

// The tables of games.
const (
	// Games is keyed by GameID.
	Games Table[Game] = "game"
	// Setups holds what a challenge proposes, by GameID, until it is taken up or dropped.
	Setups Table[game.Setup] = "setup"
	// Threads is keyed by ChannelKey.
	Threads Table[GameID] = "thread"
	// Challenges lists those that are open, by ChannelKey and then game number.
	Challenges Table[GameID] = "challenge"
	// Receipts holds when each request that changed something did so, by RequestKey.
	Receipts Table[time.Time] = "receipt"
)

// GameID names a game. Each server counts its games from 1.
type GameID struct {
	Server chat.ServerID `json:"server"`
	Number int           `json:"number"`
}

// Key is the game's key, and leads the keys of all that belongs to it.
func (id GameID) Key() Key { return KeyOf(id.Server) + Numbered(id.Number) }

// NewGameID gives the server's next game number.
func NewGameID(tx *store.Tx, server chat.ServerID) (GameID, error) {
	number, err := Next(tx, KeyOf(server)+KeyOf(Games))
	return GameID{server, number}, err
}

// ChannelKey is the key of a channel or thread.
func ChannelKey(server chat.ServerID, channel chat.ChannelID) Key {
	return KeyOf(server) + KeyOf(channel)
}

// RequestKey is the key of a request.
func RequestKey(server chat.ServerID, request chat.RequestID) Key {
	return KeyOf(server) + KeyOf(request)
}

// LessonTopic names a step of the guided game.
type LessonTopic string

// Stage is how far a game has come.
type Stage string

// The stages. A challenge that is declined or taken back is Withdrawn.
const (
	Offered   Stage = "offered"
	Withdrawn Stage = "withdrawn"
	Playing   Stage = "playing"
	Finished  Stage = "finished"
)

// Game is all that is known of a game without opening its table. It stays small.
type Game struct {
	ID GameID `json:"id"`
	// Title says what is played, as in "Jailbreak, edge rules".
	Title string         `json:"title"`
	Rules game.RulesetID `json:"rules,omitempty"`
	// FromPosition marks a game that was set up in the middle.
	FromPosition bool          `json:"from_position,omitempty"`
	Secret       engine.Secret `json:"secret,omitzero"`
	Pace         Pace          `json:"pace,omitempty"`
	// Computer is the strength of the computer, if that plays Blue.
	Computer engine.Level `json:"computer,omitempty"`
	// Lesson is the step that a guided game started at. Any other game has none.
	Lesson LessonTopic `json:"lesson,omitempty"`

	// Arranged marks a game that its players may mean to play elsewhere. Its clock waits for an order.
	Arranged bool `json:"arranged,omitempty"`

	// Retired holds the secrets before Secret, one for each restore.
	Retired []RetiredSecret `json:"retired_secrets,omitempty"`

	// Substituted marks a game in which a side changed hands. It is not rated.
	Substituted bool `json:"substituted,omitempty"`

	// Channel holds the Challenge and the Thread. Those are empty until they are made.
	Channel   chat.ChannelID `json:"channel"`
	Challenge chat.MessageID `json:"challenge,omitempty"`
	Thread    chat.ChannelID `json:"thread,omitempty"`

	Progress
}

// Cost is what a force comes to.
type Cost struct {
	Points int `json:"points,omitempty"`
	// Stated marks points that are the file's own word.
	Stated bool `json:"stated,omitempty"`
}

// Progress is the part of a Game that follows from its log.
type Progress struct {
	Stage Stage `json:"stage"`
	// Costs are fixed as the game starts.
	Costs game.PerSide[Cost] `json:"costs,omitzero"`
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
}
