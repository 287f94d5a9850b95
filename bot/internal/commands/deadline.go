package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/deadlines"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

const (
	// alarmJob sees to a game's reminder or deadline. It waits behind the game's posts, so
	// nobody runs out of time for a move that they have not been told of.
	alarmJob     jobs.Kind[records.GameID] = "alarm"
	claimableJob jobs.Kind[records.GameID] = "claimable"
	claimControl controlKind               = "claim"
)

// onLatest loads a game and acts on it, starting again whenever it changes meanwhile.
func (s *Service) onLatest(id records.GameID, act func(*match) error) error {
	for {
		m, err := s.load(id)
		if err == nil {
			err = act(m)
		}
		if !errors.Is(err, errOvertaken) {
			return err
		}
	}
}

func (s *Service) ringAlarm(ctx context.Context, job jobs.Job, id records.GameID) error {
	return s.onLatest(id, func(m *match) error {
		t, err := s.clockOf(m)
		switch {
		case err != nil:
			return err
		case !t.ringing():
			return s.Store.Update(func(tx *store.Tx) error { return s.adjustClock(tx, m, func(*gameClock) error { return nil }) })
		}
		owed, err := s.Deadlines.OwesNotice(ctx, deadlines.Awaited{
			Lane: job.Lane, Channel: cmp.Or(m.Thread, m.Channel), Who: m.Players.Of(m.ToAct).ID, Notice: t.notice(),
		})
		switch {
		case err != nil:
			return err
		case !t.Reminded || owed:
			return s.remind(ctx, job, m, t)
		case *t.Missed.Of(m.ToAct):
			return s.Store.Update(func(tx *store.Tx) error { return s.openClaim(tx, m) })
		default:
			return s.playDefaults(m, t)
		}
	})
}

// adjustClock is changeClock for a game that must still be as it was loaded.
func (s *Service) adjustClock(tx *store.Tx, m *match, edit func(*gameClock) error) error {
	if err := m.unchanged(tx); err != nil {
		return err
	}
	return s.changeClock(tx, m.Game, edit)
}

func (s *Service) remind(ctx context.Context, job jobs.Job, m *match, t *gameClock) error {
	due := t.Due
	if !due.After(t.now) {
		// The reminder was held up, and must still give warning.
		due = t.now.Add(t.notice())
	}
	who := *m.Players.Of(m.ToAct)
	preferred, err := s.preferences(m.ID.Server, who.ID)
	if err != nil {
		return err
	}
	then := ". After that I play the defaults for you."
	if *t.Missed.Of(m.ToAct) {
		then = ". You missed the last deadline, so after this one your opponent may claim the game."
	}
	reminder := chat.Join(chat.Plain("Your move is due "), chat.Time(due), chat.Plain(then+" "), chat.Code("/game pause"), chat.Plain(" gives you longer."))
	heading, wanted := "a reminder.", !preferred.NoReminders
	if t.Reminded {
		heading, wanted = "you have longer, since you may not have been able to play.", true
	}
	if wanted {
		err := s.postInThread(ctx, job, m, chat.Message{
			Text: chat.Lines(chat.Join(m.player(m.ToAct), chat.Plain(", "), chat.Bold(heading)), reminder),
			Ping: ping(who), Rows: rows(playButtons(m)...),
		})
		// The deadline was given with the move, so a reminder that will never be taken does not stop the clock.
		if err != nil && !isFault(err, chat.Rejected) {
			return err
		}
	}
	return s.Store.Update(func(tx *store.Tx) error {
		now, err := records.Games.Get(tx, m.ID.Key())
		if err != nil || now.ToAct != m.ToAct || !now.Waiting.Equal(m.Waiting) {
			return err
		}
		return s.changeClock(tx, now, func(t *gameClock) error {
			if t.Due, t.Reminded = later(t.Due, due), true; !wanted {
				return nil
			}
			return s.writeDirectly(tx, directMessage{Game: m.ID, To: m.ToAct, Text: reminder})
		})
	})
}

