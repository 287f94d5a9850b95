package posts

import (
	"context"
	"errors"

	"umpire/app"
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

// threads holds each thread's state while its game is in play, by the game's ID.
const threads records.Table[threadState] = "thread-state"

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
	// Run is the orders that it has since been edited to show, or is about to be.
	Run show.Span `json:"run,omitzero"`
	// Fixed marks a post, such as a reminder, that is not edited.
	Fixed bool `json:"fixed,omitempty"`
}

func (l livePost) editable() bool { return l.ID != "" && !l.Fixed }

// retiring gives what must be done to a live post when the next one shows all that came after an entry.
func (l livePost) retiring(since games.OrderNumber) (old retirement) {
	was := l
	switch {
	case l.Post.Game != games.ID{}:
		// What the new post shows leaves the old one. Against the computer, a player's own run stays there.
		was.Run = show.Span{After: l.Post.Number, Last: max(since, l.Post.Number)}.OrNone()
	case l.editable():
		was.Run.Last = max(since, l.Run.Last)
	}
	if was.Run != l.Run {
		old.Restore = &was
	} else if l.ID != "" {
		old.Posts = []app.MessageID{l.ID}
	}
	return old
}

func stateIn(tx store.Reader, g games.Game) (threadState, error) {
	state, err := threads.OrZero(tx, g.ID.Key())
	if state.Thread != g.Thread {
		state = threadState{Thread: g.Thread, Told: state.Told}
	}
	return state, err
}

// changeThread edits a thread's state, and queues what that retires. The game's lane and its edits' both change it.
func (p *Poster) changeThread(g games.Game, edit func(store.Tx, *threadState) (retirement, error)) error {
	return p.Change(g.ID.Server, func(tx store.Tx) error {
		state, err := stateIn(tx, g)
		if err != nil {
			return err
		}
		old, err := edit(tx, &state)
		if old.Game, old.Thread = g.ID, g.Thread; old.Posts != nil || old.Restore != nil {
			err = errors.Join(err, retireJob.Add(p.Queue, tx, editLane(g.ID), old))
		}
		if state.Thread == "" {
			return errors.Join(err, threads.Delete(tx, g.ID.Key()))
		}
		return errors.Join(err, threads.Put(tx, g.ID.Key(), state))
	})
}

// gather posts an entry: as a new message where someone must hear of it, and otherwise as an edit.
func (p *Poster) gather(ctx context.Context, job jobs.Job, post entryPost) error {
	var g games.Game
	var state threadState
	var entry games.Entry
	err := p.Store.View(func(tx store.Reader) (err error) {
		if g, err = games.Read(tx, post.Game); err == nil {
			state, err = stateIn(tx, g)
		}
		return err
	})
	if err == nil {
		entry, err = p.entry(post)
	}
	if err != nil {
		return err
	}
	switch {
	case post.HandOff != game.Nobody || post.Back:
	case g.Stage == games.Finished && g.Head.Number == post.Number:
		post.Since = state.Told
	case entry.Kind == games.Started || entry.Proposal != 0 || g.Lesson != "":
		post.Since = post.Number - min(post.Number, 1)
	case g.Head.Number > post.Number:
		// The post of a later entry will show this one too.
		return nil
	case state.Live.editable():
		return p.changeThread(g, func(tx store.Tx, state *threadState) (old retirement, _ error) {
			old.Posts, state.Asking = state.Asking, nil
			return old, errors.Join(runJob.Add(p.Queue, tx, editLane(g.ID), post), p.Queue.Finish(tx, job))
		})
	default:
		return p.postRun(ctx, job, g, show.Span{After: state.Told, Last: post.Number})
	}
	return p.postHandOff(ctx, job, g, post)
}

func (p *Poster) entry(post entryPost) (games.Entry, error) {
	h, err := p.Games.History(post.Game, post.Number, post.Number)
	if err != nil {
		return games.Entry{}, err
	}
	return h[0].Entry, nil
}

func (p *Poster) postHandOff(ctx context.Context, job jobs.Job, g games.Game, post entryPost) error {
	r, err := p.read(post)
	if err != nil {
		return err
	}
	to := g
	if r.entry.Kind == games.Started && g.Lesson == "" {
		if to.Thread, _, err = p.send(ctx, job.Key()+"-opening", g, r.opening()); err != nil {
			return err
		}
	}
	message, err := p.handOffMessage(r)
	if err != nil {
		return err
	}
	message.Urgent, post.Replay = true, nil
	thread, id, err := p.send(ctx, job.Key(), to, message)
	if err != nil {
		return err
	}
	return p.changeThread(g, func(tx store.Tx, state *threadState) (retirement, error) {
		old := state.Live.retiring(post.Since)
		old.Posts = append(state.Asking, old.Posts...)
		if *state = (threadState{}); r.match.Stage != games.Finished {
			*state = threadState{Thread: thread, Told: post.Number, Live: livePost{ID: id, Post: post, Fixed: g.Lesson != ""}}
		}
		// Done twice, this would retire the post that it had just made.
		return old, p.Queue.Finish(tx, job)
	})
}

// postRun shows the orders so far in a new post, since the live one cannot be edited.
func (p *Poster) postRun(ctx context.Context, job jobs.Job, g games.Game, run show.Span) error {
	message, err := p.runMessage(g.ID, run, nil)
	if err != nil {
		return err
	}
	thread, id, err := p.send(ctx, job.Key(), g, message)
	if err != nil {
		return err
	}
	return p.changeThread(g, func(_ store.Tx, state *threadState) (old retirement, _ error) {
		if old.Posts = state.Asking; state.Live.ID != "" && state.Live.ID != id {
			old.Posts = append(old.Posts, state.Live.ID)
		}
		*state = threadState{Thread: thread, Told: state.Told, Live: livePost{ID: id, Run: run}}
		return old, nil
	})
}

// noteButtons has a post that is no entry's lose its buttons in time. If it has the buttons to play with, the live post loses its own now.
func (p *Poster) noteButtons(g games.Game, id app.MessageID, message chat.Message) error {
	if !p.Platform.CanEdit() || len(message.Rows) == 0 || g.Stage != games.Playing {
		return nil
	}
	return p.changeThread(g, func(_ store.Tx, state *threadState) (old retirement, _ error) {
		if message.Rows[0].Buttons[0].ID != controls.Play.ID(g.ID.Number) {
			state.Asking = append(state.Asking, id)
			return old, nil
		}
		if state.Live.ID != "" && state.Live.ID != id {
			old.Posts = []app.MessageID{state.Live.ID}
		}
		state.Live = livePost{ID: id, Fixed: true}
		return old, nil
	})
}
