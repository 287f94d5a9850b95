package server

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"umpire/app/records"
	"umpire/bot/terminal"
	"umpire/server/backup"
	"umpire/store"
	"umpire/store/bolt"
	"umpire/store/postgres"
)

// Restore puts a backup, or with no path the newest sound one, in the store's place, and says what
// it did. The bot must be stopped. The store that was there is kept under another name.
func Restore(config Config, path string) (string, error) {
	folder := config.Backups()
	var notes []string
	if path == "" {
		if path = folder.Best().Path; path == "" {
			return "", fmt.Errorf("there is no backup in %s: name the file to restore", folder.Path)
		}
		if newest := folder.Newest().Path; newest != path {
			notes = append(notes, fmt.Sprintf("%s is newer, but lacks some damaged records. To use it instead, name it.", newest))
		}
	}
	aside := folder.AsidePath(time.Now())
	counts, lost, err := config.putInPlace(path, aside)
	if errors.Is(err, store.ErrInUse) {
		return "", fmt.Errorf("%s is in use: stop the bot, then restore", config.storeName())
	} else if err != nil {
		return "", fmt.Errorf("cannot restore: %w", err)
	}
	if len(lost) > 0 {
		notes = append(notes, fmt.Sprintf("Records that were already damaged, and still are: %d, such as %q.", len(lost), lost[0]))
	}
	if _, err := os.Stat(aside); err == nil {
		notes = append(notes, fmt.Sprintf("The store that it replaced is now %s, and is deleted when the backups of its time are.", aside))
	}
	again, err := config.catchUp(counts)
	if err != nil {
		return "", fmt.Errorf("%s is restored, but what was forgotten since is not all forgotten again; the bot tries at each start: %w", config.storeName(), err)
	}
	return strings.Join(append([]string{
		fmt.Sprintf("Restored %s from %s.", config.storeName(), path),
		fmt.Sprintf("People, servers and names forgotten since, and forgotten again: %d.", again),
		"When the bot starts, each game in play gets a fresh dice secret and a fresh clock, and its players are told.",
	}, notes...), "\n"), nil
}

// putInPlace first saves what later stores know and the backup does not: who has been forgotten, and which numbers have been used.
func (c Config) putInPlace(path, aside string) (counts records.Counts, lost []string, err error) {
	if _, err := os.Stat(path); err != nil {
		return nil, nil, err
	}
	if err := os.MkdirAll(c.DataDir(), 0o700); err != nil {
		return nil, nil, err
	}
	erasures, counts := backup.Erasures{}, records.Counts{}
	beside := backup.Folder{Path: filepath.Dir(path)}
	learn := func(tx store.Reader) error {
		erasures.Add(tx)
		counts.Add(tx)
		return nil
	}
	files, put := []string{c.Backups().Newest().Path, beside.Newest().Path}, func() ([]string, error) { return bolt.Restore(path, c.StorePath(), aside) }
	if c.Database == "" {
		files = append(files, c.StorePath())
	} else {
		db, err := postgres.Open(c.Database, postgres.Copier)
		if err != nil {
			return nil, nil, err
		}
		defer db.Close()
		if err := db.View(learn); errors.Is(err, store.ErrUnavailable) {
			return nil, nil, err
		}
		put = func() ([]string, error) { return restoreDatabase(db, path, aside) }
	}
	for _, later := range files {
		// One that is gone or damaged tells what it can.
		if err := bolt.Read(later, learn); errors.Is(err, store.ErrInUse) {
			return nil, nil, err
		}
	}
	if err := erasures.Read(beside.Path); err != nil {
		c.Logger(os.Stderr).Error("cannot read all of the list of those forgotten", "error", err)
	}
	if err := erasures.Write(c.DataDir()); err != nil {
		return nil, nil, err
	}
	lost, err = put()
	return counts, lost, err
}

// restoreDatabase is bolt.Restore for a database, whose present records are set aside in a file.
func restoreDatabase(db *postgres.Store, path, aside string) (lost []string, err error) {
	setAside := func(present store.Image) error {
		if mustBeEmpty(databasePlace{db})(present) == nil {
			return nil
		}
		if _, _, err := bolt.WriteBackup(present, aside, aside); err != nil {
			return fmt.Errorf("what is in the database cannot be set aside, so restore to an empty one: %w", err)
		}
		return nil
	}
	err = bolt.ReadBackup(path, func(image store.Image) error {
		var sent store.Tally
		return db.Replace(image.Tallied(&sent), setAside, matches(&sent))
	})
	if err != nil {
		return nil, err
	}
	return bolt.LostKeys(path)
}

func (c Config) storeName() string {
	if c.Database != "" {
		return "the database"
	}
	return c.StorePath()
}

func (c Config) catchUp(counts records.Counts) (again int, err error) {
	stopped, err := c.openStopped()
	if err != nil {
		return 0, err
	}
	if err = stopped.Store.Update(store.Everything, counts.Skip); err == nil {
		again, err = stopped.eraseAgain()
	}
	if again > 0 {
		err = errors.Join(err, stopped.Store.Update(store.Everything, terminal.ForgetNames))
	}
	return again, errors.Join(err, stopped.Store.Scrub(), stopped.Store.Close())
}
