package commands

import (
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// upgradeDeadlines gives a store of the first release the records that its deadlines lack, and sets
// every alarm again, since that release could lose one.
func (s *Service) upgradeDeadlines(tx *store.Tx) error {
	const name = "deadlines/"
	if done, _, err := records.Upgrades.Find(tx, name); done || err != nil {
		return err
	}
	// A damaged record must not keep the bot from starting.
	for key := range records.Clocks.Keys(tx, "") {
		if err := s.upgradeClock(tx, key); err != nil {
			s.Log.Error("cannot upgrade a clock", "error", err)
		}
	}
	for key := range records.Leagues.Keys(tx, "") {
		if err := s.upgradeLeagueDeadlines(tx, key); err != nil {
			s.Log.Error("cannot upgrade a league's deadlines", "error", err)
		}
	}
	return records.Upgrades.Put(tx, name, true)
}

func (s *Service) upgradeClock(tx *store.Tx, key records.Key) error {
	g, err := records.Games.Get(tx, key)
	if err != nil {
		return err
	}
	_, inLeague, err := records.Fixtures.Find(tx, key)
	if err != nil {
		return err
	}
	return s.changeClock(tx, g, func(t *gameClock) error {
		if inLeague && g.LastActed == (game.PerSide[records.OrderNumber]{}) {
			t.Unstarted, t.Claimable, t.Missed = true, false, game.PerSide[bool]{}
		}
		if left := t.PausedUntil.Sub(t.now); left > 0 {
			// Whose pause it was is not stored. If both have paused, it goes to the side whose time it is.
			owner := g.ToAct
			if *t.DaysPaused.Of(owner) == 0 && *t.DaysPaused.Of(owner.Other()) > 0 {
				owner = owner.Other()
			}
			t.Pauses = []records.Pause{{Side: owner, Days: int(left/records.Day) + 1, Granted: true}}
		}
		return nil
	})
}

func (s *Service) upgradeLeagueDeadlines(tx *store.Tx, key records.Key) error {
	record, err := records.Leagues.Get(tx, key)
	if err != nil || record.Over {
		return err
	}
	sn, err := loadSeason(tx, record.ID)
	if err != nil {
		return err
	}
	for _, m := range sn.state.Select(func(m league.Match) bool { return m.Report.By != league.Nobody }) {
		if err := s.setLeagueDeadline(tx, leagueDeadline(sn.fixture(m.ID)), m.Report.At.Add(league.ConfirmWithin)); err != nil {
			return err
		}
	}
	if sn.state.Deadline.IsZero() {
		return nil
	}
	return s.setLeagueDeadline(tx, leagueDeadline{League: sn.ID}, sn.state.Deadline)
}
