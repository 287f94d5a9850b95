package leagues

import (
	"errors"
	"fmt"
	"slices"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues/season"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/store"
)

// ServerTables lists enough tables to find every server that has a league.
func ServerTables() []records.AnyTable { return []records.AnyTable{headings} }

// Entry is a person's place in one league.
type Entry struct {
	League  *League
	Place   season.Player
	Matches []season.Match
}

// ReadEntries gives a person's places. A damaged record of someone else's does not stand in the way.
func ReadEntries(tx store.Reader, who app.Actor) (all []Entry, err error) {
	for key, heading := range headings.Readable(tx, records.KeyOf(who.Server)) {
		for _, entrant := range entrants.Readable(tx, key) {
			if entrant.ID != who.ID {
				continue
			}
			l, err := load(tx, heading.ID)
			if err != nil {
				return nil, err
			}
			p := l.Player(who.ID)
			all = append(all, Entry{l, p, l.State.Select(func(m season.Match) bool { return m.Has(p) })})
		}
	}
	return all, nil
}

// Mentions lists the people in a server's leagues and their histories.
func Mentions(tx store.Reader, server app.ServerID) (all []games.Mention) {
	for _, entrant := range entrants.Readable(tx, records.KeyOf(server)) {
		all = append(all, games.Mention{Person: app.Person{ID: entrant.ID, Name: entrant.MemberName}})
	}
	for _, note := range notes.Readable(tx, records.KeyOf(server)) {
		all = append(all, games.Mention{Person: note.By, Reason: note.Reason})
	}
	return all
}

// Leave drops a person from a server's leagues and removes their id, name and words. Their
// results stay under a number, so that nobody else's rank or rating is lost.
func (s *Service) Leave(tx store.Tx, who app.Actor) error {
	entries, err := ReadEntries(tx, who)
	for _, e := range entries {
		err = errors.Join(err, s.amend(tx, e.League.ID, e.League.Person(e.Place), func(t *leagueTx) error { return t.forget(e.Place) }))
	}
	for key, note := range notes.Readable(tx, records.KeyOf(who.Server)) {
		if note.By.ID == who.ID {
			err = errors.Join(err, notes.Delete(tx, key))
		}
	}
	return err
}

func (t *leagueTx) forget(p season.Player) error {
	if !t.Over && !t.State.Entrant(p).Dropped {
		if err := t.dropPlayer(p); err != nil {
			return err
		}
	}
	t.Entrants[p-1] = Entrant{}
	return errors.Join(t.forgetWords(p), entrants.Put(t.tx, t.ID.Key()+records.Numbered(p), Entrant{}))
}

// forgetWords takes the names of a player's forces and club out of the history, whoever entered them, and that of a team which only they were in.
func (t *leagueTx) forgetWords(p season.Player) (err error) {
	for i, e := range t.State.Log {
		switch key := t.ID.Key() + records.Numbered(i+1); {
		case e.Player != p:
		case e.Kind == season.JoinedClub:
			e.Name = ""
			err = errors.Join(err, log.Put(t.tx, key, e))
		case e.Kind == season.JoinedTeam && e.Name != "" && !t.hadOthers(e.Team, p):
			e.Name = fmt.Sprint("Team ", e.Team)
			err = errors.Join(err, log.Put(t.tx, key, e))
		case aboutList(e):
			_, failure := notes.Edit(t.tx, key, func(note *Note) { note.Force, note.Reason = "", "" })
			err = errors.Join(err, failure)
		}
	}
	return err
}

func (l *League) hadOthers(team season.Team, p season.Player) bool {
	return slices.ContainsFunc(l.State.Log, func(e season.Event) bool {
		return e.Kind == season.JoinedTeam && e.Team == team && e.Player != p || len(e.Rosters) >= int(team)
	})
}

const formerPlayer = "former-"

// ForgetRatings keeps a person's rated games under a number.
func ForgetRatings(tx store.Tx, server app.ServerID, user app.UserID) error {
	number, err := records.Next(tx, records.KeyOf(server)+records.KeyOf(ratedGames))
	if err != nil {
		return err
	}
	for key, rated := range ratedGames.Readable(tx, records.KeyOf(server)) {
		for _, side := range game.Sides() {
			if who := rated.Players.Of(side); *who == user {
				*who = app.UserID(fmt.Sprint(formerPlayer, number))
				err = ratedGames.Put(tx, key, rated)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Reword changes the typed text in all that belongs to a league, and gives its games, which it leaves.
func (s *Service) Reword(r *records.Rewording, id ID) (its []games.ID, err error) {
	l, err := load(r.Tx, id)
	if errors.Is(err, errNoLeague) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	missions, maps := l.everNamed()
	if err := errors.Join(rewordCopies(r, missionFiles, id, missions), rewordCopies(r, mapFiles, id, maps),
		r.Under(id.Key(), string(headings), string(log), string(entrants), string(notes), string(factionCopies))); err != nil {
		return nil, err
	}
	for g := range games.All(r.Tx, records.KeyOf(id.Server)) {
		// A game whose fixture is damaged is in no league.
		if f, _ := fixtures.OrZero(r.Tx, g.ID.Key()); f.League == id {
			its = append(its, g.ID)
		}
	}
	if l.Heading, err = headings.Get(r.Tx, id.Key()); err != nil || r.Changed == 0 {
		return its, err
	}
	return its, s.redraw(r.Tx, l.Heading)
}
