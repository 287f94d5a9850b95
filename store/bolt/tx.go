package bolt

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"go.etcd.io/bbolt"

	"umpire/store"
)

// Tx is a transaction. It is valid only inside the function that it was passed
// to; what it returns may be kept.
type Tx struct {
	bucket          *bbolt.Bucket
	cursor          *bbolt.Cursor
	codec           codec
	replaced        []replacement
	committed       []func()
	erased, adopted bool
	written         int
	leases          *leases
	held            []*lease
}

// replacement is what a key held before a write: nil if nothing.
type replacement struct{ key, frame []byte }

// seek gives the first record from a key on. One cursor serves every search, since each new one allocates its way down the tree.
func (t *Tx) seek(from []byte) (key, frame []byte) {
	if t.cursor == nil {
		t.cursor = t.bucket.Cursor()
	}
	return t.cursor.Seek(from)
}

// frameOf is nil if the key has no record.
func (t *Tx) frameOf(key []byte) []byte {
	if found, frame := t.seek(key); bytes.Equal(found, key) {
		return frame
	}
	return nil
}

// Get gives the key's value, and whether it has one.
func (t *Tx) Get(key string) (value []byte, found bool, err error) {
	frame := t.frameOf([]byte(key))
	if frame == nil {
		return nil, false, nil
	}
	value, err = t.codec.decode(key, frame)
	return value, err == nil, err
}

// Put sets the key's value.
func (t *Tx) Put(key string, value []byte) error {
	return t.replace([]byte(key), t.codec.Encode(key, value))
}

// Delete removes the key, if it is there.
func (t *Tx) Delete(key string) error { return t.replace([]byte(key), nil) }

// Keys yields the keys that start with prefix, in byte order. The loop may write.
func (t *Tx) Keys(prefix string) iter.Seq[string] {
	return func(yield func(string) bool) {
		// Seeking afresh at each step is what makes writing safe.
		for from := prefix; ; {
			key, _ := t.seek([]byte(from))
			if key == nil || !bytes.HasPrefix(key, []byte(prefix)) {
				return
			}
			found := string(key)
			if !yield(found) {
				return
			}
			from = found + "\x00"
		}
	}
}

// Next counts in a record. Changes run one at a time, so no scope can race another.
func (t *Tx) Next() (last int, err error) {
	value, found, err := t.Get(store.SequenceKey)
	if found {
		last, err = strconv.Atoi(string(value))
	}
	if err != nil {
		return 0, fmt.Errorf("the sequence %q is unreadable: %w", store.SequenceKey, err)
	}
	return last + 1, t.Put(store.SequenceKey, []byte(strconv.Itoa(last+1)))
}

// Written gives the bytes that the change has put so far, as they are stored.
func (t *Tx) Written() int { return t.written }

// Branches yields, once each, what comes between prefix and the next slash in the keys that have both.
func (t *Tx) Branches(prefix string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for from := prefix; ; {
			key, _ := t.seek([]byte(from))
			rest, under := strings.CutPrefix(string(key), prefix)
			if key == nil || !under {
				return
			}
			branch, _, goesOn := strings.Cut(rest, "/")
			if from = string(key) + "\x00"; !goesOn {
				continue
			}
			if !yield(branch) {
				return
			}
			from = prefix + branch + string('/'+1)
		}
	}
}

// Erase says that what this change deletes or replaces must leave the file too, at the next Scrub.
func (t *Tx) Erase() { t.erased = true }

// Adopt makes a store that IsCopy the original.
func (t *Tx) Adopt() { t.adopted = true }

// mark writes what Erase and Adopt asked for, and keeps earlier versions from what this one has written.
func (t *Tx) mark() (err error) {
	meta := t.bucket.Tx().Bucket(metaBucket)
	if len(t.replaced) > 0 && string(meta.Get(formatKey)) != store.Format {
		err = meta.Put(formatKey, []byte(store.Format))
	}
	if t.erased && err == nil {
		err = meta.Delete(scrubbedKey)
	}
	if t.adopted && err == nil {
		err = meta.Delete(copyKey)
	}
	return err
}

// OnCommit has notify called once the change is on disk, before Update returns.
func (t *Tx) OnCommit(notify func()) { t.committed = append(t.committed, notify) }

func (t *Tx) replace(key, frame []byte) error {
	before := t.frameOf(key)
	if err := t.set(key, frame); err != nil {
		return err
	}
	t.written += len(key) + len(frame)
	t.replaced = append(t.replaced, replacement{key, before})
	return nil
}

func (t *Tx) set(key, frame []byte) error {
	if frame == nil {
		return t.bucket.Delete(key)
	}
	return t.bucket.Put(key, frame)
}

// rollBack undoes this change alone, leaving the rest of its group to commit.
func (t *Tx) rollBack() error {
	for _, r := range slices.Backward(t.replaced) {
		if err := t.set(r.key, bytes.Clone(r.frame)); err != nil {
			return err
		}
	}
	return nil
}
