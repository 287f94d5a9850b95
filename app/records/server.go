package records

import (
	"crypto/sha256"
	"fmt"

	"umpire/store"
)

// Digest stands for an id or a name: it can be matched with one, but does not show it.
type Digest string

// DigestOf gives the digest of some words.
func DigestOf[S ~string](words S) Digest {
	sum := sha256.Sum256([]byte("umpire erasure " + words))
	return Digest(fmt.Sprintf("%x", sum[:16]))
}

// DeleteServer deletes a server's records. The numbers that it used are not given out again.
func DeleteServer(tx store.Tx, server store.Scope) error {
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
