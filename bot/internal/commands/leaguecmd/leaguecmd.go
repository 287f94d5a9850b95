// Package leaguecmd has /league, and a league's posts.
package leaguecmd

import (
	"fmt"
	"slices"

	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/internal/lists"
)

var (
	leagueOption  = commands.SuggestedOption("league", "Which league, if there are several")
	matchOption   = commands.SuggestedOption("match", "The match's number (default: yours in this thread, or your latest)")
	entrantOption = chat.Option{Name: "player", About: "The member, if not you (organisers only)", Kind: chat.PersonOption}
	guestOption   = commands.SuggestedOption("name", "Their name in the league, in place of player (organisers only)")
)

// Family lists them.
func Family() commands.Family {
	presses := map[controls.Kind]commands.Handler{}
	for kind, run := range map[controls.Kind]handler{
		controls.LeagueWeb: openOnWeb,
		controls.LeagueJoin: func(c call) (chat.Reply, error) {
			return c.join(library.SeatChoice{Seat: game.Seat{Force: c.Args.Word(1)}})
		},
		controls.LeagueDrop:      func(c call) (chat.Reply, error) { return c.drop(season.Player(c.Args.Number(1))) },
		controls.LeagueExtend:    extend,
		controls.LeagueEnd:       end,
		controls.LeagueConfirm:   confirm,
		controls.LeagueDispute:   func(c call) (chat.Reply, error) { return c.dispute(season.MatchID(c.Args.Number(1))) },
		controls.LeagueSettle:    settle,
		controls.LeagueStandings: func(c call) (chat.Reply, error) { return c.standings(c.Args.Number(1)) },
		controls.LeaguePairings:  func(c call) (chat.Reply, error) { return c.pairings(c.Args.Number(1), c.Args.Number(2)) },
		controls.LeagueHistory:   func(c call) (chat.Reply, error) { return c.history(season.Player(c.Args.Number(1)), c.Args.Number(2)) },
		controls.LadderForfeit: func(c call) (chat.Reply, error) {
			return c.forfeitGame(c.Args.Number(1), season.Player(c.Args.Number(2)))
		},
		controls.LeagueForfeit: func(c call) (chat.Reply, error) {
			return c.forfeitMatch(season.MatchID(c.Args.Number(1)), season.Player(c.Args.Number(2)))
		},
	} {
		presses[kind] = inLeague(run)
	}
	return commands.Family{Presses: presses, Commands: slices.Concat(
		[]commands.Command{createCommand(), commands.New("league list", "List this server's leagues", list), webCommand()},
		entryCommands(), roundCommands(), viewCommands(), resultCommands(), fileCommands(),
	)}
}

// league is one with the ways to word it.
type league struct{ *leagues.League }

// call is a request about one league, as that stood before any change.
type call struct {
	*commands.Call
	league
}

type handler func(call) (chat.Reply, error)

// command makes a subcommand that first finds its league.
func command(name chat.CommandName, about string, run handler, options ...chat.Option) commands.Command {
	return commands.New("league "+name, about, inLeague(run), append(options, leagueOption)...).Suggesting(suggest)
}

// inLeague also tries the league's posts again if they are held up, and says why they were.
func inLeague(run handler) commands.Handler {
	return func(c *commands.Call) (chat.Reply, error) {
		l, err := whichLeague(c)
		if err != nil {
			return chat.Reply{}, err
		}
		reply, err := run(call{c, l})
		if l.Parked != "" {
			c.Queue.Resume(l.ID.Lane())
			reply.Text = chat.Paragraphs(reply.Text, chat.Plainf("⚠ My last post in this league's channel failed: %s\n"+
				"I am trying again. If the channel is gone, an organiser can use /league move in another.", l.Parked))
		}
		return reply, err
	}
}

// forOrganisers turns anyone else away before it looks at what they typed.
func forOrganisers(deed string, run handler) handler {
	return func(c call) (chat.Reply, error) {
		if err := c.Accounts.RequireOrganiser(c.Actor(), deed); err != nil {
			return chat.Reply{}, err
		}
		return run(c)
	}
}

func suggest(c *commands.Call) (list []chat.Suggestion, err error) {
	if c.Focused == leagueOption.Name {
		all, err := c.Leagues.List(c.Server)
		return nameSuggestions(leagues.NamesOf(all)), err
	}
	l, err := whichLeague(c)
	switch {
	case err != nil:
		return nil, err
	case c.Focused == commands.ForceOption.Name:
		return suggestLeagueForces(c, l.Heading)
	case c.Focused == guestOption.Name:
		return nameSuggestions(l.Names), nil
	}
	for _, m := range slices.Backward(l.State.Matches) {
		if m.Result.Basis != season.Bye {
			list = append(list, chat.Suggestion{Label: l.matchLine(m), Value: fmt.Sprint(m.ID)})
		}
	}
	return list, nil
}

func nameSuggestions(all season.Names) []chat.Suggestion {
	return lists.Map(all, func(name string) chat.Suggestion { return chat.Suggestion{Label: name, Value: name} })
}
