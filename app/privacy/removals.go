package privacy

import (
	"context"
	"errors"
	"time"

	"umpire/app"
	"umpire/app/jobs"
	"umpire/app/records"
	"umpire/internal/clock"
	"umpire/store"
)

const (
	// keptAfterRemoval is how long a server's data waits for the bot to be invited back.
	keptAfterRemoval = 30 * clock.Day

	removalsLane jobs.Lane           = "removals/"
	removalsJob  jobs.Kind[struct{}] = "removals"
)

// removals holds when the bot was found to have been removed from a server, keyed by the server alone.
const removals records.Table[time.Time] = "removed"

// RemovedFrom puts a server's games on hold, and starts the time for which its data is kept.
func (s *Service) RemovedFrom(_ context.Context, server app.ServerID) {
	if err := s.noteRemoval(server); err != nil {
		s.env.Log.Error("cannot put a server's games on hold", "server", server, "error", err)
	}
}

func (s *Service) noteRemoval(server app.ServerID) error {
	return s.env.Change(server, func(tx store.Tx) error {
		return errors.Join(s.games.In(tx).Hold(server), removals.Put(tx, records.KeyOf(server), s.env.Clock.Now()))
	})
}

// WatchRemovals has the servers looked over soon, and every hour after that.
func (s *Service) WatchRemovals() error { return s.checkRemovalsIn(time.Minute) }

func (s *Service) checkRemovalsIn(wait time.Duration) error {
	if s.InServer == nil {
		return nil
	}
	return s.env.Store.Update(store.Common, func(tx store.Tx) error {
		return removalsJob.Schedule(s.env.Queue, tx, removalsLane, s.env.Clock.Now().Add(wait), struct{}{})
	})
}

func (s *Service) checkRemovals(context.Context, jobs.Job, struct{}) error {
	if err := s.checkRemovalsIn(time.Hour); err != nil || s.InServer == nil {
		return err
	}
	var servers []app.ServerID
	noted := map[app.ServerID]time.Time{}
	err := s.env.Store.View(func(tx store.Reader) error {
		servers = KnownServers(tx)
		// With a damaged record, the time starts again.
		for key, since := range removals.Readable(tx, "") {
			noted[app.ServerID(key.First())] = since
		}
		return nil
	})
	if err != nil {
		return err
	}
	for _, server := range servers {
		err = errors.Join(err, s.checkRemoval(server, noted[server]))
	}
	return err
}

// checkRemoval is given when the server's removal was noted, if it has been.
func (s *Service) checkRemoval(server app.ServerID, since time.Time) error {
	switch member, known := s.InServer(server); {
	case !known:
	case member && !since.IsZero():
		return s.env.Change(server, func(tx store.Tx) error { return removals.Delete(tx, records.KeyOf(server)) })
	case !member && since.IsZero():
		return s.noteRemoval(server)
	case !member && s.env.Clock.Now().Sub(since) >= keptAfterRemoval:
		s.env.Log.Info("deleting a server that removed the bot", "server", server)
		return s.ForgetServer(server)
	}
	return nil
}
