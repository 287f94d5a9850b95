package show

import (
	"fmt"

	"umpire/bot/chat"
	"umpire/engine/game"
)

// Outlook says in one line how the game would end now, and how soon it may. It is empty during set-up and once the game is over.
func Outlook(view game.View) chat.Text {
	o := view.Outlook
	if o == nil {
		return nil
	}
	result := fmt.Sprintf("a draw, %d–%d", o.Score.Red, o.Score.Blue)
	if side := game.Side(o.Winner); o.Winner != game.Draw {
		result = fmt.Sprintf("%s wins %d–%d", side.Title(), *o.Score.Of(side), *o.Score.Of(side.Other()))
	}
	if o.OnLosses {
		side := game.Side(o.Winner)
		result += fmt.Sprintf(" on losses, %d%% against %d%%", *view.Losses.Of(side), *view.Losses.Of(side.Other()))
	}
	return chat.Plainf("If it ended now: %s. %s", result, timeLeft(*o))
}

func timeLeft(o game.Outlook) string {
	switch {
	case o.LastTurnChance == 1:
		return "This is the last turn."
	case o.LastTurnChance > 0:
		return fmt.Sprintf("%v chance that this turn is the last.", o.LastTurnChance)
	case o.EarliestEnd == o.LatestEnd:
		return fmt.Sprintf("It ends after turn %d.", o.LatestEnd)
	default:
		return fmt.Sprintf("It can end from turn %d.", o.EarliestEnd)
	}
}
