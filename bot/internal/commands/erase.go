package commands

import (
	"errors"
	"maps"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/store"
)

// ForgetPerson forgets someone on every server.
func (s *Service) ForgetPerson(user chat.UserID) error {
	return s.announce(s.forgetPerson(user, records.Erasure{Person: records.DigestOf(user), At: s.Clock.Now()}))
}

// ForgetServer deletes all that is kept of a server.
func (s *Service) ForgetServer(server chat.ServerID) error {
	return s.announce(s.Store.Update(func(tx *store.Tx) error {
		return forgetServer(tx, server, records.Erasure{Server: records.DigestOf(server), At: s.Clock.Now()})
	}))
}

// announce calls Erased even after a failure, since part may have been done.
func (s *Service) announce(outcome error) error {
	if s.Erased != nil {
		s.Erased()
	}
	return outcome
}

func (s *Service) forgetPerson(user chat.UserID, e records.Erasure) error {
	servers, err := records.Read(s.Store, func(tx *store.Tx) ([]chat.ServerID, error) { return knownServers(tx), nil })
	// Each server has a transaction of its own, to keep them short. Forgetting twice is harmless.
	for _, server := range servers {
		err = errors.Join(err, s.Store.Update(func(tx *store.Tx) error {
			tx.Erase()
			return s.forget(tx, server, user)
		}))
	}
	if err != nil {
		return err
	}
	return s.Store.Update(e.Keep)
}

func forgetServer(tx *store.Tx, server chat.ServerID, e records.Erasure) error {
	return errors.Join(jobs.DropServer(tx, server), records.DeleteServer(tx, server), e.Keep(tx))
}

func knownServers(tx *store.Tx) []chat.ServerID { return records.ServerIDs(tx, personalTables()...) }

// EraseAgain carries out those of the erasures that the store has not had, being from before them.
// It counts those that found something.
func (s *Service) EraseAgain(erasures []records.Erasure) (count int, err error) {
	people, servers := map[records.Digest]chat.UserID{}, map[records.Digest]chat.ServerID{}
	err = s.Store.View(func(tx *store.Tx) error {
		erasures = filter(erasures, func(e records.Erasure) bool {
			// A damaged note is no reason to forget again someone who may have come back.
			done, damage := e.Done(tx)
			return !done && damage == nil
		})
		if len(erasures) == 0 {
			return nil
		}
		for _, server := range knownServers(tx) {
			servers[records.DigestOf(server)] = server
			for _, user := range knownPeople(tx, server) {
				people[records.DigestOf(user)] = user
			}
		}
		return nil
	})
	for _, e := range erasures {
		user, server := people[e.Person], servers[e.Server]
		switch {
		case user != "":
			err = errors.Join(err, s.forgetPerson(user, e))
		case server == "":
			err = errors.Join(err, s.Store.Update(e.Keep))
			continue
		case e.Name == "":
			err = errors.Join(err, s.Store.Update(func(tx *store.Tx) error { return forgetServer(tx, server, e) }))
		default:
			_, failure := s.removeName(server, e)
			err = errors.Join(err, failure)
		}
		count++
	}
	return count, err
}

// knownPeople lists everyone whom a server's readable records name.
func knownPeople(tx *store.Tx, server chat.ServerID) []chat.UserID {
	known, here := map[chat.UserID]bool{}, records.KeyOf(server)
	for _, table := range personalTables() {
		for user := range table.Parts(tx, here) {
			known[chat.UserID(user)] = true
		}
	}
	for _, entrant := range records.Entrants.Readable(tx, here) {
		known[entrant.ID] = true
	}
	for _, offer := range records.Offers.Readable(tx, here) {
		known[offer.By.ID] = true
	}
	for _, note := range records.LeagueNotes.Readable(tx, here) {
		known[note.By.ID] = true
	}
	for _, r := range records.Remarks.Readable(tx, here) {
		known[r.By.ID], known[r.Organiser.ID], known[r.Newcomer.ID], known[r.Leaver.ID] = true, true, true, true
	}
	delete(known, "")
	return slices.Collect(maps.Keys(known))
}
