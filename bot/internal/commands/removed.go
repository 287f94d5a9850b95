package commands

import (
	"context"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/store"
)

// RemovedFrom puts a server's games on hold. Each is given a post that parks
// it for as long as the bot is away, and that calls the side to act if it returns.
func (s *Service) RemovedFrom(_ context.Context, server chat.ServerID) {
	games, err := records.Read(s.Store, func(tx *store.Tx) ([]records.Game, error) {
		return records.Games.All(tx, records.KeyOf(server))
	})
	if err == nil {
		err = s.Store.Update(func(tx *store.Tx) error { return s.recall(tx, games) })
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
