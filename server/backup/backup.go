// Package backup keeps a folder of dated copies of the store.
package backup

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"umpire/internal/clock"
	"umpire/store"
)

// The names of files, as time layouts. They sort by age.
const (
	nameLayout    = "umpire-20060102-150405Z.db"
	damagedLayout = "umpire-20060102-150405Z-damaged.db"
	// asideLayout follows the name of a store that a restore has replaced.
	asideLayout = ".replaced-20060102-150405.000Z"
)

// retryAfter is the longest wait after a scheduled backup has failed.
const retryAfter = time.Hour

// taking keeps a scheduled backup and one on demand from sharing a draft.
var taking sync.Mutex

// Source is a store that can be backed up.
type Source interface {
	// Backup writes a checked copy to path, or to pathIfDamaged if it lacks some records, and gives which.
	Backup(path, pathIfDamaged string) (string, error)
	// Damage gives the latest that was met.
	Damage() error
	Lease(name string, now time.Time, length time.Duration) (store.Lease, error)
	Release(store.Lease) error
}

// Folder is where backups go, how often, and how many are kept.
type Folder struct {
	Path string
	// Store is the path of what is backed up.
	Store string
	// Every is 0 for no schedule.
	Every time.Duration
	Keep  int
}

// Copy is one backup.
type Copy struct {
	Path  string
	Taken time.Time
	// Damaged marks one that lacks the records which could not be read.
	Damaged bool
}

// List gives the backups, oldest first. Other files are none of its business.
func (f Folder) List() []Copy {
	// A folder that cannot be read has none to offer, and Take will say why.
	entries, _ := os.ReadDir(f.Path)
	var copies []Copy
	for _, entry := range entries {
		for _, layout := range []string{nameLayout, damagedLayout} {
			if taken, err := time.Parse(layout, entry.Name()); err == nil {
				copies = append(copies, Copy{filepath.Join(f.Path, entry.Name()), taken, layout == damagedLayout})
			}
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

// Best gives the latest sound backup or, failing that, the Newest.
func (f Folder) Best() Copy {
	for _, c := range slices.Backward(f.List()) {
		if !c.Damaged {
			return c
		}
	}
	return f.Newest()
}

// AsidePath is where a restore puts the store that it replaces.
func (f Folder) AsidePath(now time.Time) string { return f.Store + now.UTC().Format(asideLayout) }

// Take makes a backup and, once that has been checked, drops the oldest beyond Keep, but never the Best.
func (f Folder) Take(s Source, now time.Time) (string, error) {
	taking.Lock()
	defer taking.Unlock()
	named := func(layout string) string { return filepath.Join(f.Path, now.UTC().Format(layout)) }
	path, err := "", os.MkdirAll(f.Path, 0o700)
	if err == nil {
		path, err = s.Backup(named(nameLayout), named(damagedLayout))
	}
	if err != nil {
		return "", fmt.Errorf("cannot make a backup in %s: %w", f.Path, err)
	}
	copies, best := f.List(), f.Best()
	for _, old := range copies[:max(len(copies)-f.Keep, 0)] {
		if old.Path != path && old != best {
			err = errors.Join(err, os.Remove(old.Path))
		}
	}
	if len(copies) >= f.Keep {
		err = errors.Join(err, f.dropAsides(copies[len(copies)-f.Keep].Taken))
	}
	return path, err
}

// dropAsides deletes the replaced stores from before a time, since they hold those who have been forgotten since.
func (f Folder) dropAsides(before time.Time) (err error) {
	entries, _ := os.ReadDir(filepath.Dir(f.Store))
	for _, entry := range entries {
		ending, isStore := strings.CutPrefix(entry.Name(), filepath.Base(f.Store))
		if replaced, notAside := time.Parse(asideLayout, ending); isStore && notAside == nil && replaced.Before(before) {
			err = errors.Join(err, os.Remove(f.Store+ending))
		}
	}
	return err
}

// takeIfDue gives no path if another process has just put a backup in the same folder.
func (f Folder) takeIfDue(s Source, now time.Time) (path string, err error) {
	lease, err := s.Lease("backup", now, clock.Day)
	if err != nil {
		return "", err
	}
	if !f.Newest().Taken.Add(f.Every).After(now) {
		path, err = f.Take(s, now)
	}
	return path, errors.Join(err, s.Release(lease))
}

// Schedule takes backups until the context ends. It counts from the newest one, so restarts neither skip nor repeat any.
func (f Folder) Schedule(ctx context.Context, s Source, c clock.Clock, log *slog.Logger) {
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
		switch path, err := f.takeIfDue(s, now); {
		case errors.Is(err, store.ErrLeased) || errors.Is(err, store.ErrUnavailable):
			due = now.Add(time.Minute)
		case err != nil:
			due = now.Add(min(f.Every, retryAfter))
			log.Error("the scheduled backup failed", "error", err)
		case path == "":
			due = f.Newest().Taken.Add(f.Every)
		default:
			due = now.Add(f.Every)
			log.Info("backed up", "file", path)
			if damage := s.Damage(); damage != nil {
				log.Error("the backup lacks what is damaged, so the last sound one is kept too", "error", damage)
			}
		}
	}
}
