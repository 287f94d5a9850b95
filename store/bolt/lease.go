package bolt

import (
	"sync"
	"time"

	"umpire/store"
)

// leases are kept in memory: only one process has the file, so none can outlive its holder.
type leases struct {
	mu     sync.Mutex
	last   int
	byName map[string]*lease
}

type lease struct {
	number int
	until  time.Time
	// holds counts the changes in hand that rely on it.
	holds int
}

// Lease takes a name that is free, or whose lease has run out.
func (s *Store) Lease(name string, now time.Time, length time.Duration) (store.Lease, error) {
	ls := &s.leases
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if l := ls.byName[name]; l != nil && (l.holds > 0 || l.until.After(now)) {
		return store.Lease{}, store.ErrLeased
	}
	ls.last++
	ls.byName[name] = &lease{number: ls.last, until: now.Add(length)}
	return store.Lease{Name: name, Number: ls.last}, nil
}

// Release frees a name, unless it has been taken over.
func (s *Store) Release(given store.Lease) error {
	s.leases.mu.Lock()
	defer s.leases.mu.Unlock()
	if s.leases.current(given) != nil {
		delete(s.leases.byName, given.Name)
	}
	return nil
}

func (ls *leases) current(given store.Lease) *lease {
	if l := ls.byName[given.Name]; l != nil && l.number == given.Number {
		return l
	}
	return nil
}

// Hold keeps a lease from being taken over until this change ends.
func (t *Tx) Hold(given store.Lease) error {
	t.leases.mu.Lock()
	defer t.leases.mu.Unlock()
	l := t.leases.current(given)
	if l == nil {
		return store.ErrLeased
	}
	l.holds++
	t.held = append(t.held, l)
	return nil
}

func (t *Tx) letGo() {
	t.leases.mu.Lock()
	defer t.leases.mu.Unlock()
	for _, l := range t.held {
		l.holds--
	}
}
