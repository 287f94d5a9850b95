// Package backup keeps a folder of dated copies of the store.
package backup

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"umpire/bot/internal/clock"
	"umpire/store"
)

// nameLayout is a backup's file name as a time layout. The names sort by age.
const nameLayout = "umpire-20060102-150405Z.db"

// retryAfter is the longest wait after a scheduled backup has failed.
const retryAfter = time.Hour

// taking keeps a scheduled backup and one on demand from sharing a draft.
var taking sync.Mutex

// Folder is where backups go, how often, and how many are kept.
type Folder struct {
	Path string
	// Every is 0 for no schedule.
	Every time.Duration
	Keep  int
}

// Copy is one backup.
type Copy struct {
	Path  string
	Taken time.Time
}

// List gives the backups, oldest first. Other files are none of its business.
func (f Folder) List() []Copy {
	// A folder that cannot be read has none to offer, and Take will say why.
	entries, _ := os.ReadDir(f.Path)
	var copies []Copy
	for _, entry := range entries {
		if taken, err := time.Parse(nameLayout, entry.Name()); err == nil {
			copies = append(copies, Copy{filepath.Join(f.Path, entry.Name()), taken})
		}
	}
	return copies
}

// Newest gives the latest backup, or the zero Copy.
func (f Folder) Newest() Copy {
	if copies := f.List(); len(copies) > 0 {
		return copies[len(copies)-1]
	}
	return Copy{}
}

// Take makes a backup and, once that has been checked, drops the oldest beyond Keep.
func (f Folder) Take(s *store.Store, now time.Time) (string, error) {
	taking.Lock()
	defer taking.Unlock()
	path := filepath.Join(f.Path, now.UTC().Format(nameLayout))
	err := os.MkdirAll(f.Path, 0o700)
	if err == nil {
		err = s.Backup(path)
	}
	if err != nil {
		return "", fmt.Errorf("cannot make a backup in %s: %w", f.Path, err)
	}
	copies := f.List()
	for _, old := range copies[:max(len(copies)-f.Keep, 0)] {
		if old.Path != path {
			err = errors.Join(err, os.Remove(old.Path))
		}
	}
	return path, err
}

// Schedule takes backups until the context ends. It counts from the newest one, so restarts neither skip nor repeat any.
func (f Folder) Schedule(ctx context.Context, s *store.Store, c clock.Clock, log *slog.Logger) {
	for due := f.Newest().Taken.Add(f.Every); f.Every > 0; {
		rung := make(chan struct{})
		cancel := c.At(due, func() { close(rung) })
		select {
		case <-ctx.Done():
			cancel()
			return
		case <-rung:
		}
		now := c.Now()
		if path, err := f.Take(s, now); err != nil {
			due = now.Add(min(f.Every, retryAfter))
			log.Error("the scheduled backup failed", "error", err)
		} else {
			due = now.Add(f.Every)
			log.Info("backed up", "file", path)
		}
	}
}
