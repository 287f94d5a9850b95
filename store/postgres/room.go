package postgres

import (
	"time"

	"umpire/store"
)

const measureEvery = 5 * time.Second

// Limit refuses changes that add to a store which has grown past a size in bytes. Zero is no limit.
func (s *Store) Limit(size int) { s.limit.Store(int64(size)) }

// measure is apart from the session, since it can wait for a lock on the table.
func (s *Store) measure() {
	var size int64
	if s.connections.QueryRow(s.session.Load().ctx, `SELECT pg_total_relation_size('umpire_records')`).Scan(&size) == nil {
		s.size.Store(size)
	}
}

func (s *Store) keepMeasuring() {
	for s.pause(measureEvery) {
		s.measure()
	}
}

// Size gives the bytes in use a moment ago, free pages included.
func (s *Store) Size() int64 { return s.size.Load() }

func (s *Store) overLimit() bool {
	limit := s.limit.Load()
	return limit > 0 && s.Size() > limit
}

// Full reports whether a change has been refused for want of room, and CheckRoom has not found any since.
func (s *Store) Full() bool { return s.full.Load() }

// CheckRoom finds out whether a store that was full has room again.
func (s *Store) CheckRoom() error { return store.CheckRoom(s, store.Common, &s.full) }
