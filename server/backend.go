package server

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"umpire/server/backup"
	"umpire/store"
	"umpire/store/bolt"
	"umpire/store/postgres"
)

const (
	// StoreFile is the store's name in the data directory.
	StoreFile = "umpire.db"
	// DatabaseVariable is the environment variable that holds the address of a PostgreSQL store.
	DatabaseVariable = "UMPIRE_DATABASE_URL"
)

// Backend is a store, with what it takes to look after it.
type Backend interface {
	store.Store
	backup.Source
	// Limit refuses changes past a Size in bytes. Zero is no limit.
	Limit(size int)
	Size() int64
	// Check reads every record, and gives the first damage.
	Check() error
	// Scrub leaves no trace of what was erased.
	Scrub() error
	Scrubbed() bool
}

// database is a store in PostgreSQL, whose backups are files like any other's.
type database struct{ *postgres.Store }

func (d database) Backup(path, pathIfDamaged string) (written string, err error) {
	err = d.ReadImage(func(image store.Image) (err error) {
		var lost []string
		if written, lost, err = bolt.WriteBackup(image, path, pathIfDamaged); err == nil {
			d.NoteDamage(lost)
		}
		return err
	})
	return written, err
}

var errAddressAsFolder = errors.New("that is a database's address, not a directory: give it in " + DatabaseVariable + ", or to umpire play as --database")

// IsAddress reports whether some text was meant for a database's address, and so must not be shown.
func IsAddress(text string) bool { return postgres.IsAddress(text) }

// openBackend opens the database, if there is an address, or else the file. It makes the data directory if need be.
func openBackend(data, address string, kind postgres.Kind) (Backend, error) {
	if IsAddress(data) {
		return nil, errAddressAsFolder
	}
	if err := os.MkdirAll(data, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data directory: %w", err)
	}
	if address == "" {
		return bolt.Open(filepath.Join(data, StoreFile))
	}
	db, err := postgres.Open(address, kind)
	return database{db}, err
}

// findStore is fs.ErrNotExist if there is no file, or the database has never been used.
func (c Config) findStore() error {
	if c.Database == "" {
		_, err := os.Stat(c.StorePath())
		return err
	}
	db, err := postgres.Open(c.Database, postgres.Tool)
	if err != nil {
		return err
	}
	defer db.Close()
	return db.View(func(tx store.Reader) error {
		for range tx.Keys("") {
			return nil
		}
		return emptyDatabase(db.Name())
	})
}

type emptyDatabase string

func (e emptyDatabase) Error() string { return string(e) + " is empty" }
func (emptyDatabase) Unwrap() error   { return fs.ErrNotExist }

// needStore is for a command that must not make one.
func (c Config) needStore(missing string) error {
	err := c.findStore()
	switch {
	case err != nil && c.Database == "":
		return fmt.Errorf("%s; check data in the config: %w", missing, err)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("%s; check %s: %w", missing, DatabaseVariable, err)
	}
	return err
}

// refuseToStartEmpty stops a lost store being replaced by an empty one, whose backups would push out the real ones.
func (c Config) refuseToStartEmpty() error {
	_, noFile := os.Stat(c.StorePath())
	leftBehind := c.Database != "" && noFile == nil
	if !leftBehind && len(c.Backups().List()) == 0 {
		return nil
	}
	switch err := c.findStore(); {
	case !errors.Is(err, fs.ErrNotExist):
		return err
	case leftBehind:
		return fmt.Errorf(`%w, but %s is a store: bring it over with "umpire store copy", or move it away to start afresh`, err, c.StorePath())
	case c.Database != "":
		return fmt.Errorf(`%w, but %s holds backups: run "umpire restore", or move them away to start afresh`, err, c.Backups().Path)
	}
	return fmt.Errorf(`the store %s is missing, but %s holds backups: run "umpire restore", or move them away to start afresh`, c.StorePath(), c.Backups().Path)
}
