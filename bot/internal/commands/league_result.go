package commands

import (
	"context"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

const (
	leagueConfirmControl controlKind = "league-confirm"
	leagueDisputeControl controlKind = "league-dispute"

	reportDueJob jobs.Kind[records.Fixture] = "report-due"
)

// guestCannotConfirm goes before the time at which a report counts.
const guestCannotConfirm = "A guest cannot confirm it, so unless an organiser sets the result first, it counts "

// An organiser picks one of organiserWords, which means the one of organiserResults in the same place.
var (
	organiserWords   = []string{"red wins", "blue wins", "draw", "red forfeits", "blue forfeits", "both forfeit"}
	organiserResults = []league.Result{
		{Basis: league.ByOrganiser, Winner: game.RedWins}, {Basis: league.ByOrganiser, Winner: game.BlueWins},
		{Basis: league.ByOrganiser, Winner: game.Draw},
		league.ForfeitBy(game.Red), league.ForfeitBy(game.Blue), {Basis: league.Forfeit},
	}
)

func leagueResultCommands() []command {
	return []command{
		leagueCommand("challenge", "Challenge another player on the ladder", leagueChallenge,
			chat.Option{Name: "opponent", About: "Who to challenge", Kind: chat.PersonOption, Required: true}, firstOption, edgeOption),
		leagueCommand("report", "Report a game that you played on a real table", leagueReport,
			required(wordOption("result", "How it went for you", "win", "draw", "loss")),
			chat.Option{Name: "score", About: "The mission score, yours first, as in 2-1"},
			chat.Option{Name: "opponent", About: "On a ladder, whom you played", Kind: chat.PersonOption},
			suggestedOption(guestOption.Name, "On a ladder, the guest whom you played")),
		leagueCommand("dispute", "Ask the organisers to look at a result of yours", func(c leagueCall) (chat.Reply, error) {
			if c.flag("withdraw", false) {
				return c.withdrawDispute()
			}
			m, err := c.whichMatch(c.matchToDispute)
			if err != nil {
				return chat.Reply{}, err
			}
			return c.dispute(m.ID)
		}, chat.Option{Name: "reason", About: "What is wrong with it"}, leagueMatchOption, flagOption("withdraw", "Take your dispute back")),
		leagueCommand("forfeit", "Give up your match, and stay in the league", leagueForfeit, entrantOption, guestOption),
		leagueCommand("set-result", "Set or correct a result (organisers who did not play in it)", forOrganisers("set a result", leagueSetResult),
			required(wordOption("result", "The result. Red is named first in the pairings", organiserWords...)),
			chat.Option{Name: "reason", About: "Why, for the league's history", Required: true},
			suggestedOption(leagueMatchOption.Name, "The match's number (default: this thread's)"),
			chat.Option{Name: "score", About: "The mission score, red's first, as in 2-1 (default: the one reported or recorded)"}),
	}
}

// typedScore reads the option score, whose first figure is the side's.
func (c leagueCall) typedScore(first game.Side) (score game.Score, err error) {
	if typed := c.option("score"); typed != "" {
		*score.Of(first), *score.Of(first.Other()), err = league.ParseScore(typed)
	}
	return score, err
}

// reportedResult reads the caller's account of a match.
func (c leagueCall) reportedResult(side game.Side) (result league.Result, err error) {
	winners := map[string]game.Winner{"win": league.WinFor(side), "draw": game.Draw, "loss": league.WinFor(side.Other())}
	result = league.Result{Basis: league.RealTable, Winner: winners[c.option("result")]}
	result.Score, err = c.typedScore(side)
	return result, err
}

// agrees reports whether the caller's account is the one that the opponent has already given.
func (c leagueCall) agrees(m league.Match, me league.Player) bool {
	mine, err := c.reportedResult(m.Side(me))
	theirs := m.Report.Result
	return err == nil && m.Report.By == m.Opponent(me) && theirs.Winner == mine.Winner && (c.option("score") == "" || theirs == mine)
}

// matchToReport gives the caller's open match. On a ladder, where two may meet
// often, it is one that the opponent has reported, or else a new one with no ID.
func (c leagueCall) matchToReport(me league.Player) (league.Match, error) {
	open := c.openMatches(me)
	if c.Settings.Format == league.Ladder {
		m, err := c.ladderMatch()
		theirs := filter(open, func(o league.Match) bool { return o.Report.By == m.Players.Blue })
		if err != nil || len(theirs) == 0 {
			return m, err
		}
		return theirs[max(0, slices.IndexFunc(theirs, func(o league.Match) bool { return c.agrees(o, me) }))], nil
	}
	if len(open) == 0 {
		return league.Match{}, refusef("You have no unfinished match in %s. If a result is wrong, use /league dispute.", c.Name)
	}
	named, err := c.named("opponent")
	if paired := open[0].Opponent(me); named != league.Nobody && named != paired {
		err = refusef("Your opponent in this round is %s, not %s.", c.names.Of(paired), c.names.Of(named))
	}
	return open[0], err
}

func leagueReport(c leagueCall) (chat.Reply, error) {
	me, err := c.me()
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := c.matchToReport(me)
	if err != nil {
		return chat.Reply{}, err
	}
	result, err := c.reportedResult(m.Side(me))
	if err != nil {
		return chat.Reply{}, err
	}
	if err := c.checkScores(league.Match{Players: m.Players, Result: result}); err != nil {
		return chat.Reply{}, err
	}
	if c.agrees(m, me) {
		return c.confirmReport(m.ID, m.Report.Result)
	}
	return c.change(func(a *amendment) (chat.Text, error) {
		id, earlier := m.ID, a.earlierReport(m, me)
		if id == 0 {
			if err := a.enter(league.Event{Kind: league.Challenged, Matches: []league.Match{m}}, ""); err != nil {
				return nil, err
			}
			id = league.MatchID(len(a.state.Matches))
		}
		if err := a.enter(league.Event{Kind: league.Reported, Match: id, Player: me, Result: result}, ""); err != nil {
			return nil, err
		}
		f, due := a.fixture(id), a.Clock.Now().Add(league.ConfirmWithin)
		wait := "It counts when your opponent confirms it, or else "
		if a.person(m.Opponent(me)).ID == "" {
			wait = guestCannotConfirm
		}
		return chat.Lines(chat.Join(chat.Plainf("Reported: %s. %s", a.resultWords(m, result), wait), chat.Time(due), chat.Plain(".")), earlier),
			a.setLeagueDeadline(a.tx, leagueDeadline(f), due)
	})
}

// earlierReport says what a new report does to the player's last against that opponent, if it is still unsettled.
func (sn *season) earlierReport(m league.Match, me league.Player) chat.Text {
	for _, o := range slices.Backward(sn.openMatches(me)) {
		switch {
		case o.Report.By != me || !o.Has(m.Opponent(me)):
		case o.ID == m.ID:
			return chat.Plainf("This replaces your earlier report, that %s.", sn.resultWords(o, o.Report.Result))
		default:
			return chat.Plainf("This is a new match. Your report of match %d, that %s, still stands. If that one is wrong, use /league dispute match:%[1]d.",
				o.ID, sn.resultWords(o, o.Report.Result))
		}
	}
	return nil
}

// pressLeagueConfirm carries the number of the event that it was posted for, since a report can be replaced.
func pressLeagueConfirm(c leagueCall, args arguments) (chat.Reply, error) {
	n := args.number(0)
	if n < 1 || n > len(c.state.Log) {
		return chat.Reply{}, refusef("That report is not in this league's history.")
	}
	return c.confirmReport(c.state.Log[n-1].Match, c.state.Log[n-1].Result)
}

func (c leagueCall) confirmReport(id league.MatchID, result league.Result) (chat.Reply, error) {
	me, err := c.me()
	if err != nil {
		return chat.Reply{}, err
	}
	return c.change(func(a *amendment) (chat.Text, error) {
		return chat.Plain("Confirmed. The result now counts."), a.enter(league.Event{Kind: league.Confirmed, Match: id, Player: me, Result: result}, "")
	})
}

// acceptReport lets a report stand that nobody has answered. One that was answered or replaced is refused, and left alone.
func (s *Service) acceptReport(ctx context.Context, _ jobs.Job, f records.Fixture) error {
	sn, err := s.season(f.League)
	if err != nil {
		return err
	}
	m, _ := sn.state.Match(f.Match)
	if sn.Over || m.Report.By == league.Nobody {
		return nil
	}
	if fallen, err := s.fallen(ctx, sn, leagueDeadline(f), sn.person(m.Opponent(m.Report.By)).ID); !fallen || err != nil {
		return err
	}
	err = s.Store.Update(func(tx *store.Tx) error {
		return s.amend(tx, f.League, records.Person{}, func(a *amendment) error {
			m, _ := a.state.Match(f.Match)
			return a.enter(league.Event{Kind: league.Confirmed, Match: m.ID, Result: m.Report.Result}, "")
		})
	})
	if isRefusal(err) {
		return nil
	}
	return err
}

// matchToDispute takes this thread's match if the caller plays in it, or else
// a report that awaits their word, or else their latest result.
func (c leagueCall) matchToDispute() (league.Match, error) {
	me, err := c.me()
	if err != nil {
		return league.Match{}, err
	}
	if m, err := c.matchOfThread(); err != nil || m.Has(me) {
		return m, err
	}
	mine := c.state.Select(func(m league.Match) bool {
		return m.Has(me) && m.Result.Basis != league.Bye && (!m.Open() || m.Report.By != league.Nobody)
	})
	if awaiting := filter(mine, func(m league.Match) bool { return m.Report.By == m.Opponent(me) }); len(awaiting) > 0 {
		mine = awaiting
	}
	if len(mine) == 0 {
		return league.Match{}, refusef("You have no result or report to dispute in %s.", c.Name)
	}
	return mine[len(mine)-1], nil
}

func pressLeagueDispute(c leagueCall, args arguments) (chat.Reply, error) {
	return c.dispute(league.MatchID(args.number(0)))
}

func (c leagueCall) dispute(id league.MatchID) (chat.Reply, error) {
	me, err := c.me()
	if err != nil {
		return chat.Reply{}, err
	}
	reason, err := c.reason()
	if err != nil {
		return chat.Reply{}, err
	}
	return c.change(func(a *amendment) (chat.Text, error) {
		return chat.Plainf("Match %d is disputed. An organiser who did not play in it will set its result.", id),
			a.enter(league.Event{Kind: league.Disputed, Match: id, Player: me}, reason)
	})
}

func (a *amendment) stillOpen(id league.MatchID) (league.Match, error) {
	m, found := a.state.Match(id)
	if !found || !m.Open() {
		return m, refusef("Match %d is no longer waiting for a result. An organiser can change one with /league set-result.", id)
	}
	return m, nil
}
