package bolt

import (
	"crypto/rand"

	"umpire/store"
)

// roomWanted is more than an order takes, with all that it sets off.
const roomWanted = 128 << 10

// Full reports whether a change has been refused for want of room, and CheckRoom has not found
// any since. A small change that succeeds proves nothing, since it may fit where an order does not.
func (s *Store) Full() bool { return s.full.Load() }

// CheckRoom finds out whether a store that was full has room again.
func (s *Store) CheckRoom() error {
	if !s.Full() {
		return nil
	}
	const key = "room"
	padding := make([]byte, roomWanted)
	rand.Read(padding)
	if err := s.Update(store.Everything, func(tx store.Tx) error { return tx.Put(key, padding) }); err != nil {
		return err
	}
	s.full.Store(false)
	return s.Update(store.Everything, func(tx store.Tx) error { return tx.Delete(key) })
}
