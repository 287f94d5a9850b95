package games

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"umpire/app"
	"umpire/app/deadlines"
	"umpire/app/delivery"
	"umpire/app/jobs"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/store"
)

// Alarm rings at a game's reminder and at its deadline. It waits behind the game's posts, so nobody
// runs out of time for a move that they have not been told of. Its handler calls Ring.
const Alarm jobs.Kind[ID] = "alarm"

// Reminder warns the side to act of its deadline.
type Reminder struct {
	Game
	Due time.Time
	// LastChance says that the deadline before was missed, and Extended that this one has been put back.
	LastChance, Extended bool
}

// Ring reminds the side to act, plays its defaults, or lets the game be claimed, as its clock has it.
func (s *Service) Ring(ctx context.Context, id ID, deliver func(Reminder) error) error {
	return s.onLatest(id, func(m *match) error {
		adjust := func(edit func(store.Tx, *gameClock) error) error {
			return s.env.Change(id.Server, func(tx store.Tx) error {
				return s.adjustClock(tx, m, func(t *gameClock) error { return edit(tx, t) })
			})
		}
		t, err := s.clockOf(m.Game)
		switch {
		case err != nil:
			return err
		case !t.ringing():
			return adjust(func(store.Tx, *gameClock) error { return nil })
		}
		owed, err := s.deadlines.OwesNotice(ctx, deadlines.Awaited{
			Lane: id.Lane(), Channel: cmp.Or(m.Thread, m.Channel), Who: m.Players.Of(m.ToAct).ID, Notice: t.notice(),
		})
		switch {
		case err != nil:
			return err
		case !t.Reminded || owed:
			return s.remind(m, t, deliver)
		case !*t.Missed.Of(m.ToAct):
			return s.playDefaults(m, t)
		}
		return adjust(func(tx store.Tx, t *gameClock) error {
			if t.Claimable = t.Reminded && t.ringing(); !t.Claimable {
				return nil
			}
			return ClaimableNews.Add(s.env.Queue, tx, id.Lane(), id)
		})
	})
}

func (s *Service) remind(m *match, t *gameClock, deliver func(Reminder) error) error {
	r := Reminder{Game: m.public(), Due: t.Due, LastChance: *t.Missed.Of(m.ToAct), Extended: t.Reminded}
	if !r.Due.After(t.now) {
		// The reminder was held up, and must still give warning.
		r.Due = t.now.Add(t.notice())
	}
	preferred, err := s.accounts.Preferences(m.ID.Server, m.Players.Of(m.ToAct).ID)
	if err == nil && (r.Extended || !preferred.NoReminders) {
		err = deliver(r)
	}
	// The deadline was given with the move, so a reminder that will never be taken does not stop the clock.
	if err != nil && !delivery.Is(err, delivery.Rejected) {
		return err
	}
	return s.env.Change(m.ID.Server, func(tx store.Tx) error {
		now, err := headings.Get(tx, m.ID.Key())
		if err != nil || now.ToAct != m.ToAct || !now.Waiting.Equal(m.Waiting) {
			return err
		}
		return s.changeClock(tx, now.Heading, func(t *gameClock) error {
			t.Due, t.Reminded = clock.Later(t.Due, r.Due), true
			return nil
		})
	})
}

func (s *Service) playDefaults(m *match, t *gameClock) error {
	sub := submission{Side: m.ToAct, Order: m.table.Default(), Source: FromTimeout, DiceNonce: fmt.Sprint("deadline-", t.Due.Unix())}
	return s.playUnasked(m, sub, func(tx store.Tx) error {
		// A pause changes the clock and not the log.
		t, err := s.readClock(tx, m.Heading)
		if err == nil && (!t.Reminded || !t.ringing()) {
			return app.ErrConflict
		}
		return err
	})
}

// Claim takes the win from an opponent who has missed two deadlines in a row.
func (s *Service) Claim(req app.Request, g Seen) error {
	side, err := g.m.seatOf(req.Actor)
	if err != nil {
		return err
	}
	ch, err := s.conclude(g.m, Claimed, side, game.Winner(side), side.Other().Title()+" has run out of time, and "+side.Title()+" claims the win.")
	if err != nil {
		return err
	}
	return s.env.Update(req, func(tx store.Tx) error {
		switch t, err := s.readClock(tx, g.Heading); {
		case err != nil:
			return err
		case t.limit == 0:
			return app.Invalid.Errorf("This game has no deadlines, so it cannot be claimed.")
		case t.Unstarted:
			return app.Invalid.Errorf("Nobody has given an order in this game, so it cannot be claimed. Its clock starts with the first order, played or queued. " +
				"A match that is not played is for the league's organisers to settle.")
		case g.ToAct == side:
			return app.Invalid.Errorf("It is your own move, so there is nothing to claim.")
		case g.Parked != "" || t.reading.Stopped:
			return app.Invalid.Errorf("The clock is stopped while the game cannot be played in its thread.")
		case !t.Claimable:
			return &app.Error{Code: app.Invalid, Reason: "You may claim once your opponent has missed two deadlines in a row.", Remedy: app.AwaitDeadline, Due: t.Due}
		}
		return s.record(tx, ch)
	})
}
