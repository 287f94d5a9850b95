package leagues

import (
	"slices"
	"time"

	"umpire/app"
	"umpire/app/leagues/season"
	"umpire/app/records"
	"umpire/internal/lists"
	"umpire/store"
)

// titlesOnPage bounds the logs that one look at the champions reads.
const titlesOnPage = 10

// Title is a finished league, and who won it.
type Title struct {
	League   Heading
	Finished time.Time
	// Players counts those who had a result.
	Players int
	// Champions are under their names in the league. There are none if it ended with no result.
	Champions []app.Person
	// Teams are the winners of a league of teams, and Champions then their members.
	Teams []string
}

// Honours is a page of a server's finished leagues, the latest made first.
type Honours struct {
	Titles      []Title
	Page, Pages int
}

// Champions gives the nearest page that exists. It is worked out from the logs, so it follows every correction.
func (s *Service) Champions(server app.ServerID, page int) (Honours, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (h Honours, err error) {
		all, err := headings.All(tx, records.KeyOf(server))
		if err != nil {
			return h, err
		}
		over := lists.Filter(all, func(l Heading) bool { return l.Over })
		slices.Reverse(over)
		h.Pages = max(1, (len(over)+titlesOnPage-1)/titlesOnPage)
		h.Page = min(max(page, 1), h.Pages)
		for _, heading := range over[(h.Page-1)*titlesOnPage : min(h.Page*titlesOnPage, len(over))] {
			l, err := load(tx, heading.ID)
			if err != nil {
				return h, err
			}
			h.Titles = append(h.Titles, l.Title())
		}
		return h, nil
	})
}

// OwnStandings ranks as Ranking does, without reading the server's ratings, which part nobody.
func (l *League) OwnStandings() []season.Standing {
	if l.State.Format == season.Ladder {
		return l.State.Standings(l.State.OwnRatings())
	}
	return l.State.Standings(nil)
}

// Title describes a league that is over.
func (l *League) Title() Title {
	played := lists.Filter(l.OwnStandings(), func(s season.Standing) bool { return s.Played() > 0 })
	return Title{
		League: l.Heading, Finished: l.State.Finished, Players: len(played), Champions: lists.Map(l.Winners(), l.Person),
		Teams: lists.Map(l.State.ChampionTeams(), func(s season.TeamStanding) string { return s.Name }),
	}
}

// Winners gives the champions of a league that is over, or the members of its champion teams.
func (l *League) Winners() (players []season.Player) {
	if !l.Over {
		return nil
	}
	if l.State.Format == season.Teams {
		for _, team := range l.State.ChampionTeams() {
			players = append(players, team.Members...)
		}
		return players
	}
	return lists.Map(season.Champions(l.OwnStandings()), func(s season.Standing) season.Player { return s.Player })
}
