package app

import (
	"time"

	"umpire/app/records"
	"umpire/internal/clock"
	"umpire/store"
)

// Handled holds when each request that changed something did so, by server and then nonce.
const Handled records.Table[time.Time] = "receipt"

func (r Request) idempotencyKey() records.Key {
	return records.KeyOf(r.Server) + records.KeyOf(r.Nonce)
}

func (r Request) checkFresh(tx store.Reader) error {
	_, seen, err := Handled.Find(tx, r.idempotencyKey())
	if seen {
		return ErrRepeated
	}
	return err
}

// CheckFresh is ErrRepeated for a request that has been acted on.
func (e *Env) CheckFresh(r Request) error { return e.Store.View(r.checkFresh) }

// Update changes the store once for a request, however often it is delivered. One with no nonce cannot repeat.
func (e *Env) Update(r Request, change func(store.Tx) error) error {
	return e.Change(r.Server, func(tx store.Tx) error {
		if err := e.noteHandled(tx, r); err != nil {
			return err
		}
		if r.Also != nil {
			if err := r.Also(tx); err != nil {
				return err
			}
		}
		return change(tx)
	})
}

// noteHandled removes more old notes than it adds, so that a server keeps about a day's worth. Nonces rise with time.
func (e *Env) noteHandled(tx store.Tx, r Request) error {
	if r.Nonce == "" {
		return nil
	}
	if err := r.checkFresh(tx); err != nil {
		return err
	}
	dropped := 0
	for key := range Handled.Keys(tx, records.KeyOf(r.Server)) {
		// One that cannot be read counts as old.
		if at, _ := Handled.Get(tx, key); dropped == 2 || e.Clock.Now().Sub(at) < clock.Day {
			break
		}
		if err := Handled.Delete(tx, key); err != nil {
			return err
		}
		dropped++
	}
	return Handled.Put(tx, r.idempotencyKey(), e.Clock.Now())
}
