package jobs

import (
	"umpire/app/records"
	"umpire/store"
)

// finished is a job that its handler has struck off.
type finished struct {
	job  Job
	more bool
}

// Finish strikes the job in hand off in its handler's last change, which is then never made twice.
func (q *Queue) Finish(tx store.Tx, job Job) error {
	more, err := q.finish(tx, job.Lane, job.key())
	tx.OnCommit(func() { q.finished.Store(job.Lane, finished{job, more}) })
	return err
}

// strikeOff removes a job that has run, unless its handler has.
func (q *Queue) strikeOff(lease store.Lease, key records.Key, job Job) (result outcome, err error) {
	lane := Lane(lease.Name)
	noted, _ := q.finished.LoadAndDelete(lane)
	if done, is := noted.(finished); is && done.job == job {
		return outcome{more: done.more}, nil
	}
	err = q.Store.Update(lane.scope(), func(tx store.Tx) (err error) {
		if err = tx.Hold(lease); err == nil {
			result.more, err = q.finish(tx, lane, key)
		}
		return err
	})
	if err != nil {
		q.unrecorded.Store(lane, job)
		return outcome{}, err
	}
	q.unrecorded.Delete(lane)
	return result, nil
}

// finish removes a job, and reports whether its lane has more. That the lane has moved on shows that it is mended.
func (q *Queue) finish(tx store.Tx, lane Lane, key records.Key) (more bool, err error) {
	if err := waiting.Delete(tx, key); err != nil {
		return false, err
	}
	more = first(tx, waiting, records.KeyOf(lane)) != ""
	parking, was, err := Parked(tx, lane)
	if !was {
		return more, err
	}
	if err := parked.Delete(tx, records.KeyOf(lane)); err != nil || q.OnResume == nil {
		return more, err
	}
	return more, q.OnResume(tx, lane, parking)
}
