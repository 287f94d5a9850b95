package commands

import (
	"errors"
	"slices"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
)

// guestsNamed is how many of an import's guests its reply lists.
const guestsNamed = 12

func leagueFileCommands() []command {
	return []command{
		leagueCommand("export", "Download the results and standings as CSV and JSON", leagueExport),
		leagueCommand("import", "Bring in a season's results so far, before the start (organisers)", forOrganisers("import results", leagueImport),
			chat.Option{Name: "file", About: "A CSV file with the columns round, player_a, player_b and result", Kind: chat.FileOption, Required: true}),
	}
}

func leagueExport(c leagueCall) (chat.Reply, error) {
	table, err := c.ranking(c.season)
	if err != nil {
		return chat.Reply{}, err
	}
	results, resultsErr := c.state.ResultsCSV(c.names)
	standings, standingsErr := league.StandingsCSV(c.names.Rows(table))
	whole, wholeErr := c.state.JSON(c.Name, c.names, c.names.Rows(table))
	reply := say(chat.Join(chat.Bold(c.Name), chat.Plain(" · "+c.progress())))
	reply.Files = []chat.File{{Name: "results.csv", Data: results}, {Name: "standings.csv", Data: standings}, {Name: "league.json", Data: whole}}
	return reply, errors.Join(resultsErr, standingsErr, wholeErr)
}

func leagueImport(c leagueCall) (chat.Reply, error) {
	data, err := c.file("file")
	if err != nil {
		return chat.Reply{}, err
	}
	results, err := league.ReadResults(data)
	if err != nil {
		return chat.Reply{}, refusef("Nothing was imported.\n%v", err)
	}
	return c.change(func(a *amendment) (chat.Text, error) { return a.importResults(results) })
}

// importResults takes a file's results, in place of any earlier file's.
func (a *amendment) importResults(results league.Results) (chat.Text, error) {
	if a.state.Stage != league.SigningUp {
		return nil, refusef("Results can be imported only before the league starts. Create a new league for them.")
	}
	earlier := a.state.Matches
	// Whoever was dropped since the earlier file stays out, though their results come in.
	left := filter(playersOf(earlier), func(p league.Player) bool { return a.state.Entrant(p).Dropped })
	gone, err := a.withdrawFile(results.Names)
	if err != nil {
		return nil, err
	}
	numbers, err := a.seatFromFile(results.Names)
	if err != nil {
		return nil, err
	}
	if err := a.enter(league.Event{Kind: league.Imported, Matches: results.Renumbered(numbers)}, ""); err != nil {
		return nil, err
	}
	var guests []string
	for _, p := range numbers {
		if slices.Contains(left, p) {
			err = errors.Join(err, a.dropPlayer(p))
		} else if a.person(p).ID == "" {
			guests = append(guests, a.names.Of(p))
		}
	}
	return chat.Lines(
		chat.Plainf("Imported into %s. Results: %d. Players: %d.", a.Name, len(results.Matches), len(numbers)),
		replacementNote(len(earlier), gone),
		a.lookalikeAdvice(),
		guestAdvice(guests),
		chat.Plain("Drop anyone who has left, then use /league start to carry on."),
		a.lengthAdvice(),
	), err
}

func playersOf(matches []league.Match) []league.Player {
	var players []league.Player
	for _, m := range matches {
		players = append(players, m.Players.Red, m.Players.Blue)
	}
	slices.Sort(players)
	return filter(slices.Compact(players), func(p league.Player) bool { return p != league.Nobody })
}

// withdrawFile takes an earlier file's results out of the ratings, and drops the guests that it alone brought.
func (a *amendment) withdrawFile(staying league.Names) (gone []string, err error) {
	for _, m := range a.state.Matches {
		if err := a.rateMatch(league.Match{ID: m.ID}); err != nil {
			return nil, err
		}
	}
	for _, p := range a.state.Active() {
		if place := a.entrants[p-1]; place.FromFile && place.ID == "" && staying.Find(a.names.Of(p)) == league.Nobody {
			if err := a.dropPlayer(p); err != nil {
				return nil, err
			}
			gone = append(gone, a.names.Of(p))
		}
	}
	return gone, nil
}

// seatFromFile gives each name its place. A guest from an earlier file takes this one's spelling.
func (a *amendment) seatFromFile(all league.Names) (numbers []league.Player, err error) {
	known := a.names
	for _, name := range all {
		p := known.Find(name)
		if p != league.Nobody && a.entrants[p-1].FromFile {
			a.entrants[p-1].Name = name
		}
		if p, err = a.seatEntrant(p, records.Entrant{Person: records.Person{Name: name}, FromFile: true}); err != nil {
			return nil, err
		}
		numbers = append(numbers, p)
	}
	a.nameEntrants()
	return numbers, nil
}

// aboutReplacedFile reports whether an event's match has given way to a later file's.
func (sn *season) aboutReplacedFile(e league.Event) bool {
	if e.Match == 0 {
		return false
	}
	for _, later := range slices.Backward(sn.state.Log) {
		if later.Kind == league.Imported {
			return later.Time.After(e.Time)
		}
	}
	return false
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

func (sn *season) lookalikeAdvice() chat.Text {
	var active league.Names
	for _, p := range sn.state.Active() {
		active = append(active, sn.names.Of(p))
	}
	if warnings := active.Lookalikes(); warnings != nil {
		return chat.Plainf("⚠ %s If that is a slip, mend the file and import it again.", strings.Join(warnings, " "))
	}
	return nil
}

// lengthAdvice says how long a league will run, where the organiser left that to Umpire.
func (sn *season) lengthAdvice() chat.Text {
	if planned := sn.state.PlannedRounds(); planned != sn.state.Rounds {
		return chat.Plainf("The file ends at round %d, and the league will end at round %d. To change that, give /league start the option rounds.", sn.state.Round, planned)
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
