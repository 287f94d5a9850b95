package clock

import "time"

// Day is the unit of paces, pauses and rounds.
const Day = 24 * time.Hour

// Later gives the later of two times.
func Later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
