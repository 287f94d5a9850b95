package leaguecmd

import (
	"errors"
	"strings"

	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
)

// guestsNamed is how many of an import's guests its reply lists.
const guestsNamed = 12

func fileCommands() []commands.Command {
	return []commands.Command{
		command("export", "Download the results and standings as CSV and JSON", export),
		command("import", "Bring in a season's results so far, before the start (organisers)", forOrganisers("import results", importResults),
			chat.Option{Name: "file", About: "A CSV file of round, player_a, player_b and result", Kind: chat.FileOption, Required: true}),
	}
}

func export(c call) (chat.Reply, error) {
	table, err := c.Leagues.Ranking(c.League)
	if err != nil {
		return chat.Reply{}, err
	}
	results, resultsErr := c.State.ResultsCSV(c.Names)
	standings, standingsErr := season.StandingsCSV(c.Names.Rows(table))
	whole, wholeErr := c.State.JSON(c.Name, c.Names, c.Names.Rows(table))
	reply := chat.Say(chat.Join(chat.Bold(c.Name), chat.Plain(" · "+c.Progress())))
	reply.Files = []chat.File{{Name: "results.csv", Data: results}, {Name: "standings.csv", Data: standings}, {Name: "league.json", Data: whole}}
	more, moreErr := c.moreFiles()
	reply.Files = append(reply.Files, more...)
	return reply, errors.Join(resultsErr, standingsErr, wholeErr, moreErr)
}

// moreFiles are those that only some formats have.
func (l league) moreFiles() ([]chat.File, error) {
	switch {
	case l.State.Format == season.Teams:
		data, err := l.State.TeamsCSV()
		return []chat.File{{Name: "teams.csv", Data: data}}, err
	case l.State.Map() != nil:
		data, err := l.State.MapCSV(l.Names)
		return []chat.File{{Name: "territories.csv", Data: data}}, err
	}
	return nil, nil
}

func importResults(c call) (chat.Reply, error) {
	file, err := c.File("file")
	if err != nil {
		return chat.Reply{}, err
	}
	done, err := c.Leagues.Import(c.Req(), c.League, file)
	if err != nil {
		return chat.Reply{}, err
	}
	l := league{done.League}
	return chat.Say(
		chat.Plainf("Imported into %s. Results: %d. Players: %d.", l.Name, done.Results, done.Players),
		replacementNote(done.Replaced, done.Gone),
		l.lookalikeAdvice(),
		l.partRoundAdvice(),
		guestAdvice(done.Guests),
		chat.Plain("Drop anyone who has left, then use /league start to carry on."),
		l.lengthAdvice(),
	), nil
}

func replacementNote(results int, gone []string) chat.Text {
	switch {
	case results == 0:
		return nil
	case gone == nil:
		return chat.Plainf("They replace the earlier file's %d.", results)
	}
	return chat.Plainf("They replace the earlier file's %d, and the guests that only it had are out: %s.", results, someGuests(gone))
}

func (l league) lookalikeAdvice() chat.Text {
	var active season.Names
	for _, p := range l.State.Active() {
		active = append(active, l.Names.Of(p))
	}
	if warnings := active.Lookalikes(); warnings != nil {
		return chat.Plainf("⚠ %s If that is a slip, mend the file and import it again.", strings.Join(warnings, " "))
	}
	return nil
}

// partRoundAdvice is for a file that was made in the middle of a round. A bracket and a round robin make up what is missing.
func (l league) partRoundAdvice() chat.Text {
	last := l.State.Select(func(m season.Match) bool { return m.Round == l.State.Round })
	missing := l.without(last)
	if len(missing) < 2 || l.State.Format != season.Swiss && l.State.Format != season.Campaign {
		return nil
	}
	return chat.Plainf("⚠ Round %d has no result for %s, and will count as over. If they are still playing it, import again with their results.",
		l.State.Round, l.SomeNames(missing))
}

// lengthAdvice says how long a league will run, where the organiser left that to Umpire.
func (l league) lengthAdvice() chat.Text {
	if planned := l.State.PlannedRounds(); planned != l.State.Rounds {
		return chat.Plainf("The file ends at round %d, and the league will end at round %d. To change that, give /league start the option rounds.", l.State.Round, planned)
	}
	return nil
}

func guestAdvice(guests []string) chat.Text {
	if len(guests) == 0 {
		return nil
	}
	return chat.Plainf("These are guests for now: %s. A member of the same name takes the place by joining. "+
		"For the rest, use /league add with both player and name.", someGuests(guests))
}

func someGuests(guests []string) string {
	if len(guests) > guestsNamed {
		return strings.Join(guests[:guestsNamed], ", ") + " and more"
	}
	return strings.Join(guests, ", ")
}
