package games

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"umpire/app/records"
	"umpire/engine"
	"umpire/internal/cache"
	"umpire/store"
)

const (
	// startDigests holds the SHA-256 of each game's first state, by ID.
	startDigests records.Table[string] = "start"
	// states holds what the engine saved, which is not a Table's JSON.
	states = "state"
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
	id          ID
	startDigest string
}

type openGame struct {
	start, latest engine.Game
	// latestDigest is of what was saved, not of where, so latest cannot be stale.
	latestDigest [sha256.Size]byte
}

var opened = cache.New[openKey, openGame](openBudget, alwaysOpen)

func statePath(id ID, step Step) string { return states + "/" + string(id.at(step)) }

// putState keeps what engine.Game.Save gave at the start, or SaveBare after a
// later entry. It is apart from the entry, so that reading the log is cheap.
func putState(tx store.Tx, id ID, step Step, saved []byte) error {
	if step == (Step{}) {
		if err := startDigests.Put(tx, id.Key(), fmt.Sprintf("%x", sha256.Sum256(saved))); err != nil {
			return err
		}
	}
	return tx.Put(statePath(id, step), saved)
}

// keepOpen spares the next reader of a state that was just put from decoding it.
func keepOpen(tx store.Reader, id ID, saved []byte, table engine.Game) error {
	digest, err := startDigests.Get(tx, id.Key())
	if g, kept := opened.Get(openKey{id, digest}); kept {
		g.latest, g.latestDigest = table, sha256.Sum256(saved)
		opened.Replace(openKey{id, digest}, g)
	}
	return err
}

// readState opens the game as it stands, at its head.
func readState(tx store.Reader, id ID, head Step) (engine.Game, error) {
	table, saved, err := openState(tx, id, head)
	if err != nil || saved == nil {
		return table, err
	}
	return table, keepOpen(tx, id, saved, table)
}

// openState opens the game as it stood after an entry, and gives what was saved if it had to decode that.
func openState(tx store.Reader, id ID, step Step) (engine.Game, []byte, error) {
	g, err := startOf(tx, id)
	if err != nil || step == (Step{}) {
		return g.start, nil, err
	}
	saved, _, err := tx.Get(statePath(id, step))
	if err != nil || sha256.Sum256(saved) == g.latestDigest {
		return g.latest, nil, err
	}
	table, err := g.start.Reopen(saved)
	return table, saved, err
}

func startOf(tx store.Reader, id ID) (openGame, error) {
	digest, err := startDigests.Get(tx, id.Key())
	key := openKey{id, digest}
	g, kept := opened.Get(key)
	if kept || err != nil {
		return g, err
	}
	saved, _, err := tx.Get(statePath(id, Step{}))
	if err != nil {
		return g, err
	}
	if g.start, err = engine.Open(saved); err == nil {
		opened.Add(key, g, len(saved))
	}
	return g, err
}

// stateBefore opens the game as it stood just before a public entry, and gives that entry and all after it.
func stateBefore(tx store.Reader, id ID, number OrderNumber) (table engine.Game, since []Entry, err error) {
	entries, err := log.All(tx, id.Key())
	if err != nil {
		return table, nil, err
	}
	i := slices.IndexFunc(entries, func(e Entry) bool { return e.Step.Number == number })
	if i < 1 {
		return table, nil, fmt.Errorf("game %d has no entry before %d", id.Number, number)
	}
	table, _, err = openState(tx, id, entries[i-1].Step)
	return table, entries[i:], err
}
