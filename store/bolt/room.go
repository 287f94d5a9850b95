package bolt

import "umpire/store"

// Full reports whether a change has been refused for want of room, and CheckRoom has not found
// any since. A small change that succeeds proves nothing, since it may fit where an order does not.
func (s *Store) Full() bool { return s.full.Load() }

// CheckRoom finds out whether a store that was full has room again.
func (s *Store) CheckRoom() error { return store.CheckRoom(s, store.Everything, &s.full) }
