package commands

import (
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/deadlines"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// leastTime is what a player always has left after an order, so that a long turn is not cut short.
const leastTime = 3 * time.Minute

// gameClock is a game's clock, brought up to the present.
type gameClock struct {
	records.Clock
	game records.GameID
	// limit is 0 where the game has no clock.
	limit   time.Duration
	now     time.Time
	reading deadlines.Reading
}

// readClock moves the deadline on by the time that has been lost since it was set.
func (s *Service) readClock(tx *store.Tx, g records.Game) (*gameClock, error) {
	t := &gameClock{game: g.ID, now: s.Clock.Now()}
	if g.Stage != records.Playing || g.Pace.Limit() == 0 {
		return t, nil
	}
	stored, found, err := records.Clocks.Find(tx, g.ID.Key())
	if err != nil {
		return nil, err
	}
	t.Clock, t.limit = stored, g.Pace.Limit()
	if !found {
		t.Unstarted = g.Arranged
	}
	t.reading, err = s.Deadlines.Read(tx, gameLane(g.ID), t.Deadline)
	t.Deadline = t.reading.Deadline
	return t, err
}

func (s *Service) clockOf(m *match) (*gameClock, error) {
	return records.Read(s.Store, func(tx *store.Tx) (*gameClock, error) { return s.readClock(tx, m.Game) })
}

// changeClock edits a game's clock, if it has one, and sets its next alarm.
func (s *Service) changeClock(tx *store.Tx, g records.Game, edit func(*gameClock) error) error {
	t, err := s.readClock(tx, g)
	if err != nil || t.limit == 0 {
		return err
	}
	if err := edit(t); err != nil {
		return err
	}
	if err := records.Clocks.Put(tx, g.ID.Key(), t.Clock); err != nil {
		return err
	}
	if t.Claimable || t.Unstarted {
		return alarmJob.Cancel(tx, gameLane(g.ID))
	}
	return alarmJob.Schedule(s.Queue, tx, gameLane(g.ID), t.reading.CheckAt(t.alarm()), g.ID)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// restart gives the side to act a whole allowance.
func (t *gameClock) restart() {
	t.Due, t.Reminded, t.Claimable = later(t.now, t.PausedUntil).Add(t.limit), false, false
}

// start sets going a clock that waited for an order.
func (t *gameClock) start() {
	if t.Unstarted {
		t.Unstarted = false
		t.restart()
	}
}

// notice is how long before the deadline the reminder comes.
func (t *gameClock) notice() time.Duration { return t.limit / 4 }

// alarm is when the reminder or the deadline next needs seeing to.
func (t *gameClock) alarm() time.Time {
	if t.Reminded {
		return t.Due
	}
	return t.Due.Add(-t.notice())
}

func (t *gameClock) ringing() bool {
	return t.limit > 0 && !t.Claimable && !t.Unstarted && t.reading.Reached(t.alarm())
}

// keepTime restarts the clock when play passes, and keeps count of missed deadlines.
func (s *Service) keepTime(tx *store.Tx, ch *change) error {
	return s.changeClock(tx, ch.After.Game, func(t *gameClock) error {
		entry := ch.Entry
		moved := entry.Kind == records.Ordered && entry.Side == ch.Before.ToAct
		if moved && entry.Source != records.FromQueue {
			*t.Missed.Of(entry.Side) = entry.Source == records.FromTimeout
		}
		if entry.Kind == records.Ordered {
			t.start()
		}
		switch {
		case ch.After.ToAct != ch.Before.ToAct || moved && t.Claimable:
			t.restart()
		case entry.Kind == records.Substituted:
			t.Missed = game.PerSide[bool]{}
			t.restart()
		case moved:
			t.Due = later(t.Due, t.now.Add(leastTime))
		}
		return nil
	})
}

func dropClock(tx *store.Tx, ch *change) error {
	if err := alarmJob.Cancel(tx, gameLane(ch.After.ID)); err != nil {
		return err
	}
	return records.Clocks.Delete(tx, ch.After.ID.Key())
}

// laneResumed gives back the time for which a lane was parked. A game's thread may have been
// shut before anything found that out, so at least a reminder's notice is left.
func (s *Service) laneResumed(tx *store.Tx, lane jobs.Lane, parking jobs.Parking) error {
	if err := s.Deadlines.Resumed(tx, lane, parking); err != nil {
		return err
	}
	g, found, err := laneGame(tx, lane)
	if !found {
		return err
	}
	return s.changeClock(tx, g, func(t *gameClock) error {
		t.Due, t.Claimable = later(t.Due, t.now.Add(t.notice())), false
		return nil
	})
}

// TurnedAway notes that a person's request failed through no fault of theirs.
func (s *Service) TurnedAway(server chat.ServerID, who chat.UserID) {
	s.Deadlines.TurnedAway(server, who)
}

// startClock lets a player whose opponent must move first show, by queueing an order, that the game is to be played here.
func (s *Service) startClock(tx *store.Tx, m *match) error {
	if t, err := s.readClock(tx, m.Game); err != nil || !t.Unstarted {
		return err
	}
	return s.changeClock(tx, m.Game, func(t *gameClock) error {
		t.start()
		return pauseJob.Add(s.Queue, tx, gameLane(m.ID), pauseNews{Game: m.ID, Side: m.ToAct.Other(), Step: clockStarted})
	})
}
