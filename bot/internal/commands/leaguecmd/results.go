package leaguecmd

import (
	"cmp"
	"slices"

	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/engine/game"
)

// guestCannotConfirm goes before the time at which a report counts.
const guestCannotConfirm = "A guest cannot confirm it, so unless an organiser sets the result first, it counts "

var (
	organiserWords   = []string{"red wins", "blue wins", "draw", "red forfeits", "blue forfeits", "both forfeit"}
	organiserResults = []season.Result{
		{Basis: season.ByOrganiser, Winner: game.RedWins}, {Basis: season.ByOrganiser, Winner: game.BlueWins},
		{Basis: season.ByOrganiser, Winner: game.Draw},
		season.ForfeitBy(game.Red), season.ForfeitBy(game.Blue), {Basis: season.Forfeit},
	}
)

func resultCommands() []commands.Command {
	return []commands.Command{
		command("challenge", "Challenge another player on the ladder", challenge,
			chat.Option{Name: "opponent", About: "Who to challenge", Kind: chat.PersonOption, Required: true}, commands.FirstOption,
			commands.WordOption(commands.EdgeOption.Name, "Your edge of an uneven map", commands.EdgeOption.Values...)),
		command("report", "Report a game that you played on a real table", report,
			commands.Required(commands.WordOption("result", "How it went for you", "win", "draw", "loss")),
			chat.Option{Name: "score", About: "The mission score, yours first, as in 2-1"},
			chat.Option{Name: "opponent", About: "On a ladder, whom you played", Kind: chat.PersonOption},
			commands.SuggestedOption(guestOption.Name, "On a ladder, the guest whom you played")),
		command("dispute", "Ask the organisers to look at a result of yours", func(c call) (chat.Reply, error) {
			if c.Flag("withdraw", false) {
				return c.withdrawDispute()
			}
			m, err := c.whichMatch(c.matchToDispute)
			if err != nil {
				return chat.Reply{}, err
			}
			return c.dispute(m.ID)
		}, chat.Option{Name: "reason", About: "What is wrong with it"}, matchOption, commands.FlagOption("withdraw", "Take your dispute back")),
		command("forfeit", "Give up your match, and stay in the league", forfeit, entrantOption, guestOption),
		command("set-result", "Set or correct a result (organisers who did not play in it)", forOrganisers("set a result", setResult),
			commands.Required(commands.WordOption("result", "The result. Red is named first in the pairings", organiserWords...)),
			chat.Option{Name: "reason", About: "Why, for the league's history", Required: true},
			commands.SuggestedOption(matchOption.Name, "The match's number (default: this thread's)"),
			chat.Option{Name: "score", About: "The mission score, red's first, as in 2-1"}, discardOption),
	}
}

func challenge(c call) (chat.Reply, error) {
	opponent, err := c.opponent()
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Say(chat.Plainf("Challenge sent. You play Red, and the result will count in %s.", c.Name)), c.Leagues.Challenge(c.Req(), c.League, opponent, c.Seat())
}

// opponent tells an outsider that they are one before it looks for whom they named.
func (c call) opponent() (season.Player, error) {
	_, outsider := c.Member(c.Actor())
	p, err := c.named("opponent")
	return p, cmp.Or(outsider, err)
}

// typedScore gives nil where none was typed. The first figure is Red's.
func (c call) typedScore() (*game.Score, error) {
	if c.Option("score") == "" {
		return nil, nil
	}
	first, second, err := season.ParseScore(c.Option("score"))
	return &game.Score{Red: first, Blue: second}, err
}

