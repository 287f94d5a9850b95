package store

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
)

// SequenceKey is the record that holds the last number that Tx.Next gave, in decimal. Nothing else writes it.
const SequenceKey = "counter/job/"

// Image is all of a store at one moment, as it is stored. It is how a store passes between backends.
type Image struct {
	Format string
	// IsCopy is as in Store.
	IsCopy bool
	// Records visits each once, and stops at an error. A frame is valid only during its visit.
	Records func(visit func(key string, frame []byte) error) error
}

// Tally is equal for images with the same marks and records, in whatever order.
type Tally struct {
	Format         string
	IsCopy         bool
	Records, Bytes int
	digest         [sha256.Size]byte
}

// Tallied gives the same image, which adds to the tally as its records are visited.
func (i Image) Tallied(t *Tally) Image {
	t.Format, t.IsCopy = i.Format, i.IsCopy
	records := i.Records
	i.Records = func(visit func(string, []byte) error) error {
		return records(func(key string, frame []byte) error {
			sum := sha256.Sum256(append(fmt.Appendf(nil, "%d %s", len(key), key), frame...))
			subtle.XORBytes(t.digest[:], t.digest[:], sum[:])
			t.Records, t.Bytes = t.Records+1, t.Bytes+len(key)+len(frame)
			return visit(key, frame)
		})
	}
	return i
}

// Count reads a whole image into the tally.
func (t *Tally) Count(i Image) error {
	return i.Tallied(t).Records(func(string, []byte) error { return nil })
}
