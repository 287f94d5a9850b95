package games

import (
	"time"

	"umpire/app/deadlines"
	"umpire/app/jobs"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/store"
)

// clocks is keyed by ID. Only a timed game in play has one.
const clocks records.Table[storedClock] = "clock"

// leastTime is what a player always has left after an order, so that a long turn is not cut short.
const leastTime = 3 * time.Minute

type storedClock struct {
	deadlines.Deadline
	// Unstarted marks the clock of an arranged game, until a player gives an order in it.
	Unstarted bool `json:"unstarted,omitempty"`
	Reminded  bool `json:"reminded,omitempty"`
	// Missed says whose last deadline was missed, and Claimable that the side to act has missed the next too.
	Missed    game.PerSide[bool] `json:"missed"`
	Claimable bool               `json:"claimable,omitempty"`

	PausedUntil time.Time `json:"paused_until,omitzero"`
	// Pauses run one after another, and the last ends at PausedUntil.
	Pauses []pause `json:"pauses,omitempty"`
	// DaysPaused counts against each side's allowance.
	DaysPaused game.PerSide[int] `json:"days_paused"`
	// DaysAsked is the longer pause for which each side awaits the other's consent.
	DaysAsked game.PerSide[int] `json:"days_asked"`
	// Asks counts each side's requests since the order AskedAt. They lapse with the next.
	Asks    game.PerSide[int] `json:"asks"`
	AskedAt OrderNumber       `json:"asked_at"`
}

// gameClock is a game's clock, brought up to the present.
type gameClock struct {
	storedClock
	// limit is 0 where the game has no clock.
	limit   time.Duration
	now     time.Time
	reading deadlines.Reading
}

func (s *Service) readClock(tx store.Reader, g Heading) (*gameClock, error) {
	t := &gameClock{now: s.env.Clock.Now()}
	if g.Stage != Playing || g.Pace.Limit() == 0 {
		return t, nil
	}
	stored, found, err := clocks.Find(tx, g.ID.Key())
	if err != nil {
		return nil, err
	}
	t.storedClock, t.limit = stored, g.Pace.Limit()
	if !found {
		t.Unstarted = g.Arranged
	}
	t.reading, err = s.deadlines.Read(tx, g.ID.Lane(), t.Deadline)
	t.Deadline = t.reading.Deadline
	return t, err
}

// Clock is what a game's players may know of its deadline.
type Clock struct {
	// Timed is false where there is none.
	Timed                        bool
	Due                          time.Time
	Unstarted, Paused, Claimable bool
}

// Clock reads a game's clock.
func (s *Service) Clock(g Game) (Clock, error) {
	t, err := s.clockOf(g)
	if err != nil {
		return Clock{}, err
	}
	return t.public(), nil
}

func (t *gameClock) public() Clock {
	return Clock{t.limit > 0, t.Due, t.Unstarted, t.PausedUntil.After(t.now), t.Claimable}
}

func (s *Service) clockOf(g Game) (*gameClock, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (*gameClock, error) { return s.readClock(tx, g.Heading) })
}

// changeClock edits a game's clock, if it has one, and sets its next alarm.
func (s *Service) changeClock(tx store.Tx, g Heading, edit func(*gameClock) error) error {
	t, err := s.readClock(tx, g)
	if err != nil || t.limit == 0 {
		return err
	}
	if err := edit(t); err != nil {
		return err
	}
	if err := clocks.Put(tx, g.ID.Key(), t.storedClock); err != nil {
		return err
	}
	if t.Claimable || t.Unstarted {
		return Alarm.Cancel(tx, g.ID.Lane())
	}
	return Alarm.Schedule(s.env.Queue, tx, g.ID.Lane(), t.reading.CheckAt(t.alarm()), g.ID)
}

func (s *Service) adjustClock(tx store.Tx, m *match, edit func(*gameClock) error) error {
	if err := m.unchanged(tx); err != nil {
		return err
	}
	return s.changeClock(tx, m.Heading, edit)
}

// restart gives the side to act a whole allowance.
func (t *gameClock) restart() {
	t.Due, t.Reminded, t.Claimable = clock.Later(t.now, t.PausedUntil).Add(t.limit), false, false
}

func (t *gameClock) start() {
	if t.Unstarted {
		t.Unstarted = false
		t.restart()
	}
}

// notice is how long before the deadline the reminder comes.
func (t *gameClock) notice() time.Duration { return t.limit / 4 }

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
func (s *Service) keepTime(tx store.Tx, ch *change) error {
	return s.changeClock(tx, ch.after.Heading, func(t *gameClock) error {
		entry := ch.entry
		moved := entry.Kind == Ordered && entry.Side == ch.before.ToAct
		if moved && entry.Source != FromQueue {
			*t.Missed.Of(entry.Side) = entry.Source == FromTimeout
		}
		if entry.Kind == Ordered {
			t.start()
		}
		switch {
		case ch.after.ToAct != ch.before.ToAct || moved && t.Claimable:
			t.restart()
		case entry.Kind == Substituted:
			t.Missed = game.PerSide[bool]{}
			t.restart()
		case moved:
			t.Due = clock.Later(t.Due, t.now.Add(leastTime))
		}
		return nil
	})
}

func (s *Service) laneResumed(tx store.Tx, lane jobs.Lane, parking jobs.Parking) error {
	if err := s.deadlines.Resumed(tx, lane, parking); err != nil {
		return err
	}
	g, found, err := laneGame(tx, lane)
	if !found {
		return err
	}
	return s.changeClock(tx, g, func(t *gameClock) error {
		t.Due, t.Claimable = clock.Later(t.Due, t.now.Add(t.notice())), false
		return nil
	})
}

// startClock lets a player whose opponent must move first show, by queueing an order, that the game is to be played here.
func (s *Service) startClock(tx store.Tx, m *match) error {
	if t, err := s.readClock(tx, m.Heading); err != nil || !t.Unstarted {
		return err
	}
	return s.changeClock(tx, m.Heading, func(t *gameClock) error {
		t.start()
		return PauseNews.Add(s.env.Queue, tx, m.ID.Lane(), PauseStep{Game: m.ID, Side: m.ToAct.Other(), Step: ClockStarted})
	})
}
