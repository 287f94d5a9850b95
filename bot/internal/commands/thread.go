package commands

import (
	"context"
	"errors"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

const gameLanePrefix = "game/"

// gameLane keeps a game's posts in order.
func gameLane(id records.GameID) jobs.Lane { return gameLanePrefix + jobs.Lane(id.Key()) }

func isFault(err error, kind chat.FaultKind) bool {
	fault, ok := errors.AsType[*chat.Fault](err)
	return ok && fault.Kind == kind
}

// unlessLasting passes over a lasting fault, for a post that no game should wait for.
func unlessLasting(err error) error {
	if fault, ok := errors.AsType[*chat.Fault](err); ok && fault.Kind != chat.Passing {
		return nil
	}
	return err
}

// postInThread posts in a game's thread, making that if it has none or it was
// deleted. Only a job in the game's lane may call it.
func (s *Service) postInThread(ctx context.Context, job jobs.Job, m *match, message chat.Message) error {
	if m.Thread != "" {
		if _, err := s.Platform.Post(ctx, m.Thread, job.PostKey(), message); !isFault(err, chat.ChannelGone) {
			return err
		}
	}
	thread, err := s.Platform.OpenThread(ctx, m.Channel, m.name())
	if err != nil {
		return err
	}
	if err := s.Store.Update(func(tx *store.Tx) error { return s.bindThread(tx, m, thread) }); err != nil {
		return err
	}
	_, err = s.Platform.Post(ctx, thread, job.PostKey(), message)
	return err
}

func (s *Service) bindThread(tx *store.Tx, m *match, thread chat.ChannelID) error {
	if _, err := records.Games.Edit(tx, m.ID.Key(), func(g *records.Game) { g.Thread = thread }); err != nil {
		return err
	}
	if err := records.Threads.Put(tx, records.ChannelKey(m.ID.Server, thread), m.ID); err != nil {
		return err
	}
	if m.Challenge != "" {
		if err := challengeJob.Add(s.Queue, tx, gameLane(m.ID), m.ID); err != nil {
			return err
		}
	}
	if m.Thread == "" {
		return nil
	}
	if err := records.Threads.Delete(tx, records.ChannelKey(m.ID.Server, m.Thread)); err != nil {
		return err
	}
	return recapJob.Add(s.Queue, tx, gameLane(m.ID), recap{Game: m.ID})
}

const recapJob jobs.Kind[recap] = "recap"

// recap brings a side back to a game's thread or, with no side, both to its new one.
type recap struct {
	Game records.GameID `json:"game"`
	For  game.Side      `json:"for,omitempty"`
}

func (s *Service) postRecap(ctx context.Context, job jobs.Job, r recap) error {
	m, err := s.heading(r.Game)
	if err != nil {
		return err
	}
	if r.For != game.Nobody {
		return s.postInThread(ctx, job, m, chat.Message{
			Text: chat.Join(m.player(r.For), chat.Plain(", your game is here.")),
			Ping: ping(*m.Players.Of(r.For)),
		})
	}
	return s.postInThread(ctx, job, m, chat.Message{
		Text: chat.Join(m.player(game.Red), chat.Plain(" and "), m.player(game.Blue),
			chat.Plain(": your game's thread was deleted. Nothing is lost, and it carries on here.")),
		Ping: ping(m.Players.Red, m.Players.Blue),
	})
}
