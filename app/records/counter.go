package records

import "umpire/store"

const (
	counters Table[int] = "counter"
	// floors holds the highest number that a counter is known to have given before its server was
	// deleted or a backup was restored. It is keyed by a digest, so that it names no server.
	floors Table[int] = "floor"
)

func floorKey(counter Key) Key { return KeyOf(DigestOf(counter)) }

// Next counts from 1, separately for each key, and never repeats.
func Next(tx store.Tx, counter Key) (int, error) {
	floor, _, err := floors.Find(tx, floorKey(counter))
	if err != nil {
		return 0, err
	}
	return counters.Edit(tx, counter, func(n *int) { *n = max(*n, floor) + 1 })
}

// Count gives the last number that a counter gave, or 0 if it cannot be read.
func Count(tx store.Reader, counter Key) int {
	count, _ := counters.OrZero(tx, counter)
	return count
}

// Counts is how far a store's counters have come.
type Counts map[Key]int

// Add takes in those of a store's counters that can be read.
func (c Counts) Add(tx store.Reader) {
	for key := range floors.Keys(tx, "") {
		count, _ := floors.Get(tx, key)
		c[key] = max(c[key], count)
	}
	for key := range counters.Keys(tx, "") {
		count, _ := counters.Get(tx, key)
		c[floorKey(key)] = max(c[floorKey(key)], count)
	}
}

// Skip has a store's counters go on from beyond these.
func (c Counts) Skip(tx store.Tx) error {
	for key, count := range c {
		if err := raiseFloor(tx, key, count); err != nil {
			return err
		}
	}
	return nil
}

func raiseFloor(tx store.Tx, key Key, count int) error {
	// A damaged floor is simply replaced.
	floor, _, _ := floors.Find(tx, key)
	return floors.Put(tx, key, max(floor, count))
}
