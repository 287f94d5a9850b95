// Package jobs is a durable queue. A job is added in the transaction that calls
// for it, and is run at least once: after a crash it may run again. The jobs of
// one lane run in order; lanes take turns, several at a time, shared fairly between servers.
// Several queues may share a store, since a worker leases a lane for each turn.
package jobs

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/goccy/go-json"

	"umpire/app/delivery"
	"umpire/app/records"
	"umpire/store"
)

// Lane names a line of jobs, such as one game's posts. It is a word, a slash
// and the key of what it serves, which starts with its server.
type Lane string

// Server gives the server that the lane serves.
func (l Lane) Server() store.Scope {
	_, key, _ := strings.Cut(string(l), "/")
	server, _, _ := strings.Cut(key, "/")
	return store.Scope(records.Key(server).First())
}

// scope gives that of the lane's jobs and timers.
func (l Lane) scope() store.Scope { return cmp.Or(l.Server(), store.Common) }

// Kind names a kind of job, whose details are a T. The name is stored.
type Kind[T any] string

// Job is what a handler knows of the job that it runs, beside its details.
type Job struct {
	Lane Lane `json:"lane"`
	// Number is the same on every attempt, and belongs to no other job.
	Number int `json:"number"`
	// Salt tells it from the job that had its number before a backup was restored.
	Salt uint32 `json:"salt"`
}

// Key keeps a retried job from posting twice.
func (j Job) Key() delivery.Key { return delivery.Key(fmt.Sprintf("job-%d-%x", j.Number, j.Salt)) }

func (j Job) key() records.Key { return records.KeyOf(j.Lane) + records.Numbered(j.Number) }

type stored struct {
	Job
	Kind    string          `json:"kind"`
	Details json.RawMessage `json:"details"`
}

type handler func(context.Context, stored) error

// waiting is keyed by lane and then number.
const waiting records.Table[stored] = "job"

// Handle says how to run this kind of job. Call it before Start. What becomes
// of a job that fails depends on its error:
//
//   - a passing *delivery.Fault, or a store that is full or out of reach, is retried for as long as it takes;
//   - a forbidden or missing channel parks the lane until it is mended;
//   - any other Fault drops the job;
//   - any other error, or a panic, is retried a few times and then dropped.
func (k Kind[T]) Handle(q *Queue, run func(context.Context, Job, T) error) {
	q.handlers[string(k)] = func(ctx context.Context, job stored) error {
		var details T
		if err := json.Unmarshal(job.Details, &details); err != nil {
			return err
		}
		return run(ctx, job.Job, details)
	}
}

// Add puts a job at the end of a lane, which must be in the change's scope.
func (k Kind[T]) Add(q *Queue, tx store.Tx, lane Lane, details T) error {
	job, err := k.job(lane, details)
	if err != nil {
		return err
	}
	return q.add(tx, job)
}

func (k Kind[T]) job(lane Lane, details T) (stored, error) {
	data, err := json.Marshal(details)
	return stored{Job: Job{Lane: lane, Salt: rand.Uint32()}, Kind: string(k), Details: data}, err
}

func (q *Queue) add(tx store.Tx, job stored) (err error) {
	if job.Number, err = tx.Next(); err != nil {
		return err
	}
	// Another process may have done the job that the lane rests for here.
	if q.rests(job.Lane) && first(tx, waiting, records.KeyOf(job.Lane)) == "" {
		tx.OnCommit(func() { q.Resume(job.Lane) })
	} else {
		tx.OnCommit(func() { q.wake(job.Lane) })
	}
	return waiting.Put(tx, job.key(), job)
}

// first gives the lowest key under a prefix, or the empty key.
func first[V any](tx store.Reader, table records.Table[V], prefix records.Key) records.Key {
	for key := range table.Keys(tx, prefix) {
		return key
	}
	return ""
}
