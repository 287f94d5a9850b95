package ordercmd

import (
	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
)

// hint previews the order that the computer would give, so that Confirm plays it.
func hint(c *commands.Call, g games.Seen) (chat.Reply, error) {
	advice, err := c.Games.Hint(c.Context, c.Actor(), g, games.Rationing(!c.Scripted))
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := Preview(c, g, advice.Order)
	reply.Text = chat.Paragraphs(chat.Join(chat.Bold("Hint."), chat.Plain(" "+games.HintWords(advice, g.Viewer()))), reply.Text)
	return reply, err
}
