package bolt

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"go.etcd.io/bbolt"
)

// changes is what has been written since a scrub began.
type changes struct {
	keys   map[string]bool
	erased bool
}

func (c *changes) note(tx *Tx) {
	if c == nil {
		return
	}
	c.erased = c.erased || tx.erased
	for _, r := range tx.replaced {
		c.keys[string(r.key)] = true
	}
}

// Scrubbed reports whether the file is known to hold no trace of what was erased.
func (s *Store) Scrubbed() bool { return s.marked(scrubbedKey) }

// Scrub rewrites the file if it may hold traces of what was erased, since bbolt wipes nothing that
// it frees. Writers carry on, and wait only while the new file catches up with them. It needs room
// for a second copy, and if it fails the store is as it was. It must return before Close is called.
func (s *Store) Scrub() error {
	s.scrubbing.Lock()
	defer s.scrubbing.Unlock()
	if s.Scrubbed() {
		return nil
	}
	// It is the file that must go, not a link to it.
	path, err := filepath.EvalSymlinks(s.path)
	if err != nil {
		return err
	}
	draft := path + ".scrubbing"
	defer os.Remove(draft)
	s.watch(&changes{keys: map[string]bool{}})
	defer s.watch(nil)
	err = s.view(func(tx *bbolt.Tx) error {
		_, err := writeCopy(tx, draft)
		return err
	})
	var old *bbolt.DB
	if err == nil {
		old, err = s.changeOver(draft, path)
	}
	if err != nil {
		return fmt.Errorf("cannot rewrite %s without what was deleted: %w", s.path, err)
	}
	// This waits for those who are still reading it.
	return old.Close()
}

func (s *Store) watch(c *changes) {
	s.committing.Lock()
	defer s.committing.Unlock()
	s.meanwhile = c
}

// changeOver brings the draft up to date and makes it the store. It gives the database that it replaced.
func (s *Store) changeOver(draft, path string) (*bbolt.DB, error) {
	if err := errors.Join(verify(draft), keepOwner(path, draft)); err != nil {
		return nil, err
	}
	fresh, err := openForWriting(draft)
	if err != nil {
		return nil, err
	}
	s.committing.Lock()
	defer s.committing.Unlock()
	old := s.db.Load()
	err = guard(s.path, func() error {
		return old.View(func(from *bbolt.Tx) error {
			return fresh.Update(func(to *bbolt.Tx) error { return s.meanwhile.copy(from, to) })
		})
	})
	if err != nil {
		return nil, errors.Join(err, fresh.Close())
	}
	if runtime.GOOS == "windows" {
		return old, s.renameClosed(fresh, draft, path)
	}
	if err := os.Rename(draft, path); err != nil {
		return nil, errors.Join(err, fresh.Close())
	}
	fresh.MaxSize = old.MaxSize
	s.db.Store(fresh)
	syncFolder(path)
	return old, nil
}

// renameClosed is for a system that renames no open file.
func (s *Store) renameClosed(fresh *bbolt.DB, draft, path string) error {
	old := s.db.Load()
	renaming := errors.Join(fresh.Close(), old.Close(), os.Rename(draft, path))
	reopened, err := openForWriting(path)
	if err == nil {
		reopened.MaxSize = old.MaxSize
		s.db.Store(reopened)
	}
	return errors.Join(renaming, err)
}

func (c *changes) copy(from, to *bbolt.Tx) error {
	// The draft is a copy only if the store was, and is not scrubbed of what was erased meanwhile.
	marks := &Tx{bucket: to.Bucket(dataBucket), erased: c.erased, adopted: from.Bucket(metaBucket).Get(copyKey) == nil}
	for key := range c.keys {
		if err := marks.set([]byte(key), from.Bucket(dataBucket).Get([]byte(key))); err != nil {
			return err
		}
	}
	return errors.Join(marks.mark(), to.Bucket(metaBucket).Put(formatKey, from.Bucket(metaBucket).Get(formatKey)))
}

// syncFolder makes a rename outlast a power cut, on the file systems that can be asked to.
func syncFolder(path string) {
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
