package bolt

import (
	"cmp"
	"errors"
	"fmt"

	"go.etcd.io/bbolt"

	"umpire/store"
)

// maxGroup bounds how many changes one commit makes the first of them wait for.
const maxGroup = 256

type write struct {
	change func(store.Tx) error
	tx     *Tx
	done   chan error
}

// Update runs change once, and keeps all that it wrote or, if it fails or
// panics, none. Changes run one at a time, so change must be quick and must not
// call the Store.
func (s *Store) Update(_ store.Scope, change func(store.Tx) error) error {
	w := write{change: change, tx: &Tx{codec: s.codec, leases: &s.leases}, done: make(chan error, 1)}
	select {
	case s.writes <- w:
	case <-s.closing:
		return errors.New("the store is closed")
	}
	err := <-w.done
	w.tx.letGo()
	if err != nil {
		return err
	}
	for _, notify := range w.tx.committed {
		notify()
	}
	return nil
}

// commitGroups lets the changes that queued during one commit share the next,
// so that a busy store syncs less often and an idle one never waits.
func (s *Store) commitGroups() {
	for {
		select {
		case first := <-s.writes:
			s.commit(s.gather(first))
		case <-s.closing:
			return
		}
	}
}

func (s *Store) gather(first write) []write {
	group := []write{first}
	for len(group) < maxGroup {
		select {
		case next := <-s.writes:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

func (s *Store) commit(group []write) {
	s.committing.Lock()
	defer s.committing.Unlock()
	failures := make([]error, len(group))
	err := guard(s.path, func() error {
		return s.db.Load().Update(func(tx *bbolt.Tx) error {
			for i, w := range group {
				w.tx.bucket = tx.Bucket(dataBucket)
				w.tx.bucket.FillPercent = fill
				finish := w.tx.rollBack
				if failures[i] = guard(s.path, func() error { return w.change(w.tx) }); failures[i] == nil {
					s.meanwhile.note(w.tx)
					finish = w.tx.mark
				}
				if err := finish(); err != nil {
					return err
				}
			}
			return nil
		})
	})
	if err != nil && !errors.Is(err, store.ErrDamaged) {
		err = fmt.Errorf("cannot write to %s: %w: %w", s.path, store.ErrFull, err)
		s.full.Store(true)
	}
	s.trouble.Store(&err)
	for i, w := range group {
		w.done <- s.codec.noted(cmp.Or(failures[i], err))
	}
}
