package commands

import (
	"cmp"
	"context"
	"hash/fnv"
	"runtime"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

// computerName is what the seat of a computer player is called.
const computerName = "Computer"

var levelOption = wordOption("level", "Play the computer, at this strength (default: easy)", engine.Easy, engine.Hard)

// level gives the strength of the computer that /game new asks for, or "" if it challenges a person.
func (c *call) level() (engine.Level, error) {
	opponent, level := chat.UserID(c.option("opponent")), engine.Level(c.option(levelOption.Name))
	switch {
	case c.People[opponent].Umpire:
		return cmp.Or(level, engine.Easy), nil
	case opponent != "" && level != "":
		return "", refusef("The option level is for a game against the computer. Leave out level or opponent.")
	default:
		return level, nil
	}
}

// playComputer starts a game against the computer at once. Nobody is kept waiting, so it has no deadlines.
func (c *call) playComputer(setup game.Setup, level engine.Level) (chat.Reply, error) {
	err := c.update(c.receipt(), func(tx *store.Tx) error {
		if err := c.belowGameLimit(tx); err != nil {
			return err
		}
		return c.startSolo(tx, setup, func(m *match) {
			m.Computer, m.Players.Blue.Name, m.Title = level, computerName, dotted(m.Title, string(level)+" computer")
		})
	})
	return say(chat.Lines(chat.Plain("Game on. You play Red, and I will ping you in the game's thread."), edgeNote(setup, setup.Seats.Red.Edge))), err
}

// computerJob gives one of the computer's orders.
const computerJob jobs.Kind[records.GameID] = "computer"

const computerClass jobs.Class = "computer"

func computerLane(id records.GameID) jobs.Lane { return computerClass.Lane(id.Key()) }

// thinkers is how many games the computer thinks about at once. It leaves half the cores to people.
func thinkers() int { return min(max(runtime.GOMAXPROCS(0)/2, 1), 4) }

func hash(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}

func (m *match) awaitsComputer() bool { return m.Computer != "" && m.ToAct == game.Blue }

func (s *Service) callComputer(tx *store.Tx, ch *change) error {
	if !ch.After.awaitsComputer() || ch.followed {
		return nil
	}
	return computerJob.Add(s.Queue, tx, computerLane(ch.After.ID), ch.After.ID)
}

func (s *Service) moveComputer(_ context.Context, _ jobs.Job, id records.GameID) error {
	return s.onLatest(id, func(m *match) error {
		if !m.awaitsComputer() {
			return nil
		}
		sub := submission{Side: game.Blue, Source: records.FromComputer, Release: "computer"}
		var err error
		sub.Order, err = guarded(m.think)
		if err != nil {
			s.Log.Error("the computer found no order, and plays the default", "game", id, "error", err)
			sub.Order = m.Table.Default()
		}
		_, err = s.play(m, sub)
		return err
	})
}

// think gives the computer's order. Its seed is made of what anyone can see.
func (m *match) think() (game.Order, error) {
	order, err := m.Table.Suggest(m.Computer, hash(m.Secret.Commitment())+uint64(m.Head.Number))
	if err == nil {
		_, err = m.Table.Preview(game.Blue, order)
	}
	return order, err
}
