package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"umpire/store"
)

// damage keeps what is wrong apart from where, since a copy's damage is told of the store that it came from.
type damage struct{ path, how string }

func damaged(path, how string) error { return &damage{path, how} }

func (d *damage) Error() string {
	return fmt.Sprintf(`the store %s is %v: %s. It has been left as it is. Stop the bot and run "umpire restore" to go back to the latest sound backup`, d.path, store.ErrDamaged, d.how)
}

func (*damage) Unwrap() error { return store.ErrDamaged }

// guard turns a panic into an error. bbolt panics at a bad page, and reading
// beyond a truncated file is a fault that would otherwise kill the process.
func guard(path string, run func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		switch cause := recover(); {
		case cause == nil:
		case isFault(cause) || panickedInBolt():
			err = damaged(path, "a page cannot be read")
		default:
			err = fmt.Errorf("panic in a transaction: %v\n%s", cause, debug.Stack())
		}
	}()
	return run()
}

// isFault tells a read of unmapped memory from any other panic.
func isFault(cause any) bool {
	_, hasAddress := cause.(interface{ Addr() uintptr })
	return hasAddress
}

// panickedInBolt reports whether the panic being recovered began in bbolt's code rather than a caller's.
func panickedInBolt() bool {
	var calls [32]uintptr
	const recoveryFrames = 3
	frames := runtime.CallersFrames(calls[:runtime.Callers(recoveryFrames, calls[:])])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if strings.HasPrefix(frame.Function, "go.etcd.io/bbolt") {
			return true
		}
		if strings.HasPrefix(frame.Function, "umpire/") {
			return false
		}
	}
	return false
}

// inspect opens a file without writing to it, checks that it is a whole store, and lets look read it.
func inspect(path string, look func(*bbolt.Tx) error) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Size() == 0 {
		return damaged(path, "it is empty")
	}
	return guard(path, func() error {
		db, err := bbolt.Open(path, 0, &bbolt.Options{Timeout: lockWait, ReadOnly: true})
		if err != nil {
			return explainOpening(path, err)
		}
		defer db.Close()
		return db.View(func(tx *bbolt.Tx) error {
			if tx.Size() > info.Size() {
				return damaged(path, fmt.Sprintf("it has been cut from at least %d bytes to %d", tx.Size(), info.Size()))
			}
			if err := checkFormat(path, tx); err != nil {
				return err
			}
			return look(tx)
		})
	})
}

func explainOpening(path string, err error) error {
	switch _, fromSystem := errors.AsType[*fs.PathError](err); {
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%s is %w: stop that one, or use another data directory", path, store.ErrInUse)
	case fromSystem:
		return fmt.Errorf("cannot open the store: %w", err)
	default:
		return damaged(path, "its header cannot be read")
	}
}

// checkFormat refuses a file that this version did not write.
func checkFormat(path string, tx *bbolt.Tx) error {
	meta := tx.Bucket(metaBucket)
	if meta == nil {
		return damaged(path, "it holds none of Umpire's records, so it may belong to another program")
	}
	if err := store.CheckFormat(path, string(meta.Get(formatKey))); err != nil {
		return err
	}
	if tx.Bucket(dataBucket) == nil {
		return damaged(path, "its records are missing")
	}
	return nil
}

// noted keeps an error for Damage, if it is one of damage.
func (c codec) noted(err error) error {
	if found, is := errors.AsType[*damage](err); is && found.path == c.path {
		c.damage.Store(found)
	}
	return err
}

// Damage gives the latest damage met since the store was opened, or since a backup last found none.
func (s *Store) Damage() error {
	if found := s.codec.damage.Load(); found != nil {
		return fmt.Errorf("the store is %w: %s", store.ErrDamaged, found.how)
	}
	return nil
}

// Check reads every record, and gives the first damage.
func (s *Store) Check() error {
	return s.view(func(tx *bbolt.Tx) error {
		return tx.Bucket(dataBucket).ForEach(func(key, frame []byte) error {
			if !intact(string(key), frame) {
				return damagedRecord(s.path, string(key))
			}
			return nil
		})
	})
}

// verify reads every record of a copy. Those that were lost before it was made are no fault of its own.
func verify(path string) error {
	return inspect(path, func(tx *bbolt.Tx) error {
		return tx.Bucket(dataBucket).ForEach(func(key, frame []byte) error {
			if !intact(string(key), frame) && !bytes.Equal(frame, lostFrame) {
				return damagedRecord(path, string(key))
			}
			return nil
		})
	})
}

func damagedRecord(path, key string) error {
	return damaged(path, fmt.Sprintf("the record %q fails its checksum", key))
}
