package gamecmd

import (
	"fmt"
	"time"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/text"
)

const (
	wholeLog = 0
	// pageLength leaves room in one message for the heading, and for escapes.
	pageLength = 1500
)

func showLog(c *commands.Call, g games.Seen) (chat.Reply, error) {
	page := c.Args.Number(1)
	if page == wholeLog || c.Flag("file", false) {
		return logFile(c, g)
	}
	return logPage(c, g, page)
}

// logLines words the public log, in full or without the dice and times.
func logLines(c *commands.Call, g games.Seen, full bool) (lines []chat.Text, err error) {
	h, err := c.Games.History(g.ID, 0, g.Head.Number)
	for _, e := range h {
		heading := fmt.Sprint("#", e.Step.Number)
		if e.Side != game.Nobody {
			heading += " " + e.Side.Title()
		}
		if e.Kind != games.Ordered {
			heading = text.Dotted(heading, string(e.Kind))
		}
		if e.TakenBack {
			heading = text.Dotted(heading, "taken back")
		}
		if full {
			heading = "\n" + text.Dotted(heading, e.Time.UTC().Format(time.DateTime+" MST"))
		}
		lines = append(lines, chat.Lines(chat.Code(heading), show.SourceNote(e.Entry)))
		for _, event := range lists.Filter(e.Events, func(event game.Event) bool { return full || event.Kind != game.Detailed }) {
			lines = append(lines, show.Narrate([]game.Event{event}))
		}
		p, err := c.Games.Proposal(g.Game, e.Proposal)
		if err != nil {
			return nil, err
		}
		lines = append(lines, show.Authority(p))
	}
	return lines, err
}

// logPage shows a page, or the last if there is no such page.
func logPage(c *commands.Call, m games.Seen, page int) (chat.Reply, error) {
	lines, err := logLines(c, m, false)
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
			buttons = append(buttons, controls.Button(turn.label, chat.Quiet, controls.Log.ID(m.ID.Number, turn.to)))
		}
	}
	reply := chat.Say(chat.Join(chat.Bold(show.Name(m.Game)), chat.Plainf(" · page %d of %d", page, len(pages))), chat.Lines(pages[page-1]...))
	reply.Rows = controls.Rows(buttons...)
	return reply, nil
}

func paginate(lines []chat.Text) (pages [][]chat.Text) {
	start, length := 0, 0
	for i, words := range lines {
		if length += len(words.String()) + 1; length > pageLength && i > start+1 {
			end := i
			if before := lines[i-1]; len(before) > 0 && before[0].Style == chat.CodeStyle {
				end--
			}
			pages, start, length = append(pages, lines[start:end]), end, len(words.String())
		}
	}
	return append(pages, lines[start:])
}

func logFile(c *commands.Call, m games.Seen) (chat.Reply, error) {
	lines, err := logLines(c, m, true)
	reply := chat.Say(chat.Join(chat.Plain("The log of "), show.Link(m.Game), chat.Plain(", with every die.")))
	reply.Files = []chat.File{{Name: show.FileName(m.ID, "-log.txt"), Data: []byte(text.Dotted(show.Name(m.Game), m.Title) + "\n" + chat.Lines(lines...).String() + "\n")}}
	return reply, err
}
