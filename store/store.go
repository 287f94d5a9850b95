// Package store keeps bytes under ordered keys in one file. A change is on disk
// before Update returns, and a damaged value is noticed when it is read.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	format = "1"
	// lockWait is how long Open tries for the file's lock. Zero would wait for ever.
	lockWait = time.Millisecond
	// mapped is address space, not memory. Below it, a long read such as a backup never stalls a write.
	mapped = 1 << 30
	// growth is how much the file is extended by at a time.
	growth = 1 << 20
)

var (
	// ErrInUse is another process having the file open.
	ErrInUse = errors.New("in use by another process")
	// ErrFull is a change that could not be written: the disk is full, or the Limit is reached. Nothing was changed.
	ErrFull = errors.New("the store is full, or its disk has failed")
)

var (
	metaBucket = []byte("meta")
	dataBucket = []byte("data")
	formatKey  = []byte("format")
)

// Store is an open file. It is safe for concurrent use.
type Store struct {
	path    string
	db      *bolt.DB
	codec   codec
	writes  chan write
	closing chan struct{}
	writer  sync.WaitGroup
	trouble atomic.Pointer[error]
	full    atomic.Bool
}

// Open opens the file, making it if there is none. Only one process may have it
// open. A file that is cut short or empty is refused, and never replaced.
func Open(path string) (*Store, error) {
	codec, err := newCodec(path)
	if err != nil {
		return nil, err
	}
	err = inspect(path, func(*bolt.Tx) error { return nil })
	if errors.Is(err, fs.ErrNotExist) {
		err = create(path)
	}
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, codec: codec, writes: make(chan write), closing: make(chan struct{})}
	if err := guard(path, s.open); err != nil {
		return nil, err
	}
	s.writer.Go(s.commitGroups)
	return s, nil
}

func (s *Store) open() (err error) {
	options := &bolt.Options{Timeout: lockWait, FreelistType: bolt.FreelistMapType}
	// Windows would make the file as large as the mapping.
	if runtime.GOOS != "windows" {
		options.InitialMmapSize = mapped
	}
	if s.db, err = bolt.Open(s.path, 0o600, options); err != nil {
		return explainOpening(s.path, err)
	}
	s.db.AllocSize = growth
	return nil
}

// create makes an empty store under another name first, so that a crash leaves no half-made one.
func create(path string) error {
	draft := fmt.Sprintf("%s.new-%d", path, os.Getpid())
	defer os.Remove(draft)
	db, err := bolt.Open(draft, 0o600, &bolt.Options{Timeout: lockWait})
	if err != nil {
		return fmt.Errorf("cannot make the store %s: %w", path, err)
	}
	err = db.Update(func(tx *bolt.Tx) error {
		if _, err := tx.CreateBucket(dataBucket); err != nil {
			return err
		}
		meta, err := tx.CreateBucket(metaBucket)
		if err != nil {
			return err
		}
		return meta.Put(formatKey, []byte(format))
	})
	if err = errors.Join(err, db.Close()); err != nil {
		return fmt.Errorf("cannot make the store %s: %w", path, err)
	}
	// Another process may have got there first, and its file stands.
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	return os.Rename(draft, path)
}

// View reads one moment's contents. Keep it short: it can hold up writers.
func (s *Store) View(read func(*Tx) error) error {
	return guard(s.path, func() error {
		return s.db.View(func(tx *bolt.Tx) error { return read(&Tx{bucket: tx.Bucket(dataBucket), codec: s.codec}) })
	})
}

// Limit refuses changes that would take the file past a size in bytes. Zero is no limit.
func (s *Store) Limit(size int) {
	// It takes effect whether or not this empty change can be committed.
	_ = s.Update(func(*Tx) error {
		s.db.MaxSize = size
		return nil
	})
}

// Size gives the bytes in use, free pages included.
func (s *Store) Size() (size int64) {
	// A closed store has no size.
	_ = s.db.View(func(tx *bolt.Tx) error {
		size = tx.Size()
		return nil
	})
	return size
}

// Trouble gives the failure of the latest commit, or nil if it succeeded.
func (s *Store) Trouble() error {
	if latest := s.trouble.Load(); latest != nil {
		return *latest
	}
	return nil
}

// Close finishes the commit in hand and releases the file. Call it once.
func (s *Store) Close() error {
	close(s.closing)
	s.writer.Wait()
	return s.db.Close()
}
