package jobs

import (
	"context"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"umpire/app/records"
	"umpire/store"
)

// timerLane takes its turn like any other, to move the jobs that have come due to their lanes.
const timerLane Lane = ""

// releasedAtOnce keeps the transaction short when many timers are due together.
const releasedAtOnce = 64

type timer struct {
	Due time.Time `json:"due"`
	Job stored    `json:"job"`
}

const (
	// timers is keyed by due time and then name.
	timers records.Table[timer] = "timer"
	// timerKeys finds a timer by its name, which is its lane and kind.
	timerKeys records.Table[records.Key] = "timer-key"
)

func timerName(lane Lane, kind string) records.Key { return records.KeyOf(lane) + records.KeyOf(kind) }

// Schedule has a job join the end of its lane when it is due. A lane has one
// timer of each kind, so this replaces any earlier one.
func (k Kind[T]) Schedule(q *Queue, tx store.Tx, lane Lane, due time.Time, details T) error {
	job, err := k.job(lane, details)
	if err != nil {
		return err
	}
	return q.schedule(tx, job, due)
}

// HandleTimer is Handle for a kind that something waits on. Where another job would be dropped, this is scheduled again.
func (k Kind[T]) HandleTimer(q *Queue, run func(context.Context, Job, T) error) {
	k.Handle(q, run)
	q.neverDropped[string(k)] = true
}

func (q *Queue) schedule(tx store.Tx, job stored, due time.Time) error {
	name := timerName(job.Lane, job.Kind)
	if err := cancel(tx, name); err != nil {
		return err
	}
	key := records.Numbered(due.UnixMilli()) + name
	if err := timerKeys.Put(tx, name, key); err != nil {
		return err
	}
	tx.OnCommit(func() { q.resumeBy(timerLane, due) })
	return timers.Put(tx, key, timer{due, job})
}

// Cancel drops the lane's timer of this kind. A job that has already come due
// still runs, so its handler must check that it is still wanted.
func (k Kind[T]) Cancel(tx store.Tx, lane Lane) error {
	return cancel(tx, timerName(lane, string(k)))
}

func cancel(tx store.Tx, name records.Key) error {
	key, found, err := timerKeys.Find(tx, name)
	if !found {
		return err
	}
	if err := timers.Delete(tx, key); err != nil {
		return err
	}
	return timerKeys.Delete(tx, name)
}

// runTimers needs no lease, since a timer is deleted in the change that releases it.
func (q *Queue) runTimers() (result outcome, err error) {
	due := map[store.Scope][]records.Key{}
	err = q.Store.View(func(tx store.Reader) error {
		count := 0
		for key := range timers.Keys(tx, "") {
			// One that cannot be read counts as due, and is dropped.
			if next, _ := timers.Get(tx, key); next.Due.After(q.Clock.Now()) {
				result.restUntil = next.Due
				break
			}
			server := timerServer(key)
			due[server] = append(due[server], key)
			if count++; count == releasedAtOnce {
				break
			}
		}
		return nil
	})
	if err != nil || len(due) == 0 {
		return result, err
	}
	// Changes that are made together can share a commit.
	var changes errgroup.Group
	for server, keys := range due {
		changes.Go(func() error {
			return q.Store.Update(server, func(tx store.Tx) error { return q.releaseTimers(tx, keys) })
		})
	}
	return outcome{more: true}, changes.Wait()
}

func timerServer(key records.Key) store.Scope {
	_, name, _ := strings.Cut(string(key), "/")
	return Lane(records.Key(name).First()).scope()
}

// releaseTimers passes over those that have been cancelled, replaced or released since they were seen.
func (q *Queue) releaseTimers(tx store.Tx, keys []records.Key) error {
	for _, key := range keys {
		next, found, err := timers.Find(tx, key)
		switch {
		case err != nil:
			q.Log.Error("dropped a timer", "error", err)
		case !found || next.Due.After(q.Clock.Now()):
			continue
		default:
			if err := q.release(tx, next.Job); err != nil {
				return err
			}
		}
		if err := timers.Delete(tx, key); err != nil {
			return err
		}
	}
	return nil
}

func (q *Queue) release(tx store.Tx, job stored) error {
	if err := timerKeys.Delete(tx, timerName(job.Lane, job.Kind)); err != nil {
		return err
	}
	return q.add(tx, job)
}
