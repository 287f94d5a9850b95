package leaguecmd

import (
	"testing"
	"time"
)

func TestDatesAreReadAsPeopleTypeThem(t *testing.T) {
	now := time.Date(2026, 12, 29, 16, 0, 0, 0, time.UTC) // a Tuesday
	for typed, want := range map[string]string{
		"now": "2026-12-29 16:00", "90m": "2026-12-29 17:30", "in 3 days": "2027-01-01 16:00", "2 weeks": "2027-01-12 16:00",
		"2027-03-15": "2027-03-15 23:59", "2027-03-15T19:00Z": "2027-03-15 19:00", "2027-03-15 19:00 +1": "2027-03-15 18:00",
		"15 Mar": "2027-03-15 23:59", "March 15th, 2027 at 9:30 UTC-03:30": "2027-03-15 13:00", "31 december": "2026-12-31 23:59",
		"Friday 19:00": "2027-01-01 19:00", "sat": "2027-01-02 23:59", "tomorrow": "2026-12-30 23:59", "18:30": "2026-12-29 18:30",
		"friday 7pm": "2027-01-01 19:00", "15 Mar at 12.30 am +1": "2027-03-14 23:30", "this sat 12pm": "2027-01-02 12:00",
		"next Friday": "2027-01-01 23:59", "next tuesday": "2027-01-05 23:59", "13pm": "",
		"<t:1800000000:F>": "2027-01-15 08:00",
		// The order of day and month is anyone's guess.
		"3/4/2027": "", "30 Feb": "", "25:00": "", "soon": "", "15 Mar 19:00 CET": "",
	} {
		got := ""
		if when, understood := readDate(typed, now); understood {
			got = when.UTC().Format("2006-01-02 15:04")
		}
		if got != want {
			t.Errorf("%q is read as %q, want %q", typed, got, want)
		}
	}
}
