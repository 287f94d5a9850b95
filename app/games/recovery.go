package games

import (
	"crypto/rand"
	"errors"
	"iter"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/store"
)

// Restore takes up a game from a backup. If it is not over it gets a fresh secret, for it may have ended since and published its own.
func (t Tx) Restore(id ID) error {
	g, err := headings.Get(t.tx, id.Key())
	if err != nil || g.Stage != Playing && g.Stage != Offered {
		return err
	}
	if g.Stage == Playing {
		g.Retired = append(g.Retired, retiredSecret{g.Secret, g.Head.Number})
	}
	// Not from Secrets: a seeded run of those starts again with the one that is being replaced.
	rand.Read(g.Secret[:])
	if err := headings.Put(t.tx, id.Key(), g); err != nil {
		return err
	}
	queue := t.s.env.Queue
	if g.Stage == Offered {
		return ChallengeNews.Add(queue, t.tx, id.Lane(), id)
	}
	err = errors.Join(RestoredNews.Add(queue, t.tx, id.Lane(), id), t.s.changeClock(t.tx, g.Heading, func(t *gameClock) error {
		t.Missed = game.PerSide[bool]{}
		t.restart()
		return nil
	}))
	// What was posted to answer an open proposal with is from before the restore.
	for _, p := range proposals.Readable(t.tx, id.Key()) {
		if p.Posted && !p.Closed && p.At == g.Head.Number {
			err = errors.Join(err, ProposalNews.Add(queue, t.tx, id.Lane(), ProposalStep{Game: id, Number: p.Number}))
		}
	}
	return err
}

// All yields the heading of every game under a prefix that can be read.
func All(tx store.Reader, prefix records.Key) iter.Seq[Heading] {
	return func(yield func(Heading) bool) {
		for _, g := range headings.Readable(tx, prefix) {
			if !yield(g.Heading) {
				return
			}
		}
	}
}

// Hold gives each of a server's games in play a post. That parks it for as long as the bot is away, and calls the side to act if it returns.
func (t Tx) Hold(server app.ServerID) (err error) {
	for g := range All(t.tx, records.KeyOf(server)) {
		if g.Stage == Playing {
			err = errors.Join(err, RecallNews.Add(t.s.env.Queue, t.tx, g.ID.Lane(), Recall{g.ID, g.ToAct}))
		}
	}
	return err
}

// UpgradeClock gives a clock from a store of format 1 what it lacks, and sets its alarm again, since that release could lose one.
func (t Tx) UpgradeClock(g Heading, arranged bool) error {
	return t.s.changeClock(t.tx, g, func(t *gameClock) error {
		if arranged && g.LastActed == (game.PerSide[OrderNumber]{}) {
			t.Unstarted, t.Claimable, t.Missed = true, false, game.PerSide[bool]{}
		}
		if left := t.PausedUntil.Sub(t.now); left > 0 {
			// Whose pause it was is not stored. If both have paused, it goes to the side whose time it is.
			owner := g.ToAct
			if *t.DaysPaused.Of(owner) == 0 && *t.DaysPaused.Of(owner.Other()) > 0 {
				owner = owner.Other()
			}
			t.Pauses = []pause{{Side: owner, Days: int(left/clock.Day) + 1, Granted: true}}
		}
		return nil
	})
}
