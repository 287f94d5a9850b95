package commands

import (
	"fmt"
	"strings"
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
)

const (
	leagueExtendControl controlKind = "league-extend"
	leagueEndControl    controlKind = "league-end"

	usualExtension = 2
	// reportsNamed keeps a list of reports within one message.
	reportsNamed = 8
)

func leagueRoundCommands() []command {
	return []command{
		leagueCommand("start", "Pair the first round, or open the ladder (organisers)", forOrganisers("start a league", leagueStart),
			chat.Option{Name: "rounds", About: "How many rounds in all, counting any imported (default: as it was created)", Kind: chat.NumberOption}),
		leagueCommand("extend", "Give this round more time (organisers)", leagueExtend,
			chat.Option{Name: "days", About: fmt.Sprintf("How many more days (default: %d)", usualExtension), Kind: chat.NumberOption}),
		leagueCommand("move", "Move the league to this channel (organisers)", forOrganisers("move a league", leagueMove)),
		leagueCommand("end", "End the league now, and name its champion (organisers)", leagueEnd),
	}
}

func leagueStart(c leagueCall) (chat.Reply, error) {
	rounds, err := c.wholeNumber("rounds", 0, league.MaxRounds)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.change(func(a *amendment) (chat.Text, error) {
		if err := a.enter(league.Event{Kind: league.Started, Round: rounds}, ""); err != nil {
			return nil, err
		}
		if held := a.holdWords(); held != nil {
			return chat.Lines(chat.Plainf("%s has started.", a.Name), held), nil
		}
		if _, more := a.state.NextRound(); !more && a.Settings.Format != league.Ladder {
			return chat.Plainf("%s has no rounds left to play, so its results are final.", a.Name), nil
		}
		text := chat.Join(chat.Plainf("%s has started, with %d players, in ", a.Name, len(a.state.Active())), channelLink(a.Channel), chat.Plain("."))
		if a.state.Rounds > 0 {
			text = chat.Join(text, chat.Plainf(" This is round %d of %d.", a.state.Round+1, a.state.Rounds))
		}
		return text, nil
	})
}

func leagueExtend(c leagueCall) (chat.Reply, error) {
	if err := c.requireOrganiser("extend a round"); err != nil {
		return chat.Reply{}, err
	}
	days, err := c.wholeNumber("days", usualExtension, mostRoundDays)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.change(func(a *amendment) (chat.Text, error) {
		r, err := a.readLeagueDeadline(a.tx, leagueDeadline{League: a.ID})
		if err != nil {
			return nil, err
		}
		from := later(r.Due, r.Now)
		e := league.Event{Kind: league.Extended, Round: a.state.Round, Deadline: from.Add(time.Duration(days) * records.Day)}
		if err := a.enter(e, ""); err != nil {
			return nil, err
		}
		return a.tell(e), a.watchDeadline()
	})
}

// pressLeagueExtend works once, for the deadline that its message was about.
func pressLeagueExtend(c leagueCall, args arguments) (chat.Reply, error) {
	if int64(args.number(0)) != c.state.Deadline.Unix() {
		return chat.Reply{}, refusef("That deadline has been dealt with. /league extend moves the present one.")
	}
	return leagueExtend(c)
}

func leagueMove(c leagueCall) (chat.Reply, error) {
	if err := c.mayPostIn(c.home()); err != nil {
		return chat.Reply{}, err
	}
	return c.change(func(a *amendment) (chat.Text, error) {
		if a.Channel != c.home() {
			a.Channel, a.Pinned = c.home(), ""
			if err := a.enter(league.Event{Kind: league.Moved}, ""); err != nil {
				return nil, err
			}
		}
		for _, m := range a.state.Unfinished() {
			if err := a.moveGame(m); err != nil {
				return nil, err
			}
		}
		return chat.Plainf("%s now runs in this channel. Games keep their threads, unless those are gone.", a.Name), nil
	})
}

func (a *amendment) moveGame(m league.Match) error {
	id, found, err := records.MatchGames.Find(a.tx, a.fixture(m.ID).Key())
	if !found {
		return err
	}
	a.tx.OnCommit(func() { a.Queue.Resume(gameLane(id)) })
	_, err = records.Games.Edit(a.tx, id.Key(), func(g *records.Game) { g.Channel = a.Channel })
	return err
}

func pressLeagueEnd(c leagueCall, _ arguments) (chat.Reply, error) { return leagueEnd(c) }

func leagueEnd(c leagueCall) (chat.Reply, error) {
	if err := c.requireOrganiser("end a league"); err != nil {
		return chat.Reply{}, err
	}
	question := fmt.Sprintf("End %s now? It cannot be restarted.", c.Name)
	if open := len(c.state.Unfinished()); open > 0 {
		question += fmt.Sprintf(" Unfinished matches (%d) will stop, and count for nothing.", open)
	}
	if reports := c.unsettledReports(); reports != "" {
		question += "\nThat includes these reported results:\n" + reports +
			"\nTo have one count, let the opponent confirm it first, or use /league set-result, now or after the end."
	}
	if reply, asked := c.askFirst(question, "End the league", leagueEndControl.id(c.season.ID.Number)); asked && !c.Over {
		return reply, nil
	}
	return c.change(func(a *amendment) (chat.Text, error) {
		done := a.Name + " has ended."
		if reports := a.unsettledReports(); reports != "" {
			done += "\n⚠ These reported results do not count:\n" + reports + "\nTo have one count, use /league set-result with its match number."
		}
		return chat.Plain(done), a.endLeague()
	})
}

// unsettledReports lists, a line each, the matches that were played but have no result yet.
func (sn *season) unsettledReports() string {
	var lines []string
	played := filter(sn.state.Unfinished(), league.Match.Claimed)
	for _, m := range played[:min(len(played), reportsNamed)] {
		state := "not confirmed"
		if m.Disputed {
			state = "disputed"
		}
		lines = append(lines, fmt.Sprintf("Match %d: %s (%s).", m.ID, sn.resultWords(m, sn.state.LastAccount(m)), state))
	}
	if more := len(played) - len(lines); more > 0 {
		lines = append(lines, fmt.Sprintf("And %d more, which /league pairings shows.", more))
	}
	return strings.Join(lines, "\n")
}
