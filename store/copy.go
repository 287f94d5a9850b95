package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

// Backup writes one moment's contents to a new file, and reads it all back to
// check it. Writers carry on meanwhile. The file appears whole or not at all.
func (s *Store) Backup(path string) error {
	return install(path, func(draft *os.File) error {
		return s.db.View(func(tx *bolt.Tx) error {
			_, err := tx.WriteTo(draft)
			return err
		})
	}, func(draft string) error {
		err := verify(draft)
		if found, is := errors.AsType[*damage](err); is {
			return damaged(s.path, "a copy of it does not read back, because "+found.how)
		}
		return err
	})
}

// Restore puts a checked copy of a backup in the place of the store at path, which
// must not be in use. The file that was there, if any, is renamed to aside.
func Restore(backup, path, aside string) error {
	if err := verify(backup); errors.Is(err, ErrDamaged) {
		return fmt.Errorf("%s is not a whole backup, so nothing was changed: try an earlier one", backup)
	} else if err != nil {
		return err
	}
	return install(path, func(draft *os.File) error {
		source, err := os.Open(backup)
		if err != nil {
			return err
		}
		defer source.Close()
		_, err = io.Copy(draft, source)
		return err
	}, func(string) error {
		// Only being in use matters here: a damaged store is what is being replaced.
		switch err := inspect(path, func(*bolt.Tx) error { return nil }); {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case errors.Is(err, ErrInUse):
			return err
		}
		return os.Rename(path, aside)
	})
}

// install writes a draft beside path, lets approve see it, and then renames it into place.
func install(path string, write func(*os.File) error, approve func(draft string) error) error {
	draft, err := os.OpenFile(filepath.Join(filepath.Dir(path), "unfinished.tmp"), os.O_CREATE|os.O_TRUNC|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(write(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := approve(draft.Name()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
