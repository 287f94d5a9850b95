// Package sessions lets people into the web board: it signs links, swaps them for sessions, and ends those.
package sessions

import (
	"crypto/rand"
	"slices"
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// Accesses is keyed by PersonKey. Deleting one ends all of a person's links and sessions.
const Accesses records.Table[Access] = "web-access"

// Past these limits the oldest goes.
const (
	MaxSessions = 20
	maxWatched  = 50
	maxRetries  = 100
)

// ErrSignedOut refuses a session that has ended, or never was.
var ErrSignedOut error = app.Forbidden.Errorf("You are not signed in here any more.")

// Access is one person's way in.
type Access struct {
	Name string `json:"name,omitempty"`
	// Key signs their links and sessions.
	Key []byte `json:"key"`
	// Era is the store's, so that a restore revives nothing that was ended.
	Era string `json:"era,omitempty"`
	// Open are their sessions, and Spent the links that have been used and have yet to expire.
	Open  []ticket `json:"sessions,omitempty"`
	Spent []ticket `json:"spent,omitempty"`
	// Watched are the games that they have had links to.
	Watched []int `json:"watched,omitempty"`
	// Done are the retry keys of their latest changes.
	Done []RetryKey `json:"done,omitempty"`
}

type ticket struct {
	ID   string    `json:"id"`
	Ends time.Time `json:"ends"`
}

func has(tickets []ticket, id string) bool {
	return slices.ContainsFunc(tickets, func(t ticket) bool { return t.ID == id })
}

// Endings gives the time at which each session ends.
func (a Access) Endings() []time.Time {
	return lists.Map(a.Open, func(t ticket) time.Time { return t.Ends })
}

func keepLast[T any](items []T, item T, most int) []T {
	items = append(items, item)
	return items[max(0, len(items)-most):]
}

// Service has the use-cases.
type Service struct {
	env   *app.Env
	games *games.Service
	era   func() string
}

// New makes the service, and joins it to the games.
func New(env *app.Env, played *games.Service, era func() string) *Service {
	played.Listen(endLeavers)
	return &Service{env, played, era}
}

// endLeavers signs out whoever's seat has changed hands.
func endLeavers(tx store.Tx, ch games.Change) error {
	for _, side := range game.Sides() {
		if leaver := ch.Before.Players.Of(side).ID; ch.Entry.Kind == games.Substituted && leaver != ch.After.Players.Of(side).ID {
			return Accesses.Delete(tx, app.PersonKey(ch.After.ID.Server, leaver))
		}
	}
	return nil
}

// edit changes a person's record, which it makes if need be, and drops what has expired.
func (s *Service) edit(who app.Actor, change func(*Access) error) error {
	return s.env.Change(who.Server, func(tx store.Tx) error {
		access, found, err := Accesses.Find(tx, who.Key())
		if err != nil {
			return err
		}
		if !found || access.Era != s.era() {
			access = Access{Key: []byte(rand.Text()), Era: s.era()}
		}
		expired := func(t ticket) bool { return !s.env.Clock.Now().Before(t.Ends) }
		access.Open, access.Spent = slices.DeleteFunc(access.Open, expired), slices.DeleteFunc(access.Spent, expired)
		if err := change(&access); err != nil {
			return err
		}
		return Accesses.Put(tx, who.Key(), access)
	})
}

// admit notes who someone is, and the game, if any, that they may look at.
func (a *Access) admit(who app.Actor, number int) {
	if a.Name = who.Name; number != 0 && !slices.Contains(a.Watched, number) {
		a.Watched = keepLast(a.Watched, number, maxWatched)
	}
}

func (s *Service) open(a *Access, who app.Actor, life time.Duration) Token {
	c := claim{Kind: sessionKind, Server: who.Server, User: who.ID, ID: rand.Text(), Ends: s.env.Clock.Now().Add(life).Unix()}
	a.Open = keepLast(a.Open, c.ticket(), MaxSessions)
	return c.sign(a.Key)
}

// Begin opens a session for someone whom the caller has identified, and who may look at a game, if it is not 0.
func (s *Service) Begin(who app.Actor, number int, life time.Duration) (token Token, err error) {
	err = s.edit(who, func(a *Access) error {
		a.admit(who, number)
		token = s.open(a, who, life)
		return nil
	})
	return token, err
}

// Session is someone who is signed in. They have no roles, and so none of an organiser's rights.
type Session struct {
	app.Actor
	id     string
	access Access
}

// Check gives the session that a token stands for.
func (s *Service) Check(token Token) (Session, error) {
	c, access, err := s.verify(token, sessionKind, ErrSignedOut)
	if err == nil && !has(access.Open, c.ID) {
		err = ErrSignedOut
	}
	if err != nil {
		return Session{}, err
	}
	who := c.actor()
	who.Name = access.Name
	return Session{who, c.ID, access}, nil
}

// Open gives one of the session's own games, or one that it has had a link to. Others may be in private channels.
func (s *Service) Open(in Session, number int) (games.Seen, error) {
	g, err := s.games.Open(in.Actor, number)
	if app.IsRefusal(err) || err == nil && g.Viewer() == game.Nobody && !slices.Contains(in.access.Watched, number) {
		return games.Seen{}, app.NotFound.Errorf("You have no such game. To watch one, you need a link to it.")
	}
	return g, err
}

// End ends one session.
func (s *Service) End(in Session) error {
	return s.env.Change(in.Server, func(tx store.Tx) error {
		access, found, err := Accesses.Find(tx, in.Key())
		if !found {
			return err
		}
		access.Open = slices.DeleteFunc(access.Open, func(t ticket) bool { return t.ID == in.id })
		return Accesses.Put(tx, in.Key(), access)
	})
}

// EndAll ends all of a person's sessions and links on a server.
func (s *Service) EndAll(who app.Actor) error {
	return s.env.Change(who.Server, func(tx store.Tx) error { return Accesses.Delete(tx, who.Key()) })
}
