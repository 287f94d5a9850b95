package sessions

import (
	"crypto/rand"
	"fmt"
	"slices"

	"umpire/app"
	"umpire/store"
)

// RetryKey is a page's name for one change, the same each time that it sends it.
type RetryKey string

const longestRetryKey = 40

// Request makes a request that is carried out once for its key, and only while the session lasts.
// It is app.ErrRepeated if it has been. The nonce is made here, since it goes into the dice.
func (s *Service) Request(in Session, key RetryKey) (app.Request, error) {
	if key == "" || len(key) > longestRetryKey {
		return app.Request{}, app.Invalid.Errorf("A change needs a retry key of up to %d bytes.", longestRetryKey)
	}
	if slices.Contains(in.access.Done, key) {
		return app.Request{}, app.ErrRepeated
	}
	return app.Request{Actor: in.Actor, Nonce: s.nonce(), Also: func(tx store.Tx) error {
		access, err := Accesses.OrZero(tx, in.Key())
		switch {
		case err != nil:
			return err
		case !has(access.Open, in.id):
			return ErrSignedOut
		case slices.Contains(access.Done, key):
			return app.ErrRepeated
		}
		access.Done = keepLast(access.Done, key, maxRetries)
		return Accesses.Put(tx, in.Key(), access)
	}}, nil
}

// nonce sorts by time among Discord's ids, because a server's old nonces are dropped in key order.
func (s *Service) nonce() app.RequestID {
	const discordEpoch, timeShift = 1420070400000, 22
	return app.RequestID(fmt.Sprintf("%d-%s", (s.env.Clock.Now().UnixMilli()-discordEpoch)<<timeShift, rand.Text()[:12]))
}
