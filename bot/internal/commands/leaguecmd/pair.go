package leaguecmd

import (
	"cmp"
	"errors"
	"fmt"

	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/internal/lists"
	"umpire/internal/text"
)

var discardOption = commands.FlagOption("discard", "Throw away any game in play that this calls off")

func pairCommand() commands.Command {
	return command("pair", "Start or post a round, or change its pairings (organisers)", forOrganisers("pair a round", pair),
		commands.FlagOption("again", "Pair the round again"),
		commands.SuggestedOption("swap", "A player to swap"), commands.SuggestedOption("with", "Whose place they take"),
		commands.SuggestedOption("red", "One player of a match to set"), commands.SuggestedOption("blue", "The other"),
		commands.SuggestedOption("bye", "Who has a bye"), discardOption)
}

func pair(c call) (chat.Reply, error) {
	asked, err := c.typedRepairings()
	switch {
	case err != nil:
		return chat.Reply{}, err
	case len(asked) > 1:
		return chat.Reply{}, commands.Refusef("Make one change at a time: again, swap and with, red and blue, or bye.")
	case len(asked) == 1:
		return c.repair(asked[0], c.consent())
	case c.State.Stage == season.SigningUp:
		return c.start(0)
	case c.State.Draft != nil && c.Sure():
		return c.postDraft(0)
	case c.State.Draft != nil:
		return c.draft(1)
	case c.Over || c.State.Format == season.Ladder:
		return chat.Reply{}, commands.Refusef("%s has no round to pair. It is at: %s.", c.Name, c.Progress())
	case c.holdWords() != nil:
		return chat.Reply{}, commands.Refusef("%s /organise desk shows what needs you.", c.holdWords())
	}
	return chat.Reply{}, commands.Refusef("%s is being played, and the next round follows its last result. Unfinished matches: %d.\n"+
		"To change this one, add again:true, swap and with, red and blue, or bye.", c.State.RoundTitle(c.State.Round), len(c.State.Unfinished()))
}

func (c call) typedRepairings() (asked []leagues.Repairing, err error) {
	if c.Flag("again", false) {
		asked = append(asked, leagues.Repairing{Way: leagues.PairAgain})
	}
	for _, form := range []struct {
		way  leagues.Way
		a, b chat.OptionName
	}{{leagues.Swap, "swap", "with"}, {leagues.SetMatch, "red", "blue"}, {leagues.GiveBye, "bye", "bye"}} {
		a, aErr := c.playerOrTeam(form.a)
		b, bErr := c.playerOrTeam(form.b)
		switch {
		case aErr != nil || bErr != nil:
			return nil, cmp.Or(aErr, bErr)
		case (a == season.Nobody) != (b == season.Nobody):
			return nil, commands.Refusef("That takes two players, as in /league pair %s:Ann %s:Bo.", form.a, form.b)
		case a != season.Nobody:
			asked = append(asked, leagues.Repairing{Way: form.way, A: a, B: b})
		}
	}
	return asked, nil
}

// playerOrTeam reads a team's name as one of its players, who stands for it.
func (c call) playerOrTeam(option chat.OptionName) (season.Player, error) {
	p, err := c.playerCalled(c.Option(option))
	if team, found := findName(c.Option(option), c.State.TeamNames); err != nil && found {
		if members := c.State.Members(season.Team(team + 1)); len(members) > 0 {
			return members[0], nil
		}
	}
	return p, err
}

func (l league) repairButton(label string, tone chat.Tone, r leagues.Repairing, games int) chat.Button {
	return controls.Button(label, tone, controls.LeagueRepair.ID(l.ID.Number, r.Way, r.A, r.B, games, l.State.NextMatch()))
}

func pressRepair(c call) (chat.Reply, error) {
	r := leagues.Repairing{Way: leagues.Way(c.Args.Word(1)), A: season.Player(c.Args.Number(2)), B: season.Player(c.Args.Number(3))}
	return c.repair(r, leagues.Consent{Games: c.Args.Number(4), Before: season.MatchID(c.Args.Number(5))})
}

