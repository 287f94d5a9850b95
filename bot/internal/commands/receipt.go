package commands

import (
	"errors"

	"umpire/bot/internal/records"
	"umpire/store"
)

// receipt is a request's key among those already acted on. It is empty for one that cannot repeat.
type receipt records.Key

var errRepeated = errors.New("the request was acted on before")

func (c *call) receipt() receipt {
	if c.ID == "" {
		return ""
	}
	return receipt(records.RequestKey(c.Server, c.ID))
}

func (r receipt) check(tx *store.Tx) error {
	_, seen, err := records.Receipts.Find(tx, records.Key(r))
	if seen {
		return errRepeated
	}
	return err
}

// update changes the store once for a request, however often it is delivered.
func (s *Service) update(r receipt, change func(*store.Tx) error) error {
	return s.Store.Update(func(tx *store.Tx) error {
		if r == "" {
			return change(tx)
		}
		if err := r.check(tx); err != nil {
			return err
		}
		if err := records.Receipts.Put(tx, records.Key(r), s.Clock.Now()); err != nil {
			return err
		}
		if err := s.dropOldReceipts(tx, records.KeyOf(records.Key(r).First())); err != nil {
			return err
		}
		return change(tx)
	})
}

// dropOldReceipts removes more than its request adds, so that a server keeps about a day's worth. Ids rise with time.
func (s *Service) dropOldReceipts(tx *store.Tx, server records.Key) error {
	dropped := 0
	for key := range records.Receipts.Keys(tx, server) {
		// One that cannot be read counts as old.
		if at, _ := records.Receipts.Get(tx, key); dropped == 2 || s.Clock.Now().Sub(at) < records.Day {
			break
		}
		if err := records.Receipts.Delete(tx, key); err != nil {
			return err
		}
		dropped++
	}
	return nil
}
