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
			played := lists.Filter(l.OwnStandings(), func(s season.Standing) bool { return s.Played() > 0 })
			h.Titles = append(h.Titles, Title{League: heading, Finished: l.State.Finished, Players: len(played), Champions: lists.Map(l.Winners(), l.Person)})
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

// Winners gives the champions of a league that is over.
func (l *League) Winners() []season.Player {
	if !l.Over {
		return nil
	}
	return lists.Map(season.Champions(l.OwnStandings()), func(s season.Standing) season.Player { return s.Player })
}
