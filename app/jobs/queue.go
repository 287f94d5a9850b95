package jobs

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"umpire/internal/clock"
	"umpire/store"
)

// Queue runs jobs.
type Queue struct {
	Store store.Store
	Clock clock.Clock
	Log   *slog.Logger
	// OnPark and OnResume, if set, join the transaction that parks or frees a lane.
	OnPark, OnResume func(store.Tx, Lane, Parking) error
	// DropUnknown has jobs with no handler dropped quietly, where there is nowhere to post news.
	DropUnknown bool

	handlers map[string]handler
	// neverDropped holds the kinds that HandleTimer was given.
	neverDropped map[string]bool
	chores       map[Lane]*chore
	cancel       context.CancelFunc
	running      sync.WaitGroup
	// unrecorded holds, by lane, a job that ran but that a full store could not strike off. It is not run again.
	unrecorded sync.Map
	// finished holds, by lane, what Finish has done.
	finished sync.Map

	mu sync.Mutex
	// work is signalled when a lane is ready, and quiet when none is ready or running.
	work, quiet *sync.Cond
	// lanes holds those that are ready, running or resting.
	lanes   map[Lane]*laneState
	pools   pools
	stopped bool
}

type laneState struct {
	// woken and resumed say what happened since the lane's turn began.
	woken, resumed bool
	// cancelRest is set while the lane rests.
	cancelRest func()
	restUntil  time.Time
	failures   int
}

// outcome is what a lane needs after its turn. The zero value is nothing.
type outcome struct {
	more      bool
	restUntil time.Time
	failed    bool
}

// New makes a queue that runs nothing until it is started.
func New(s store.Store, c clock.Clock, log *slog.Logger) *Queue {
	q := &Queue{Store: s, Clock: c, Log: log, handlers: map[string]handler{}, neverDropped: map[string]bool{}, lanes: map[Lane]*laneState{}, chores: map[Lane]*chore{}}
	q.pools = pools{{room: workers}}
	q.work, q.quiet = sync.NewCond(&q.mu), sync.NewCond(&q.mu)
	return q
}

// Start takes up the jobs that are in the store, and then those that are added.
func (q *Queue) Start() error {
	q.Store.Hear(store.Missed, func(string) { q.Resume(sweepLane) })
	if err := q.sweep(); err != nil {
		return err
	}
	q.wake(sweepLane)
	q.startChores()
	var ctx context.Context
	ctx, q.cancel = context.WithCancel(context.Background())
	for range workers {
		q.running.Go(func() { q.serve(ctx) })
	}
	return nil
}

// Stop interrupts the jobs in hand, which stay in the store. To let them finish, call Idle first.
func (q *Queue) Stop() {
	q.mu.Lock()
	q.stopped = true
	q.work.Broadcast()
	q.quiet.Broadcast()
	q.mu.Unlock()
	q.cancel()
	q.running.Wait()
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, state := range q.lanes {
		if state.cancelRest != nil {
			state.cancelRest()
		}
	}
}

// Idle waits until nothing is left to run before the clock moves on.
func (q *Queue) Idle(ctx context.Context) error {
	defer context.AfterFunc(ctx, func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.quiet.Broadcast()
	})()
	q.mu.Lock()
	defer q.mu.Unlock()
	for !q.pools.empty() && !q.stopped && ctx.Err() == nil {
		q.quiet.Wait()
	}
	return ctx.Err()
}

// Resume tries a parked or resting lane again now.
func (q *Queue) Resume(lane Lane) {
	q.mu.Lock()
	defer q.mu.Unlock()
	state := q.enter(lane)
	state.resumed = true
	if state.cancelRest != nil {
		state.cancelRest()
		state.cancelRest = nil
		q.line(lane)
	}
}

// resumeBy is Resume, unless the lane's rest ends by a time anyway.
func (q *Queue) resumeBy(lane Lane, latest time.Time) {
	q.mu.Lock()
	state := q.lanes[lane]
	inTime := state != nil && state.cancelRest != nil && !state.restUntil.After(latest)
	q.mu.Unlock()
	if !inTime {
		q.Resume(lane)
	}
}

func (q *Queue) rests(lane Lane) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.lanes[lane] != nil && q.lanes[lane].cancelRest != nil
}

// wake notes that the lane has a job. A resting lane rests on.
func (q *Queue) wake(lane Lane) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.enter(lane).woken = true
}

func (q *Queue) enter(lane Lane) *laneState {
	if q.lanes[lane] == nil {
		q.lanes[lane] = &laneState{}
		q.line(lane)
	}
	return q.lanes[lane]
}

func (q *Queue) line(lane Lane) {
	q.pools.add(lane)
	q.work.Signal()
}

// serve gives a lane one job at a time, so that a long lane holds up no other.
func (q *Queue) serve(ctx context.Context) {
	for {
		lane, failures, ok := q.take()
		if !ok {
			return
		}
		q.settle(lane, q.turn(ctx, lane, failures))
	}
}

func (q *Queue) take() (lane Lane, failures int, ok bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	for !q.stopped {
		if lane, ok := q.pools.next(); ok {
			state := q.lanes[lane]
			state.woken, state.resumed = false, false
			return lane, state.failures, true
		}
		q.work.Wait()
	}
	return "", 0, false
}

func (q *Queue) settle(lane Lane, result outcome) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.pools.done(lane)
	state := q.lanes[lane]
	state.failures++
	if !result.failed {
		state.failures = 0
	}
	switch {
	case result.restUntil.After(q.Clock.Now()) && !state.resumed:
		state.restUntil = result.restUntil
		state.cancelRest = q.Clock.At(result.restUntil, func() { q.Resume(lane) })
	case result != outcome{} || state.woken || state.resumed:
		q.line(lane)
	default:
		delete(q.lanes, lane)
	}
	if q.pools.empty() {
		q.quiet.Broadcast()
	}
}
