package commands

import (
	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

const resignControl controlKind = "resign"

func gameResignCommand() command {
	return command{
		Command: chat.Command{Name: "game resign", About: "Give up this game, or call off your challenge"},
		run:     gameResign,
	}
}

func gameResign(c *call) (chat.Reply, error) {
	m, _, err := c.seated()
	if err != nil && c.about == nil {
		if current, _ := c.currentGames(); len(current) == 1 && !current[0].started() {
			return c.callOff(current[0])
		}
	}
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Scripted {
		return c.resign(m)
	}
	reply := say(chat.Join(chat.Plain("Resign "), m.link(), chat.Plain("? Your opponent wins, and it cannot be undone.")))
	reply.Rows = rows(button("Resign", chat.Danger, resignControl.id(m.ID.Number)), cancelButton())
	return reply, nil
}

func pressResign(c *call, args arguments) (chat.Reply, error) {
	m, err := c.pressed(args)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.resign(m)
}

func (c *call) resign(m *match) (chat.Reply, error) {
	side, err := c.seatIn(m)
	if err != nil {
		return chat.Reply{}, err
	}
	ch, err := c.resignation(m, side)
	if err != nil {
		return chat.Reply{}, err
	}
	err = c.update(c.receipt(), func(tx *store.Tx) error { return c.record(tx, ch, nil) })
	return say(chat.Plain("You have resigned. /game new starts another game.")), err
}

func (s *Service) resignation(m *match, side game.Side) (*change, error) {
	return s.conclude(m, records.Resigned, side, game.Winner(side.Other()), side.Title()+" resigns.")
}

// conclude prepares the entry that ends a game in play away from the table, for record.
func (s *Service) conclude(m *match, kind records.EntryKind, by game.Side, winner game.Winner, why string) (*change, error) {
	ch, err := s.prepare(m, m.Table, records.Entry{Kind: kind, Side: by, Events: []game.Event{{Kind: game.Ended, Side: by, Text: why}}})
	if err == nil {
		ch.end(winner)
	}
	return ch, err
}
