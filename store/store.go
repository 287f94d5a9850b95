// Package store is the interface to bytes under ordered keys. A change is durable before Update
// returns, and a damaged value is noticed when it is read. Every backend passes storetest.
package store

import (
	"errors"
	"iter"
	"time"
)

var (
	// ErrInUse is another process having the store to itself.
	ErrInUse = errors.New("in use by another process")
	// ErrFull is a change that could not be written. Nothing was changed.
	ErrFull = errors.New("the store is full, or its disk has failed")
	// ErrDamaged is a value, or a whole store, that is not as it was written.
	ErrDamaged = errors.New("damaged")
	// ErrUnavailable is a store that cannot be reached for now. A change that was being committed may have been made.
	ErrUnavailable = errors.New("the database cannot be reached")
	// ErrLeased is someone else having a lease, or having had it since.
	ErrLeased = errors.New("leased to another")
)

// Scope names the keys that a change may write: normally those of one server. No key is in two scopes.
// A change may read other keys, but those can alter while it runs.
type Scope string

const (
	// Everything is the scope of a change that may write any key. No other change runs beside it, in any process.
	Everything Scope = ""
	// Common is the scope of the keys that belong to no server.
	Common Scope = "/"
)

// Lease is one holder's turn at something that only one may do at a time.
type Lease struct {
	Name string
	// Number is higher than that of any earlier lease of the name that someone may still hold.
	Number int
}

// Store is safe for concurrent use. A function that is passed to it must not call it.
type Store interface {
	Peers
	// View reads one moment's contents. Keep it short: it can hold up writers.
	View(read func(Reader) error) error
	// Update runs a change once, alone in its scope. If it fails or panics, nothing has changed, and that is the error.
	Update(scope Scope, change func(Tx) error) error
	// Lease takes a name that is free, or whose lease has run out by now or whose process has gone. Otherwise it is ErrLeased.
	// A lease need not be durable, if it outlasts every process that could hold it.
	Lease(name string, now time.Time, length time.Duration) (Lease, error)
	// Release frees a name, unless it has been taken over.
	Release(Lease) error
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
// A key is from 1 to 2,000 bytes of any value.
//
// If the backend fails during Keys or Branches, the loop ends early, and View or Update returns that
// failure and commits nothing, whatever the function returned. So act on a scan only in its Tx, or afterwards.
type Reader interface {
	Get(key string) (value []byte, found bool, err error)
	// Keys yields the keys that start with prefix, in byte order. The loop may read and, in a Tx, write:
	// each step gives the next key that there is by then.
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
	// Next gives a higher number than it has given to any change that was committed, and may skip some. Any scope may call it.
	Next() (int, error)
	// Hold keeps a lease from being taken over until this change ends, even if it has run out.
	// It is ErrLeased if the lease has been taken over or released.
	Hold(Lease) error
	// Written gives the bytes that the change has put so far, as they are stored.
	Written() int
	// OnCommit has notify called once the change is durable, before Update returns.
	OnCommit(notify func())
	// Erase says that what this change deletes or replaces must leave the disk too.
	Erase()
	// Adopt makes a store that IsCopy the original.
	Adopt()
}
