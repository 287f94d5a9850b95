package commands

import (
	"slices"
	"strconv"

	"umpire/bot/internal/chat"
	"umpire/engine/game"
	"umpire/store"
)

const recapControl controlKind = "recap"

func gameListCommand() command {
	return command{
		Command: chat.Command{Name: "game list", About: "List your games, and the challenges open in this channel"},
		run:     gameList,
	}
}

func gameList(c *call) (chat.Reply, error) {
	current, err := c.currentGames()
	if err != nil {
		return chat.Reply{}, err
	}
	here, err := c.challengesHere()
	if err != nil {
		return chat.Reply{}, err
	}
	open := filter(here, func(m *match) bool { return m.Players.Blue.ID == "" && m.Players.Red.ID != c.From.ID })
	all := slices.Concat(current, open[max(0, len(open)-listLength):])
	if len(all) == 0 {
		return say(chat.Plain("You have no game in play, and no challenge is open here. Start one with /game new.")), nil
	}
	return chat.Reply{Message: c.listGames(all)}, nil
}

func (c *call) listGames(matches []*match) chat.Message {
	var lines []chat.Text
	var playing []chat.Item
	for _, m := range matches {
		item := chat.Join(chat.Plain("• "), gameLine(m, m.side(c.From.ID)))
		if t, err := c.clockOf(m); err == nil && t.limit > 0 {
			item = chat.Join(item, chat.Plain(". "), deadlineNote(t))
		}
		lines = append(lines, item)
		if m.started() {
			playing = append(playing, gameItem(m, m.name()))
		}
	}
	return chat.Message{Text: chat.Lines(lines...), Rows: menu("Lost a thread? Pick its game", recapControl.id(), playing)}
}

// gameLine says what a current game waits for, as one side sees it.
func gameLine(m *match, side game.Side) chat.Text {
	title := chat.Plainf(" · %s · ", m.Title)
	switch {
	case m.started() && m.ToAct == side:
		return chat.Join(m.link(), title, chat.Bold("your move"), chat.Plain(", called "), chat.Time(m.Waiting))
	case m.started():
		return chat.Join(m.link(), title, chat.Plainf("%s's move, called ", m.Players.Of(m.ToAct).Name), chat.Time(m.Waiting))
	case side != game.Red:
		return chat.Join(chat.Plain("A challenge from "), mention(m.Players.Red), title, chat.Code("/game accept"))
	case m.Players.Blue.ID == "":
		return chat.Join(chat.Plain("Your challenge to anyone"), title, chat.Plain("not yet accepted"))
	default:
		return chat.Join(chat.Plain("Your challenge to "), mention(m.Players.Blue), title, chat.Plain("not yet accepted"))
	}
}

func gameItem(m *match, label string) chat.Item {
	return chat.Item{Value: strconv.Itoa(m.ID.Number), Label: label, Detail: m.Title}
}

// pressRecap posts in a game's thread, which wakes it if it was archived and makes it again if it was deleted.
func pressRecap(c *call, m *match, side game.Side) (chat.Reply, error) {
	err := c.update(c.receipt(), func(tx *store.Tx) error {
		return recapJob.Add(c.Queue, tx, gameLane(m.ID), recap{Game: m.ID, For: side})
	})
	return say(chat.Plain("I will ping you in that game's thread.")), err
}
