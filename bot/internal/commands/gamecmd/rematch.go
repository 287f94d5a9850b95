package gamecmd

import (
	"fmt"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/engine/game"
	"umpire/internal/lists"
)

func rematch(c *commands.Call, g games.Seen) (chat.Reply, error) {
	if err := c.MayPostIn(g.Channel); err != nil {
		return chat.Reply{}, err
	}
	again, err := c.Games.Rematch(c.Req(), g)
	side := again.Side(c.From.ID)
	if again.Started() {
		return chat.Say(chat.Plain(gameOn(side))), err
	}
	return chat.Say(chat.Plainf("Rematch offered. You play %s this time, with its force, and I will ping you when it is accepted.", side.Title())), err
}

func gameOn(side game.Side) string {
	return fmt.Sprintf("Game on. You play %s, and I will ping you in the game's thread.", side.Title())
}

// lastFinished finds the game that is named, or whose thread this is, or else the caller's latest finished one.
func lastFinished(c *commands.Call) (games.Seen, error) {
	here, err := c.Games.InThread(c.Server, c.Channel)
	if err != nil {
		return games.Seen{}, err
	}
	played, err := c.Games.Played(c.Actor())
	if err != nil {
		return games.Seen{}, err
	}
	finished := lists.Filter(played, func(g games.Game) bool { return g.Stage == games.Finished && g.Lesson == "" })
	if len(finished) == 0 || here != (games.ID{}) || c.Option(numberOption.Name) != "" {
		return remembered(c)
	}
	return c.Open(finished[len(finished)-1].ID.Number)
}