func (c call) repair(r leagues.Repairing, consent leagues.Consent) (chat.Reply, error) {
	after, err := c.Leagues.Repair(c.Req(), c.League, r, consent)
	if inPlay, ask := errors.AsType[*leagues.InPlay](err); ask {
		return chat.Reply{}, c.askToDiscard(r, inPlay.Matches)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	first, round := c.State.NextMatch(), c.State.Round
	if c.league = (league{after}); c.State.Draft != nil {
		return c.draft(1)
	}
	made := c.State.Select(func(m season.Match) bool { return m.ID >= first && m.Round == round })
	return chat.Say(chat.Plain("The pairings are changed, and the players have been told."), some(made, c.pairingLine)), nil
}

// askToDiscard is a refusal, so that a script which meets it stops too.
func (c call) askToDiscard(r leagues.Repairing, games []season.Match) error {
	buttons := []chat.Button{c.repairButton("Throw away and pair", chat.Danger, r, len(games)), controls.CancelButton()}
	if r.Way == leagues.PairAgain && games[0].Table == 0 && len(games) < len(c.State.Unfinished()) {
		buttons = append([]chat.Button{c.repairButton("Pair only the rest", chat.Primary, leagues.Repairing{Way: leagues.PairRest}, 0)}, buttons...)
	}
	return &commands.Declined{Text: c.inPlayWords(games), Rows: controls.Rows(buttons...)}
}

func (c call) consent() leagues.Consent {
	return leagues.Consent{Any: c.Flag(discardOption.Name, false)}
}

func (c call) inPlayWords(games []season.Match) chat.Text {
	state := "in play"
	if games[0].Table != 0 {
		state = "that may be in play"
	}
	how := chat.Join(chat.Plain("To go ahead, add "), chat.Code("discard:true"), chat.Plain("."))
	if c.Command == "league edit" {
		how = chat.Plain("Make the change once a knockout game has a result, and the cut will stand.")
	}
	return chat.Lines(chat.Plainf("That would throw away %s %s:", text.Count(len(games), "game"), state), some(games, c.pairingLine),
		chat.Join(chat.Plain("Nothing has changed yet. "), how))
}

// some gives the first few items a line each, and counts the rest.
func some[T any](items []T, word func(T) chat.Text) chat.Text {
	lines := lists.Map(items[:min(len(items), reportsNamed)], word)
	if more := len(items) - len(lines); more > 0 {
		lines = append(lines, chat.Plainf("And %d more.", more))
	}
	return chat.Lines(lines...)
}

func (c call) draft(page int) (chat.Reply, error) {
	draft, err := c.Leagues.Draft(c.Actor(), c.League)
	if err != nil || draft == nil {
		return chat.Reply{}, cmp.Or(err, commands.Refusef("No round of %s is waiting for approval. /league pairings shows the latest.", c.Name))
	}
	title := c.State.RoundTitle(draft.Round)
	head := chat.Join(chat.Bold(text.Dotted(c.Name, title)), chat.Plain(" · a draft, which only organisers see"))
	turn := func(page int) chat.ControlID { return controls.LeagueDraft.ID(c.League.ID.Number, page) }
	reply, err := listPage(head, c.underTies(draft.Matches, c.pairingLine), page, turn, func(line chat.Text) (chat.Text, error) { return line, nil })
	reply.Text = chat.Lines(reply.Text, c.sittingOut(draft.Matches), chat.Join(chat.Plain("Change it with "), chat.Code("/league pair"), chat.Plain(" and swap, red and blue, or bye.")))
	reply.Rows = append(reply.Rows, controls.Rows(
		controls.Button(fmt.Sprint("Post ", title), chat.Primary, controls.LeaguePost.ID(c.League.ID.Number, c.DraftNumber())),
		c.repairButton("Pair again", chat.Quiet, leagues.Repairing{Way: leagues.PairAgain}, 0),
	)...)
	return reply, err
}

func (c call) postDraft(only int) (chat.Reply, error) {
	if _, err := c.Leagues.PostDraft(c.Req(), c.League, only); err != nil {
		return chat.Reply{}, err
	}
	return chat.Say(chat.Plainf("%s is posted.", c.State.RoundTitle(c.State.Round+1))), nil
}
