package commands

import (
	"context"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/render"
	"umpire/store"
)

const (
	// largestReplay leaves room for a board beside it, under Discord's 10 MiB.
	largestReplay = 8 << 20
	// mostScenes bounds the tables that are opened for one replay.
	mostScenes = 300

	// finaleJob makes a finished game's replay, and then queues its last post.
	finaleJob   jobs.Kind[entryPost] = "finale"
	replayClass jobs.Class           = "replay"
)

func gameReplayCommand() command {
	return command{
		Command: chat.Command{Name: "game replay", About: "Watch a game so far, as an animated picture", Options: []chat.Option{gameNumberOption}},
		run: func(c *call) (chat.Reply, error) {
			m, err := c.remembered()
			if err != nil {
				return chat.Reply{}, err
			}
			reply := say(chat.Join(chat.Plain("The replay of "), m.link(), chat.Plain(".")))
			if reply.Files, err = c.replay(c.ctx, m); err == nil && reply.Files == nil {
				err = refusef("Nothing has moved yet, so there is no replay. /board shows the table.")
			}
			return reply, err
		},
	}
}

// replay gives a game's replay, or nothing if nothing has moved. One is drawn at a time, to leave the processor to play.
func (s *Service) replay(ctx context.Context, m *match) ([]chat.File, error) {
	// A server sends one at a time to wait, so servers take turns.
	own, _ := s.serverReplaying.LoadOrStore(m.ID.Server, make(chan struct{}, 1))
	for _, turn := range []chan struct{}{own.(chan struct{}), s.replaying} {
		select {
		case turn <- struct{}{}:
			defer func() { <-turn }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	scenes, err := s.scenes(m)
	if err != nil || len(scenes) < 2 {
		return nil, err
	}
	film, err := render.Replay(scenes, largestReplay)
	return []chat.File{{Name: m.fileName("-replay.gif"), Alt: film.Alt, Data: film.Data}}, err
}

// scenes gives a spectator's table at the start and after each order that is in force, then the result.
func (s *Service) scenes(m *match) ([]render.Scene, error) {
	h, err := s.history(m)
	if err != nil {
		return nil, err
	}
	shown := filter(h.inForce(), func(e pastEntry) bool { return e.Kind == records.Started || e.Order.Verb != "" })
	var scenes []render.Scene
	for group := range slices.Chunk(shown, (len(shown)+mostScenes-1)/mostScenes) {
		e := group[len(group)-1]
		// A transaction for each table keeps every one of them short.
		view, err := records.Read(s.Store, func(tx *store.Tx) (game.View, error) {
			table, err := records.State(tx, m.ID, e.Step)
			if err != nil {
				return game.View{}, err
			}
			return table.View(game.Nobody), nil
		})
		if err != nil {
			return nil, err
		}
		if len(scenes) > 0 {
			// The map never changes, and its picture may be large.
			view.Map = scenes[0].View.Map
		}
		scenes = append(scenes, sceneAfter(view, e.Events))
	}
	if len(scenes) > 1 && m.Stage == records.Finished {
		scenes = append(scenes, render.Scene{View: m.view(game.Nobody)})
	}
	return scenes, nil
}

// prepareFinale goes on without a replay that cannot be drawn, because the result must be posted.
func (s *Service) prepareFinale(ctx context.Context, _ jobs.Job, post entryPost) error {
	replay, err := guarded(func() ([]chat.File, error) {
		m, err := s.load(post.Game)
		if err != nil {
			return nil, err
		}
		return s.replay(ctx, m)
	})
	if err == nil {
		post.Replay = replay
	} else {
		s.Log.Error("cannot draw a replay", "game", post.Game, "error", err)
	}
	return s.Store.Update(func(tx *store.Tx) error { return entryJob.Add(s.Queue, tx, gameLane(post.Game), post) })
}
