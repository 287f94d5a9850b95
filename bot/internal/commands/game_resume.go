package commands

import (
	"slices"
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

const endPauseControl controlKind = "pause-end"

func gameResumeCommand() command {
	return command{
		Command: chat.Command{Name: "game resume", About: "End your pause early, and get back its unused days"},
		run:     inSeat(gameResume),
	}
}

func endPauseButton(m *match) chat.Button {
	return button("End my pause", chat.Quiet, endPauseControl.id(m.ID.Number))
}

// endPause takes off what is left of a side's pauses, and reports whether anything was. The other side's stay whole.
func (t *gameClock) endPause(side, toAct game.Side) bool {
	var cut time.Duration
	var kept []records.Pause
	left := t.PausedUntil.Sub(t.now)
	for _, p := range slices.Backward(t.Pauses) {
		unused := min(left, time.Duration(p.Days)*records.Day)
		left -= unused
		switch {
		case unused <= 0:
		case p.Side != side:
			kept = slices.Insert(kept, 0, p)
		case p.Granted:
			cut += unused
		default:
			cut += unused
			*t.DaysPaused.Of(side) -= int(unused / records.Day)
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
	t.Due = later(t.Due.Add(-cut), t.PausedUntil.Add(least))
	return true
}

func gameResume(c *call, m *match, side game.Side) (reply chat.Reply, err error) {
	if m.Pace.Limit() == 0 {
		return reply, refusef("This game has no deadlines, so it is never paused.")
	}
	err = c.update(c.receipt(), func(tx *store.Tx) error {
		return c.adjustClock(tx, m, func(t *gameClock) error {
			switch {
			case !t.PausedUntil.After(t.now):
				return refusef("This game is not paused.")
			case !t.endPause(side, m.ToAct):
				return refusef("This pause is your opponent's, and only they can end it. You may still move.")
			}
			reply = say(chat.Plainf("Your pause is over. You have %s left in this game.", dayCount(pauseAllowance-*t.DaysPaused.Of(side))))
			return pauseJob.Add(c.Queue, tx, gameLane(m.ID), pauseNews{Game: m.ID, Side: side, Step: pauseEnded})
		})
	})
	return reply, err
}
