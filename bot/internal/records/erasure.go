package records

import (
	"crypto/sha256"
	"fmt"
	"time"

	"umpire/bot/internal/chat"
	"umpire/store"
)

// Digest stands for an id or a name: it can be matched with one, but does not show it.
type Digest string

// DigestOf gives the digest of some words.
func DigestOf[S ~string](words S) Digest {
	sum := sha256.Sum256([]byte("umpire erasure " + words))
	return Digest(fmt.Sprintf("%x", sum[:16]))
}

// Erasures holds those that have been carried out, by their Key.
const Erasures Table[Erasure] = "erasure"

// Erasure is something deleted that a restore must not bring back: a Person,
// a Server, or a Name from one of a Server's games or leagues.
type Erasure struct {
	Person Digest `json:"person,omitempty"`
	Server Digest `json:"server,omitempty"`
	// Name is of the name in lower case, which has Letters characters.
	Name    Digest `json:"name,omitempty"`
	Letters int    `json:"letters,omitempty"`
	Game    int    `json:"game,omitempty"`
	League  int    `json:"league,omitempty"`
	// At tells it from an earlier erasure of the same thing.
	At time.Time `json:"at"`
}

// Key is the same for every erasure of one thing.
func (e Erasure) Key() Key {
	return KeyOf(e.Person+e.Server+e.Name) + Numbered(e.Game) + Numbered(e.League)
}

// Done reports whether the store has had this erasure, or a later one of the same thing.
func (e Erasure) Done(tx *store.Tx) (bool, error) {
	kept, found, err := Erasures.Find(tx, e.Key())
	return found && !kept.At.Before(e.At), err
}

// Keep notes that the erasure has been carried out, and has what it deleted scrubbed from the file.
func (e Erasure) Keep(tx *store.Tx) error {
	tx.Erase()
	// A damaged note is simply replaced.
	if kept, _, _ := Erasures.Find(tx, e.Key()); !e.At.After(kept.At) {
		e.At = kept.At.Add(time.Second)
	}
	return Erasures.Put(tx, e.Key(), e)
}

// Removals holds when the bot was found to have been removed from a server, keyed by the server alone.
const Removals Table[time.Time] = "removed"

// ServerIDs lists the servers that have a game, a league, a setting or a record of anyone.
func ServerIDs(tx *store.Tx, more ...AnyTable) (servers []chat.ServerID) {
	seen := map[string]bool{}
	for _, table := range append([]AnyTable{Games, Leagues, Servers, Receipts, Maps.Labels, Removals}, more...) {
		for server := range table.Parts(tx, "") {
			if !seen[server] {
				seen[server], servers = true, append(servers, chat.ServerID(server))
			}
		}
	}
	return servers
}

// DeleteServer deletes a server's records from every table. Its numbers are not given out again.
func DeleteServer(tx *store.Tx, server chat.ServerID) error {
	for key := range counters.Keys(tx, KeyOf(server)) {
		// A damaged counter has no number to keep.
		count, _ := counters.Get(tx, key)
		if err := raiseFloor(tx, floorKey(key), count); err != nil {
			return err
		}
	}
	var doomed []string
	for table := range tx.Branches("") {
		for key := range tx.Keys(table + "/" + string(KeyOf(server))) {
			doomed = append(doomed, key)
		}
	}
	for _, key := range doomed {
		if err := tx.Delete(key); err != nil {
			return err
		}
	}
	return nil
}
