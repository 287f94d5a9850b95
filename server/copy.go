package server

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"umpire/store"
	"umpire/store/bolt"
	"umpire/store/postgres"
)

// place is where a whole store can be read or written. Nothing else may be using it.
type place interface {
	fmt.Stringer
	read(use func(store.Image) error) error
	// fill keeps the image only if there is no data yet, and check passes what reads back.
	fill(image store.Image, check func(store.Image) error) error
	Close() error
}

func openPlace(where string) (place, error) {
	if where == "" {
		return nil, errors.New("give a data directory or a PostgreSQL address for each store")
	}
	if !IsAddress(where) {
		return folderPlace(where), nil
	}
	db, err := postgres.Open(where, postgres.Copier)
	return databasePlace{db}, err
}

type folderPlace string

func (f folderPlace) String() string { return filepath.Join(string(f), StoreFile) }

func (folderPlace) Close() error { return nil }

func (f folderPlace) read(use func(store.Image) error) error {
	if _, err := os.Stat(f.String()); err != nil {
		return fmt.Errorf("%s is no data directory, for it holds no %s", string(f), StoreFile)
	}
	return bolt.ReadImage(f.String(), use)
}

func (f folderPlace) fill(image store.Image, check func(store.Image) error) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	if err := bolt.ReadImage(f.String(), mustBeEmpty(f)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return bolt.WriteImage(image, f.String(), check)
}

type databasePlace struct{ *postgres.Store }

func (d databasePlace) String() string { return d.Name() }

func (d databasePlace) read(use func(store.Image) error) error { return d.ReadImage(use) }

func (d databasePlace) fill(image store.Image, check func(store.Image) error) error {
	return d.Replace(image, mustBeEmpty(d), check)
}

func mustBeEmpty(p place) func(store.Image) error {
	return func(image store.Image) error {
		return image.Records(func(string, []byte) error { return fmt.Errorf("%s already holds data: copy to an empty one", p) })
	}
}

// matches checks an image against the tally of what was sent.
func matches(sent *store.Tally) func(store.Image) error {
	return func(image store.Image) error {
		var kept store.Tally
		if err := kept.Count(image); err != nil || kept == *sent {
			return err
		}
		return errors.New(`what reads back differs from the original. If that has damaged records, move it with "umpire backup" and "umpire restore"`)
	}
}

// CopyStore copies a whole store, verifies the copy and says what it did. Each place is a data directory or a database's address.
func CopyStore(from, to string) (string, error) {
	outcome, err := copyStore(from, to)
	if errors.Is(err, store.ErrInUse) {
		return "", errors.New("nothing was copied, since one of the two stores is in use, or they are the same: stop every Umpire that uses either")
	} else if err != nil {
		return "", fmt.Errorf("nothing was copied: %w", err)
	}
	return outcome, nil
}

func copyStore(from, to string) (string, error) {
	source, err := openPlace(from)
	if err != nil {
		return "", err
	}
	defer source.Close()
	target, err := openPlace(to)
	if err != nil {
		return "", err
	}
	defer target.Close()
	var original store.Tally
	err = source.read(func(image store.Image) error {
		if err := original.Count(image); err != nil {
			return err
		} else if original.Records == 0 {
			return fmt.Errorf("%s is empty", source)
		}
		return target.fill(image, matches(&original))
	})
	return fmt.Sprintf("Copied %d records (%.1f MB) from %s to %s, and read them all back.\nThe original is as it was. Play in only one of the two.",
		original.Records, float64(original.Bytes)/1e6, source, target), err
}
