package apptest

import (
	"strings"
	"sync/atomic"
	"testing"

	"umpire/app/records"
	"umpire/store"
)

// watchedStore holds each change to its scope, which bbolt does not, and lets a test come before one.
type watchedStore struct {
	store.Store
	t         *testing.T
	meanwhile atomic.Pointer[func()]
}

func (s *watchedStore) Update(scope store.Scope, change func(store.Tx) error) error {
	if first := s.meanwhile.Swap(nil); first != nil {
		(*first)()
	}
	return s.Store.Update(scope, func(tx store.Tx) error { return change(scopedTx{tx, s.t, scope}) })
}

type scopedTx struct {
	store.Tx
	t     *testing.T
	scope store.Scope
}

func (tx scopedTx) Put(key string, value []byte) error {
	tx.check(key)
	return tx.Tx.Put(key, value)
}

func (tx scopedTx) Delete(key string) error {
	tx.check(key)
	return tx.Tx.Delete(key)
}

// check wants the server or its digest in a key. A counter's floor is under a digest of the whole counter.
func (tx scopedTx) check(key string) {
	if !strings.Contains(key, string(tx.scope)) && !strings.Contains(key, string(records.DigestOf(tx.scope))) && !strings.HasPrefix(key, "floor/") {
		tx.t.Errorf("a change to %s wrote %s", tx.scope, key)
	}
}

// Race runs the winner after the loser has read what it needs, just before it stores anything. It gives the loser's error.
func (h *Harness) Race(loser func() error, winner func()) error {
	h.t.Helper()
	h.Pass(0)
	h.store.meanwhile.Store(&winner)
	err := loser()
	if h.store.meanwhile.Swap(nil) != nil {
		h.t.Fatalf("the loser never came to store anything: %v", err)
	}
	return err
}

// Contents gives all that is stored, once the jobs that are due have run.
func (h *Harness) Contents() string {
	h.Pass(0)
	var all strings.Builder
	h.Must(h.Store.View(func(tx store.Reader) error {
		for key := range tx.Keys("") {
			value, err := Plain(tx, key)
			if err != nil {
				return err
			}
			all.WriteString(key + "=" + string(value) + "\n")
		}
		return nil
	}))
	return all.String()
}
