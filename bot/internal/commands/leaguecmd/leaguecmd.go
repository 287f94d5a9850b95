// Package leaguecmd has /league, /organise and /campaign, and a league's posts.
package leaguecmd

import (
	"errors"
	"slices"

	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
)

var (
	leagueOption  = commands.SuggestedOption("league", "Which league, if there are several")
	matchOption   = commands.SuggestedOption("match", "Its number (default: this thread's, or your latest)")
	entrantOption = chat.Option{Name: "player", About: "A member, if not you (organisers)", Kind: chat.PersonOption}
	guestOption   = commands.SuggestedOption("name", "Or their name in the league")
)

// Family lists them.
func Family() commands.Family {
	presses := map[controls.Kind]commands.Handler{}
	for kind, run := range map[controls.Kind]handler{
		controls.LeagueWeb: openOnWeb,
		controls.LeagueJoin: func(c call) (chat.Reply, error) {
			return c.join(leagues.Entering{SeatChoice: library.SeatChoice{Seat: game.Seat{Force: c.Args.Word(1)}}})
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
		controls.LeagueStart:     func(c call) (chat.Reply, error) { return c.start(c.Args.Number(1)) },
		controls.LeagueDraft:     func(c call) (chat.Reply, error) { return c.draft(c.Args.Number(1)) },
		controls.LeaguePost:      func(c call) (chat.Reply, error) { return c.postDraft(c.Args.Number(1)) },
		controls.LeagueRepair:    pressRepair,
		controls.LeagueCheckIn:   asMember(func(c call, p season.Player) (chat.Reply, error) { return c.checkIn(p, true) }),
		controls.LeagueNudge:     nudge,
		controls.LeagueLists:     func(c call) (chat.Reply, error) { return c.allLists(c.Args.Number(1)) },
		controls.LeagueList:      func(c call) (chat.Reply, error) { return c.oneList(season.Player(c.Args.Number(1))) },
		controls.LeagueApprove: func(c call) (chat.Reply, error) {
			return c.judge(leagues.Verdict{Player: season.Player(c.Args.Number(1)), AsOf: c.Args.Number(2)})
		},
		controls.LeagueTeam: func(c call) (chat.Reply, error) {
			return c.join(leagues.Entering{Team: c.State.TeamName(season.Team(c.Args.Number(1)))})
		},
		controls.LeagueSingles:   func(c call) (chat.Reply, error) { return c.singles(c.Args.Number(1)) },
		controls.CampaignMap:     func(c call) (chat.Reply, error) { return c.campaignMap(c.Args.Number(1)), nil },
		controls.CampaignTargets: asMember(call.targets),
		controls.CampaignAttack: func(c call) (chat.Reply, error) {
			return c.attack(season.Player(c.Args.Number(1)), season.TerritoryID(c.Args.Number(2)))
		},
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
		[]commands.Command{createCommand(), editCommand(), commands.New("league list", "List this server's leagues", list), webCommand()},
		entryCommands(), roundCommands(), viewCommands(), resultCommands(), fileCommands(), deskCommands(), campaignCommands(),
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
	return leagueCommand("league "+name, about, run, options...)
}

func leagueCommand(name chat.CommandName, about string, run handler, options ...chat.Option) commands.Command {
	return commands.New(name, about, inLeague(run), append(slices.Clone(options), leagueOption)...).Suggesting(suggest)
}

// inLeague also tries the league's posts again if they are held up, and says why they were.
func inLeague(run handler) commands.Handler {
	return func(c *commands.Call) (chat.Reply, error) {
		l, err := whichLeague(c)
		if err != nil {
			return chat.Reply{}, err
		}
		reply, err := run(call{c, l})
		if inPlay, ask := errors.AsType[*leagues.InPlay](err); ask {
			err = &commands.Declined{Text: call{c, l}.inPlayWords(inPlay.Matches)}
		}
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

func (c call) isOrganiser() bool { return c.Accounts.RequireOrganiser(c.Actor(), "") == nil }

// asMember gives a handler the caller's number in the league.
func asMember(run func(call, season.Player) (chat.Reply, error)) handler {
	return func(c call) (chat.Reply, error) {
		p, err := c.Member(c.Actor())
		if err != nil {
			return chat.Reply{}, err
		}
		return run(c, p)
	}
}
