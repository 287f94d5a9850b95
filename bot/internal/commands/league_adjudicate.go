package commands

import (
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/engine/game"
)

// adjudicate sets a result for an organiser, who must not be one of the players.
func (a *amendment) adjudicate(m league.Match, result league.Result, reason string) error {
	if m.Has(a.player(a.by.ID)) {
		return refusef("You are playing in match %d, so another organiser must decide it.", m.ID)
	}
	return a.enter(league.Event{Kind: league.Decided, Match: m.ID, Result: result}, reason)
}

func leagueSetResult(c leagueCall) (chat.Reply, error) {
	m, err := c.whichMatch(c.matchOfThread)
	if err != nil {
		return chat.Reply{}, err
	}
	reason, err := c.reason()
	if err != nil {
		return chat.Reply{}, err
	}
	result := organiserResults[slices.Index(organiserWords, c.option("result"))]
	if result, err = c.scored(m, result); err != nil {
		return chat.Reply{}, err
	}
	return c.change(func(a *amendment) (chat.Text, error) {
		result := result
		if result.Basis == league.Forfeit && result.Winner != "" {
			played, err := a.forfeitBy(a.tx, m, game.Side(result.Winner).Other())
			if err != nil {
				return nil, err
			}
			if result.Basis = played.Basis; c.option("score") == "" {
				result.Score = played.Score
			}
		}
		return chat.Plainf("Match %d is now: %s.", m.ID, a.resultWords(m, result)), a.adjudicate(m, result, reason)
	})
}

// scored gives an organiser's result the score typed or else, unless it is a forfeit, the one already known.
func (c leagueCall) scored(m league.Match, result league.Result) (_ league.Result, err error) {
	red := c.names.Of(m.Players.Red)
	if c.option("score") != "" || result.Basis == league.Forfeit {
		if result.Score, err = c.typedScore(game.Red); err == nil && result.Contradictory() {
			err = refusef("That score does not fit that result. Give the score of red, who is %s, first.", red)
		}
		if m.Result = result; err == nil {
			err = c.checkScores(m)
		}
		return result, err
	}
	known := c.state.LastAccount(m)
	if result.Score = known.Score; result.Contradictory() && result.Winner != known.Winner {
		err = refusef("Match %d has the score %d-%d, which does not fit that result. Add the option score, with that of %s first, or 0-0 for none.",
			m.ID, known.Score.Red, known.Score.Blue, red)
	}
	return result, err
}
