package jobs

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"umpire/app/delivery"
	"umpire/app/records"
	"umpire/store"
)

const (
	// A lane's rest doubles with each failure in a row, between these.
	shortestRest = time.Second
	longestRest  = 5 * time.Minute
	// parkedRest is how often a parked lane looks to see if it has been mended.
	parkedRest = 30 * time.Minute
	// attempts is how often a job is tried whose failure is Umpire's own.
	attempts = 4
	// jobLimit frees a worker from a call that hangs.
	jobLimit = 2 * time.Minute
)

// Parking is why a lane is held up.
type Parking struct {
	Since time.Time `json:"since"`
	Why   string    `json:"why"`
}

const parked records.Table[Parking] = "parked"

// Parked reports whether the lane waits for someone to mend a fault.
func Parked(tx store.Reader, lane Lane) (Parking, bool, error) {
	return parked.Find(tx, records.KeyOf(lane))
}

func (q *Queue) turn(ctx context.Context, lane Lane, failures int) (result outcome) {
	var err error
	switch chore := q.chores[lane]; {
	case chore != nil:
		result, err = q.runChore(ctx, chore)
	case lane == timerLane:
		result, err = q.runTimers()
	case lane == sweepLane:
		result, err = outcome{restUntil: q.Clock.Now().Add(leaseLength)}, q.sweep()
	default:
		result, err = q.runLeased(ctx, lane, failures)
	}
	if errors.Is(err, store.ErrUnavailable) {
		// Every lane meets this at once, and none is at fault.
		if lane == sweepLane || lane == timerLane || q.chores[lane] != nil {
			q.Log.Warn("the queue waits for the store", "error", err)
		}
		return outcome{restUntil: q.Clock.Now().Add(shortestRest)}
	} else if err != nil {
		q.Log.Error("cannot work the queue", "lane", lane, "error", err)
		return q.rest(backOff(failures))
	}
	return result
}

// runFirst tries the lane's first job. Its error is the store's, not the job's.
func (q *Queue) runFirst(ctx context.Context, lease store.Lease, failures int) (outcome, error) {
	lane := Lane(lease.Name)
	var key records.Key
	job, failure := records.Read(q.Store, func(tx store.Reader) (stored, error) {
		if key = first(tx, waiting, records.KeyOf(lane)); key == "" {
			return stored{}, nil
		}
		return waiting.Get(tx, key)
	})
	if key == "" {
		return outcome{}, failure
	}
	if ran, _ := q.unrecorded.Load(lane); failure == nil && ran != job.Job {
		failure = q.run(ctx, job)
	}
	fault, isFault := errors.AsType[*delivery.Fault](failure)
	switch {
	case failure == nil:
	case ctx.Err() != nil:
		return outcome{}, nil
	case errors.Is(failure, store.ErrUnavailable):
		return outcome{}, failure
	case isFault && fault.Kind == delivery.Passing:
		q.Log.Warn("will try a job again", "lane", lane, "kind", job.Kind, "error", failure)
		return q.rest(max(fault.RetryAfter, backOff(failures))), nil
	case isFault && (fault.Kind == delivery.Forbidden || fault.Kind == delivery.ChannelGone):
		return q.rest(parkedRest), q.changeJob(lease, key, func(tx store.Tx) error { return q.park(tx, lane, fault.Why) })
	case !isFault && (failures+1 < attempts || errors.Is(failure, store.ErrFull)):
		q.Log.Error("a job failed", "lane", lane, "kind", job.Kind, "error", failure)
		return q.rest(backOff(failures)), nil
	case q.neverDropped[job.Kind]:
		q.Log.Error("a timer failed, and will ring again", "lane", lane, "kind", job.Kind, "error", failure)
		if err := q.changeJob(lease, key, func(tx store.Tx) error { return q.schedule(tx, job, q.Clock.Now().Add(longestRest)) }); err != nil {
			return outcome{}, err
		}
	default:
		q.Log.Error("dropped a job", "lane", lane, "kind", job.Kind, "error", failure)
	}
	return q.strikeOff(lease, key, job.Job)
}

func (q *Queue) run(ctx context.Context, job stored) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	handle, known := q.handlers[job.Kind]
	switch {
	case !known && q.DropUnknown:
		return nil
	case !known:
		return errors.New("no such kind of job")
	}
	ctx, cancel := context.WithTimeout(delivery.ForServer(ctx, job.Lane.Server()), jobLimit)
	defer cancel()
	return handle(ctx, job)
}

func (q *Queue) rest(length time.Duration) outcome {
	return outcome{restUntil: q.Clock.Now().Add(length), failed: true}
}

func backOff(failures int) time.Duration {
	const mostDoublings = 16
	return min(shortestRest<<min(failures, mostDoublings), longestRest)
}

func (q *Queue) park(tx store.Tx, lane Lane, why string) error {
	if _, already, err := Parked(tx, lane); already || err != nil {
		return err
	}
	q.Log.Warn("parked a lane", "lane", lane, "why", why)
	parking := Parking{Since: q.Clock.Now(), Why: why}
	if err := parked.Put(tx, records.KeyOf(lane), parking); err != nil || q.OnPark == nil {
		return err
	}
	return q.OnPark(tx, lane, parking)
}
