// Package store is the interface to bytes under ordered keys. A change is durable before Update
// returns, and a damaged value is noticed when it is read.
package store

import (
	"errors"
	"iter"
)

var (
	// ErrInUse is another process having the store to itself.
	ErrInUse = errors.New("in use by another process")
	// ErrFull is a change that could not be written. Nothing was changed.
	ErrFull = errors.New("the store is full, or its disk has failed")
	// ErrDamaged is a value, or a whole store, that is not as it was written.
	ErrDamaged = errors.New("damaged")
)

// Scope names the keys that a change reads and writes: normally those of one server.
type Scope string

// Everything is the scope of a change that may touch any key.
const Everything Scope = ""

// Store is safe for concurrent use.
type Store interface {
	// View reads one moment's contents. Keep it short: it can hold up writers.
	View(read func(Reader) error) error
	// Update runs a change once, alone in its scope. If it fails, nothing has changed.
	Update(scope Scope, change func(Tx) error) error
	// Trouble gives the failure of the latest commit, or nil if it succeeded.
	Trouble() error
	// Full reports whether a change has failed for want of room, until CheckRoom finds some.
	Full() bool
	CheckRoom() error
	// IsCopy reports whether the store came from a backup, until a change adopts it.
	IsCopy() bool
	Close() error
}

// Reader is valid only inside the function that it was passed to; what it returns may be kept.
type Reader interface {
	Get(key string) (value []byte, found bool, err error)
	// Keys yields the keys that start with prefix, in byte order. In a Tx, the loop may write.
	Keys(prefix string) iter.Seq[string]
	// Branches yields, once each, what comes between prefix and the next slash in the keys that have both.
	Branches(prefix string) iter.Seq[string]
}

// Tx is a change being made. It reads what it has written.
type Tx interface {
	Reader
	Put(key string, value []byte) error
	// Delete removes the key, if it is there.
	Delete(key string) error
	// Written gives the bytes that the change has put so far, as they are stored.
	Written() int
	// OnCommit has notify called once the change is durable, before Update returns.
	OnCommit(notify func())
	// Erase says that what this change deletes or replaces must leave the disk too.
	Erase()
	// Adopt makes a store that IsCopy the original.
	Adopt()
}
