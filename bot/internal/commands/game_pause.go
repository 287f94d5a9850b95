package commands

import (
	"context"
	"fmt"
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

const (
	// pauseAllowance is the days that each player may take in a game without asking.
	pauseAllowance = 7
	longestPause   = 60
	mostPauseAsks  = 2

	pauseJob jobs.Kind[pauseNews] = "pause"
	// The arguments of these are the game and the days asked for.
	grantPauseControl controlKind = "pause-grant"
	denyPauseControl  controlKind = "pause-deny"
)

// pauseNews is a step in a side's pause, to post.
type pauseNews struct {
	Game records.GameID `json:"game"`
	Side game.Side      `json:"side"`
	Days int            `json:"days"`
	Step pauseStep      `json:"step"`
}

type pauseStep string

const (
	pauseTaken   pauseStep = "taken"
	pauseAsked   pauseStep = "asked"
	pauseGranted pauseStep = "granted"
	pauseDenied  pauseStep = "denied"
	pauseEnded   pauseStep = "ended"
	clockStarted pauseStep = "started"
)

func gamePauseCommand() command {
	return command{
		Command: chat.Command{Name: "game pause", About: fmt.Sprintf("Stop the clock. You have %d days a game, and more if your opponent agrees", pauseAllowance), Options: []chat.Option{
			{Name: "days", About: "For how many days (default: 1)", Kind: chat.NumberOption},
		}},
		run: inSeat(gamePause),
	}
}

func dayCount(days int) string {
	if days == 1 {
		return "1 day"
	}
	return fmt.Sprint(days, " days")
}

// pause stops the clock from now, or from the end of the pause that is running.
func (t *gameClock) pause(p records.Pause) {
	length := time.Duration(p.Days) * records.Day
	if !t.PausedUntil.After(t.now) {
		t.Pauses = nil
	}
	t.Pauses = append(t.Pauses, p)
	t.PausedUntil = later(t.now, t.PausedUntil).Add(length)
	t.Due, t.Claimable = later(t.Due, t.now).Add(length), false
}

// lapseRequests forgets the requests made before the game's latest order.
func (t *gameClock) lapseRequests(m *match) {
	if t.AskedAt != m.Head.Number {
		t.DaysAsked, t.Asks, t.AskedAt = game.PerSide[int]{}, game.PerSide[int]{}, m.Head.Number
	}
}

func gamePause(c *call, m *match, side game.Side) (reply chat.Reply, err error) {
	days, err := c.wholeNumber("days", 1, longestPause)
	if err != nil {
		return reply, err
	}
	if m.Pace.Limit() == 0 {
		return reply, refusef("This game has no deadlines, so there is no clock to stop. Take your time.")
	}
	err = c.update(c.receipt(), func(tx *store.Tx) error {
		return c.adjustClock(tx, m, func(t *gameClock) error {
			if t.Unstarted {
				return refusef("This game's clock starts with its first order, so there is nothing to stop yet.")
			}
			t.lapseRequests(m)
			news, left := pauseNews{m.ID, side, days, pauseTaken}, pauseAllowance-*t.DaysPaused.Of(side)
			// A pause of right would let a player who is out of time dodge the claim.
			late := t.Claimable && m.ToAct == side
			switch asked := t.DaysAsked.Of(side); {
			case days <= left && !late:
				t.pause(records.Pause{Side: side, Days: days})
				*t.DaysPaused.Of(side) += days
				reply = say(chat.Plainf("Paused for %s. You have %s left in this game. Either of you may still move, and /game resume ends it early.", dayCount(days), dayCount(left-days)))
			case *asked != 0:
				return refusef("You have asked for %s, and your opponent has not answered yet.", dayCount(*asked))
			case *t.Asks.Of(side) >= mostPauseAsks:
				return refusef("You have asked %d times since the last order, and may ask again after the next.", mostPauseAsks)
			default:
				*asked, news.Step = days, pauseAsked
				*t.Asks.Of(side)++
				why := fmt.Sprintf("You have %s of your own left", dayCount(left))
				if late {
					why = "You have missed two deadlines"
				}
				reply = say(chat.Plainf("%s, so I have asked your opponent. No time is added unless they agree before the next order.", why))
			}
			return pauseJob.Add(c.Queue, tx, gameLane(m.ID), news)
		})
	})
	return reply, err
}

// pressPause answers the other side's request.
func pressPause(answer pauseStep) press {
	return func(c *call, args arguments) (chat.Reply, error) {
		return pressedInSeat(func(c *call, m *match, side game.Side) (chat.Reply, error) {
			err := c.update(c.receipt(), func(tx *store.Tx) error {
				return c.adjustClock(tx, m, func(t *gameClock) error {
					t.lapseRequests(m)
					asked := t.DaysAsked.Of(side.Other())
					news := pauseNews{m.ID, side.Other(), *asked, answer}
					if *asked != args.number(1) {
						return refusef("That request is not waiting for an answer from you.")
					}
					if *asked = 0; answer == pauseGranted {
						t.pause(records.Pause{Side: news.Side, Days: news.Days, Granted: true})
					}
					return pauseJob.Add(c.Queue, tx, gameLane(m.ID), news)
				})
			})
			return say(chat.Plain("Thank you. I will tell your opponent.")), err
		})(c, args)
	}
}

func (s *Service) postPause(ctx context.Context, job jobs.Job, news pauseNews) error {
	m, err := s.heading(news.Game)
	if err != nil {
		return err
	}
	t, err := s.clockOf(m)
	if err != nil || t.limit == 0 {
		return err
	}
	asker, other, days := m.player(news.Side), m.player(news.Side.Other()), dayCount(news.Days)
	message := chat.Message{Ping: ping(*m.Players.Of(news.Side))}
	switch news.Step {
	case pauseTaken:
		message = chat.Message{Text: chat.Join(asker, chat.Plainf(" stops the clock for %s.", days)), Rows: rows(endPauseButton(m))}
	case pauseAsked:
		message = chat.Message{
			Text: chat.Join(other, chat.Plain(", "), asker, chat.Plainf(" asks to stop the clock for %s.", days)),
			Ping: ping(*m.Players.Of(news.Side.Other())),
			Rows: rows(
				button("Agree", chat.Primary, grantPauseControl.id(m.ID.Number, news.Days)),
				button("Decline", chat.Quiet, denyPauseControl.id(m.ID.Number, news.Days)),
			),
		}
	case pauseGranted:
		message.Text = chat.Join(asker, chat.Plain(", "), other, chat.Plainf(" agrees to stop the clock for %s.", days))
		message.Rows = rows(endPauseButton(m))
	case pauseEnded:
		message = chat.Message{Text: chat.Join(other, chat.Plain(", "), asker, chat.Plain(" has ended their pause.")), Ping: ping(*m.Players.Of(news.Side.Other()))}
	case clockStarted:
		message = chat.Message{Text: chat.Join(other, chat.Plain(", "), asker, chat.Plain(" is ready to play here, so the clock has started.")), Ping: ping(*m.Players.Of(news.Side.Other()))}
	case pauseDenied:
		message.Text = chat.Join(asker, chat.Plain(", "), other, chat.Plainf(" declines to stop the clock for %s.", days))
	}
	message.Text = chat.Lines(message.Text, chat.Join(chat.Plainf("It is %s's move. ", m.ToAct.Title()), deadlineNote(t)))
	return s.postInThread(ctx, job, m, message)
}
