package games

import (
	"umpire/app"
	"umpire/engine/game"
	"umpire/store"
)

// Resign gives the game to the actor's opponent.
func (s *Service) Resign(req app.Request, g Seen) error {
	side, err := g.m.seatOf(req.Actor)
	if err != nil {
		return err
	}
	ch, err := s.resignation(g.m, side)
	if err != nil {
		return err
	}
	return s.commit(req, ch)
}

func (s *Service) resignation(m *match, side game.Side) (*change, error) {
	return s.conclude(m, Resigned, side, game.Winner(side.Other()), side.Title()+" resigns.")
}

// WasPlayed reports whether anyone has given an order in a game. The defaults for a missed deadline are nobody's.
func WasPlayed(tx store.Reader, g Game) (bool, error) {
	for n := OrderNumber(1); n <= g.Head.Number; n++ {
		entry, err := log.Get(tx, g.ID.at(Step{Number: n}))
		if err != nil || entry.Order.Verb != "" && entry.Source != FromTimeout {
			return err == nil, err
		}
	}
	return false, nil
}

func (s *Service) concession(tx store.Reader, g *match, side game.Side) (*change, error) {
	switch played, err := WasPlayed(tx, g.Game); {
	case err != nil:
		return nil, err
	case played:
		return s.resignation(g, side)
	}
	return s.conclude(g, Forfeited, side, game.Winner(side.Other()), side.Title()+" forfeits.")
}

// walkAway ends a game in play for a side that is leaving Umpire, unless it was played on a real table instead.
func (s *Service) walkAway(tx store.Tx, m *match, side game.Side) error {
	ch, err := s.concession(tx, m, side)
	if err != nil {
		return err
	}
	elsewhere, err := s.stakes.PlayedElsewhere(tx, m.ID)
	if elsewhere && ch.entry.Kind == Forfeited {
		ch, err = s.conclude(m, Settled, game.Nobody, "", "This match was played on a real table, so the game stops here.")
	}
	if err != nil {
		return err
	}
	return s.record(tx, ch)
}
