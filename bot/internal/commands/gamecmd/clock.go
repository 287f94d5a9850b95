package gamecmd

import (
	"fmt"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/internal/text"
)

func pause(c *commands.Call, g games.Seen) (chat.Reply, error) {
	days, err := c.WholeNumber("days", 1, games.LongestPause)
	if err != nil {
		return chat.Reply{}, err
	}
	p, err := c.Games.Pause(c.Req(), g, days)
	left := text.Count(p.DaysLeft, "day")
	if p.Step == games.PauseTaken {
		return chat.Say(chat.Plainf("Paused for %s. You have %s left in this game. Either of you may still move, and /game resume ends it early.", text.Count(days, "day"), left)), err
	}
	why := fmt.Sprintf("You have %s of your own left", left)
	if p.Late {
		why = "You have missed two deadlines"
	}
	return chat.Say(chat.Plainf("%s, so I have asked your opponent. No time is added unless they agree before the next order.", why)), err
}

func answerPause(grant bool) commands.GameHandler {
	return func(c *commands.Call, g games.Seen) (chat.Reply, error) {
		return chat.Say(chat.Plain("Thank you. I will tell your opponent.")), c.Games.AnswerPause(c.Req(), g, c.Args.Number(1), grant)
	}
}

func resume(c *commands.Call, g games.Seen) (chat.Reply, error) {
	p, err := c.Games.Resume(c.Req(), g)
	return chat.Say(chat.Plainf("Your pause is over. You have %s left in this game.", text.Count(p.DaysLeft, "day"))), err
}

func claim(c *commands.Call, g games.Seen) (chat.Reply, error) {
	return chat.Say(chat.Plain("You have claimed the win. /game new starts another game.")), c.Games.Claim(c.Req(), g)
}
