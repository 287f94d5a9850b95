package commands

import (
	"errors"
	"slices"
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// PersonalData is what one server keeps of a person. It names nobody else, and holds no game's secrets.
type PersonalData struct {
	Server   chat.ServerID       `json:"server"`
	Name     string              `json:"name,omitempty"`
	Settings records.Preferences `json:"settings,omitzero"`
	Games    []personalGame      `json:"games,omitempty"`
	Leagues  []personalEntry     `json:"leagues,omitempty"`
	Ratings  []personalRating    `json:"ratings,omitempty"`
	Reasons  []string            `json:"reasons,omitempty"`
	Files    []personalFile      `json:"files,omitempty"`
	Building *game.Build         `json:"force_being_built,omitempty"`
	// Stored is the bytes that count towards their allowance.
	Stored int `json:"bytes_stored,omitempty"`
}

type personalGame struct {
	Number int            `json:"number"`
	Title  string         `json:"title"`
	Side   game.Side      `json:"side"`
	Stage  records.Stage  `json:"stage"`
	Result records.Result `json:"result,omitzero"`
}

type personalEntry struct {
	Number  int             `json:"number"`
	League  string          `json:"league"`
	Name    string          `json:"name"`
	Force   string          `json:"force,omitempty"`
	Results []personalMatch `json:"matches,omitempty"`
}

type personalMatch struct {
	Number league.MatchID `json:"number"`
	Side   game.Side      `json:"side"`
	Result league.Result  `json:"result,omitzero"`
}

type personalRating struct {
	Rules  game.RulesetID `json:"rules"`
	Rating int            `json:"rating"`
}

type personalFile struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	Text string `json:"text"`
}

// PersonalData gives what is kept of a person, for each server that keeps anything.
func (s *Service) PersonalData(user chat.UserID) ([]PersonalData, error) {
	return records.Read(s.Store, func(tx *store.Tx) (all []PersonalData, err error) {
		for _, server := range knownServers(tx) {
			if !slices.Contains(knownPeople(tx, server), user) {
				continue
			}
			d := PersonalData{Server: server}
			d.addReasons(tx, user)
			err = errors.Join(err, d.addGames(tx, user), d.addLeagues(tx, user), d.addRatings(tx, user, s.Clock.Now()), d.addFiles(tx, user))
			all = append(all, d)
		}
		return all, err
	})
}

// KnowsServer reports whether anything is kept of a server.
func (s *Service) KnowsServer(server chat.ServerID) (bool, error) {
	return records.Read(s.Store, func(tx *store.Tx) (bool, error) { return slices.Contains(knownServers(tx), server), nil })
}

func (d *PersonalData) addGames(tx *store.Tx, user chat.UserID) (err error) {
	key := records.PersonKey(d.Server, user)
	if d.Settings, _, err = records.Preferred.Find(tx, key); err != nil {
		return err
	}
	if d.Stored, _, err = records.PersonUsage.Find(tx, key); err != nil {
		return err
	}
	person, found, err := records.People.Find(tx, key)
	if !found {
		return err
	}
	d.Name = person.Name
	played, err := loadHeadings(tx, records.Played, key)
	for _, m := range played {
		d.Games = append(d.Games, personalGame{m.ID.Number, m.Title, m.side(user), m.Stage, m.Result})
	}
	return err
}

func (d *PersonalData) addLeagues(tx *store.Tx, user chat.UserID) error {
	for _, l := range records.Leagues.Readable(tx, records.KeyOf(d.Server)) {
		sn, err := loadSeason(tx, l.ID)
		if err != nil {
			return err
		}
		p := sn.player(user)
		if p == league.Nobody {
			continue
		}
		entry := personalEntry{Number: l.ID.Number, League: l.Name, Name: sn.entrants[p-1].Name, Force: sn.entrants[p-1].Seat.Force}
		for _, m := range sn.state.Select(func(m league.Match) bool { return m.Has(p) }) {
			entry.Results = append(entry.Results, personalMatch{m.ID, m.Side(p), m.Result})
		}
		d.Leagues = append(d.Leagues, entry)
	}
	return nil
}

func (d *PersonalData) addRatings(tx *store.Tx, user chat.UserID, now time.Time) error {
	for _, rules := range rulesetIDs() {
		all, err := records.Ratings(tx, d.Server, rules, now)
		if err != nil {
			return err
		}
		if own, rated := all[user]; rated {
			d.Ratings = append(d.Ratings, personalRating{rules, own.Rounded()})
		}
	}
	return nil
}

func (d *PersonalData) addReasons(tx *store.Tx, user chat.UserID) {
	add := func(by records.Person, reason string) {
		if by.ID != user {
			return
		}
		if d.Name = by.Name; reason != "" {
			d.Reasons = append(d.Reasons, reason)
		}
	}
	for _, remark := range records.Remarks.Readable(tx, records.KeyOf(d.Server)) {
		add(remark.By, remark.Reason)
		add(remark.Organiser, "")
		add(remark.Newcomer, "")
	}
	for _, note := range records.LeagueNotes.Readable(tx, records.KeyOf(d.Server)) {
		add(note.By, note.Reason)
	}
}

func (d *PersonalData) addFiles(tx *store.Tx, user chat.UserID) (err error) {
	own := records.PersonKey(d.Server, user)
	for key, label := range records.Forces.Labels.Readable(tx, own) {
		file, _, failure := records.Forces.Files.Find(tx, key)
		d.Files, err = append(d.Files, personalFile{"force", label.Name, string(file)}), errors.Join(err, failure)
	}
	for _, name := range records.Imported.Readable(tx, own) {
		file, _, failure := records.Maps.Files.Find(tx, records.KeyOf(d.Server)+records.NameKey(name))
		d.Files, err = append(d.Files, personalFile{"map", name, string(file)}), errors.Join(err, failure)
	}
	for _, unsaved := range records.Unsaved.Readable(tx, own) {
		d.Files = append(d.Files, personalFile{"unsaved", unsaved.Label.Name, string(unsaved.File)})
	}
	for _, offer := range records.Offers.Readable(tx, records.KeyOf(d.Server)) {
		if offer.By.ID == user {
			d.Files = append(d.Files, personalFile{"offered", offer.Seat.Force, string(offer.Seat.ForceFile)})
		}
	}
	for _, build := range records.Builds.Readable(tx, own) {
		d.Building = &build.Build
	}
	return err
}
