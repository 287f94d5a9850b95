package games

import (
	"crypto/sha256"
	"encoding/json"
	"errors"

	"umpire/app/records"
	"umpire/store"
)

// Stamp is the same for as long as a game's heading, players, table, clock, proposals and queues are.
// Secret orders change it too, so it is never shown to anyone.
type Stamp [sha256.Size]byte

// Stamp costs far less than opening the game.
func (s *Service) Stamp(id ID) (Stamp, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (Stamp, error) {
		m, err := loadHeading(tx, id)
		if err != nil {
			return Stamp{}, err
		}
		t, err := s.readClock(tx, m.Heading)
		if err != nil {
			return Stamp{}, err
		}
		hash := sha256.New()
		err = errors.Join(json.NewEncoder(hash).Encode(m.Game), json.NewEncoder(hash).Encode(t.public()))
		for _, table := range []string{string(startDigests), string(proposals), string(remarks), string(queues)} {
			for key := range tx.Keys(table + "/" + string(id.Key())) {
				value, _, failure := tx.Get(key)
				hash.Write(append([]byte(key), value...))
				err = errors.Join(err, failure)
			}
		}
		return Stamp(hash.Sum(nil)), err
	})
}
