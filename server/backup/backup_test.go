package backup

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"umpire/internal/clock"
	"umpire/store/bolt"
)

// lines hands each line of a log to the test.
type lines chan string

func (l lines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func TestScheduleKeepsTheNewestAndCountsAcrossRestarts(t *testing.T) {
	s, err := bolt.Open(filepath.Join(t.TempDir(), "store"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	start := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	folder, manual, logged := Folder{Path: t.TempDir(), Every: 24 * time.Hour, Keep: 2}, clock.NewManual(start), make(lines)
	stranger := filepath.Join(folder.Path, "notes.txt")
	if err := os.WriteFile(stranger, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	// Each run is a process that lasts until its first backup.
	for _, wait := range []time.Duration{0, 24 * time.Hour, 30 * time.Hour} {
		ctx, stop := context.WithCancel(t.Context())
		var running sync.WaitGroup
		running.Go(func() { folder.Schedule(ctx, s, manual, slog.New(slog.NewTextHandler(logged, nil))) })
		manual.Advance(wait)
		if line := <-logged; !strings.Contains(line, "backed up") {
			t.Error(line)
		}
		stop()
		running.Wait()
	}
	var ages []time.Duration
	for _, c := range folder.List() {
		ages = append(ages, c.Taken.Sub(start))
	}
	if want := []time.Duration{24 * time.Hour, 54 * time.Hour}; !slices.Equal(ages, want) {
		t.Errorf("kept %v, want %v", ages, want)
	}
	if _, err := os.Stat(stranger); err != nil {
		t.Error(err)
	}
}
