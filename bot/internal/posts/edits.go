package posts

import (
	"context"
	"errors"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/bot/internal/show"
	"umpire/store"
)

// Nobody waits for an edit. A game's edits have a lane of their own, and each awaits a lull
// before it is worded and drawn, so that they never hold up a hand-off.
const (
	editClass jobs.Class = "retire"
	// editsAtOnce uses every spare request, if one takes up to half a second.
	editsAtOnce = 24

	runJob           jobs.Kind[entryPost]  = "run"
	retireJob        jobs.Kind[retirement] = "retire-posts"
	challengeEditJob jobs.Kind[games.ID]   = "edit-challenge"
)

func editLane(id games.ID) jobs.Lane { return editClass.Lane(id.Key()) }

// retirement takes the buttons off some posts. Restore, if set, is a live post to put back as it should stay.
type retirement struct {
	Game    games.ID        `json:"game"`
	Thread  app.ChannelID   `json:"thread"`
	Posts   []app.MessageID `json:"posts,omitempty"`
	Restore *livePost       `json:"restore,omitempty"`
}

// showRun edits the live post to show the orders so far, unless a later entry has overtaken them.
func (p *Poster) showRun(ctx context.Context, _ jobs.Job, post entryPost) error {
	g, err := p.Games.Get(post.Game)
	if err != nil || g.Head.Number > post.Number {
		return err
	}
	if err := p.Platform.AwaitLull(ctx, g.Thread); err != nil {
		return err
	}
	// The run is noted first, so that a hand-off which comes meanwhile knows to take it out again.
	var live livePost
	err = p.whileLatest(post, func(state *threadState) {
		if state.Live.editable() {
			state.Live.Run = show.Span{After: state.Told, Last: post.Number}
			live = state.Live
		}
	})
	if err != nil || live.ID == "" {
		return err
	}
	message, err := p.liveMessage(g.ID, live)
	if err == nil {
		err = p.Platform.Edit(ctx, g.Thread, live.ID, message)
	}
	if err == nil || delivery.UnlessLasting(err) != nil {
		return err
	}
	return p.whileLatest(post, func(state *threadState) { state.Live.Fixed = true })
}

// whileLatest changes a thread's state if the entry is still its game's last. If the live
// post then cannot be edited, the entry goes back to the game's lane for a post of its own.
func (p *Poster) whileLatest(post entryPost, change func(*threadState)) error {
	return p.Change(post.Game.Server, func(tx store.Tx) error {
		g, err := games.Read(tx, post.Game)
		if err != nil || g.Head.Number > post.Number {
			return err
		}
		state, err := stateIn(tx, g)
		if err != nil {
			return err
		}
		if change(&state); !state.Live.editable() {
			err = entryJob.Add(p.Queue, tx, g.ID.Lane(), post)
		}
		return errors.Join(err, threads.Put(tx, g.ID.Key(), state))
	})
}

// retire passes over a post that can no longer be edited, since its buttons refuse whatever is stale.
func (p *Poster) retire(ctx context.Context, _ jobs.Job, old retirement) error {
	for _, id := range old.Posts {
		err := p.Platform.AwaitLull(ctx, old.Thread)
		if err == nil {
			err = delivery.UnlessLasting(p.Platform.ClearControls(ctx, old.Thread, id))
		}
		if err != nil {
			return err
		}
	}
	if old.Restore == nil {
		return nil
	}
	if err := p.Platform.AwaitLull(ctx, old.Thread); err != nil {
		return err
	}
	message, err := p.liveMessage(old.Game, *old.Restore)
	if err != nil {
		return err
	}
	message.Rows = nil
	return delivery.UnlessLasting(p.Platform.Edit(ctx, old.Thread, old.Restore.ID, message))
}

func (p *Poster) editChallengeInLull(ctx context.Context, _ jobs.Job, g games.Game, id games.ID) (err error) {
	if err = p.Platform.AwaitLull(ctx, g.Channel); err == nil {
		g, err = p.Games.Get(id)
	}
	if err != nil {
		return err
	}
	return p.editChallenge(ctx, g)
}
