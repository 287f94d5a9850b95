package posts

import (
	"context"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/store"
)

// lockedJob parks a game for as long as its thread is locked.
const lockedJob jobs.Kind[games.ID] = "locked"

// inThread posts news that is no entry of the log. Only a job in the game's lane may call it.
func (p *Poster) inThread(ctx context.Context, job jobs.Job, g games.Game, message chat.Message) (err error) {
	var id app.MessageID
	if g.Thread, id, err = p.send(ctx, job.Key(), g, message); err != nil {
		return err
	}
	return p.noteButtons(g, id, message)
}

// send posts in a game's thread, making that if it has none or it was deleted.
func (p *Poster) send(ctx context.Context, key delivery.Key, g games.Game, message chat.Message) (app.ChannelID, app.MessageID, error) {
	if g.Thread != "" {
		if id, err := p.Platform.Post(ctx, g.Thread, key, message); !delivery.Is(err, delivery.ChannelGone) {
			return g.Thread, id, err
		}
	}
	thread, err := p.Platform.OpenThread(ctx, g.Channel, show.Name(g))
	if err == nil {
		err = p.Games.SetThread(g, thread)
	}
	if err != nil {
		return "", "", err
	}
	id, err := p.Platform.Post(ctx, thread, key, message)
	return thread, id, err
}

func (p *Poster) postRecall(ctx context.Context, job jobs.Job, g games.Game, r games.Recall) error {
	if r.For != game.Nobody {
		return p.inThread(ctx, job, g, chat.Message{
			Text: chat.Join(show.Player(g.Players, r.For), chat.Plain(", your game is here.")), Ping: show.Ping(*g.Players.Of(r.For)),
		})
	}
	return p.inThread(ctx, job, g, toBoth(g, " and ", chat.Plain(": your game's thread was deleted. Nothing is lost, and it carries on here.")))
}

func toBoth(g games.Game, between string, rest ...chat.Text) chat.Message {
	return chat.Message{
		Text: chat.Join(show.Player(g.Players, game.Red), chat.Plain(between), show.Player(g.Players, game.Blue), chat.Join(rest...)),
		Ping: show.Ping(g.Players.Red, g.Players.Blue),
	}
}

func (p *Poster) postParked(ctx context.Context, job jobs.Job, g games.Game, id games.ID) error {
	if g.Parked == "" {
		return nil
	}
	message := toBoth(g, ", ", chat.Plain("\n"), show.ParkedNote(g))
	message.Rows = controls.Rows(controls.Button("Try again", chat.Primary, controls.Resume.ID(id.Number)))
	_, err := p.Platform.Post(ctx, g.Channel, job.Key(), message)
	return delivery.UnlessLasting(err)
}

// ThreadChanged stops a game when its thread is locked, and lets it go on when that is unlocked.
func (p *Poster) ThreadChanged(server app.ServerID, thread app.ChannelID, locked bool) error {
	switch id, err := p.Games.InThread(server, thread); {
	case err != nil || id == games.ID{}:
		return err
	case locked:
		return p.Change(server, func(tx store.Tx) error { return lockedJob.Add(p.Queue, tx, id.Lane(), id) })
	default:
		p.Queue.Resume(id.Lane())
		return nil
	}
}

func (p *Poster) awaitUnlocking(ctx context.Context, _ jobs.Job, g games.Game, _ games.ID) error {
	if g.Stage != games.Playing {
		return nil
	}
	if err := p.Link.CheckOpen(ctx, g.Thread); !delivery.Is(err, delivery.ChannelGone) {
		return err
	}
	return nil
}
