// Package store keeps bytes under ordered keys in one file. A change is on disk
// before Update returns, and a damaged value is noticed when it is read.
package store

import (
	"errors"
	"fmt"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	format = "1"
	// lockWait is how long Open tries for the file's lock. Zero would wait for ever.
	lockWait = time.Millisecond
)

var (
	metaBucket = []byte("meta")
	dataBucket = []byte("data")
	formatKey  = []byte("format")
)

// Store is an open file. It is safe for concurrent use.
type Store struct {
	db      *bolt.DB
	codec   codec
	writes  chan write
	closing chan struct{}
	writer  sync.WaitGroup
}

// Open opens the file, making it if there is none. Only one process may have it open.
func Open(path string) (*Store, error) {
	codec, err := newCodec()
	if err != nil {
		return nil, err
	}
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockWait, FreelistType: bolt.FreelistMapType})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, fmt.Errorf("%s is in use by another process: stop that one, or use another data directory", path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the store %s: %w", path, err)
	}
	if err := db.Update(checkFormat); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open the store %s: %w", path, err), db.Close())
	}
	s := &Store{db: db, codec: codec, writes: make(chan write), closing: make(chan struct{})}
	s.writer.Go(s.commitGroups)
	return s, nil
}

// checkFormat stamps an empty file, and refuses one that this version did not write.
func checkFormat(tx *bolt.Tx) error {
	if meta := tx.Bucket(metaBucket); meta != nil {
		if found := string(meta.Get(formatKey)); found != format {
			return fmt.Errorf("it has format %q and this version reads format %q: upgrade Umpire", found, format)
		}
		return nil
	}
	if name, _ := tx.Cursor().First(); name != nil {
		return errors.New("it belongs to another program")
	}
	if _, err := tx.CreateBucket(dataBucket); err != nil {
		return err
	}
	meta, err := tx.CreateBucket(metaBucket)
	if err != nil {
		return err
	}
	return meta.Put(formatKey, []byte(format))
}

// View reads one moment's contents. Keep it short: it can hold up writers.
func (s *Store) View(read func(*Tx) error) error {
	return s.db.View(func(tx *bolt.Tx) error {
		return read(&Tx{bucket: tx.Bucket(dataBucket), codec: s.codec})
	})
}

// Close finishes the commit in hand and releases the file. Call it once.
func (s *Store) Close() error {
	close(s.closing)
	s.writer.Wait()
	return s.db.Close()
}
