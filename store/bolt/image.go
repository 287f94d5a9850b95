package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"go.etcd.io/bbolt"

	"umpire/store"
)

// copiedAtOnce bounds the bytes that a copy holds in memory.
const copiedAtOnce = 4 << 20

func imageOf(tx *bbolt.Tx) store.Image {
	meta := tx.Bucket(metaBucket)
	return store.Image{
		Format: string(meta.Get(formatKey)), IsCopy: meta.Get(copyKey) != nil,
		Records: func(visit func(string, []byte) error) error {
			return tx.Bucket(dataBucket).ForEach(func(key, frame []byte) error { return visit(string(key), frame) })
		},
	}
}

// ReadImage reads a store that is not in use, without writing to it.
func ReadImage(path string, use func(store.Image) error) error {
	return inspect(path, func(tx *bbolt.Tx) error { return use(imageOf(tx)) })
}

// ReadBackup is ReadImage, of a file that is checked first and is taken for a copy.
func ReadBackup(path string, use func(store.Image) error) error {
	err := verify(path)
	if errors.Is(err, store.ErrDamaged) {
		return fmt.Errorf("%s is not a whole backup, so nothing was changed: try an earlier one", path)
	} else if err != nil {
		return err
	}
	return ReadImage(path, func(image store.Image) error {
		image.IsCopy = true
		return use(image)
	})
}

// LostKeys lists the records that were already damaged when a backup was taken.
func LostKeys(backup string) (lost []string, err error) {
	err = ReadImage(backup, func(image store.Image) error {
		return image.Records(func(key string, frame []byte) error {
			if bytes.Equal(frame, lostFrame) {
				lost = append(lost, key)
			}
			return nil
		})
	})
	return lost, err
}

// WriteBackup is Store.Backup, of any backend. It also gives the keys of the damaged records.
func WriteBackup(image store.Image, path, pathIfDamaged string) (written string, lost []string, err error) {
	draft := draftBeside(path)
	defer os.Remove(draft)
	image.IsCopy = true
	if lost, err = writeImage(image, draft); err != nil {
		return "", nil, err
	}
	if err := verify(draft); errors.Is(err, store.ErrDamaged) {
		return "", nil, errors.New("the copy does not read back, so that disk may be failing")
	} else if err != nil {
		return "", nil, err
	}
	if len(lost) > 0 {
		path = pathIfDamaged
	}
	return path, lost, os.Rename(draft, path)
}

// WriteImage makes a store, which appears only once check has passed what it reads back.
func WriteImage(image store.Image, path string, check func(store.Image) error) error {
	draft := draftBeside(path)
	defer os.Remove(draft)
	if _, err := writeImage(image, draft); err != nil {
		return err
	}
	if err := ReadImage(draft, check); err != nil {
		return err
	}
	defer syncFolder(path)
	return os.Rename(draft, path)
}

// writeImage gives the keys of the records that are damaged.
func writeImage(image store.Image, path string) (lost []string, err error) {
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, NoSync: true, NoGrowSync: true})
	if err != nil {
		return nil, err
	}
	defer db.Close()
	if err := db.Update(func(tx *bbolt.Tx) error { return layOutAs(tx, image) }); err != nil {
		return nil, err
	}
	pending := batch{db: db}
	err = image.Records(func(key string, frame []byte) error {
		if !intact(key, frame) {
			lost, frame = append(lost, key), lostFrame
		}
		return pending.add(key, frame)
	})
	if err == nil {
		err = pending.write()
	}
	if err != nil {
		return nil, err
	}
	return lost, finishCopy(db)
}

func layOutAs(tx *bbolt.Tx, image store.Image) error {
	if err := layOut(tx); err != nil {
		return err
	}
	meta := tx.Bucket(metaBucket)
	if err := meta.Put(formatKey, []byte(image.Format)); err != nil || !image.IsCopy {
		return err
	}
	return meta.Put(copyKey, present)
}

// batch is the records of a copy that have yet to be written.
type batch struct {
	db           *bbolt.DB
	keys, frames [][]byte
	size         int
}

func (b *batch) add(key string, frame []byte) error {
	b.keys, b.frames = append(b.keys, []byte(key)), append(b.frames, bytes.Clone(frame))
	if b.size += len(key) + len(frame); b.size < copiedAtOnce {
		return nil
	}
	return b.write()
}

func (b *batch) write() error {
	defer func() { *b = batch{db: b.db} }()
	return b.db.Update(func(tx *bbolt.Tx) error {
		to := tx.Bucket(dataBucket)
		to.FillPercent = fill
		for i, key := range b.keys {
			if err := to.Put(key, b.frames[i]); err != nil {
				return err
			}
		}
		return nil
	})
}
