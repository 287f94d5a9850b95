package records

import (
	"fmt"

	"umpire/internal/delta"
	"umpire/store"
)

// packed starts a record that is kept as a difference, as no JSON does.
const packed byte = 0

func isPacked(stored []byte) bool { return len(stored) > 0 && stored[0] == packed }

// Packed is a Table whose records are too short to compress alone. Each is kept as its difference from Samples,
// which can therefore never change. Records that were put as plain JSON are read too.
type Packed[V any] struct {
	Table   Table[V]
	Samples []byte
}

var againstSamples delta.Coder

// Get gives a record that must be there.
func (p Packed[V]) Get(tx store.Reader, key Key) (V, error) {
	return p.Table.Get(unpacking{tx, p.Samples}, key)
}

// All gives, in order, the records whose keys start with prefix.
func (p Packed[V]) All(tx store.Reader, prefix Key) ([]V, error) {
	return p.Table.All(unpacking{tx, p.Samples}, prefix)
}

// Put writes the record.
func (p Packed[V]) Put(tx store.Tx, key Key, value V) error {
	return p.Table.Put(p.Plain(tx), key, value)
}

// Unpack gives the JSON in a record.
func (p Packed[V]) Unpack(stored []byte) ([]byte, error) { return unpack(p.Samples, stored) }

// Plain gives a change through which this table's records, and no others, may be treated as JSON.
func (p Packed[V]) Plain(tx store.Tx) store.Tx { return packing{tx, p.Samples} }

// PackAll packs the plain records whose keys start with prefix. It leaves any that is damaged as it is.
func (p Packed[V]) PackAll(tx store.Tx, prefix Key) error {
	for path := range tx.Keys(p.Table.path(prefix)) {
		if stored, found, _ := tx.Get(path); found && !isPacked(stored) {
			if err := p.Plain(tx).Put(path, stored); err != nil {
				return err
			}
		}
	}
	return nil
}

func unpack(samples, stored []byte) ([]byte, error) {
	if !isPacked(stored) {
		return stored, nil
	}
	return againstSamples.Apply(samples, stored[1:])
}

type unpacking struct {
	store.Reader
	samples []byte
}

func (u unpacking) Get(key string) ([]byte, bool, error) {
	stored, found, err := u.Reader.Get(key)
	if !found {
		return nil, false, err
	}
	value, err := unpack(u.samples, stored)
	if err != nil {
		return nil, false, fmt.Errorf("the stored record %q is %w: %w", key, store.ErrDamaged, err)
	}
	return value, true, nil
}

type packing struct {
	store.Tx
	samples []byte
}

func (p packing) Get(key string) ([]byte, bool, error) { return unpacking{p.Tx, p.samples}.Get(key) }

func (p packing) Put(key string, value []byte) error {
	stored, err := againstSamples.Append([]byte{packed}, p.samples, value)
	if err != nil {
		return err
	}
	return p.Tx.Put(key, stored)
}
