package jobs

import (
	"fmt"
	"testing"
)

func TestOneServerCannotHoldEveryWorker(t *testing.T) {
	r := newRig(t)
	release, served := make(chan struct{}), make(chan struct{})
	defer close(release)
	r.failWith(func(words string) error {
		if words == "quiet" {
			close(served)
		} else {
			<-release
		}
		return nil
	})
	for game := range workers + 1 {
		r.add(Lane(fmt.Sprint("game/busy/", game)), "stuck")
	}
	r.add("game/quiet/1", "quiet")
	<-served
}

func TestAFreeWorkerGoesToTheServerWithFewestRunning(t *testing.T) {
	var r fairScheduler
	for game := range 1000 {
		r.add(Lane(fmt.Sprintf("game/busy%d/%d", game%20, game)))
	}
	for range workers {
		r.next()
	}
	r.add("league/quiet/1")
	if lane, _ := r.next(); lane != "league/quiet/1" {
		t.Errorf("%s went first", lane)
	}
}

func TestServersTakeTurns(t *testing.T) {
	var r fairScheduler
	for _, lane := range []Lane{"game/a/1", "game/a/2", "game/a/3", "game/b/1", "game/b/2"} {
		r.add(lane)
	}
	var order []Lane
	for lane, ok := r.next(); ok; lane, ok = r.next() {
		order = append(order, lane)
		r.done(lane)
	}
	if fmt.Sprint(order) != "[game/a/1 game/b/1 game/a/2 game/b/2 game/a/3]" || !r.empty() {
		t.Errorf("the order was %v, leaving %v", order, r.shares)
	}
}

func TestServersTakeTurnsInALimitedClass(t *testing.T) {
	ps := pools{{room: workers}, {class: "think", room: 1}}
	for _, lane := range []Lane{"think/a/1", "think/a/2", "think/a/3", "think/b/1", "game/a/1"} {
		ps.add(lane)
	}
	var order []Lane
	for range 2 {
		lane, _ := ps.next()
		order = append(order, lane)
	}
	if lane, ok := ps.next(); ok {
		t.Errorf("%s ran past the limit", lane)
	}
	ps.done(order[0])
	lane, _ := ps.next()
	if order = append(order, lane); fmt.Sprint(order) != "[think/a/1 game/a/1 think/b/1]" {
		t.Errorf("the order was %v", order)
	}
}
