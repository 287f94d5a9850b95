package services

import (
	"crypto/rand"
	"errors"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/privacy"
	"umpire/app/records"
	"umpire/store"
)

// Era names the time from one restore to the next. It is empty before the first.
type Era string

const (
	// eras has the present one, under the empty key.
	eras records.Table[Era] = "era"
	// survivors is keyed by server and then the Era that ended.
	survivors records.Table[Survivors] = "survivors"
)

// Survivors is the highest numbers that an era gave to games and leagues that this store has.
// A higher number from that era is of something lost, whatever has that number here.
type Survivors struct {
	Games   int `json:"games"`
	Leagues int `json:"leagues"`
}

const eraLength = 8

// Era gives the present one.
func (s *Services) Era() Era { return s.era }

// Survivors gives none for an era that this store did not go through.
func (s *Services) Survivors(server app.ServerID, era Era) (Survivors, error) {
	return records.Read(s.Store, func(tx store.Reader) (Survivors, error) {
		return survivors.OrZero(tx, records.KeyOf(server)+records.KeyOf(era))
	})
}

// recoverRestored takes up a store that has come from a backup. It comes before the first job or request.
func (s *Services) recoverRestored() (err error) {
	read := func(tx store.Reader) (Era, error) { return eras.OrZero(tx, "") }
	before, err := records.Read(s.Store, read)
	damaged := errors.Is(err, store.ErrDamaged)
	if err != nil && !damaged {
		return err
	}
	begin := s.adopt
	if !s.Store.IsCopy() {
		if begin = s.beginEra; !damaged {
			s.era, err = records.Read(s.Store, read)
			return err
		}
	}
	return s.Store.Update(store.Everything, func(tx store.Tx) error {
		// Another process that was starting may have got there first.
		if now, damage := read(tx); damage == nil && now != before {
			s.era = now
			return nil
		}
		return begin(tx)
	})
}

func (s *Services) beginEra(tx store.Tx) (err error) {
	// Where a record is damaged, fewer old buttons work, which is safe.
	if ending, damage := eras.OrZero(tx, ""); damage == nil {
		for _, server := range privacy.KnownServers(tx) {
			kept := Survivors{records.Count(tx, games.Counter(server)), records.Count(tx, leagues.Counter(server))}
			err = errors.Join(err, survivors.Put(tx, records.KeyOf(server)+records.KeyOf(ending), kept))
		}
	}
	s.era = Era(rand.Text()[:eraLength])
	return errors.Join(err, eras.Put(tx, "", s.era))
}

func (s *Services) adopt(tx store.Tx) error {
	tx.Adopt()
	err := s.beginEra(tx)
	// One damaged game or league must not keep the others from going on.
	note := func(failure error) {
		if errors.Is(failure, store.ErrDamaged) {
			s.Log.Error("cannot take up all that was restored", "error", failure)
		} else {
			err = errors.Join(err, failure)
		}
	}
	for g := range games.All(tx, "") {
		note(s.Games.In(tx).Restore(g.ID))
	}
	for _, id := range leagues.Unfinished(tx) {
		note(s.Leagues.Restore(tx, id))
	}
	return err
}
