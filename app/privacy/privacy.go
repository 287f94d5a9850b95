// Package privacy shows a person what is kept of them, and forgets people, servers and names for good.
package privacy

import (
	"errors"
	"maps"
	"slices"

	"umpire/app"
	"umpire/app/accounts"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/app/leagues"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/app/sessions"
	"umpire/store"
)

// Service has the use-cases.
type Service struct {
	// InServer, if set, reports whether the bot is in a server, where that is known.
	InServer func(app.ServerID) (member, known bool)
	// Erased, if set, is called after a person, a server or a name has been forgotten.
	Erased func()

	env      *app.Env
	games    *games.Service
	leagues  *leagues.Service
	reworded []func(store.Tx, games.ID) error
}

// New makes the service, and joins it to the queue, which must not have started.
func New(env *app.Env, played *games.Service, run *leagues.Service) *Service {
	s := &Service{env: env, games: played, leagues: run}
	removalsJob.Handle(env.Queue, s.checkRemovals)
	return s
}

// ForgetPerson forgets someone on every server.
func (s *Service) ForgetPerson(user app.UserID) error {
	return s.announce(s.forgetPerson(user, Erasure{Person: records.DigestOf(user), At: s.env.Clock.Now()}))
}

// ForgetServer deletes all that is kept of a server.
func (s *Service) ForgetServer(server app.ServerID) error {
	return s.announce(s.env.Change(server, func(tx store.Tx) error {
		return forgetServer(tx, server, Erasure{Server: records.DigestOf(server), At: s.env.Clock.Now()})
	}))
}

// announce calls Erased even after a failure, since part may have been done.
func (s *Service) announce(outcome error) error {
	if s.Erased != nil {
		s.Erased()
	}
	return outcome
}

// WasDeleted reports whether a server has been forgotten, or may have been.
func (s *Service) WasDeleted(server app.ServerID) bool {
	deleted, err := records.Read(s.env.Store, Erasure{Server: records.DigestOf(server)}.Done)
	return deleted || err != nil
}

func (s *Service) forgetPerson(user app.UserID, e Erasure) error {
	servers, err := records.Read(s.env.Store, func(tx store.Reader) ([]app.ServerID, error) { return KnownServers(tx), nil })
	// Each server has a transaction of its own, to keep them short. Forgetting twice is harmless.
	for _, server := range servers {
		err = errors.Join(err, s.env.Change(server, func(tx store.Tx) error { return s.forget(tx, app.Actor{Person: app.Person{ID: user}, Server: server}) }))
	}
	if err != nil {
		return err
	}
	return s.env.Store.Update(store.Common, e.Keep)
}

// forget goes in this order because each step can write what a later one removes.
func (s *Service) forget(tx store.Tx, who app.Actor) error {
	tx.Erase()
	err := errors.Join(s.leagues.Leave(tx, who), s.games.In(tx).Leave(who), leagues.ForgetRatings(tx, who.Server, who.ID), games.Forget(tx, who), library.ForgetShared(tx, who))
	for _, table := range personalTables() {
		err = errors.Join(err, table.DeleteAll(tx, who.Key()))
	}
	return err
}

func forgetServer(tx store.Tx, server app.ServerID, e Erasure) error {
	return errors.Join(jobs.DropServer(tx, store.Scope(server)), records.DeleteServer(tx, store.Scope(server)), e.Keep(tx))
}

// personalTables lists those whose keys start with a PersonKey.
func personalTables() []records.AnyTable {
	return slices.Concat(library.PersonalTables(), games.PersonalTables(), []records.AnyTable{accounts.Preferred, app.PersonUsage, sessions.Accesses})
}

// KnownServers lists the servers that have a game, a league, a setting or a record of anyone.
func KnownServers(tx store.Reader) []app.ServerID {
	known := map[app.ServerID]bool{}
	for _, table := range slices.Concat(personalTables(), games.ServerTables(), leagues.ServerTables(), library.ServerTables(),
		[]records.AnyTable{accounts.Servers, app.Handled, removals}) {
		for server := range table.Parts(tx, "") {
			known[app.ServerID(server)] = true
		}
	}
	return slices.Sorted(maps.Keys(known))
}

func mentions(tx store.Reader, server app.ServerID) []games.Mention {
	return append(games.Mentions(tx, server), leagues.Mentions(tx, server)...)
}

// knownPeople lists everyone whom a server's readable records name.
func knownPeople(tx store.Reader, server app.ServerID) []app.UserID {
	known := map[app.UserID]bool{}
	for _, table := range personalTables() {
		for user := range table.Parts(tx, records.KeyOf(server)) {
			known[app.UserID(user)] = true
		}
	}
	for _, m := range mentions(tx, server) {
		known[m.ID] = true
	}
	delete(known, "")
	return slices.Collect(maps.Keys(known))
}
