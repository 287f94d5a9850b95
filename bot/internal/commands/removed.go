package commands

import (
	"context"
	"errors"
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/store"
)

const (
	// keptAfterRemoval is how long a server's data waits for the bot to be invited back.
	keptAfterRemoval = 30 * records.Day

	removalsLane jobs.Lane           = "removals/"
	removalsJob  jobs.Kind[struct{}] = "removals"
)

// RemovedFrom puts a server's games on hold. Each is given a post that parks
// it for as long as the bot is away, and that calls the side to act if it returns.
func (s *Service) RemovedFrom(_ context.Context, server chat.ServerID) {
	games, err := records.Read(s.Store, func(tx *store.Tx) ([]records.Game, error) {
		return records.Games.All(tx, records.KeyOf(server))
	})
	if err == nil {
		err = s.Store.Update(func(tx *store.Tx) error {
			return errors.Join(s.recall(tx, games), records.Removals.Put(tx, records.KeyOf(server), s.Clock.Now()))
		})
	}
	if err != nil {
		s.Log.Error("cannot put a server's games on hold", "server", server, "error", err)
	}
}

func (s *Service) recall(tx *store.Tx, games []records.Game) error {
	for _, g := range games {
		if g.Stage != records.Playing {
			continue
		}
		if err := recapJob.Add(s.Queue, tx, gameLane(g.ID), recap{Game: g.ID, For: g.ToAct}); err != nil {
			return err
		}
	}
	return nil
}

// WatchRemovals has the servers looked over soon, and every hour after that.
func (s *Service) WatchRemovals() error {
	if s.InServer == nil {
		return nil
	}
	return s.Store.Update(func(tx *store.Tx) error {
		return removalsJob.Schedule(s.Queue, tx, removalsLane, s.Clock.Now().Add(time.Minute), struct{}{})
	})
}

// checkRemovals finds the servers that removed the bot while it was down, or have invited it back, and deletes those whose time is up.
func (s *Service) checkRemovals(context.Context, jobs.Job, struct{}) error {
	if s.InServer == nil {
		return nil
	}
	var expired []chat.ServerID
	err := s.Store.Update(func(tx *store.Tx) (err error) {
		if expired, err = s.noteRemovals(tx); err != nil {
			return err
		}
		return removalsJob.Schedule(s.Queue, tx, removalsLane, s.Clock.Now().Add(time.Hour), struct{}{})
	})
	if err != nil {
		return err
	}
	for _, server := range expired {
		s.Log.Info("deleting a server that removed the bot", "server", server)
		err = errors.Join(err, s.ForgetServer(server))
	}
	return err
}

func (s *Service) noteRemovals(tx *store.Tx) (expired []chat.ServerID, err error) {
	now := s.Clock.Now()
	for _, server := range knownServers(tx) {
		member, known := s.InServer(server)
		// With a damaged record, the time starts again.
		since, noted, _ := records.Removals.Find(tx, records.KeyOf(server))
		switch {
		case !known:
		case member && noted:
			err = errors.Join(err, records.Removals.Delete(tx, records.KeyOf(server)))
		case !member && !noted:
			err = errors.Join(err, records.Removals.Put(tx, records.KeyOf(server), now))
		case !member && now.Sub(since) >= keptAfterRemoval:
			expired = append(expired, server)
		}
	}
	return expired, err
}
