package postgres

import (
	"context"
	"sync"
)

// arrival is what Attend was given.
type arrival struct {
	mu     sync.Mutex
	arrive func(alone bool) error
}

// Attend counts this process among those that serve, once arrive has returned.
func (s *Store) Attend(arrive func(alone bool) error) error {
	s.arrival.mu.Lock()
	s.arrival.arrive = arrive
	s.arrival.mu.Unlock()
	return s.arrive(s.session.Load())
}

// arrive may find two processes alone at once. It never finds company in one that has not finished arriving.
func (s *Store) arrive(n *session) error {
	s.arrival.mu.Lock()
	defer s.arrival.mu.Unlock()
	if s.arrival.arrive == nil {
		return nil
	}
	var alone bool
	if err := s.connections.QueryRow(n.ctx, `SELECT NOT EXISTS (SELECT FROM `+held+` WHERE number = $2)`, s.space, servingLock).Scan(&alone); err != nil {
		return s.explain(err)
	}
	if err := s.arrival.arrive(alone); err != nil {
		return err
	}
	answer := make(chan error, 1)
	select {
	case n.attending <- answer:
		return s.explain(<-answer)
	case <-n.ctx.Done():
		return errCutOff
	}
}

func (s *Store) arriveAgain(n *session) {
	s.trouble.Store(nil)
	for s.arrive(n) != nil {
		if !n.lasts() || !s.pause(retryAfter) {
			return
		}
	}
	n.arrived.Store(true)
	s.news.miss()
}

// WhileLeased gives a context that ends with the present session.
func (s *Store) WhileLeased(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	stop := context.AfterFunc(s.session.Load().ctx, cancel)
	return ctx, func() {
		stop()
		cancel()
	}
}
