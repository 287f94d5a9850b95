package store

import (
	"crypto/rand"
	"sync/atomic"
)

// roomWanted is more than an order takes, with all that it sets off.
const roomWanted = 128 << 10

// CheckRoom is for a backend. If it is full, it tries a write, and clears full if there is room again.
func CheckRoom(s Store, scope Scope, full *atomic.Bool) error {
	if !full.Load() {
		return nil
	}
	const key = "room"
	padding := make([]byte, roomWanted)
	rand.Read(padding)
	if err := s.Update(scope, func(tx Tx) error { return tx.Put(key, padding) }); err != nil {
		return err
	}
	full.Store(false)
	return s.Update(scope, func(tx Tx) error { return tx.Delete(key) })
}
