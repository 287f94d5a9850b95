package bolt

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"go.etcd.io/bbolt"

	"umpire/store"
)

// Backup writes one moment's records, and nothing that was deleted, to a new file, and reads it
// all back. Writers carry on meanwhile. The file appears whole or not at all: at path, or at
// pathIfDamaged if some records could not be copied. Backup gives which.
func (s *Store) Backup(path, pathIfDamaged string) (string, error) {
	var lost []string
	err := s.view(func(tx *bbolt.Tx) (err error) {
		path, lost, err = WriteBackup(imageOf(tx), path, pathIfDamaged)
		return err
	})
	if err != nil {
		return "", err
	}
	if s.codec.damage.Store(nil); len(lost) > 0 {
		_ = s.codec.noted(damagedRecord(s.path, lost[0]))
	}
	return path, nil
}

// Restore puts a checked copy of a backup in the place of the store at path, which must not be in
// use. The file that was there, if any, is renamed to aside. It gives the keys of the records that
// were already damaged when the backup was taken.
func Restore(backup, path, aside string) (lost []string, err error) {
	draft := draftBeside(path)
	defer os.Remove(draft)
	err = ReadBackup(backup, func(image store.Image) (err error) {
		lost, err = writeImage(image, draft)
		return err
	})
	if err != nil {
		return nil, err
	}
	// Only being in use matters here: a damaged store is what is being replaced.
	switch err := inspect(path, func(*bbolt.Tx) error { return nil }); {
	case errors.Is(err, store.ErrInUse):
		return nil, err
	case !errors.Is(err, fs.ErrNotExist):
		if err := errors.Join(keepOwner(path, draft), os.Rename(path, aside)); err != nil {
			return nil, err
		}
	}
	return lost, os.Rename(draft, path)
}

// IsCopy reports whether the store came from a backup, however it was put in place, and has yet to be adopted.
func (s *Store) IsCopy() bool { return s.marked(copyKey) }

// Read reads a store or a backup that is not in use, without writing to it.
func Read(path string, read func(store.Reader) error) error {
	codec, err := newCodec(path)
	if err != nil {
		return err
	}
	return inspect(path, func(tx *bbolt.Tx) error { return read(&Tx{bucket: tx.Bucket(dataBucket), codec: codec}) })
}

func draftBeside(path string) string { return filepath.Join(filepath.Dir(path), "unfinished.tmp") }

// writeCopy makes a new store, marked as a copy, of the records alone. It gives the keys of the damaged ones.
func writeCopy(from *bbolt.Tx, path string) (lost []string, err error) {
	image := imageOf(from)
	image.IsCopy = true
	return writeImage(image, path)
}

// finishCopy closes a copy, cuts off the room that it had to grow into, and waits for the disk.
func finishCopy(db *bbolt.DB) error {
	path := db.Path()
	var size int64
	err := db.View(func(tx *bbolt.Tx) error {
		size = tx.Size()
		return nil
	})
	if err := errors.Join(err, db.Close()); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Truncate(size), file.Sync(), file.Close())
}
