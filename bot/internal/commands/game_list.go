package commands

import (
	"strconv"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
)

// ListGames gives each game a line, with a menu that leads to their threads.
func (c *Call) ListGames(matches []games.Game) chat.Message {
	var lines []chat.Text
	var playing []chat.Item
	for _, m := range matches {
		item := chat.Join(chat.Plain("• "), gameLine(m, m.Side(c.From.ID)))
		if t, err := c.Games.Clock(m); err == nil && t.Timed {
			item = chat.Join(item, chat.Plain(". "), show.DeadlineNote(t))
		}
		lines = append(lines, item)
		if m.Started() {
			playing = append(playing, GameItem(m, show.Name(m)))
		}
	}
	return chat.Message{Text: chat.Lines(lines...), Rows: controls.Menu("Lost a thread? Pick its game", controls.Recap.ID(), playing)}
}

// gameLine says what a current game waits for, as one side sees it.
func gameLine(m games.Game, side game.Side) chat.Text {
	title := chat.Plainf(" · %s · ", m.Title)
	switch {
	case m.Started() && m.ToAct == side:
		return chat.Join(show.Link(m), title, chat.Bold("your move"), chat.Plain(", called "), chat.Time(m.Waiting))
	case m.Started():
		return chat.Join(show.Link(m), title, chat.Plainf("%s's move, called ", m.Players.Of(m.ToAct).Name), chat.Time(m.Waiting))
	case side != m.HostSide():
		return chat.Join(chat.Plain("A challenge from "), show.Mention(m.Challenger()), title, chat.Code("/game accept"))
	case m.Challenged().ID == "":
		return chat.Join(chat.Plain("Your challenge to anyone"), title, chat.Plain("not yet accepted"))
	default:
		return chat.Join(chat.Plain("Your challenge to "), show.Mention(m.Challenged()), title, chat.Plain("not yet accepted"))
	}
}

// GameItem is a game as a menu's item.
func GameItem(m games.Game, label string) chat.Item {
	return chat.Item{Value: strconv.Itoa(m.ID.Number), Label: label, Detail: m.Title}
}
