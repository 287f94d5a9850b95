package commands

import (
	"time"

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
	limit time.Duration
	now   time.Time
}

// readClock moves the deadline on by the time for which the bot has been down, or the game parked, since it was set.
func (s *Service) readClock(tx *store.Tx, g records.Game) (*gameClock, error) {
	t := &gameClock{game: g.ID, now: s.Clock.Now()}
	if g.Stage != records.Playing || g.Pace.Limit() == 0 {
		return t, nil
	}
	uptime, _, err := records.Uptimes.Find(tx, "")
	if err != nil {
		return nil, err
	}
	if t.Clock, _, err = records.Clocks.Find(tx, g.ID.Key()); err != nil {
		return nil, err
	}
	t.limit, t.Due, t.Downtime = g.Pace.Limit(), t.Due.Add(uptime.Downtime-t.Downtime), uptime.Downtime
	parking, parked, err := jobs.Parked(tx, gameLane(g.ID))
	if parked {
		t.allowFor(parking)
	}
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
	t.Set = t.now
	if err := records.Clocks.Put(tx, g.ID.Key(), t.Clock); err != nil {
		return err
	}
	if t.Claimable {
		return alarmJob.Cancel(tx, gameLane(g.ID))
	}
	return alarmJob.Schedule(s.Queue, tx, gameLane(g.ID), t.alarm(), g.ID)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func (t *gameClock) allowFor(parking jobs.Parking) {
	t.Due = t.Due.Add(t.now.Sub(later(parking.Since, t.Set)))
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

func (t *gameClock) ringing() bool { return t.limit > 0 && !t.Claimable && !t.alarm().After(t.now) }

// keepTime restarts the clock when play passes, and keeps count of missed deadlines.
func (s *Service) keepTime(tx *store.Tx, ch *change) error {
	return s.changeClock(tx, ch.After.Game, func(t *gameClock) error {
		entry := ch.Entry
		moved := entry.Kind == records.Ordered && entry.Side == ch.Before.ToAct
		if moved && entry.Source != records.FromQueue {
			*t.Missed.Of(entry.Side) = entry.Source == records.FromTimeout
		}
		switch {
		case ch.After.ToAct != ch.Before.ToAct || moved && t.Claimable:
			t.Due, t.Reminded, t.Claimable = later(t.now, t.PausedUntil).Add(t.limit), false, false
		case entry.Kind == records.Substituted:
			t.Missed, t.Due, t.Reminded, t.Claimable = game.PerSide[bool]{}, later(t.now, t.PausedUntil).Add(t.limit), false, false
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

// gameResumed gives back the time for which a game was parked. The thread may have been
// shut before a post found that out, so at least a reminder's notice is left.
func (s *Service) gameResumed(tx *store.Tx, lane jobs.Lane, parking jobs.Parking) error {
	g, found, err := laneGame(tx, lane)
	if !found {
		return err
	}
	return s.changeClock(tx, g, func(t *gameClock) error {
		t.allowFor(parking)
		t.Due, t.Claimable = later(t.Due, t.now.Add(t.notice())), false
		return nil
	})
}
