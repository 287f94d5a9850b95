// Package bolt keeps a store in one bbolt file.
package bolt

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"umpire/store"
)

const (
	// lockWait is how long Open tries for the file's lock. Zero would wait for ever.
	lockWait = time.Millisecond
	// mapped is address space, not memory. Below it, a long read such as a backup never stalls a write.
	mapped = 1 << 30
	// growth is how much the file is extended by at a time.
	growth = 1 << 20
	// fill is how full a page is left when it splits. Most records follow the last of their game, so few come back to it.
	fill = 0.9
)

var (
	metaBucket = []byte("meta")
	dataBucket = []byte("data")
	formatKey  = []byte("format")
	// scrubbedKey is there while the file holds no trace of what was erased, and copyKey until a copy is adopted.
	scrubbedKey = []byte("scrubbed")
	copyKey     = []byte("copy")
	present     = []byte("yes")
)

// Store is an open file. It is safe for concurrent use.
type Store struct {
	store.Alone
	path    string
	db      atomic.Pointer[bbolt.DB]
	codec   codec
	writes  chan write
	closing chan struct{}
	writer  sync.WaitGroup
	trouble atomic.Pointer[error]
	full    atomic.Bool
	leases  leases

	// committing is held for each commit, and while Scrub changes files. It guards meanwhile.
	committing sync.Mutex
	meanwhile  *changes
	scrubbing  sync.Mutex
}

// Open opens the file, making it if there is none. Only one process may have it
// open. A file that is cut short or empty is refused, and never replaced.
func Open(path string) (*Store, error) {
	codec, err := newCodec(path)
	if err != nil {
		return nil, err
	}
	err = inspect(path, func(*bbolt.Tx) error { return nil })
	if errors.Is(err, fs.ErrNotExist) {
		err = create(path)
	}
	if err != nil {
		return nil, err
	}
	s := &Store{path: path, codec: codec, writes: make(chan write), closing: make(chan struct{}), leases: leases{byName: map[string]*lease{}}}
	if err := guard(path, s.open); err != nil {
		return nil, err
	}
	s.writer.Go(s.commitGroups)
	return s, nil
}

func (s *Store) open() error {
	before, err := os.Stat(s.path)
	if err != nil {
		return err
	}
	db, err := openForWriting(s.path)
	if err != nil {
		return err
	}
	// The lock is worthless if its holder has just scrubbed the store into another file.
	if after, err := os.Stat(s.path); err != nil || !os.SameFile(before, after) {
		return errors.Join(fmt.Errorf("%s is %w", s.path, store.ErrInUse), db.Close())
	}
	s.db.Store(db)
	return nil
}

func openForWriting(path string) (*bbolt.DB, error) {
	options := &bbolt.Options{Timeout: lockWait, FreelistType: bbolt.FreelistMapType}
	// Windows would make the file as large as the mapping.
	if runtime.GOOS != "windows" {
		options.InitialMmapSize = mapped
	}
	db, err := bbolt.Open(path, 0o600, options)
	if err != nil {
		return nil, explainOpening(path, err)
	}
	db.AllocSize = growth
	return db, nil
}

// create makes an empty store under another name first, so that a crash leaves no half-made one.
func create(path string) error {
	draft := fmt.Sprintf("%s.new-%d", path, os.Getpid())
	defer os.Remove(draft)
	db, err := bbolt.Open(draft, 0o600, &bbolt.Options{Timeout: lockWait})
	if err != nil {
		return fmt.Errorf("cannot make the store %s: %w", path, err)
	}
	if err = errors.Join(db.Update(layOut), db.Close()); err != nil {
		return fmt.Errorf("cannot make the store %s: %w", path, err)
	}
	// Another process may have got there first, and its file stands.
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	return os.Rename(draft, path)
}

// layOut makes an empty store's buckets.
func layOut(tx *bbolt.Tx) error {
	if _, err := tx.CreateBucket(dataBucket); err != nil {
		return err
	}
	meta, err := tx.CreateBucket(metaBucket)
	if err != nil {
		return err
	}
	return errors.Join(meta.Put(formatKey, []byte(store.Format)), meta.Put(scrubbedKey, present))
}

// View reads one moment's contents. Keep it short: it can hold up writers.
func (s *Store) View(read func(store.Reader) error) error {
	return s.view(func(tx *bbolt.Tx) error { return read(&Tx{bucket: tx.Bucket(dataBucket), codec: s.codec}) })
}

func (s *Store) view(read func(*bbolt.Tx) error) error {
	for {
		db := s.db.Load()
		err := guard(s.path, func() error { return db.View(read) })
		if !errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
			return s.codec.noted(err)
		}
		// Scrub may have closed that file for another.
		s.committing.Lock()
		replaced := s.db.Load() != db
		s.committing.Unlock()
		if !replaced {
			return err
		}
	}
}

func (s *Store) marked(key []byte) (found bool) {
	// A store that cannot be read says so at its next use.
	_ = s.view(func(tx *bbolt.Tx) error {
		found = tx.Bucket(metaBucket).Get(key) != nil
		return nil
	})
	return found
}

// Limit refuses changes that would take the file past a size in bytes. Zero is no limit.
func (s *Store) Limit(size int) {
	// It takes effect whether or not this empty change can be committed.
	_ = s.Update(store.Everything, func(store.Tx) error {
		s.db.Load().MaxSize = size
		return nil
	})
}

// Size gives the bytes in use, free pages included.
func (s *Store) Size() (size int64) {
	// A closed store has no size.
	_ = s.view(func(tx *bbolt.Tx) error {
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
	return s.db.Load().Close()
}
