// Package clock is the bot's only source of time, so that a test can move it.
package clock

import (
	"slices"
	"sync"
	"time"
)

// Clock tells the time and sets alarms.
type Clock interface {
	Now() time.Time
	// At calls ring from another goroutine when the time comes, unless cancelled first.
	At(when time.Time, ring func()) (cancel func())
}

// System is the real time.
type System struct{}

// Now gives the present time.
func (System) Now() time.Time { return time.Now() }

// At sets an alarm.
func (System) At(when time.Time, ring func()) func() {
	timer := time.AfterFunc(time.Until(when), ring)
	return func() { timer.Stop() }
}

// Manual stands still until it is advanced.
type Manual struct {
	mu     sync.Mutex
	now    time.Time
	alarms []*alarm
}

type alarm struct {
	when time.Time
	ring func()
}

// NewManual makes a clock that shows start.
func NewManual(start time.Time) *Manual { return &Manual{now: start} }

// Now gives the time that the clock shows.
func (m *Manual) Now() time.Time {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.now
}

// At sets an alarm.
func (m *Manual) At(when time.Time, ring func()) func() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !when.After(m.now) {
		go ring()
		return func() {}
	}
	set := &alarm{when, ring}
	m.alarms = append(m.alarms, set)
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.alarms = slices.DeleteFunc(m.alarms, func(a *alarm) bool { return a == set })
	}
}

// Advance moves the clock on, and returns when the alarms that it passed have rung.
func (m *Manual) Advance(by time.Duration) {
	m.mu.Lock()
	m.now = m.now.Add(by)
	var due []*alarm
	m.alarms = slices.DeleteFunc(m.alarms, func(a *alarm) bool {
		if a.when.After(m.now) {
			return false
		}
		due = append(due, a)
		return true
	})
	m.mu.Unlock()
	for _, a := range due {
		a.ring()
	}
}
