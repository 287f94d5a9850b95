package deadlines

import (
	"context"
	"errors"
	"time"

	"umpire/app/jobs"
	"umpire/store"
)

const (
	// pulse is how often each process notes whether it can be used. A crash counts as downtime from the last note.
	pulse = time.Minute
	// storedPulse is a timer that a store of format 1 may hold.
	storedPulse jobs.Kind[struct{}] = "pulse"
)

// Start counts the time for which no process has served as downtime, now and after any loss of the store.
func (k *Keeper) Start() error {
	return k.store.Attend(func(alone bool) error { return k.notePulse(!alone) })
}

// Stop notes when the bot stopped.
func (k *Keeper) Stop() {
	if err := k.notePulse(!k.down.Load() && !k.store.Full()); err != nil {
		k.log.Warn("cannot note the time of stopping", "error", err)
	}
}

// Health says what would stop an order being played now. It looks for room in a store that was full.
func (k *Keeper) Health() error {
	if k.store.Full() {
		k.down.Store(true)
	}
	// A failure leaves the store full, which trouble reports.
	_ = k.store.CheckRoom()
	return k.trouble()
}

func (k *Keeper) trouble() error {
	if err := k.store.Trouble(); err != nil && !k.store.Full() && !errors.Is(err, store.ErrDamaged) {
		return err
	} else if err != nil || k.store.Full() {
		return errors.New("the store is refusing changes: see the log")
	}
	return k.link.Trouble()
}

func (k *Keeper) stopped() bool { return k.down.Load() || k.trouble() != nil }

// takePulse counts the time since the last pulse as downtime if there was trouble at either end of it.
func (k *Keeper) takePulse(ctx context.Context) error {
	if k.stopped() {
		k.down.Store(true)
	}
	trouble := errors.Join(k.store.CheckRoom(), k.link.Probe(ctx))
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if trouble != nil {
		k.down.Store(true)
	}
	if err := k.notePulse(!k.down.Load()); err != nil {
		return err
	}
	k.down.Store(trouble != nil)
	return nil
}

func (k *Keeper) notePulse(wasUp bool) error {
	return k.store.Update(store.Common, func(tx store.Tx) error {
		now := k.clock.Now()
		_, err := uptimes.Edit(tx, "", func(u *uptime) {
			if !wasUp && !u.Seen.IsZero() {
				countOutage(u, now)
			}
			u.Seen = now
		})
		return err
	})
}

func countOutage(u *uptime, now time.Time) {
	lost := max(0, now.Sub(u.Seen))
	u.Downtime += lost
	switch last := u.Outage; {
	case last.Ended.Equal(u.Seen):
		u.Outage = outage{Ended: now, Length: last.Length + lost}
	// A quick restart must not cut short what is owed for a long outage before it.
	case now.Add(lost).After(last.Ended.Add(last.Length)):
		u.Outage = outage{Ended: now, Length: lost}
	}
}