func (s *Service) playDefaults(m *match, t *gameClock) error {
	_, err := s.play(m, submission{
		Side: m.ToAct, Order: m.Table.Default(), Source: records.FromTimeout, Release: fmt.Sprint("deadline-", t.Due.Unix()),
		Also: func(tx *store.Tx, _ *change) error {
			// A pause changes the clock and not the log.
			t, err := s.readClock(tx, m.Game)
			if err == nil && (!t.Reminded || !t.ringing()) {
				return errOvertaken
			}
			return err
		},
	})
	return err
}

func (s *Service) openClaim(tx *store.Tx, m *match) error {
	return s.adjustClock(tx, m, func(t *gameClock) error {
		if t.Claimable = t.Reminded && t.ringing(); !t.Claimable {
			return nil
		}
		return claimableJob.Add(s.Queue, tx, gameLane(m.ID), m.ID)
	})
}

func (s *Service) postClaimable(ctx context.Context, job jobs.Job, id records.GameID) error {
	m, err := s.heading(id)
	if err != nil {
		return err
	}
	if t, err := s.clockOf(m); err != nil || !t.Claimable {
		return err
	}
	return s.postInThread(ctx, job, m, chat.Message{
		Text: chat.Lines(
			chat.Join(m.player(m.ToAct), chat.Plain(" has missed two deadlines in a row.")),
			chat.Join(m.player(m.ToAct.Other()), chat.Plain(", you may claim the win, or wait. Until you claim it, they may still move.")),
		),
		Ping: ping(*m.Players.Of(m.ToAct.Other())),
		Rows: rows(append(playButtons(m), button("Claim the win", chat.Danger, claimControl.id(id.Number)))...),
	})
}

func gameClaimCommand() command {
	return command{
		Command: chat.Command{Name: "game claim", About: "Take the win when your opponent has missed two deadlines in a row"},
		run:     inSeat(gameClaim),
	}
}

func gameClaim(c *call, m *match, side game.Side) (chat.Reply, error) {
	ch, err := c.conclude(m, records.Claimed, side, game.Winner(side), side.Other().Title()+" has run out of time, and "+side.Title()+" claims the win.")
	if err != nil {
		return chat.Reply{}, err
	}
	err = c.update(c.receipt(), func(tx *store.Tx) error {
		t, err := c.readClock(tx, m.Game)
		switch {
		case err != nil:
			return err
		case t.limit == 0:
			return refusef("This game has no deadlines, so it cannot be claimed.")
		case t.Unstarted:
			return refusef("Nobody has given an order in this game, so it cannot be claimed. Its clock starts with the first order, played or queued. " +
				"A match that is not played is for the league's organisers to settle.")
		case m.ToAct == side:
			return refusef("It is your own move, so there is nothing to claim.")
		case m.Parked != "" || t.reading.Stopped:
			return refusef("The clock is stopped while the game cannot be played in its thread.")
		case !t.Claimable:
			return &declined{Text: chat.Join(chat.Plain("You may claim once your opponent has missed two deadlines in a row. Their move is due "), chat.Time(t.Due), chat.Plain("."))}
		}
		return c.record(tx, ch, nil)
	})
	return say(chat.Plain("You have claimed the win. /game new starts another game.")), err
}

// deadlineNote says when the side to act must have moved, if it must.
func deadlineNote(t *gameClock) chat.Text {
	switch {
	case t == nil || t.limit == 0:
		return nil
	case t.Unstarted:
		return chat.Plain("The clock starts with the first order.")
	case t.Claimable:
		return chat.Plain("Overdue: the game may be claimed.")
	case t.PausedUntil.After(t.now):
		return chat.Join(chat.Plain("Paused, and due "), chat.Time(t.Due), chat.Plain("."))
	default:
		return chat.Join(chat.Plain("Due "), chat.Time(t.Due), chat.Plain("."))
	}
}

// sourceNote says why an order was played without its player.
func sourceNote(entry records.Entry) chat.Text {
	switch entry.Source {
	case records.FromQueue:
		return chat.Plainf("From %s's queue:", entry.Side.Title())
	case records.FromTimeout:
		return chat.Plainf("%s missed the deadline, so I play the default:", entry.Side.Title())
	default:
		return nil
	}
}
