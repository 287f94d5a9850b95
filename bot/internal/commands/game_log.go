package commands

import (
	"fmt"
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// logControl's arguments are a game and a page, from 1, or wholeLog.
const logControl controlKind = "log"

const (
	wholeLog = 0
	// pageLength leaves room in one message for the heading, and for escapes.
	pageLength = 1500
)

func gameLogCommand() command {
	return command{
		Command: chat.Command{Name: "game log", About: "Read what has happened in a game, with every undo and ruling", Options: []chat.Option{
			flagOption("file", "Give the whole log, with every die, as a text file"),
			gameNumberOption,
		}},
		run: func(c *call) (chat.Reply, error) {
			m, err := c.remembered()
			if err != nil {
				return chat.Reply{}, err
			}
			if c.flag("file", false) {
				return c.logFile(m)
			}
			return c.logPage(m, -1)
		},
	}
}

func pressLog(c *call, args arguments) (chat.Reply, error) {
	m, err := c.pressed(args)
	if err != nil {
		return chat.Reply{}, err
	}
	if args.number(1) == wholeLog {
		return c.logFile(m)
	}
	return c.logPage(m, args.number(1))
}

// logLines words the public log, in full or without the dice and times.
func (s *Service) logLines(m *match, full bool) ([]chat.Text, error) {
	return records.Read(s.Store, func(tx *store.Tx) (lines []chat.Text, err error) {
		h, err := loadHistory(tx, m.ID, 0, m.Head.Number)
		if err != nil {
			return nil, err
		}
		for _, e := range h {
			heading := fmt.Sprint("#", e.Step.Number)
			if e.Side != game.Nobody {
				heading += " " + e.Side.Title()
			}
			if e.Kind != records.Ordered {
				heading = dotted(heading, string(e.Kind))
			}
			if e.takenBack {
				heading = dotted(heading, "taken back")
			}
			if full {
				heading = "\n" + dotted(heading, e.Time.UTC().Format(time.DateTime+" MST"))
			}
			lines = append(lines, chat.Lines(chat.Code(heading), sourceNote(e.Entry)))
			for _, event := range filter(e.Events, func(event game.Event) bool { return full || event.Kind != game.Detailed }) {
				lines = append(lines, narrate([]game.Event{event}))
			}
			p, err := loadProposal(tx, m, e.Proposal)
			if err != nil {
				return nil, err
			}
			lines = append(lines, p.authority())
		}
		return lines, nil
	})
}

// logPage shows a page, or the last if there is no such page.
func (s *Service) logPage(m *match, page int) (chat.Reply, error) {
	lines, err := s.logLines(m, false)
	if err != nil {
		return chat.Reply{}, err
	}
	pages := paginate(lines)
	if page < 1 || page > len(pages) {
		page = len(pages)
	}
	var buttons []chat.Button
	for _, turn := range []struct {
		label string
		to    int
		shown bool
	}{
		{"First", 1, page > 2}, {"Earlier", page - 1, page > 1}, {"Later", page + 1, page < len(pages)},
		{"Latest", len(pages), page < len(pages)-1}, {"As a file, with the dice", wholeLog, true},
	} {
		if turn.shown {
			buttons = append(buttons, button(turn.label, chat.Quiet, logControl.id(m.ID.Number, turn.to)))
		}
	}
	reply := say(chat.Join(chat.Bold(m.name()), chat.Plainf(" · page %d of %d", page, len(pages))), chat.Lines(pages[page-1]...))
	reply.Rows = rows(buttons...)
	return reply, nil
}

// paginate keeps each entry's heading with the line that follows it.
func paginate(lines []chat.Text) (pages [][]chat.Text) {
	start, length := 0, 0
	for i, text := range lines {
		if length += len(text.String()) + 1; length > pageLength && i > start+1 {
			end := i
			if before := lines[i-1]; len(before) > 0 && before[0].Style == chat.CodeStyle {
				end--
			}
			pages, start, length = append(pages, lines[start:end]), end, len(text.String())
		}
	}
	return append(pages, lines[start:])
}

func (s *Service) logFile(m *match) (chat.Reply, error) {
	lines, err := s.logLines(m, true)
	reply := say(chat.Join(chat.Plain("The log of "), m.link(), chat.Plain(", with every die.")))
	reply.Files = []chat.File{{Name: m.fileName("-log.txt"), Data: []byte(dotted(m.name(), m.Title) + "\n" + chat.Lines(lines...).String() + "\n")}}
	return reply, err
}
