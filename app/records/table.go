// Package records keeps typed records in a store. Each use-case declares its own tables, and starts
// every key with its server, so that nothing crosses between servers.
package records

import (
	"errors"
	"fmt"
	"iter"
	"net/url"
	"strings"

	"github.com/goccy/go-json"

	"umpire/store"
)

// Key locates a record in its table. It is a run of parts, and its leading
// parts are a Key too, to scan by. The empty Key leads every other.
type Key string

// KeyOf starts a key.
func KeyOf[S ~string](part S) Key { return Key(url.PathEscape(string(part)) + "/") }

// Numbered is a key part that sorts as a number.
func Numbered[N ~int | ~int64 | ~uint64](n N) Key { return Key(fmt.Sprintf("%016x/", n)) }

// First gives back the string that the key was started with.
func (k Key) First() string {
	escaped, _, _ := strings.Cut(string(k), "/")
	part, _ := url.PathUnescape(escaped) // KeyOf escaped it.
	return part
}

// Table is the name of a set of records of one type, kept as JSON.
type Table[V any] string

// AnyTable is what can be done with a Table without knowing its type.
type AnyTable interface {
	Parts(store.Reader, Key) iter.Seq[string]
	DeleteAll(store.Tx, Key) error
}

func (t Table[V]) path(key Key) string { return string(t) + "/" + string(key) }

// Find gives the record, or the zero value and false.
func (t Table[V]) Find(tx store.Reader, key Key) (value V, found bool, err error) {
	data, found, err := tx.Get(t.path(key))
	if !found {
		return value, false, err
	}
	if err := json.Unmarshal(data, &value); err != nil {
		return value, false, fmt.Errorf("the stored record %q is unreadable: %w", t.path(key), err)
	}
	return value, true, nil
}

// OrZero gives the record, or the zero value.
func (t Table[V]) OrZero(tx store.Reader, key Key) (V, error) {
	value, _, err := t.Find(tx, key)
	return value, err
}

// Get gives a record that must be there.
func (t Table[V]) Get(tx store.Reader, key Key) (V, error) {
	value, found, err := t.Find(tx, key)
	if err == nil && !found {
		err = fmt.Errorf("the stored record %q is missing", t.path(key))
	}
	return value, err
}

// Put writes the record.
func (t Table[V]) Put(tx store.Tx, key Key, value V) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return tx.Put(t.path(key), data)
}

// Edit changes the record, starting from the zero value if there is none, and gives the result.
func (t Table[V]) Edit(tx store.Tx, key Key, change func(*V)) (V, error) {
	value, _, err := t.Find(tx, key)
	if err != nil {
		return value, err
	}
	change(&value)
	return value, t.Put(tx, key, value)
}

// Delete removes the record, if it is there.
func (t Table[V]) Delete(tx store.Tx, key Key) error { return tx.Delete(t.path(key)) }

// DeleteAll removes the records whose keys start with prefix.
func (t Table[V]) DeleteAll(tx store.Tx, prefix Key) (err error) {
	for key := range t.Keys(tx, prefix) {
		err = errors.Join(err, t.Delete(tx, key))
	}
	return err
}

// Keys yields, in order, the keys that start with prefix. The loop may write.
func (t Table[V]) Keys(tx store.Reader, prefix Key) iter.Seq[Key] {
	return func(yield func(Key) bool) {
		for path := range tx.Keys(t.path(prefix)) {
			if !yield(Key(strings.TrimPrefix(path, t.path("")))) {
				return
			}
		}
	}
}

// Parts yields, once each, the strings that come next in the keys that start with prefix.
func (t Table[V]) Parts(tx store.Reader, prefix Key) iter.Seq[string] {
	return func(yield func(string) bool) {
		for part := range tx.Branches(t.path(prefix)) {
			if !yield(Key(part).First()) {
				return
			}
		}
	}
}

// Readable yields, in order, the records whose keys start with prefix, passing over any that is damaged.
func (t Table[V]) Readable(tx store.Reader, prefix Key) iter.Seq2[Key, V] {
	return func(yield func(Key, V) bool) {
		for key := range t.Keys(tx, prefix) {
			if value, err := t.Get(tx, key); err == nil && !yield(key, value) {
				return
			}
		}
	}
}

// All gives, in order, the records whose keys start with prefix.
func (t Table[V]) All(tx store.Reader, prefix Key) ([]V, error) {
	var values []V
	for key := range t.Keys(tx, prefix) {
		value, err := t.Get(tx, key)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// Read gives what read finds in one moment's contents of the store.
func Read[V any](s store.Store, read func(store.Reader) (V, error)) (value V, err error) {
	err = s.View(func(tx store.Reader) error {
		value, err = read(tx)
		return err
	})
	return value, err
}
