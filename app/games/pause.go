package games

import (
	"slices"
	"time"

	"umpire/app"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/internal/text"
	"umpire/store"
)

const (
	// PauseAllowance is the days that each player may take in a game without asking.
	PauseAllowance = 7
	// LongestPause is in days.
	LongestPause  = 60
	mostPauseAsks = 2
)

// pause is one side's part of the time for which a clock is paused.
type pause struct {
	Side game.Side `json:"side"`
	Days int       `json:"days"`
	// Granted marks days that the other side gave, which are not from the allowance.
	Granted bool `json:"granted,omitempty"`
}

// PauseStep is something that has happened to a side's pause.
type PauseStep struct {
	Game ID        `json:"game"`
	Side game.Side `json:"side"`
	Days int       `json:"days"`
	Step PauseKind `json:"step"`
}

// PauseKind is what happened.
type PauseKind string

// The kinds of step.
const (
	PauseTaken   PauseKind = "taken"
	PauseAsked   PauseKind = "asked"
	PauseGranted PauseKind = "granted"
	PauseDenied  PauseKind = "denied"
	PauseEnded   PauseKind = "ended"
	ClockStarted PauseKind = "started"
)

// Paused is a step, and what its side has left.
type Paused struct {
	PauseStep
	DaysLeft int
	// Late says that the side is out of time, and so had to ask.
	Late bool
}

// pause stops the clock from now, or from the end of the pause that is running.
func (t *gameClock) pause(p pause) {
	length := time.Duration(p.Days) * clock.Day
	if !t.PausedUntil.After(t.now) {
		t.Pauses = nil
	}
	t.Pauses = append(t.Pauses, p)
	t.PausedUntil = clock.Later(t.now, t.PausedUntil).Add(length)
	t.Due, t.Claimable = clock.Later(t.Due, t.now).Add(length), false
}

func (t *gameClock) lapseRequests(m *match) {
	if t.AskedAt != m.Head.Number {
		t.DaysAsked, t.Asks, t.AskedAt = game.PerSide[int]{}, game.PerSide[int]{}, m.Head.Number
	}
}

// endPause takes off what is left of a side's pauses, and reports whether anything was. The other side's stay whole.
func (t *gameClock) endPause(side, toAct game.Side) bool {
	var cut time.Duration
	var kept []pause
	left := t.PausedUntil.Sub(t.now)
	for _, p := range slices.Backward(t.Pauses) {
		unused := min(left, time.Duration(p.Days)*clock.Day)
		left -= unused
		switch {
		case unused <= 0:
		case p.Side != side:
			kept = slices.Insert(kept, 0, p)
		case p.Granted:
			cut += unused
		default:
			cut += unused
			*t.DaysPaused.Of(side) -= int(unused / clock.Day)
		}
	}
	if cut == 0 {
		return false
	}
	t.Pauses, t.PausedUntil = kept, t.PausedUntil.Add(-cut)
	least := t.notice()
	if side != toAct {
		// The other side was counting on the pause.
		least, t.Reminded = t.limit, false
	}
	t.Due = clock.Later(t.Due.Add(-cut), t.PausedUntil.Add(least))
	return true
}

// changePause lets edit say what the actor's request does, and announces that.
func (s *Service) changePause(req app.Request, m *match, edit func(*gameClock, *Paused) error) (p Paused, err error) {
	side, err := m.seatOf(req.Actor)
	if err != nil {
		return p, err
	}
	p.Game, p.Side = m.ID, side
	err = s.env.Update(req, func(tx store.Tx) error {
		return s.adjustClock(tx, m, func(t *gameClock) error {
			t.lapseRequests(m)
			if err := edit(t, &p); err != nil {
				return err
			}
			p.DaysLeft = PauseAllowance - *t.DaysPaused.Of(side)
			return PauseNews.Add(s.env.Queue, tx, m.ID.Lane(), p.PauseStep)
		})
	})
	return p, err
}

// Pause stops the clock or, past the actor's allowance, asks their opponent.
func (s *Service) Pause(req app.Request, g Seen, days int) (Paused, error) {
	switch {
	case days < 1 || days > LongestPause:
		return Paused{}, app.Limit.Errorf("A pause is from 1 to %d days.", LongestPause)
	case g.Pace.Limit() == 0:
		return Paused{}, app.Invalid.Errorf("This game has no deadlines, so there is no clock to stop. Take your time.")
	}
	return s.changePause(req, g.m, func(t *gameClock, p *Paused) error {
		// A pause of right would let a player who is out of time dodge the claim.
		p.Days, p.Step, p.Late = days, PauseTaken, t.Claimable && g.ToAct == p.Side
		switch asked := t.DaysAsked.Of(p.Side); {
		case t.Unstarted:
			return app.Invalid.Errorf("This game's clock starts with its first order, so there is nothing to stop yet.")
		case days <= PauseAllowance-*t.DaysPaused.Of(p.Side) && !p.Late:
			t.pause(pause{Side: p.Side, Days: days})
			*t.DaysPaused.Of(p.Side) += days
		case *asked != 0:
			return app.Limit.Errorf("You have asked for %s, and your opponent has not answered yet.", text.Count(*asked, "day"))
		case *t.Asks.Of(p.Side) >= mostPauseAsks:
			return app.Limit.Errorf("You have asked %d times since the last order, and may ask again after the next.", mostPauseAsks)
		default:
			*asked, p.Step = days, PauseAsked
			*t.Asks.Of(p.Side)++
		}
		return nil
	})
}

// AnswerPause grants or denies the opponent's request for so many days.
func (s *Service) AnswerPause(req app.Request, g Seen, days int, grant bool) error {
	_, err := s.changePause(req, g.m, func(t *gameClock, p *Paused) error {
		p.Side, p.Days, p.Step = p.Side.Other(), days, PauseDenied
		asked := t.DaysAsked.Of(p.Side)
		if *asked != days {
			return app.Stale.Errorf("That request is not waiting for an answer from you.")
		}
		if *asked = 0; grant {
			p.Step = PauseGranted
			t.pause(pause{Side: p.Side, Days: days, Granted: true})
		}
		return nil
	})
	return err
}

// Resume ends the actor's pause early, and gives back its unused days.
func (s *Service) Resume(req app.Request, g Seen) (Paused, error) {
	if g.Pace.Limit() == 0 {
		return Paused{}, app.Invalid.Errorf("This game has no deadlines, so it is never paused.")
	}
	return s.changePause(req, g.m, func(t *gameClock, p *Paused) error {
		switch p.Step = PauseEnded; {
		case !t.PausedUntil.After(t.now):
			return app.Invalid.Errorf("This game is not paused.")
		case !t.endPause(p.Side, g.ToAct):
			return app.Forbidden.Errorf("This pause is your opponent's, and only they can end it. You may still move.")
		}
		return nil
	})
}
