package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"umpire/app/delivery"
	"umpire/app/records"
	"umpire/internal/clock"
	"umpire/store"
	"umpire/store/bolt"
)

const (
	say    Kind[string] = "say"
	remind Kind[string] = "remind"
)

// rig is a queue whose jobs write their words down, unless they are told to fail.
type rig struct {
	*Queue
	t     *testing.T
	clock *clock.Manual

	mu    sync.Mutex
	said  []string
	tries int
	fail  func(words string) error
}

func newRig(t *testing.T) *rig {
	db, err := bolt.Open(filepath.Join(t.TempDir(), "store"))
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t, clock: clock.NewManual(time.Unix(1e9, 0))}
	r.start(db)
	t.Cleanup(func() {
		r.Stop()
		r.must(db.Close())
	})
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) start(db store.Store) {
	r.Queue = New(db, r.clock, slog.New(slog.DiscardHandler))
	say.Handle(r.Queue, r.run)
	remind.Handle(r.Queue, r.run)
	note := func(what string) func(store.Tx, Lane, Parking) error {
		return func(_ store.Tx, _ Lane, p Parking) error { return r.write(what + ": " + p.Why) }
	}
	r.OnPark, r.OnResume = note("parked"), note("resumed")
	r.must(r.Start())
}

func (r *rig) restart() {
	r.Stop()
	r.start(r.Store)
}

func (r *rig) run(_ context.Context, _ Job, words string) error {
	r.mu.Lock()
	r.tries++
	fail := r.fail
	r.mu.Unlock()
	if fail != nil {
		if err := fail(words); err != nil {
			return err
		}
	}
	return r.write(words)
}

func (r *rig) write(words string) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.said = append(r.said, words)
	return nil
}

func (r *rig) failWith(fail func(string) error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.fail = fail
}

func (r *rig) failOn(bad string, err error) {
	r.failWith(func(words string) error {
		if words == bad {
			return err
		}
		return nil
	})
}

func (r *rig) add(lane Lane, words ...string) {
	r.must(r.Store.Update(store.Everything, func(tx store.Tx) (err error) {
		for _, w := range words {
			err = errors.Join(err, say.Add(r.Queue, tx, lane, w))
		}
		return err
	}))
}

func (r *rig) schedule(lane Lane, after time.Duration, words string) {
	r.must(r.Store.Update(store.Everything, func(tx store.Tx) error {
		return remind.Schedule(r.Queue, tx, lane, r.clock.Now().Add(after), words)
	}))
}

// after lets time pass, and checks all that has been said since the last check.
func (r *rig) after(wait time.Duration, want ...string) {
	r.t.Helper()
	r.must(r.Idle(r.t.Context()))
	r.clock.Advance(wait)
	r.must(r.Idle(r.t.Context()))
	if !slices.Equal(r.said, want) {
		r.t.Fatalf("said %q, want %q", r.said, want)
	}
	r.said = nil
}

func TestEachLaneKeepsItsOrder(t *testing.T) {
	r := newRig(t)
	const lanes, each = 2 * serverWorkers, 20
	for lane := range lanes {
		var words []string
		for i := range each {
			words = append(words, fmt.Sprintf("%d/%02d", lane, i))
		}
		r.add(Lane(fmt.Sprint("game/", lane)), words...)
	}
	r.must(r.Idle(t.Context()))
	for lane := range lanes {
		own := slices.DeleteFunc(slices.Clone(r.said), func(w string) bool { return !strings.HasPrefix(w, fmt.Sprint(lane, "/")) })
		if len(own) != each || !slices.IsSorted(own) {
			t.Errorf("lane %d ran %v", lane, own)
		}
	}
}

func TestASlowLaneHoldsUpNoOther(t *testing.T) {
	r := newRig(t)
	quickRan := make(chan struct{})
	r.failWith(func(words string) error {
		switch words {
		case "slow":
			<-quickRan
		case "quick 2":
			defer close(quickRan)
			return &delivery.Fault{Kind: delivery.Rejected}
		}
		return nil
	})
	r.add("a", "slow")
	r.add("b", "quick 1", "quick 2")
	r.after(0, "quick 1", "slow")
}

func TestLanesTakeTurns(t *testing.T) {
	q := New(nil, clock.System{}, nil)
	q.wake("busy")
	q.wake("other")
	var turns []Lane
	for range 4 {
		lane, _, _ := q.take()
		turns = append(turns, lane)
		q.settle(lane, outcome{more: true})
	}
	if want := []Lane{"busy", "other", "busy", "other"}; !slices.Equal(turns, want) {
		t.Errorf("got %v, want %v", turns, want)
	}
}

