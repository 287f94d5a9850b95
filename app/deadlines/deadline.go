// Package deadlines holds one rule for every deadline: a clock runs only against someone who could
// act. It counts the time in which people could not, and moves each deadline on by as much.
package deadlines

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"umpire/app"
	"umpire/app/delivery"
	"umpire/app/jobs"
	"umpire/app/records"
	"umpire/internal/cache"
	"umpire/internal/clock"
	"umpire/store"
)

// Link is the way by which people reach the bot.
type Link interface {
	// Trouble says why nobody can use the bot now, from what is already known.
	Trouble() error
	// Probe is Trouble, after trying the link.
	Probe(context.Context) error
	// CheckOpen fails with a *delivery.Fault unless people can give commands in a channel.
	CheckOpen(context.Context, app.ChannelID) error
}

// Local is the link of people at the bot's own machine, which never fails.
type Local struct{}

// Trouble finds none.
func (Local) Trouble() error { return nil }

// Probe finds no trouble.
func (Local) Probe(context.Context) error { return nil }

// CheckOpen finds every channel open.
func (Local) CheckOpen(context.Context, app.ChannelID) error { return nil }

// Keeper sets and reads deadlines.
type Keeper struct {
	store store.Store
	clock clock.Clock
	link  Link
	log   *slog.Logger

	// down is set from a pulse that found trouble until one that finds none has been stored.
	down atomic.Bool
	// turnedAway holds, by PersonKey, when a request last failed through no fault of its sender's.
	turnedAway *cache.Cache[records.Key, Deadline]
}

// New makes a keeper, and tells the queue how to take the pulse.
func New(queue *jobs.Queue, link Link) *Keeper {
	turnedAway := cache.New[records.Key, Deadline](1<<16, 0)
	k := &Keeper{store: queue.Store, clock: queue.Clock, link: link, log: queue.Log, turnedAway: turnedAway}
	queue.Every("pulse", pulse, k.takePulse)
	storedPulse.Handle(queue, func(context.Context, jobs.Job, struct{}) error { return nil })
	k.store.Hear(turnedAwayTopic, k.hearTurnedAway)
	return k
}

// Reading is a deadline, brought up to the present.
type Reading struct {
	Deadline
	Now time.Time
	// Stopped is set while nobody can use the bot.
	Stopped bool
}

// Reached reports whether a time on this deadline's clock has come.
func (r Reading) Reached(t time.Time) bool { return !r.Stopped && !t.After(r.Now) }

// CheckAt gives when to look again at a time on this deadline's clock.
func (r Reading) CheckAt(t time.Time) time.Time {
	if soonest := r.Now.Add(pulse); r.Stopped && t.Before(soonest) {
		return soonest
	}
	return t
}

// Read moves a deadline on by the time lost since it was stored. The lane is that of the posts which tell people of it.
func (k *Keeper) Read(tx store.Reader, lane jobs.Lane, d Deadline) (Reading, error) {
	r := Reading{Now: k.clock.Now(), Stopped: k.stopped()}
	up, _, err := uptimes.Find(tx, "")
	if err != nil {
		return r, err
	}
	r.Downtime = up.Downtime
	if r.Stopped {
		r.Downtime += max(0, r.Now.Sub(up.Seen))
	}
	held, err := heldFor(tx, lane, r.Now)
	r.Downtime += held
	r.Due = d.Due.Add(max(0, r.Downtime-d.Downtime))
	return r, err
}

// Set makes a deadline to store.
func (k *Keeper) Set(tx store.Reader, lane jobs.Lane, due time.Time) (Deadline, error) {
	r, err := k.Read(tx, lane, Deadline{})
	return Deadline{Due: due, Downtime: r.Downtime}, err
}

func heldKey(lane jobs.Lane) records.Key { return records.KeyOf(lane.Server()) + records.KeyOf(lane) }

// heldFor gives how long a lane has been parked in all.
func heldFor(tx store.Reader, lane jobs.Lane, now time.Time) (time.Duration, error) {
	held, _, err := timeParked.Find(tx, heldKey(lane))
	if err != nil {
		return 0, err
	}
	parking, parked, err := jobs.Parked(tx, lane)
	if parked {
		held += now.Sub(parking.Since)
	}
	return held, err
}

// Resumed counts a parking that has just ended.
func (k *Keeper) Resumed(tx store.Tx, lane jobs.Lane, parking jobs.Parking) error {
	_, err := timeParked.Edit(tx, heldKey(lane), func(held *time.Duration) { *held += k.clock.Now().Sub(parking.Since) })
	return err
}

// Awaited is who must meet a deadline, and where.
type Awaited struct {
	Lane    jobs.Lane
	Channel app.ChannelID
	// Who is empty for a deadline that is no one person's.
	Who app.UserID
	// Notice is a fair warning of this deadline.
	Notice time.Duration
}

// OwesNotice is asked as a deadline falls. It reports whether the last of the time was spoilt, so
// that fresh notice must be given first. It fails with a *delivery.Fault while nobody can act there.
func (k *Keeper) OwesNotice(ctx context.Context, a Awaited) (bool, error) {
	server := app.ServerID(a.Lane.Server())
	err := k.link.CheckOpen(ctx, a.Channel)
	if fault, ok := errors.AsType[*delivery.Fault](err); ok && fault.Kind == delivery.ChannelGone {
		return true, nil
	}
	if err != nil {
		k.TurnedAway(server, a.Who)
		return false, err
	}
	return records.Read(k.store, func(tx store.Reader) (bool, error) {
		if _, parked, err := jobs.Parked(tx, a.Lane); parked || err != nil {
			return parked, err
		}
		if at, was := k.turnedAway.Get(app.PersonKey(server, a.Who)); was {
			if r, err := k.Read(tx, "", at); err != nil || !r.Reached(r.Due.Add(a.Notice)) {
				return true, err
			}
		}
		up, _, err := uptimes.Find(tx, "")
		return up.Outage.Ended.Add(min(up.Outage.Length, a.Notice)).After(k.clock.Now()), err
	})
}
