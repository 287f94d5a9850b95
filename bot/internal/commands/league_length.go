package commands

import (
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
)

const (
	// handOffsInGame is about how often play passes in a game.
	handOffsInGame = 25
	// leastUsualDays leaves people time to meet, however fast they then play.
	leastUsualDays = 7
	mostRoundDays  = 90
)

// daysForGame is how long a game takes if every move uses all its time. It is 0 where there is no clock.
func daysForGame(pace records.Pace) int {
	return int((handOffsInGame*pace.Limit() + records.Day - time.Nanosecond) / records.Day)
}

func usualRoundDays(pace records.Pace) int { return max(leastUsualDays, daysForGame(pace)) }

// roundLengthAdvice gives the length of a league's rounds, and says if that is too short for its pace.
func roundLengthAdvice(l records.League) chat.Text {
	days, needed := int(l.RoundTime/records.Day), daysForGame(l.Pace)
	switch {
	case l.Settings.Format == league.Ladder:
		return nil
	case days < needed:
		return chat.Plainf("⚠ Days a round: %d, which is too short. Play passes about %d times in a game, so at %s it can take %d days. "+
			"Games still going at the deadline wait for you to settle them or use /league extend. Leave days out to get rounds that fit.",
			days, handOffsInGame, paceWords(l.Pace), needed)
	case days == needed:
		return chat.Plainf("Days a round: %d, enough for about %d moves at %s. A round ends sooner when its last result is in.", days, handOffsInGame, paceWords(l.Pace))
	}
	return chat.Plainf("Days a round: %d.", days)
}