func TestAFailedTransactionAddsNoJob(t *testing.T) {
	r := newRig(t)
	if r.Store.Update(store.Everything, func(tx store.Tx) error { return errors.Join(say.Add(r.Queue, tx, "a", "lost"), errors.New("no")) }) == nil {
		t.Fatal("the transaction passed")
	}
	r.add("a", "kept")
	r.after(0, "kept")
}

func TestPassingFaultsBackOff(t *testing.T) {
	r := newRig(t)
	r.failOn("first", &delivery.Fault{Kind: delivery.Passing})
	r.add("a", "first", "second")
	for i, wait := range []time.Duration{1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300} {
		r.after(wait*time.Second - 1)
		if r.tries != i+1 {
			t.Fatalf("%d tries before rest %d was over", r.tries, i+1)
		}
		r.after(1)
	}
	r.failOn("first", &delivery.Fault{Kind: delivery.Passing, RetryAfter: time.Hour})
	r.after(longestRest)
	r.failWith(nil)
	r.add("a", "third")
	r.after(time.Hour - 1)
	r.after(1, "first", "second", "third")
}

func TestALastingFaultParksItsLaneUntilMended(t *testing.T) {
	for name, mend := range map[string]func(*rig) time.Duration{
		"told":    func(r *rig) time.Duration { r.Resume("a"); return 0 },
		"noticed": func(*rig) time.Duration { return parkedRest },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.failOn("first", &delivery.Fault{Kind: delivery.Forbidden, Why: "locked"})
			r.add("a", "first", "second")
			r.after(0, "parked: locked")
			r.add("b", "elsewhere")
			r.after(parkedRest, "elsewhere")
			r.restart()
			r.after(0)
			r.failWith(nil)
			r.after(mend(r), "first", "resumed: locked", "second")
		})
	}
}

func TestABadJobIsDropped(t *testing.T) {
	for name, spoil := range map[string]func(*rig){
		"error": func(r *rig) { r.failOn("bad", errors.New("a bug")); r.add("a", "bad") },
		"panic": func(r *rig) {
			r.failWith(func(words string) error {
				if words == "bad" {
					panic("a bug")
				}
				return nil
			})
			r.add("a", "bad")
		},
		"unknown kind": func(r *rig) {
			r.must(r.Store.Update(store.Everything, func(tx store.Tx) error { return Kind[int]("lost").Add(r.Queue, tx, "a", 1) }))
		},
		"bad record": func(r *rig) {
			r.must(r.Store.Update(store.Everything, func(tx store.Tx) error {
				return records.Table[int](waiting).Put(tx, records.KeyOf("a")+records.Numbered(0), 1)
			}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			spoil(r)
			r.add("a", "next")
			r.add("b", "elsewhere")
			r.after(time.Minute, "elsewhere")
			r.after(time.Minute)
			r.after(time.Minute, "next")
		})
	}
}

func TestJobsAndTimersSurviveARestart(t *testing.T) {
	r := newRig(t)
	r.failOn("post", &delivery.Fault{Kind: delivery.Passing})
	r.add("game/1 of 2", "post")
	r.schedule("game/1 of 2", time.Hour, "reminder")
	r.after(0)
	r.failWith(nil)
	r.restart()
	r.after(time.Hour-1, "post")
	r.after(1, "reminder")
	r.restart()
	r.after(time.Hour)
}

func TestTimersAreReplacedAndCancelled(t *testing.T) {
	r := newRig(t)
	r.schedule("a", 3*time.Hour, "replaced")
	r.schedule("b", 4*time.Hour, "cancelled")
	r.schedule("c", 5*time.Hour, "last")
	r.schedule("a", time.Hour, "sooner")
	r.add("a", "not held up")
	r.must(r.Store.Update(store.Everything, func(tx store.Tx) error { return remind.Cancel(tx, "b") }))
	r.after(0, "not held up")
	r.after(time.Hour, "sooner")
	r.after(4*time.Hour, "last")
}

func TestAJobThatCannotBeStruckOffIsNotRunAgain(t *testing.T) {
	r := newRig(t)
	r.failOn("hello", &delivery.Fault{Kind: delivery.Forbidden, Why: "locked"})
	r.add("a", "hello")
	r.must(r.Idle(t.Context()))
	r.failWith(nil)
	refusals := 2
	r.OnResume = func(store.Tx, Lane, Parking) error {
		if refusals--; refusals >= 0 {
			return store.ErrFull
		}
		return nil
	}
	for range 4 {
		r.clock.Advance(time.Hour)
		r.must(r.Idle(t.Context()))
	}
	if want := []string{"parked: locked", "hello"}; refusals >= 0 || !slices.Equal(r.said, want) {
		t.Errorf("said %q with %d refusals left, want %q", r.said, refusals, want)
	}
}
