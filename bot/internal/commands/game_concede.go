package commands

import (
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// wasPlayed reports whether anyone has given an order in a game. The defaults for a missed deadline are nobody's.
func wasPlayed(tx *store.Tx, g records.Game) (bool, error) {
	for n := records.OrderNumber(1); n <= g.Head.Number; n++ {
		entry, err := records.Log.Get(tx, g.ID.At(records.Step{Number: n}))
		if err != nil || entry.Order.Verb != "" && entry.Source != records.FromTimeout {
			return err == nil, err
		}
	}
	return false, nil
}

// concession prepares the end of a game that a side walks away from: a resignation, unless it was never played.
func (s *Service) concession(tx *store.Tx, g *match, side game.Side) (*change, error) {
	switch played, err := wasPlayed(tx, g.Game); {
	case err != nil:
		return nil, err
	case played:
		return s.resignation(g, side)
	}
	return s.conclude(g, records.Forfeited, side, game.Winner(side.Other()), side.Title()+" forfeits.")
}

// gameResult gives a finished game's result as leagues and ratings see it.
func gameResult(tx *store.Tx, g *match) (league.Result, error) {
	if by := g.Result.By; by == records.Claimed || by == records.Forfeited {
		if played, err := wasPlayed(tx, g.Game); !played {
			return league.Result{Basis: league.Forfeit, Winner: g.Result.Winner}, err
		}
	}
	return league.Result{Basis: league.Refereed, Winner: g.Result.Winner, Score: g.Result.Score}, nil
}

// walkAway ends a game in play for a side that is leaving Umpire. Where its match was
// played on a real table instead, the report runs its course.
func (s *Service) walkAway(tx *store.Tx, g *match, side game.Side) error {
	ch, err := s.concession(tx, g, side)
	if err != nil {
		return err
	}
	m, err := matchOfGame(tx, g.ID)
	if err == nil && m.Claimed() && ch.Entry.Kind == records.Forfeited {
		ch, err = s.conclude(g, records.Settled, game.Nobody, "", "This match was played on a real table, so the game stops here.")
	}
	if err != nil {
		return err
	}
	return s.record(tx, ch, nil)
}

// matchOfGame gives a match with no ID for a game that has none.
func matchOfGame(tx *store.Tx, id records.GameID) (m league.Match, err error) {
	f, _, err := records.Fixtures.Find(tx, id.Key())
	if f.Match == 0 {
		return m, err
	}
	sn, err := loadSeason(tx, f.League)
	if err == nil {
		m, _ = sn.state.Match(f.Match)
	}
	return m, err
}
