package jobs

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"umpire/app/delivery"
	"umpire/app/records"
	"umpire/store"
)

// second starts another queue on the same store and clock.
func (r *rig) second() *rig {
	other := &rig{t: r.t, clock: r.clock}
	other.start(r.Store)
	r.t.Cleanup(other.Stop)
	return other
}

// hang makes the rig's jobs wait. It gives a channel that says when one does, and one to close to let them go.
func (r *rig) hang() (hung, free chan struct{}) {
	hung, free = make(chan struct{}, 1), make(chan struct{})
	r.failWith(func(string) error {
		select {
		case hung <- struct{}{}:
		default:
		}
		<-free
		return nil
	})
	return hung, free
}

func (r *rig) jobsLeft() (n int) {
	r.must(r.Store.View(func(tx store.Reader) error {
		n = len(slices.Collect(waiting.Keys(tx, "")))
		return nil
	}))
	return n
}

func TestALaneInHandIsLeftAloneUntilItsLeaseRunsOut(t *testing.T) {
	a := newRig(t)
	hung, free := a.hang()
	a.add("game/s/1/", "one", "two")
	<-hung
	b := a.second()
	b.after(0)
	b.after(leaseLength - time.Second)
	b.after(time.Second, "one", "two")
	close(free)
	a.after(0, "one")
}

func TestOnlyTheCurrentHolderStrikesAJobOff(t *testing.T) {
	a := newRig(t)
	hung, free := a.hang()
	a.add("game/s/1/", "one")
	<-hung
	a.clock.Advance(leaseLength)
	taken, err := a.Store.Lease("game/s/1/", a.clock.Now(), leaseLength)
	a.must(err)
	close(free)
	a.after(0, "one")
	if a.jobsLeft() != 1 {
		t.Fatal("the job was struck off by a worker that had lost its lane")
	}
	a.must(a.Store.Release(taken))
	a.after(shortestRest, "one")
	if a.jobsLeft() != 0 {
		t.Error("the job was not struck off")
	}
}

func TestWhatADeadQueueLeftIsFound(t *testing.T) {
	dead := newRig(t)
	living := dead.second()
	living.after(0)
	dead.Stop()
	dead.add("game/s/1/", "job")
	dead.schedule("game/s/1/", time.Second, "timer")
	_, err := dead.Store.Lease("game/s/1/", dead.clock.Now(), leaseLength)
	dead.must(err)
	living.after(leaseLength, "job", "timer")
}

func TestTwoQueuesRunEachJobOnceAndInOrder(t *testing.T) {
	a := newRig(t)
	b := a.second()
	const count = 40
	var done atomic.Int32
	for _, r := range []*rig{a, b} {
		r.failWith(func(words string) error {
			if want := fmt.Sprint(done.Add(1) - 1); words != want {
				t.Errorf("job %s ran in the place of %s", words, want)
			}
			return nil
		})
	}
	for i := range count {
		[]*rig{a, b}[i%2].add("game/s/1/", fmt.Sprint(i))
	}
	for range 2 {
		a.must(a.Idle(t.Context()))
		a.must(b.Idle(t.Context()))
		a.clock.Advance(shortestRest)
	}
	if done.Load() != count {
		t.Errorf("%d jobs ran of %d", done.Load(), count)
	}
}

func TestATimerIsReleasedInItsServersScope(t *testing.T) {
	for lane, want := range map[Lane]store.Scope{"game/a%2Fb/1/": "a/b", "removals/": store.Common} {
		if got := timerServer(records.Numbered(5) + timerName(lane, "alarm")); got != want {
			t.Errorf("%s is in %q, want %q", lane, got, want)
		}
	}
}

func TestALaneThatAnotherQueueMendedRestsNoLonger(t *testing.T) {
	a := newRig(t)
	a.failOn("one", &delivery.Fault{Kind: delivery.Forbidden, Why: "no"})
	a.add("game/s/1/", "one")
	a.after(0, "parked: no")
	a.second().after(0, "one", "resumed: no")
	a.add("game/s/1/", "two")
	a.after(0, "two")
}

func TestNoJobIsDroppedWhileTheStoreIsOutOfReach(t *testing.T) {
	r := newRig(t)
	r.failOn("one", store.ErrUnavailable)
	r.add("game/s/1/", "one")
	for range 3 * attempts {
		r.after(longestRest)
	}
	r.failWith(nil)
	r.after(shortestRest, "one")
}

func TestAJobThatFinishesItselfIsNotRunAgain(t *testing.T) {
	r := newRig(t)
	r.Stop()
	const once Kind[string] = "once"
	r.Queue = New(r.Store, r.clock, r.Log)
	once.Handle(r.Queue, func(_ context.Context, job Job, words string) error {
		r.must(r.Store.Update("s", func(tx store.Tx) error { return r.Finish(tx, job) }))
		if _ = r.write(words); words == "cut short" {
			return store.ErrUnavailable
		}
		return nil
	})
	for _, words := range []string{"one", "cut short", "last"} {
		r.must(r.Store.Update("s", func(tx store.Tx) error { return once.Add(r.Queue, tx, "game/s/1/", words) }))
	}
	r.must(r.Start())
	r.after(0, "one", "cut short")
	r.after(shortestRest, "last")
}
