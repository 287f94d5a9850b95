package storetest

import (
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"umpire/store"
)

var errRefused = errors.New("refused")

// writers is how many race in a test of isolation.
const writers = 32

func race(run func(i int)) {
	var all sync.WaitGroup
	for i := range writers {
		all.Go(func() { run(i) })
	}
	all.Wait()
}

func aFailedChangeLeavesNothing(s *suite) {
	s.fill("deleted", "replaced")
	scribble := func(tx store.Tx) error {
		tx.OnCommit(func() { s.t.Error("a failed change notified") })
		s.check(errors.Join(tx.Put("replaced", []byte("lost")), tx.Delete("deleted"), tx.Put("new", nil), tx.Put("new", []byte("lost"))))
		return errRefused
	}
	if err := s.Update(scope, scribble); !errors.Is(err, errRefused) {
		s.t.Errorf("a refusal gave %v", err)
	}
	if err := s.Update(scope, func(tx store.Tx) error { panic(scribble(tx)) }); err == nil || !strings.Contains(err.Error(), "refused") {
		s.t.Errorf("a panic gave %v", err)
	}
	if err := s.View(func(store.Reader) error { return errRefused }); !errors.Is(err, errRefused) {
		s.t.Errorf("a view's refusal gave %v", err)
	}
	// Neither is the store's own trouble, and the scope is free again.
	s.check(s.Trouble())
	s.fill("later")
	s.holds("deleted=", "later=", "replaced=")
}

func onCommitFollowsTheCommit(s *suite) {
	var heard []string
	s.change(func(tx store.Tx) {
		tx.OnCommit(func() {
			s.holds("key=")
			heard = append(heard, "first")
		})
		tx.OnCommit(func() { heard = append(heard, "second") })
		s.check(tx.Put("key", nil))
		s.equal(heard)
	})
	s.equal(heard, "first", "second")
}

func writtenCountsOneChange(s *suite) {
	const size = 10_000
	noise := make([]byte, size)
	rand.Read(noise)
	for range 2 {
		s.change(func(tx store.Tx) {
			for i, key := range []string{"a", "b", "c"} {
				if got := tx.Written(); got < i*size || got > i*size*11/10 {
					s.t.Errorf("%d bytes are counted as %d", i*size, got)
				}
				s.check(tx.Put(key, noise))
			}
		})
	}
}

func contentsSurviveReopening(s *suite) {
	long := strings.Repeat("a model \x00\xff", 100_000)
	s.fill("empty", "erased")
	s.change(func(tx store.Tx) {
		tx.Erase()
		s.check(errors.Join(tx.Put("long", []byte(long)), tx.Delete("erased")))
	})
	s.must(s.Close())
	if s.Update(scope, func(tx store.Tx) error { return tx.Put("late", nil) }) == nil {
		s.t.Error("a closed store took a write")
	}
	s.open()
	s.holds("empty=", "long="+long)
}

func aNewStoreIsSound(s *suite) {
	s.check(errors.Join(s.Trouble(), s.CheckRoom()))
	if s.Full() || s.IsCopy() {
		s.t.Errorf("full is %v, and a copy %v", s.Full(), s.IsCopy())
	}
	s.holds()
}

// aChangeIsAloneInItsScope has half the writers fail, and some take Everything.
func aChangeIsAloneInItsScope(s *suite) {
	var runs, notices atomic.Int32
	race(func(i int) {
		key := []string{"a", "b"}[i/2%2]
		in := store.Scope(key)
		if i%3 == 0 {
			in = store.Everything
		}
		err := s.Update(in, func(tx store.Tx) error {
			runs.Add(1)
			tx.OnCommit(func() { notices.Add(1) })
			tally, _, err := tx.Get(key)
			if s.check(errors.Join(err, tx.Put(key, append(tally, 'I')))); i%2 == 1 {
				return errRefused
			}
			return nil
		})
		if (err != nil) != (i%2 == 1) {
			s.t.Errorf("change %d gave %v", i, err)
		}
	})
	tally := strings.Repeat("I", writers/4)
	if s.holds("a="+tally, "b="+tally); runs.Load() != writers || notices.Load() != writers/2 {
		s.t.Errorf("%d changes ran %d times, with %d notices", writers, runs.Load(), notices.Load())
	}
}

func aViewIsOfOneMoment(s *suite) {
	s.fill("left", "right")
	race(func(i int) {
		value := []byte{byte(i)}
		s.check(s.Update(scope, func(tx store.Tx) error { return errors.Join(tx.Put("left", value), tx.Put("right", value)) }))
		s.view(func(tx store.Reader) {
			left, _, err := tx.Get("left")
			s.check(err)
			for range 20 {
				s.equal(s.pairs(tx), "left="+string(left), "right="+string(left))
			}
		})
	})
}

func aSequenceRisesAcrossScopes(s *suite) {
	next := func(in store.Scope) (n int) {
		s.check(s.Update(in, func(tx store.Tx) (err error) {
			n, err = tx.Next()
			return err
		}))
		return n
	}
	given := make([]int, writers)
	race(func(i int) { given[i] = next(store.Scope(rune('A' + i))) })
	slices.Sort(given)
	if given[0] < 1 || len(slices.Compact(slices.Clone(given))) != writers {
		s.t.Errorf("the numbers are %v", given)
	}
	s.must(s.Close())
	s.open()
	if n := next(scope); n <= given[writers-1] {
		s.t.Errorf("after reopening, %d follows %d", n, given[writers-1])
	}
}
