package records

import (
	"crypto/sha256"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"umpire/engine"
)

const (
	// openBudget bounds the games that are kept open, by the size of their first states as saved.
	// They take about four times that in memory.
	openBudget = 3 << 20
	// alwaysOpen is how many of the latest games are kept however large their maps.
	alwaysOpen = 4
)

// openKey has the digest so that no other game's map can be taken for this one's.
type openKey struct {
	id          GameID
	startDigest string
}

// openGame spares an order from reading its game's map again, and the autocomplete,
// preview, order and post of one state from each decoding that.
type openGame struct {
	start, latest engine.Game
	// latestDigest is of what was saved, not of where, so latest cannot be stale.
	latestDigest [sha256.Size]byte
	size         int
}

type openGames struct {
	mu    sync.Mutex
	games *simplelru.LRU[openKey, openGame]
	size  int
}

var opened = newOpenGames()

func newOpenGames() *openGames {
	games, _ := simplelru.NewLRU[openKey, openGame](math.MaxInt, nil) // It fails only for a size below 1.
	return &openGames{games: games}
}

func (o *openGames) find(key openKey) (openGame, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.games.Get(key)
}

func (o *openGames) keep(key openKey, g openGame) {
	o.mu.Lock()
	defer o.mu.Unlock()
	was, _ := o.games.Peek(key)
	o.games.Add(key, g)
	for o.size += g.size - was.size; o.size > openBudget && o.games.Len() > alwaysOpen; {
		_, oldest, _ := o.games.RemoveOldest()
		o.size -= oldest.size
	}
}