func report(c call) (chat.Reply, error) {
	opponent, err := c.opponent()
	score, scoreErr := c.typedScore()
	if err := cmp.Or(err, scoreErr); err != nil {
		return chat.Reply{}, err
	}
	winner := map[string]game.Winner{"win": game.RedWins, "draw": game.Draw, "loss": game.BlueWins}[c.Option("result")]
	r, err := c.Leagues.Report(c.Req(), c.League, leagues.Account{Opponent: opponent, Winner: winner, Score: score})
	if err != nil || r.Confirmed {
		return confirmed, err
	}
	wait := "It counts when your opponent confirms it, or else "
	if !c.BetweenMembers(r.Match) {
		wait = guestCannotConfirm
	}
	var earlier chat.Text
	switch o := r.Earlier; o.ID {
	case 0:
	case r.Match.ID:
		earlier = chat.Plainf("This replaces your earlier report, that %s.", c.resultWords(o, o.Report.Result))
	default:
		earlier = chat.Plainf("This is a new match. Your report of match %d, that %s, still stands. If that one is wrong, use /league dispute match:%[1]d.",
			o.ID, c.resultWords(o, o.Report.Result))
	}
	return chat.Say(chat.Join(chat.Plainf("Reported: %s. %s", c.resultWords(r.Match, r.Result), wait), chat.Time(r.Due), chat.Plain(".")), earlier), nil
}

var confirmed = chat.Say(chat.Plain("Confirmed. The result now counts."))

func confirm(c call) (chat.Reply, error) {
	return confirmed, c.Leagues.Confirm(c.Req(), c.League, c.Args.Number(1))
}

func (c call) dispute(id season.MatchID) (chat.Reply, error) {
	return chat.Say(chat.Plainf("Match %d is disputed. An organiser who did not play in it will set its result.", id)),
		c.Leagues.Dispute(c.Req(), c.League, id, c.Option("reason"))
}

func (c call) withdrawDispute() (chat.Reply, error) {
	me, err := c.Member(c.Actor())
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := c.whichMatch(func() (season.Match, error) {
		mine := c.State.Select(func(m season.Match) bool { return m.Disputed && m.DisputedBy == me })
		if len(mine) == 0 {
			return season.Match{}, commands.Refusef("You have no open dispute in %s.", c.Name)
		}
		return mine[len(mine)-1], nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	text := chat.Plainf("You have withdrawn your dispute of match %d.", m.ID)
	if m.Open() {
		text = chat.Join(text, chat.Plain(" Either player can report it again."))
	}
	return chat.Say(text), c.Leagues.WithdrawDispute(c.Req(), c.League, m.ID)
}

func setResult(c call) (chat.Reply, error) {
	m, err := c.whichMatch(c.matchOfThread)
	score, scoreErr := c.typedScore()
	if err := cmp.Or(err, scoreErr); err != nil {
		return chat.Reply{}, err
	}
	result := organiserResults[slices.Index(organiserWords, c.Option("result"))]
	if score != nil {
		result.Score = *score
	}
	result, err = c.Leagues.SetResult(c.Req(), c.League, m, leagues.Decision{
		Result: result, Scored: score != nil, Reason: c.Option("reason"), Consent: c.consent(),
	})
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Say(chat.Plainf("Match %d is now: %s.", m.ID, c.resultWords(m, result)))
	if m.Phase == season.KnockoutPhase && !m.Open() && m.Round < c.State.Round {
		var words chat.Text
		words, err = c.bracketAfterCorrection(m)
		reply.Text = chat.Lines(reply.Text, words)
	}
	return reply, err
}

func (c call) bracketAfterCorrection(m season.Match) (chat.Text, error) {
	after, err := c.Leagues.Get(c.League.ID)
	if err != nil {
		return nil, err
	}
	if pairing := (league{after}).pairingOf(m); pairing.Stands && pairing.Winner != season.Nobody {
		return chat.Plainf("%s still goes on, since the next match has been played. The correction counts for records and ratings.", c.Names.Of(pairing.Winner)), nil
	}
	return chat.Plain(season.CorrectionRule), nil
}

func settle(c call) (chat.Reply, error) {
	m, err := c.Leagues.Settle(c.Req(), c.League, season.MatchID(c.Args.Number(1)), leagues.Settlement(c.Args.Word(2)))
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Say(chat.Plainf("Match %d is settled: %s.", m.ID, c.resultWords(m, m.Result))), nil
}
