package leagues

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"umpire/app"
	"umpire/app/jobs"
	"umpire/app/leagues/season"
	"umpire/app/records"
	"umpire/internal/lists"
	"umpire/store"
)

// League is a league as it was loaded.
type League struct {
	Heading
	State    *season.League
	Entrants []Entrant
	Names    season.Names
	// Due is the round's deadline, with the time lost that has been counted so far.
	Due time.Time
	// Parked is why the league's posts are held up, if they are.
	Parked string

	missions map[records.Key][]byte
}

var errNoLeague = app.NotFound.Errorf("This server has no such league.").With(app.SeeLeagues)

// namesShown keeps a list of players to a few lines.
const namesShown = 12

// SomeNames lists the first few of some players, and counts the rest.
func (l *League) SomeNames(players []season.Player) string {
	listed := strings.Join(lists.Map(players[:min(len(players), namesShown)], l.Names.Of), ", ")
	if more := len(players) - namesShown; more > 0 {
		return fmt.Sprintf("%s and %d more", listed, more)
	}
	return listed
}

func load(tx store.Reader, id ID) (*League, error) {
	heading, found, err := headings.Find(tx, id.Key())
	if !found {
		return nil, cmp.Or[error](err, errNoLeague)
	}
	events, err := log.All(tx, id.Key())
	if err != nil {
		return nil, err
	}
	l, start := &League{Heading: heading}, heading.Settings
	if start.Maps == nil {
		start.Maps = heading.Maps
	}
	if l.State, err = season.Replay(start, events); err != nil {
		return nil, err
	}
	if l.missions, err = readMissions(tx, id); err != nil {
		return nil, err
	}
	if l.Entrants, err = entrants.All(tx, id.Key()); err != nil {
		return nil, err
	}
	l.nameEntrants()
	deadline, err := dueTimes.OrZero(tx, id.Key())
	parking, _, failure := jobs.Parked(tx, id.Lane())
	l.Due, l.Parked = deadline.Due, parking.Why
	return l, errors.Join(err, failure)
}

// Get loads a league. Anyone on its server may look.
func (s *Service) Get(id ID) (*League, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (*League, error) { return load(tx, id) })
}

// List gives a server's leagues, the latest first.
func (s *Service) List(server app.ServerID) ([]Heading, error) {
	all, err := records.Read(s.env.Store, func(tx store.Reader) ([]Heading, error) { return headings.All(tx, records.KeyOf(server)) })
	slices.Reverse(all)
	return all, err
}

// Live picks out the leagues that are not over.
func Live(all []Heading) []Heading {
	return lists.Filter(all, func(l Heading) bool { return !l.Over })
}

// NamesOf gives the names of leagues.
func NamesOf(all []Heading) season.Names {
	return lists.Map(all, func(l Heading) string { return l.Name })
}

// Note gives who made an event of the log, and why. It is empty for what the referee did. Event 0 is the league's creation.
func (s *Service) Note(id ID, event int) (Note, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (Note, error) { return notes.OrZero(tx, id.Key()+records.Numbered(event)) })
}

func (l *League) nameEntrants() {
	all := make(season.Names, len(l.Entrants))
	for i, e := range l.Entrants {
		all[i] = cmp.Or(season.Tidy(e.Name), fmt.Sprint("Player ", i+1))
	}
	l.Names = all.Distinct()
}

// Player gives a member's number in the league, or Nobody.
func (l *League) Player(user app.UserID) season.Player {
	return season.Player(1 + slices.IndexFunc(l.Entrants, func(e Entrant) bool { return e.ID == user && user != "" }))
}

// Person gives a player under their name in the league.
func (l *League) Person(p season.Player) app.Person {
	return app.Person{ID: l.Entrants[p-1].ID, Name: l.Names.Of(p)}
}

// Members picks out the players who are no guests.
func (l *League) Members(among []season.Player) []season.Player {
	return lists.Filter(among, func(p season.Player) bool { return l.Person(p).ID != "" })
}

// Online reports whether a match can have a game: it is between two members, in a league that is not only on real tables.
func (l *League) Online(m season.Match) bool {
	return l.State.Venue != season.Tables && l.BetweenMembers(m)
}

// BetweenMembers reports whether a match has two players, of whom neither is a guest.
func (l *League) BetweenMembers(m season.Match) bool {
	return m.Players.Blue != season.Nobody && l.Person(m.Players.Red).ID != "" && l.Person(m.Players.Blue).ID != ""
}

// OpenMatches gives a player's unfinished matches.
func (l *League) OpenMatches(p season.Player) []season.Match {
	return l.State.Select(func(m season.Match) bool { return m.Has(p) && m.Open() })
}

func (l *League) fixture(id season.MatchID) Fixture {
	return Fixture{League: l.ID, Match: id}
}

// Member gives the actor's number in the league, or says that they have none.
func (l *League) Member(actor app.Actor) (season.Player, error) {
	p := l.Player(actor.ID)
	if p == season.Nobody || actor.Server != l.ID.Server {
		return season.Nobody, app.Forbidden.Errorf("You are not in %s.", l.Name).With(app.JoinLeague)
	}
	return p, nil
}

// MayActFor lets players act for themselves, and organisers for anyone. The deed completes "Only an organiser can".
func (s *Service) MayActFor(actor app.Actor, l *League, p season.Player, deed string) error {
	switch {
	case p < 1 || p >= l.State.NextPlayer():
		return app.NotFound.Errorf("%s has no such player.", l.Name)
	case p == l.Player(actor.ID):
		return nil
	}
	return s.accounts.RequireOrganiser(actor, deed)
}
