package games

import (
	"crypto/sha256"
	"encoding/json"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/cache"
	"umpire/store"
)

// MaxSandboxMoves is enough for a few turns of a large game.
const MaxSandboxMoves = 100

// Sandbox is moves tried for both sides from some moment of a game. Nothing of it is stored.
type Sandbox struct {
	// From is the entry after which it starts.
	From OrderNumber `json:"from"`
	// Seed fixes its dice, which owe nothing to the game's.
	Seed  uint32 `json:"seed"`
	Moves []Move `json:"moves"`
}

// Move is one side's order.
type Move struct {
	Side  game.Side  `json:"side"`
	Order game.Order `json:"order"`
}

type triedMove struct {
	table  engine.Game
	events []game.Event
}

// tried spares each question about a sandbox from playing it all again. A key is a digest of all that led to its table.
var tried = cache.New[[sha256.Size]byte, triedMove](200, 1)

// Try plays a sandbox, on a table with none of the secrets that g's viewer may not know. It gives the table
// as the side to act would see it, and the events of the last move. Vet checks each order against its table.
func (s *Service) Try(g Seen, box Sandbox, vet func(game.View, game.Order) (game.Order, error)) (Seen, []game.Event, error) {
	if len(box.Moves) > MaxSandboxMoves {
		return Seen{}, nil, app.Limit.Errorf("A sandbox holds %d moves. Take some back, or start another.", MaxSandboxMoves)
	}
	start, err := s.sandboxStart(g, box.From)
	if err != nil {
		return Seen{}, nil, err
	}
	saved, err := start.SaveBare()
	if err != nil {
		return Seen{}, nil, err
	}
	dice := engine.Secret(sha256.Sum256([]byte{byte(box.Seed), byte(box.Seed >> 8), byte(box.Seed >> 16), byte(box.Seed >> 24)}))
	digest, last := sha256.New(), triedMove{table: start}
	digest.Write([]byte(g.m.Secret.Commitment() + string(g.ID.Key())))
	digest.Write(append(saved, dice[:]...))
	for i, move := range box.Moves {
		if err := json.NewEncoder(digest).Encode(move); err != nil {
			return Seen{}, nil, err
		}
		key := [sha256.Size]byte(digest.Sum(nil))
		next, known := tried.Get(key)
		if !known {
			if move.Order, err = vet(last.table.View(move.Side), move.Order); err != nil {
				return Seen{}, nil, err
			}
			if next.table, next.events, err = last.table.Apply(move.Side, move.Order, dice.Entropy(uint64(i), "sandbox")); err != nil {
				return Seen{}, nil, err
			}
			tried.Add(key, next, 1)
		}
		last = next
	}
	m := match{Game: g.Game, table: last.table}
	// No use-case will take it for the game as it stands.
	m.Stage, m.Head, m.ToAct = Playing, Step{Number: box.From, Aside: -1}, last.table.View(game.Nobody).ToAct
	return m.seenBy(m.ToAct), last.events, nil
}

func (s *Service) sandboxStart(g Seen, from OrderNumber) (engine.Game, error) {
	switch {
	case !g.Started() || from > g.Head.Number:
		return engine.Game{}, app.NotFound.Errorf("The game has not reached order %d.", from)
	case from == g.Head.Number:
		return g.m.table.SeenBy(g.viewer), nil
	}
	table, err := records.Read(s.env.Store, func(tx store.Reader) (engine.Game, error) { return readState(tx, g.ID, Step{Number: from}) })
	if err != nil {
		return table, err
	}
	return table.SeenBy(g.viewer), nil
}
