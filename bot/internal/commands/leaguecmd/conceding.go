package leaguecmd

import (
	"strings"

	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/internal/lists"
)

const forfeitTerms = "A game under way counts as resigned: the score is kept, and it is rated."

func (c call) drop(p season.Player) (chat.Reply, error) {
	if err := c.Leagues.MayActFor(c.Actor(), c.League, p, leagues.Dropping); err != nil {
		return chat.Reply{}, err
	}
	playing, err := c.Leagues.LadderGames(c.League, p)
	unplayed := lists.Filter(c.OpenMatches(p), func(m season.Match) bool { return !m.Claimed() })
	if stakes := append(lists.Map(playing, show.Name), lists.Map(unplayed, c.matchLine)...); err != nil || len(stakes) > 0 && !c.Sure() {
		return commands.Ask("Drop out", controls.LeagueDrop.ID(c.League.ID.Number, p),
			chat.Plainf("Drop %s from %s? That forfeits %s. %s", c.Names.Of(p), c.Name, strings.Join(stakes, ", "), forfeitTerms)), err
	}
	return chat.Say(chat.Plainf("%s has left %s. Results so far stand, and joining again carries on from them.", c.Names.Of(p), c.Name)), c.Leagues.Drop(c.Req(), c.League, p)
}

func forfeit(c call) (chat.Reply, error) {
	p, err := c.subject()
	if err != nil {
		return chat.Reply{}, err
	}
	playing, err := c.Leagues.LadderGames(c.League, p)
	if here := lists.Filter(playing, func(g games.Game) bool { return g.Thread == c.Channel }); len(here) > 0 {
		playing = here
	}
	switch open := c.OpenMatches(p); {
	case err != nil:
		return chat.Reply{}, err
	case len(playing) > 1:
		return chat.Reply{}, commands.Refusef("%s has several games in %s. Say that in the thread of the one that you mean.", c.Names.Of(p), c.Name)
	case len(playing) == 1:
		return c.forfeitGame(playing[0].ID.Number, p)
	case len(open) == 0:
		return chat.Reply{}, commands.Refusef("%s has no unfinished match in %s.", c.Names.Of(p), c.Name)
	default:
		return c.forfeitMatch(open[0].ID, p)
	}
}

func (c call) forfeitMatch(id season.MatchID, p season.Player) (chat.Reply, error) {
	if err := c.Leagues.MayActFor(c.Actor(), c.League, p, leagues.Forfeiting); err != nil {
		return chat.Reply{}, err
	}
	if c.Sure() {
		return chat.Say(chat.Plainf("%s has forfeited match %d.", c.Names.Of(p), id)), c.Leagues.Forfeit(c.Req(), c.League, id, p)
	}
	m, _ := c.State.Match(id)
	result, err := c.Leagues.Concession(c.League, m, p)
	terms := "Nobody has played, so it is unrated."
	if result.Rated() {
		terms = forfeitTerms
	}
	return commands.Ask("Forfeit", controls.LeagueForfeit.ID(c.League.ID.Number, id, p), chat.Plainf("Forfeit %s as a loss for %s? %s", c.matchLine(m), c.Names.Of(p), terms)), err
}

func (c call) forfeitGame(number int, p season.Player) (chat.Reply, error) {
	if err := c.Leagues.MayActFor(c.Actor(), c.League, p, leagues.Forfeiting); err != nil {
		return chat.Reply{}, err
	}
	if c.Sure() {
		return chat.Say(chat.Plainf("%s has forfeited game %d.", c.Names.Of(p), number)), c.Leagues.ForfeitGame(c.Req(), c.League, number, p)
	}
	return commands.Ask("Forfeit", controls.LadderForfeit.ID(c.League.ID.Number, number, p),
		chat.Plainf("Forfeit game %d as a loss for %s? %s", number, c.Names.Of(p), forfeitTerms)), nil
}
