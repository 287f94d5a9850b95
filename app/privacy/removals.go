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
	err := s.env.Change(server, func(tx store.Tx) error {
		return errors.Join(s.games.In(tx).Hold(server), removals.Put(tx, records.KeyOf(server), s.env.Clock.Now()))
	})
	if err != nil {
		s.env.Log.Error("cannot put a server's games on hold", "server", server, "error", err)
	}
}

// WatchRemovals has the servers looked over soon, and every hour after that.
func (s *Service) WatchRemovals() error {
	if s.InServer == nil {
		return nil
	}
	return s.env.Store.Update(store.Everything, func(tx store.Tx) error {
		return removalsJob.Schedule(s.env.Queue, tx, removalsLane, s.env.Clock.Now().Add(time.Minute), struct{}{})
	})
}

func (s *Service) checkRemovals(context.Context, jobs.Job, struct{}) error {
	if s.InServer == nil {
		return nil
	}
	var expired []app.ServerID
	err := s.env.Store.Update(store.Everything, func(tx store.Tx) (err error) {
		if expired, err = s.noteRemovals(tx); err != nil {
			return err
		}
		return removalsJob.Schedule(s.env.Queue, tx, removalsLane, s.env.Clock.Now().Add(time.Hour), struct{}{})
	})
	if err != nil {
		return err
	}
	for _, server := range expired {
		s.env.Log.Info("deleting a server that removed the bot", "server", server)
		err = errors.Join(err, s.ForgetServer(server))
	}
	return err
}

func (s *Service) noteRemovals(tx store.Tx) (expired []app.ServerID, err error) {
	now := s.env.Clock.Now()
	for _, server := range KnownServers(tx) {
		member, known := s.InServer(server)
		// With a damaged record, the time starts again.
		since, noted, _ := removals.Find(tx, records.KeyOf(server))
		switch {
		case !known:
		case member && noted:
			err = errors.Join(err, removals.Delete(tx, records.KeyOf(server)))
		case !member && !noted:
			err = errors.Join(err, removals.Put(tx, records.KeyOf(server), now))
		case !member && now.Sub(since) >= keptAfterRemoval:
			expired = append(expired, server)
		}
	}
	return expired, err
}
