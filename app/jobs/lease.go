package jobs

import (
	"context"
	"errors"
	"time"

	"umpire/app/records"
	"umpire/store"
)

// leaseLength outlasts any job, so that a lane is taken over only from a worker that has died or hung.
const leaseLength = jobLimit + time.Minute

// leasedRest is how soon a lane is tried again that another queue has, since that may miss a job added here.
const leasedRest = 200 * time.Millisecond

// sweepLane takes a turn now and then, and when a process has gone, to find the work that another queue has left.
const sweepLane Lane = "sweep"

// sweep wakes every lane that has a job, and has the timers looked over.
func (q *Queue) sweep() error {
	q.Resume(timerLane)
	return q.Store.View(func(tx store.Reader) error {
		for lane := range waiting.Parts(tx, "") {
			q.wake(Lane(lane))
		}
		return nil
	})
}

// runLeased gives a lane its turn, or has it rest while another queue has it.
func (q *Queue) runLeased(ctx context.Context, lane Lane, failures int) (result outcome, err error) {
	lease, err := q.Store.Lease(string(lane), q.Clock.Now(), leaseLength)
	if err == nil {
		ctx, cancel := q.Store.WhileLeased(ctx)
		defer cancel()
		result, err = q.runFirst(ctx, lease, failures)
		err = errors.Join(err, q.Store.Release(lease))
	}
	if errors.Is(err, store.ErrLeased) {
		q.unrecorded.Delete(lane)
		return outcome{restUntil: q.Clock.Now().Add(leasedRest)}, nil
	}
	return result, err
}

// changeJob makes a change about a job that has been tried, unless its server was deleted
// meanwhile. It is store.ErrLeased if the lane was taken over.
func (q *Queue) changeJob(lease store.Lease, job records.Key, change func(store.Tx) error) error {
	return q.Store.Update(Lane(lease.Name).scope(), func(tx store.Tx) error {
		if err := tx.Hold(lease); err != nil || first(tx, waiting, job) == "" {
			return err
		}
		return change(tx)
	})
}
