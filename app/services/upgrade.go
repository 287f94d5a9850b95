package services

import (
	"errors"

	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/records"
	"umpire/store"
)

// upgrades notes, by name, each migration that has been made to the store.
const upgrades records.Table[bool] = "upgrade"

// upgrade makes the migrations that a store lacks. Each is one change, so it is made whole or not at all.
func (s *Services) upgrade() error {
	for _, migration := range []struct {
		name records.Key
		make func(store.Tx) error
	}{
		{"deadlines/", s.upgradeDeadlines},
		{"packed-states/", func(tx store.Tx) error { return s.Games.In(tx).PackLater() }},
	} {
		made := func(tx store.Reader) (bool, error) { return upgrades.OrZero(tx, migration.name) }
		// A change to everything holds up every other process, so it is not begun for nothing.
		if done, _ := records.Read(s.Store, made); done {
			continue
		}
		err := s.Store.Update(store.Everything, func(tx store.Tx) error {
			if done, err := made(tx); done || err != nil {
				return err
			}
			return errors.Join(migration.make(tx), upgrades.Put(tx, migration.name, true))
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// upgradeDeadlines gives a store of format 1 the records that its deadlines lack.
func (s *Services) upgradeDeadlines(tx store.Tx) error {
	var failures error
	for g := range games.All(tx, "") {
		if g.Stage == games.Playing {
			failures = errors.Join(failures, s.Leagues.UpgradeClock(tx, g))
		}
	}
	for _, id := range leagues.Unfinished(tx) {
		failures = errors.Join(failures, s.Leagues.UpgradeDeadlines(tx, id))
	}
	// A damaged record must not keep Umpire from starting.
	if failures != nil {
		s.Log.Error("cannot upgrade every deadline", "error", failures)
	}
	return nil
}
