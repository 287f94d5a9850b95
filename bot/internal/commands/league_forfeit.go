package commands

import (
	"fmt"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/store"
)

const (
	leagueForfeitControl controlKind = "league-forfeit"
	ladderForfeitControl controlKind = "ladder-forfeit"

	forfeitTerms = "A game under way counts as resigned: the score is kept, and it is rated."
)

// ladderGamesInPlay gives a player's or, in the thread of one of them, that one.
func (c leagueCall) ladderGamesInPlay(p league.Player) ([]*match, error) {
	games, err := records.Read(c.Store, func(tx *store.Tx) ([]*match, error) { return c.ladderGames(tx, p) })
	games = filter(games, (*match).started)
	if here := filter(games, func(g *match) bool { return g.Thread == c.Request.Channel }); len(here) > 0 {
		games = here
	}
	return games, err
}

func leagueForfeit(c leagueCall) (chat.Reply, error) {
	p, err := c.subject()
	if err != nil {
		return chat.Reply{}, err
	}
	games, err := c.ladderGamesInPlay(p)
	switch open := c.openMatches(p); {
	case err != nil:
		return chat.Reply{}, err
	case len(games) > 1:
		return chat.Reply{}, refusef("%s has several games in %s. Say that in the thread of the one that you mean.", c.names.Of(p), c.Name)
	case len(games) == 1:
		return c.forfeitLadderGame(games[0].ID.Number, p)
	case len(open) == 0:
		return chat.Reply{}, refusef("%s has no unfinished match in %s.", c.names.Of(p), c.Name)
	default:
		return c.forfeitMatch(open[0].ID, p)
	}
}

func pressLeagueForfeit(c leagueCall, args arguments) (chat.Reply, error) {
	return c.forfeitMatch(league.MatchID(args.number(0)), league.Player(args.number(1)))
}

func (c leagueCall) forfeitMatch(id league.MatchID, p league.Player) (chat.Reply, error) {
	if err := c.mayActFor(p, "forfeit another player's match"); err != nil {
		return chat.Reply{}, err
	}
	m, _ := c.state.Match(id)
	result, err := records.Read(c.Store, func(tx *store.Tx) (league.Result, error) { return c.concededBy(tx, m, p) })
	if err != nil {
		return chat.Reply{}, err
	}
	terms := "Nobody has played, so it is unrated."
	if result.Rated() {
		terms = forfeitTerms
	}
	question := fmt.Sprintf("Forfeit %s as a loss for %s? %s", c.matchLine(m), c.names.Of(p), terms)
	if reply, asked := c.askFirst(question, "Forfeit", leagueForfeitControl.id(c.season.ID.Number, id, p)); asked {
		return reply, nil
	}
	return c.change(func(a *amendment) (chat.Text, error) {
		m, err := a.stillOpen(id)
		if err != nil {
			return nil, err
		}
		return chat.Plainf("%s has forfeited match %d.", a.names.Of(p), id), a.forfeit(m, p)
	})
}

func pressLadderForfeit(c leagueCall, args arguments) (chat.Reply, error) {
	return c.forfeitLadderGame(args.number(0), league.Player(args.number(1)))
}

func (c leagueCall) forfeitLadderGame(number int, p league.Player) (chat.Reply, error) {
	if err := c.mayActFor(p, "forfeit another player's match"); err != nil {
		return chat.Reply{}, err
	}
	question := fmt.Sprintf("Forfeit game %d as a loss for %s? %s", number, c.names.Of(p), forfeitTerms)
	if reply, asked := c.askFirst(question, "Forfeit", ladderForfeitControl.id(c.season.ID.Number, number, p)); asked {
		return reply, nil
	}
	return c.change(func(a *amendment) (chat.Text, error) {
		games, err := a.ladderGames(a.tx, p)
		if err != nil {
			return nil, err
		}
		if games = filter(games, func(g *match) bool { return g.ID.Number == number }); len(games) == 0 {
			return nil, errNotInPlay
		}
		return chat.Plainf("%s has forfeited game %d.", a.names.Of(p), number), a.leaveLadderGame(games[0], p)
	})
}

// atStake names what a player would forfeit by dropping out, if anything.
func (c leagueCall) atStake(p league.Player) (stakes []string, err error) {
	games, err := records.Read(c.Store, func(tx *store.Tx) ([]*match, error) { return c.ladderGames(tx, p) })
	for _, g := range filter(games, (*match).started) {
		stakes = append(stakes, g.name())
	}
	for _, m := range filter(c.openMatches(p), func(m league.Match) bool { return !m.Claimed() }) {
		stakes = append(stakes, c.matchLine(m))
	}
	return stakes, err
}
