package storetest

import (
	"errors"
	"time"

	"umpire/store"
)

const leaseLength = time.Minute

// lease takes one at some time after the test's start.
func (s *suite) lease(name string, after time.Duration) (store.Lease, error) {
	return s.Lease(name, time.Unix(1e9, 0).Add(after), leaseLength)
}

func (s *suite) take(name string, after time.Duration) store.Lease {
	s.t.Helper()
	l, err := s.lease(name, after)
	s.must(err)
	return l
}

func (s *suite) isTaken(name string, after time.Duration) {
	s.t.Helper()
	if l, err := s.lease(name, after); !errors.Is(err, store.ErrLeased) {
		s.t.Errorf("after %v, a second lease gave %v, %v", after, l, err)
	}
}

func (s *suite) isCurrent(l store.Lease, want bool) {
	s.t.Helper()
	if err := s.Update(scope, func(tx store.Tx) error { return tx.Hold(l) }); want && err != nil || !want && !errors.Is(err, store.ErrLeased) {
		s.t.Errorf("holding %v gave %v", l, err)
	}
}

func aLeaseHasOneHolder(s *suite) {
	won := make(chan store.Lease, writers)
	race(func(int) {
		if l, err := s.lease("lane", 0); !errors.Is(err, store.ErrLeased) {
			s.check(err)
			won <- l
		}
	})
	if len(won) != 1 {
		s.t.Fatalf("%d took one lease", len(won))
	}
	first := <-won
	s.isCurrent(s.take("another lane", 0), true)
	s.isCurrent(first, true)
	s.must(s.Release(first))
	s.isCurrent(first, false)
	s.isCurrent(s.take("lane", 0), true)
	s.isCurrent(first, false)
	s.holds()
}

func aLeaseThatRunsOutIsTakenOver(s *suite) {
	old := s.take("lane", 0)
	s.isTaken("lane", leaseLength-time.Second)
	taken := s.take("lane", leaseLength)
	if taken.Number <= old.Number {
		s.t.Errorf("lease %d follows %d", taken.Number, old.Number)
	}
	s.isCurrent(old, false)
	s.must(s.Release(old))
	s.isCurrent(taken, true)
	s.isTaken("lane", leaseLength)
}

func aHeldLeaseIsNotTakenOver(s *suite) {
	for i, outcome := range []error{nil, errRefused} {
		start := time.Duration(i) * time.Hour
		l := s.take("lane", start)
		holding, tried, ended := make(chan struct{}), make(chan struct{}), make(chan error)
		go func() {
			ended <- s.Update(scope, func(tx store.Tx) error {
				s.check(tx.Hold(l))
				close(holding)
				<-tried
				return outcome
			})
		}()
		<-holding
		s.isTaken("lane", start+leaseLength)
		close(tried)
		if err := <-ended; !errors.Is(err, outcome) {
			s.t.Error(err)
		}
		s.take("lane", start+leaseLength)
	}
}
