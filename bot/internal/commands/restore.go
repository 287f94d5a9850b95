package commands

import (
	"crypto/rand"
	"errors"
	"slices"

	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/store"
)

// eraLength gives 40 random bits.
const eraLength = 8

// recoverRestored takes up a store that has come from a backup. It follows the counting of downtime, which
// a fresh clock must not be given again, and comes before the first job or request.
func (s *Service) recoverRestored() (err error) {
	if s.Store.IsCopy() {
		if err := s.Store.Update(s.adopt); err != nil {
			return err
		}
	}
	s.era, err = records.Read(s.Store, func(tx *store.Tx) (records.Era, error) {
		era, _, err := records.Eras.Find(tx, "")
		return era, err
	})
	if errors.Is(err, store.ErrDamaged) {
		s.era = newEra()
		return s.Store.Update(func(tx *store.Tx) error { return records.BeginEra(tx, s.era) })
	}
	return err
}

func newEra() records.Era { return records.Era(rand.Text()[:eraLength]) }

func (s *Service) adopt(tx *store.Tx) error {
	tx.Adopt()
	err := records.BeginEra(tx, newEra())
	// One damaged game or league must not keep the others from going on.
	unlessDamaged := func(failure error) error {
		if errors.Is(failure, store.ErrDamaged) {
			s.Log.Error("cannot take up all that was restored", "error", failure)
			return nil
		}
		return failure
	}
	for key := range records.Games.Keys(tx, "") {
		err = errors.Join(err, unlessDamaged(s.restoreGame(tx, key)))
	}
	for key := range records.Leagues.Keys(tx, "") {
		err = errors.Join(err, unlessDamaged(s.restoreLeague(tx, key)))
	}
	return err
}

// restoreGame renews the secret of a game that is not over, for it may have ended since the backup and published it.
func (s *Service) restoreGame(tx *store.Tx, key records.Key) error {
	g, err := records.Games.Get(tx, key)
	if err != nil || g.Stage != records.Playing && g.Stage != records.Offered {
		return err
	}
	// Not from Secrets: a seeded run of those starts again with the one that is being replaced.
	var fresh engine.Secret
	rand.Read(fresh[:])
	g.RenewSecret(fresh)
	if err := records.Games.Put(tx, key, g); err != nil {
		return err
	}
	if g.Stage == records.Offered {
		return challengeJob.Add(s.Queue, tx, gameLane(g.ID), g.ID)
	}
	if err := restoredGameJob.Add(s.Queue, tx, gameLane(g.ID), g.ID); err != nil {
		return err
	}
	if err := s.restartClock(tx, g); err != nil {
		return err
	}
	// The buttons of an open proposal are of the era before, so it is posted again.
	for key := range records.Proposals.Keys(tx, key) {
		p, err := records.Proposals.Get(tx, key)
		if err == nil && p.Posted && !p.Closed && p.At == g.Head.Number {
			err = proposalJob.Add(s.Queue, tx, gameLane(g.ID), proposalPost{Game: g.ID, Number: p.Number})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) restartClock(tx *store.Tx, g records.Game) error {
	return s.changeClock(tx, g, func(t *gameClock) error {
		t.Missed.Red, t.Missed.Blue = false, false
		t.restart()
		return nil
	})
}

// restoreLeague tells a league that is not over, and posts again each report that awaits an answer.
func (s *Service) restoreLeague(tx *store.Tx, key records.Key) error {
	l, err := records.Leagues.Get(tx, key)
	if err != nil || l.Over {
		return err
	}
	sn, err := loadSeason(tx, l.ID)
	if err != nil {
		return err
	}
	err = errors.Join(restoredLeagueJob.Add(s.Queue, tx, leagueLane(l.ID), l.ID), s.redraw(tx, l))
	seen := map[league.MatchID]bool{}
	for i, e := range slices.Backward(sn.state.Log) {
		if e.Kind != league.Reported || seen[e.Match] {
			continue
		}
		seen[e.Match] = true
		if m, _ := sn.state.Match(e.Match); m.Open() && !m.Disputed {
			// An objection may be among what was lost, so the time for one starts again.
			counts := s.Clock.Now().Add(league.ConfirmWithin)
			err = errors.Join(err, s.setLeagueDeadline(tx, leagueDeadline(sn.fixture(m.ID)), counts),
				leagueNewsJob.Add(s.Queue, tx, leagueLane(l.ID), leagueNews{League: l.ID, Event: i + 1, Counts: counts}))
		}
	}
	return err
}
