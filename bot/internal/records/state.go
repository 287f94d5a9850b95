package records

import (
	"crypto/sha256"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"

	"umpire/engine"
	"umpire/store"
)

// startDigests holds the SHA-256 of each game's first state, by GameID.
const startDigests Table[string] = "start"

// starts keeps first states open by their digests, so that an order need not read its game's map again.
var starts, _ = lru.New[string, engine.Game](64) // It fails only for a size below 1.

func statePath(id GameID, step Step) string { return "state/" + string(id.At(step)) }

// PutState keeps what engine.Game.Save gave at the start, or SaveBare after a
// later entry. It is apart from the entry, so that reading the log is cheap.
func PutState(tx *store.Tx, id GameID, step Step, saved []byte) error {
	if step == (Step{}) {
		if err := startDigests.Put(tx, id.Key(), fmt.Sprintf("%x", sha256.Sum256(saved))); err != nil {
			return err
		}
	}
	return tx.Put(statePath(id, step), saved)
}

// State opens the game as it stood after an entry.
func State(tx *store.Tx, id GameID, step Step) (engine.Game, error) {
	start, err := startOf(tx, id)
	if err != nil || step == (Step{}) {
		return start, err
	}
	saved, _, err := tx.Get(statePath(id, step))
	if err != nil {
		return engine.Game{}, err
	}
	return start.Reopen(saved)
}

func startOf(tx *store.Tx, id GameID) (engine.Game, error) {
	digest, err := startDigests.Get(tx, id.Key())
	if start, kept := starts.Get(digest); kept || err != nil {
		return start, err
	}
	saved, _, err := tx.Get(statePath(id, Step{}))
	if err != nil {
		return engine.Game{}, err
	}
	start, err := engine.Open(saved)
	if err == nil {
		starts.Add(digest, start)
	}
	return start, err
}
