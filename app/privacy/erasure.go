package privacy

import (
	"errors"
	"time"

	"umpire/app"
	"umpire/app/records"
	"umpire/internal/lists"
	"umpire/store"
)

// Erasures holds those that have been carried out, by their Key.
const Erasures records.Table[Erasure] = "erasure"

// Erasure notes that a person, a server or a name was forgotten, without naming them.
type Erasure struct {
	Person records.Digest `json:"person,omitempty"`
	Server records.Digest `json:"server,omitempty"`
	// Name is of the name in lower case, which has Letters characters.
	Name    records.Digest `json:"name,omitempty"`
	Letters int            `json:"letters,omitempty"`
	Game    int            `json:"game,omitempty"`
	League  int            `json:"league,omitempty"`
	// At tells it from an earlier erasure of the same thing.
	At time.Time `json:"at"`
}

// Key is the same for every erasure of one thing.
func (e Erasure) Key() records.Key {
	return records.KeyOf(e.Person+e.Server+e.Name) + records.Numbered(e.Game) + records.Numbered(e.League)
}

// Done reports whether the store has had this erasure, or a later one of the same.
func (e Erasure) Done(tx store.Reader) (bool, error) {
	kept, found, err := Erasures.Find(tx, e.Key())
	return found && !kept.At.Before(e.At), err
}

// Keep notes that the erasure has been carried out, and has what it deleted scrubbed from the file.
func (e Erasure) Keep(tx store.Tx) error {
	tx.Erase()
	// A damaged note is simply replaced.
	if kept, _, _ := Erasures.Find(tx, e.Key()); !e.At.After(kept.At) {
		e.At = kept.At.Add(time.Second)
	}
	return Erasures.Put(tx, e.Key(), e)
}

// EraseAgain carries out the erasures that the store has not had, and counts them.
func (s *Service) EraseAgain(erasures []Erasure) (count int, err error) {
	people, servers := map[records.Digest]app.UserID{}, map[records.Digest]app.ServerID{}
	err = s.env.Store.View(func(tx store.Reader) error {
		erasures = lists.Filter(erasures, func(e Erasure) bool {
			// A damaged note is no reason to forget again someone who may have come back.
			done, damage := e.Done(tx)
			return !done && damage == nil
		})
		if len(erasures) == 0 {
			return nil
		}
		for _, server := range KnownServers(tx) {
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
			err = errors.Join(err, s.env.Store.Update(store.Everything, e.Keep))
			continue
		case e.Name == "":
			err = errors.Join(err, s.env.Change(server, func(tx store.Tx) error { return forgetServer(tx, server, e) }))
		default:
			_, failure := s.removeName(server, e)
			err = errors.Join(err, failure)
		}
		count++
	}
	return count, err
}
