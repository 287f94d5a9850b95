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
	// states holds what the engine saved, by ID and then Step.
	states records.Series = "state"
)

const (
	// openBudget bounds the games that are kept open, by the size of their first states as saved.
	// They take about ten times that in memory.
	openBudget = 6 << 20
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
	// latestDigest is of what was stored, not of where, so latest cannot be stale.
	latestDigest [sha256.Size]byte
}

var opened = cache.New[openKey, openGame](openBudget, alwaysOpen)

func (s Step) version() records.Version {
	return records.Version{Major: uint64(s.Number), Minor: s.Aside}
}

// putState keeps what engine.Game.Save gave at the start, or SaveBare after a later entry, and
// gives its record. It is apart from the entry, so that reading the log is cheap.
func putState(tx store.Tx, id ID, step Step, saved []byte) ([]byte, error) {
	if step == (Step{}) {
		if err := startDigests.Put(tx, id.Key(), fmt.Sprintf("%x", sha256.Sum256(saved))); err != nil {
			return nil, err
		}
	}
	return states.Put(tx, id.Key(), step.version(), saved)
}

// keepOpen spares the next reader of a state's record from decoding it.
func keepOpen(tx store.Reader, id ID, stored []byte, table engine.Game) error {
	digest, err := startDigests.Get(tx, id.Key())
	if g, kept := opened.Get(openKey{id, digest}); kept {
		g.latest, g.latestDigest = table, sha256.Sum256(stored)
		opened.Replace(openKey{id, digest}, g)
	}
	return err
}

// readState opens the game as it stands, at its head.
func readState(tx store.Reader, id ID, head Step) (engine.Game, error) {
	table, stored, err := openState(tx, id, head)
	if err != nil || stored == nil {
		return table, err
	}
	return table, keepOpen(tx, id, stored, table)
}

// openState opens the game as it stood after an entry, and gives its record if it had to decode that.
func openState(tx store.Reader, id ID, step Step) (engine.Game, []byte, error) {
	g, err := startOf(tx, id)
	if err != nil || step == (Step{}) {
		return g.start, nil, err
	}
	stored, err := states.Stored(tx, id.Key(), step.version())
	if err != nil || sha256.Sum256(stored) == g.latestDigest {
		return g.latest, nil, err
	}
	saved, err := states.Unpack(tx, id.Key(), stored)
	if err != nil {
		return engine.Game{}, nil, err
	}
	table, err := g.start.Reopen(saved)
	return table, stored, err
}

func startOf(tx store.Reader, id ID) (openGame, error) {
	digest, err := startDigests.Get(tx, id.Key())
	key := openKey{id, digest}
	g, kept := opened.Get(key)
	if kept || err != nil {
		return g, err
	}
	saved, err := states.Get(tx, id.Key(), records.Version{})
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
