package commands

import (
	"errors"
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
	return c.change(func(a *amendment) (chat.Text, error) {
		var numbers []league.Player
		var guests []string
		known := a.names
		for _, name := range results.Names {
			p, err := a.seatEntrant(known.Find(name), records.Entrant{Person: records.Person{Name: name}})
			if err != nil {
				return nil, err
			}
			if numbers = append(numbers, p); a.person(p).ID == "" {
				guests = append(guests, name)
			}
		}
		if err := a.enter(league.Event{Kind: league.Imported, Matches: results.Renumbered(numbers)}, ""); err != nil {
			return nil, err
		}
		return chat.Lines(
			chat.Plainf("Imported into %s. Results: %d. Players: %d.", a.Name, len(results.Matches), len(numbers)),
			lookalikeAdvice(a.names),
			guestAdvice(guests),
			chat.Plain("Drop anyone who has left, then use /league start to carry on."),
			a.lengthAdvice(),
		), nil
	})
}

func lookalikeAdvice(all league.Names) chat.Text {
	if warnings := all.Lookalikes(); warnings != nil {
		return chat.Plainf("⚠ %s If that is a slip, mend the file and import it into a new league.", strings.Join(warnings, " "))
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
	list := strings.Join(guests[:min(len(guests), guestsNamed)], ", ")
	if len(guests) > guestsNamed {
		list += " and more"
	}
	return chat.Plainf("These are guests for now: %s. A member of the same name takes the place by joining. "+
		"For the rest, use /league add with both player and name.", list)
}
