package posts

import (
	"context"
	"errors"

	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/bot/chat"
	"umpire/bot/internal/show"
	"umpire/internal/lists"
	"umpire/internal/panics"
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

// Replay gives a game's replay, or nothing if nothing has moved. One is drawn at a time, to leave the processor to play.
func (p *Poster) Replay(ctx context.Context, m games.Seen) ([]chat.File, error) {
	// A server sends one at a time to wait, so servers take turns.
	own, _ := p.serverReplaying.LoadOrStore(m.ID.Server, make(chan struct{}, 1))
	for _, turn := range []chan struct{}{own.(chan struct{}), p.replaying} {
		select {
		case turn <- struct{}{}:
			defer func() { <-turn }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	scenes, err := p.scenes(m)
	if err != nil || len(scenes) < 2 {
		return nil, err
	}
	film, err := render.Replay(scenes, largestReplay)
	return []chat.File{{Name: show.FileName(m.ID, "-replay.gif"), Alt: film.Alt, Data: film.Data}}, err
}

// scenes gives a spectator's table at the start and after each order that is in force, then the result.
func (p *Poster) scenes(g games.Seen) ([]render.Scene, error) {
	frames, err := p.Games.Frames(g.Game, mostScenes)
	scenes := lists.Map(frames, func(f games.Frame) render.Scene { return show.SceneAfter(f.View, f.Events) })
	if len(scenes) > 1 && g.Stage == games.Finished {
		scenes = append(scenes, render.Scene{View: g.Spectated().View()})
	}
	return scenes, err
}

// prepareFinale goes on without a replay that cannot be drawn, because the result must be posted.
func (p *Poster) prepareFinale(ctx context.Context, job jobs.Job, post entryPost) error {
	replay, err := panics.Catch(func() ([]chat.File, error) {
		m, err := p.Games.Watch(post.Game)
		if err != nil {
			return nil, err
		}
		return p.Replay(ctx, m)
	})
	if err == nil {
		post.Replay = replay
	} else {
		p.Log.Error("cannot draw a replay", "game", post.Game, "error", err)
	}
	return p.Change(post.Game.Server, func(tx store.Tx) error {
		return errors.Join(entryJob.Add(p.Queue, tx, post.Game.Lane(), post), p.Queue.Finish(tx, job))
	})
}
