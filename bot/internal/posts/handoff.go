package posts

import (
	"context"
	"errors"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/app/records"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/store"
)

// A thread has one post for each hand-off. While its player gives a run of orders, that post is edited to
// show them too. When play passes again they move to the new post, and the old one goes back to what it was.

const (
	// threads holds each thread's state while its game is in play, by the game's ID.
	threads records.Table[threadState] = "thread-state"
	// retireJob has a lane of its own, so that tidying never holds a game up.
	retireJob   jobs.Kind[retirement] = "retire-posts"
	retireClass jobs.Class            = "retire"
)

type threadState struct {
	Thread app.ChannelID `json:"thread"`
	// Told is the last entry that a post for a hand-off has shown.
	Told games.OrderNumber `json:"told"`
	Live livePost          `json:"live,omitzero"`
	// Asking lists the other posts that have buttons.
	Asking []app.MessageID `json:"asking,omitempty"`
}

// livePost is the one that has the buttons to play with.
type livePost struct {
	ID app.MessageID `json:"id"`
	// Post is what it first said. It has no Game if it began as a run of orders.
	Post entryPost `json:"post,omitzero"`
	// Run is the orders that it has since been edited to show.
	Run show.Span `json:"run,omitzero"`
	// Fixed marks a post, such as a reminder, that is not edited.
	Fixed bool `json:"fixed,omitempty"`
}

// retirement takes the buttons off some posts. Restore, if set, is a live post to put back as it should stay.
type retirement struct {
	Game    games.ID        `json:"game"`
	Thread  app.ChannelID   `json:"thread"`
	Posts   []app.MessageID `json:"posts,omitempty"`
	Restore *livePost       `json:"restore,omitempty"`
}

func (p *Poster) stateOf(g games.Game) (threadState, error) {
	state, err := records.Read(p.Store, func(tx store.Reader) (threadState, error) { return threads.OrZero(tx, g.ID.Key()) })
	if state.Thread != g.Thread {
		state = threadState{Thread: g.Thread, Told: state.Told}
	}
	return state, err
}

// gather posts an entry: as a new message where someone must hear of it, and otherwise as an edit.
func (p *Poster) gather(ctx context.Context, job jobs.Job, post entryPost) error {
	g, err := p.Games.Get(post.Game)
	if err != nil {
		return err
	}
	state, err := p.stateOf(g)
	if err != nil {
		return err
	}
	r, err := p.read(post)
	if err != nil {
		return err
	}
	finished := r.match.Stage == games.Finished
	switch {
	case post.HandOff != game.Nobody || post.Back:
	case finished:
		r.Since = state.Told
	case r.entry.Kind == games.Started || r.entry.Proposal != 0 || g.Lesson != "":
		r.Since = post.Number - min(post.Number, 1)
	case g.Head.Number > post.Number:
		// The post of a later entry will show this one too.
		return nil
	default:
		return p.extendRun(ctx, job, g, state, post.Number)
	}
	if r.entry.Kind == games.Started && g.Lesson == "" {
		if g.Thread, _, err = p.send(ctx, job.Key()+"-opening", g, r.opening()); err != nil {
			return err
		}
	}
	return p.postHandOff(ctx, job, g, state, r)
}

func (p *Poster) postHandOff(ctx context.Context, job jobs.Job, g games.Game, state threadState, r report) error {
	message, err := p.handOffMessage(r)
	if err != nil {
		return err
	}
	thread, id, err := p.send(ctx, job.Key(), g, message)
	if err != nil {
		return err
	}
	old := retirement{Game: g.ID, Thread: state.Thread, Posts: state.Asking}
	// What the new post shows leaves the old one. Against the computer, a player's own run stays there.
	was := state.Live
	was.Run = show.Span{After: was.Post.Number, Last: max(r.Since, was.Post.Number)}.OrNone()
	switch {
	case was.Post.Game != games.ID{} && was.Run != state.Live.Run:
		old.Restore = &was
	case was.ID != "":
		old.Posts = append(old.Posts, was.ID)
	}
	r.Replay = nil
	return p.keep(old, r.match.Stage, threadState{Thread: thread, Told: r.Number, Live: livePost{ID: id, Post: r.entryPost, Fixed: g.Lesson != ""}})
}

// extendRun shows the orders so far in the live post or, if that cannot be edited, in a new one.
func (p *Poster) extendRun(ctx context.Context, job jobs.Job, g games.Game, state threadState, last games.OrderNumber) error {
	old := retirement{Game: g.ID, Thread: state.Thread, Posts: state.Asking}
	live := state.Live
	live.Run, state.Asking = show.Span{After: state.Told, Last: last}, nil
	if live.ID != "" && !live.Fixed {
		message, err := p.liveMessage(g.ID, live)
		if err == nil {
			err = p.Platform.Edit(ctx, g.Thread, live.ID, message)
		}
		if state.Live = live; err == nil {
			return p.keep(old, g.Stage, state)
		}
		if delivery.UnlessLasting(err) != nil {
			return err
		}
	}
	if live.ID != "" {
		old.Posts = append(old.Posts, live.ID)
	}
	state.Live = livePost{Run: live.Run}
	message, err := p.liveMessage(g.ID, state.Live)
	if err == nil {
		state.Thread, state.Live.ID, err = p.send(ctx, job.Key(), g, message)
	}
	if err != nil {
		return err
	}
	return p.keep(old, g.Stage, state)
}

// noteButtons has a post that is no entry's lose its buttons in time. If it has the buttons to play with, the live post loses its own now.
func (p *Poster) noteButtons(g games.Game, id app.MessageID, message chat.Message) error {
	state, err := p.stateOf(g)
	if err != nil || !p.Platform.CanEdit() || len(message.Rows) == 0 || g.Stage != games.Playing {
		return err
	}
	old := retirement{Game: g.ID, Thread: g.Thread}
	if message.Rows[0].Buttons[0].ID != controls.Play.ID(g.ID.Number) {
		state.Asking = append(state.Asking, id)
		return p.keep(old, g.Stage, state)
	}
	if state.Live.ID != "" && state.Live.ID != id {
		old.Posts = []app.MessageID{state.Live.ID}
	}
	state.Live = livePost{ID: id, Fixed: true}
	return p.keep(old, g.Stage, state)
}

func (p *Poster) keep(old retirement, stage games.Stage, state threadState) error {
	return p.Change(old.Game.Server, func(tx store.Tx) (err error) {
		if old.Posts != nil || old.Restore != nil {
			err = retireJob.Add(p.Queue, tx, retireClass.Lane(old.Game.Key()), old)
		}
		if stage == games.Finished {
			return errors.Join(err, threads.Delete(tx, old.Game.Key()))
		}
		return errors.Join(err, threads.Put(tx, old.Game.Key(), state))
	})
}

// retire passes over a post that can no longer be edited, since its buttons refuse whatever is stale.
func (p *Poster) retire(ctx context.Context, _ jobs.Job, old retirement) error {
	for _, id := range old.Posts {
		if err := delivery.UnlessLasting(p.Platform.ClearControls(ctx, old.Thread, id)); err != nil {
			return err
		}
	}
	if old.Restore == nil {
		return nil
	}
	message, err := p.liveMessage(old.Game, *old.Restore)
	if err != nil {
		return err
	}
	message.Rows = nil
	return delivery.UnlessLasting(p.Platform.Edit(ctx, old.Thread, old.Restore.ID, message))
}
