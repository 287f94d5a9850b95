package privacy

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"umpire/app"
	"umpire/app/accounts"
	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/app/sessions"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// PersonalData is what one server keeps of a person. It names nobody else, and holds no game's secrets.
type PersonalData struct {
	Server   app.ServerID           `json:"server"`
	Name     string                 `json:"name,omitempty"`
	Settings accounts.Preferences   `json:"settings,omitzero"`
	Games    []personalGame         `json:"games,omitempty"`
	Leagues  []personalEntry        `json:"leagues,omitempty"`
	Ratings  []personalRating       `json:"ratings,omitempty"`
	Reasons  []string               `json:"reasons,omitempty"`
	Files    []library.PersonalFile `json:"files,omitempty"`
	Building *game.Build            `json:"force_being_built,omitempty"`
	// SignIns are when each of their sessions on the web board ends.
	SignIns []time.Time `json:"web_sessions_end,omitempty"`
	// Stored is the bytes that count towards their allowance.
	Stored int `json:"bytes_stored,omitempty"`
}

type personalGame struct {
	Number int          `json:"number"`
	Title  string       `json:"title"`
	Side   game.Side    `json:"side"`
	Stage  games.Stage  `json:"stage"`
	Result games.Result `json:"result,omitzero"`
}

type personalEntry struct {
	Number  int             `json:"number"`
	League  string          `json:"league"`
	Name    string          `json:"name"`
	Force   string          `json:"force,omitempty"`
	Club    string          `json:"club,omitempty"`
	Team    string          `json:"team,omitempty"`
	Results []personalMatch `json:"matches,omitempty"`
}

type personalMatch struct {
	Number season.MatchID `json:"number"`
	Side   game.Side      `json:"side"`
	Result season.Result  `json:"result,omitzero"`
}

type personalRating struct {
	Rules  game.RulesetID `json:"rules"`
	Rating int            `json:"rating"`
}

// PersonalData gives what is kept of a person, for each server that keeps anything.
func (s *Service) PersonalData(user app.UserID) ([]PersonalData, error) {
	all, err := records.Read(s.env.Store, func(tx store.Reader) (all []PersonalData, err error) {
		for _, server := range KnownServers(tx) {
			if slices.Contains(knownPeople(tx, server), user) {
				d, failure := read(tx, app.Actor{Person: app.Person{ID: user}, Server: server})
				all, err = append(all, d), errors.Join(err, failure)
			}
		}
		return all, err
	})
	for i, d := range all {
		ratings, failure := s.leagues.Ratings(app.Actor{Person: app.Person{ID: user}, Server: d.Server})
		all[i].Ratings = lists.Map(ratings, func(r leagues.RulesetRating) personalRating { return personalRating{r.Rules, r.Rounded()} })
		err = errors.Join(err, failure)
	}
	return all, err
}

func read(tx store.Reader, who app.Actor) (PersonalData, error) {
	settings, settingsErr := accounts.Preferred.OrZero(tx, who.Key())
	stored, usageErr := app.PersonUsage.OrZero(tx, who.Key())
	name, played, gamesErr := games.ReadPlayer(tx, who)
	entries, leaguesErr := leagues.ReadEntries(tx, who)
	files, building, filesErr := library.FilesOf(tx, who)
	d := PersonalData{Server: who.Server, Name: name, Settings: settings, Stored: stored, Files: files, Building: building}
	access, accessErr := sessions.Accesses.OrZero(tx, who.Key())
	d.Name, d.SignIns = cmp.Or(d.Name, access.Name), access.Endings()
	d.Games = lists.Map(played, func(g games.Game) personalGame {
		return personalGame{g.ID.Number, g.Title, g.Side(who.ID), g.Stage, g.Result}
	})
	for _, e := range entries {
		place := e.League.Entrants[e.Place-1]
		state := e.League.State
		d.Leagues = append(d.Leagues, personalEntry{e.League.ID.Number, e.League.Name, place.Name, place.Seat.Force,
			state.Entrant(e.Place).Club, state.TeamName(state.Entrant(e.Place).Team),
			lists.Map(e.Matches, func(m season.Match) personalMatch { return personalMatch{m.ID, m.Side(e.Place), m.Result} })})
	}
	for _, m := range lists.Filter(mentions(tx, who.Server), func(m games.Mention) bool { return m.ID == who.ID }) {
		if d.Name = cmp.Or(d.Name, m.Name); m.Reason != "" {
			d.Reasons = append(d.Reasons, m.Reason)
		}
		if m.Force.ForceFile != nil {
			d.Files = append(d.Files, library.PersonalFile{Kind: "offered", Name: m.Force.Force, Text: string(m.Force.ForceFile)})
		}
	}
	return d, errors.Join(settingsErr, usageErr, gamesErr, leaguesErr, filesErr, accessErr)
}

// KnowsServer reports whether anything is kept of a server.
func (s *Service) KnowsServer(server app.ServerID) (bool, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (bool, error) { return slices.Contains(KnownServers(tx), server), nil })
}
