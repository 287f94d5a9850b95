package season

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// Each line of the file was written by the first release: a log, with the table and the next round that it made of it.
func TestReleasedLogsGiveTheSameTablesAndPairings(t *testing.T) {
	file, err := os.ReadFile("testdata/released.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(file) {
		var was struct {
			Settings  Settings
			Log       []Event
			Standings []Standing
			NextRound []Match `json:"next_round"`
		}
		if err := json.Unmarshal(line, &was); err != nil {
			t.Fatal(err)
		}
		l, err := Replay(was.Settings, was.Log)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(was.Standings, l.Standings(l.OwnRatings()), cmpopts.IgnoreFields(Standing{}, "Rating", "Conceded", "Schedule")); diff != "" {
			t.Errorf("%s: %s", l.Format, diff)
		}
		if next, _ := l.Next(); !cmp.Equal(was.NextRound, next.Matches) {
			t.Errorf("%s: %s", l.Format, cmp.Diff(was.NextRound, next.Matches))
		}
	}
}
