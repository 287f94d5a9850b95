package records

import (
	"crypto/sha256"
	"fmt"

	"umpire/engine"
	"umpire/store"
)

// startDigests holds the SHA-256 of each game's first state, by GameID.
const startDigests Table[string] = "start"

const states = "state"

func statePath(id GameID, step Step) string { return states + "/" + string(id.At(step)) }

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

// KeepOpen spares the next reader of a state that was just put from decoding it.
func KeepOpen(tx *store.Tx, id GameID, saved []byte, table engine.Game) error {
	digest, err := startDigests.Get(tx, id.Key())
	if g, kept := opened.find(openKey{id, digest}); kept {
		g.latest, g.latestDigest = table, sha256.Sum256(saved)
		opened.keep(openKey{id, digest}, g)
	}
	return err
}

// State opens the game as it stood after an entry.
func State(tx *store.Tx, id GameID, step Step) (engine.Game, error) {
	key, g, err := startOf(tx, id)
	if err != nil || step == (Step{}) {
		return g.start, err
	}
	saved, _, err := tx.Get(statePath(id, step))
	if err != nil {
		return engine.Game{}, err
	}
	if digest := sha256.Sum256(saved); digest != g.latestDigest {
		if g.latest, err = g.start.Reopen(saved); err != nil {
			return engine.Game{}, err
		}
		g.latestDigest = digest
		opened.keep(key, g)
	}
	return g.latest, nil
}

func startOf(tx *store.Tx, id GameID) (openKey, openGame, error) {
	digest, err := startDigests.Get(tx, id.Key())
	key := openKey{id, digest}
	g, kept := opened.find(key)
	if kept || err != nil {
		return key, g, err
	}
	saved, _, err := tx.Get(statePath(id, Step{}))
	if err != nil {
		return key, g, err
	}
	if g.start, err = engine.Open(saved); err == nil {
		g.size = len(saved)
		opened.keep(key, g)
	}
	return key, g, err
}
