// Package posts tells a game's channel, thread and players what the use-cases have done.
package posts

import (
	"context"
	"errors"
	"sync"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/app/services"
	"umpire/bot/chat"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/store"
)

// Poster posts for the queue's jobs.
type Poster struct {
	*services.Services
	Platform chat.Platform
	// HasBoard says that there is a web board to offer.
	HasBoard bool
	// replaying is held while a replay is drawn, and serverReplaying has the like for each server.
	replaying       chan struct{}
	serverReplaying sync.Map
}

// New makes a poster, and tells the queue, which must not have started, how each kind of news is posted.
func New(uses *services.Services, platform chat.Platform) *Poster {
	p, q := &Poster{Services: uses, Platform: platform, replaying: make(chan struct{}, 1)}, uses.Queue
	uses.Games.Listen(p.hear)
	entryJob.Handle(q, p.postEntry)
	finaleJob.Handle(q, p.prepareFinale)
	q.Limit(replayClass, 1)
	runJob.Handle(q, p.showRun)
	retireJob.Handle(q, p.retire)
	challengeEditJob.Handle(q, aboutGame(p, itself, p.editChallengeInLull))
	q.Limit(editClass, editsAtOnce)
	directJob.Handle(q, p.postDirectly)
	lockedJob.Handle(q, aboutGame(p, itself, p.awaitUnlocking))
	games.Alarm.HandleTimer(q, p.ring)
	games.ChallengeNews.Handle(q, aboutGame(p, itself, p.showChallenge))
	games.ClaimableNews.Handle(q, aboutGame(p, itself, p.postClaimable))
	games.CorrectedNews.Handle(q, aboutGame(p, itself, p.postCorrection))
	games.ParkedNews.Handle(q, aboutGame(p, itself, p.postParked))
	games.RestoredNews.Handle(q, p.postRestored)
	games.OfferNews.Handle(q, aboutGame(p, func(s games.OfferStep) games.ID { return s.Game }, p.postOffer))
	games.PauseNews.Handle(q, aboutGame(p, func(s games.PauseStep) games.ID { return s.Game }, p.postPause))
	games.ProposalNews.Handle(q, aboutGame(p, func(s games.ProposalStep) games.ID { return s.Game }, p.postProposal))
	games.RecallNews.Handle(q, aboutGame(p, func(r games.Recall) games.ID { return r.Game }, p.postRecall))
	return p
}

func itself(id games.ID) games.ID { return id }

// aboutGame loads the game that a job is about.
func aboutGame[T any](p *Poster, which func(T) games.ID, post func(context.Context, jobs.Job, games.Game, T) error) func(context.Context, jobs.Job, T) error {
	return func(ctx context.Context, job jobs.Job, details T) error {
		g, err := p.Games.Get(which(details))
		if err != nil {
			return err
		}
		return post(ctx, job, g, details)
	}
}

// hear queues an entry's post, and any direct messages.
func (p *Poster) hear(tx store.Tx, ch games.Change) (err error) {
	g := ch.After
	post := entryPost{Game: g.ID, Number: ch.Entry.Step.Number, Back: ch.Returns}
	if ch.HandsOff || ch.Returns {
		post.Since = *g.LastActed.Of(g.ToAct)
	}
	if ch.HandsOff {
		post.HandOff = g.ToAct
		err = p.writeDirectly(tx, g, g.ToAct, chat.Bold("Your move."))
	}
	for _, side := range game.Sides() {
		err = errors.Join(err, p.writeDirectly(tx, g, side, show.Notices(*ch.Notices.Of(side))))
	}
	if g.Stage == games.Finished {
		return errors.Join(err, finaleJob.Add(p.Queue, tx, replayClass.Lane(g.ID.Key()), post))
	}
	return errors.Join(err, entryJob.Add(p.Queue, tx, g.ID.Lane(), post))
}

// KeepPosted edits a standing message, or posts it and sets its id if there is none or it was deleted.
func (p *Poster) KeepPosted(ctx context.Context, in app.ChannelID, id *app.MessageID, key delivery.Key, m chat.Message) (fresh bool, err error) {
	if *id != "" {
		if err := p.Platform.Edit(ctx, in, *id, m); !delivery.Is(err, delivery.MessageGone) {
			return false, err
		}
	}
	*id, err = p.Platform.Post(ctx, in, key, m)
	return err == nil, err
}
