package bolt

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"go.etcd.io/bbolt"

	"umpire/store"
)

// copiedAtOnce bounds the bytes that a copy holds in memory.
const copiedAtOnce = 4 << 20

// lostFrame stands in a copy for a damaged record, which stays damaged but gives nothing away.
var lostFrame = []byte("lost")

// Backup writes one moment's records, and nothing that was deleted, to a new file, and reads it
// all back. Writers carry on meanwhile. The file appears whole or not at all: at path, or at
// pathIfDamaged if some records could not be copied. Backup gives which.
func (s *Store) Backup(path, pathIfDamaged string) (string, error) {
	draft := draftBeside(path)
	defer os.Remove(draft)
	var lost []string
	err := s.view(func(tx *bbolt.Tx) (err error) {
		lost, err = writeCopy(tx, draft)
		return err
	})
	if err != nil {
		return "", err
	}
	if err := verify(draft); errors.Is(err, store.ErrDamaged) {
		return "", errors.New("the copy does not read back, so that disk may be failing")
	} else if err != nil {
		return "", err
	}
	if s.codec.damage.Store(nil); len(lost) > 0 {
		path, _ = pathIfDamaged, s.codec.noted(damagedRecord(s.path, lost[0]))
	}
	return path, os.Rename(draft, path)
}

// Restore puts a checked copy of a backup in the place of the store at path, which must not be in
// use. The file that was there, if any, is renamed to aside. It gives the keys of the records that
// were already damaged when the backup was taken.
func Restore(backup, path, aside string) (lost []string, err error) {
	draft := draftBeside(path)
	defer os.Remove(draft)
	if err = verify(backup); err == nil {
		err = inspect(backup, func(tx *bbolt.Tx) (err error) {
			lost, err = writeCopy(tx, draft)
			return err
		})
	}
	if errors.Is(err, store.ErrDamaged) {
		return nil, fmt.Errorf("%s is not a whole backup, so nothing was changed: try an earlier one", backup)
	} else if err != nil {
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
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, NoSync: true, NoGrowSync: true})
	if err != nil {
		return nil, err
	}
	defer db.Close()
	err = db.Update(func(tx *bbolt.Tx) error {
		if err := layOut(tx); err != nil {
			return err
		}
		return tx.Bucket(metaBucket).Put(copyKey, present)
	})
	cursor := from.Bucket(dataBucket).Cursor()
	for key, frame := cursor.First(); key != nil && err == nil; {
		err = db.Update(func(tx *bbolt.Tx) error {
			to := tx.Bucket(dataBucket)
			to.FillPercent = 0.9
			for size := 0; key != nil && size < copiedAtOnce; key, frame = cursor.Next() {
				if !intact(string(key), frame) {
					lost, frame = append(lost, string(key)), lostFrame
				}
				if err := to.Put(key, frame); err != nil {
					return err
				}
				size += len(key) + len(frame)
			}
			return nil
		})
	}
	if err != nil {
		return nil, err
	}
	return lost, finishCopy(db)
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
