package records

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"umpire/internal/delta"
	"umpire/store"
)

// Series is a table of JSON documents in which each owner has many that are alike. Most are packed: kept as
// their difference from an earlier one, their base. So a document is put once, after those before it.
type Series string

// Version locates a document among its owner's.
type Version struct {
	Major uint64
	Minor int
}

// fanOut trades the size of the differences against the number that must be applied to read one.
const fanOut = 4

var againstBases delta.Coder

// base is 0 for the first documents, which stand alone. The way from any other back to
// version 1 has a step for each digit of its number, counting in fanOuts.
func (v Version) base() uint64 {
	if v.Major == 0 || v.Minor > 0 {
		return v.Major
	}
	for span := uint64(fanOut); v.Major > 1; span *= fanOut {
		if back := (v.Major - 1) % span; back > 0 {
			return v.Major - back
		}
	}
	return 0
}

func (s Series) path(owner Key, v Version) string {
	return string(s) + "/" + string(owner+Numbered(v.Major)+Numbered(v.Minor))
}

// Stored gives a record for Unpack, or nil. Records of one owner are equal only if their documents are.
func (s Series) Stored(tx store.Reader, owner Key, v Version) ([]byte, error) {
	stored, _, err := tx.Get(s.path(owner, v))
	return stored, err
}

// Get gives a document, or nil.
func (s Series) Get(tx store.Reader, owner Key, v Version) ([]byte, error) {
	stored, err := s.Stored(tx, owner, v)
	if err != nil {
		return nil, err
	}
	return s.Unpack(tx, owner, stored)
}

// Unpack gives the document in a record. One that is packed has its base's Major, and then the difference.
func (s Series) Unpack(tx store.Reader, owner Key, stored []byte) ([]byte, error) {
	if !isPacked(stored) {
		return stored, nil
	}
	major, length := binary.Uvarint(stored[1:])
	base, err := s.Get(tx, owner, Version{Major: major})
	if err != nil {
		return nil, err
	}
	document, err := againstBases.Apply(base, stored[1+max(length, 0):])
	if err != nil {
		return nil, fmt.Errorf("a record of %q is %w, since it does not follow from version %d: %w", string(s)+"/"+string(owner), store.ErrDamaged, major, err)
	}
	return document, nil
}

// Put writes a document, and gives its record.
func (s Series) Put(tx store.Tx, owner Key, v Version, document []byte) (stored []byte, err error) {
	stored = document
	if major := v.base(); major > 0 {
		// With no sound base it stands alone, so that damage goes no further.
		if base, _ := s.Get(tx, owner, Version{Major: major}); base != nil {
			if stored, err = againstBases.Append(binary.AppendUvarint([]byte{packed}, major), base, document); err != nil {
				return nil, err
			}
		}
	}
	return stored, tx.Put(s.path(owner, v), stored)
}

// MayPack reports whether an owner has gone past the documents that stand alone.
func (s Series) MayPack(tx store.Reader, owner Key) bool {
	for range tx.Keys(s.path(owner, Version{Major: 2})) {
		return true
	}
	return false
}

// PackAll packs those of an owner's documents that are plain. It leaves any that is damaged as it is.
func (s Series) PackAll(tx store.Tx, owner Key) error {
	prefix := string(s) + "/" + string(owner)
	for path := range tx.Keys(prefix) {
		major, minor, _ := strings.Cut(strings.TrimSuffix(path[len(prefix):], "/"), "/")
		n, majorErr := strconv.ParseUint(major, 16, 64)
		m, minorErr := strconv.ParseInt(minor, 16, 0)
		v := Version{n, int(m)}
		stored, _, damage := tx.Get(path)
		if cmp.Or(majorErr, minorErr, damage) != nil || isPacked(stored) || v.base() == 0 {
			continue
		}
		if _, err := s.Put(tx, owner, v, stored); err != nil {
			return err
		}
	}
	return nil
}

// Rewrite lets change treat an owner's records as plain JSON, and packs them again.
func (s Series) Rewrite(tx store.Tx, owner Key, change func() error) error {
	for path := range tx.Keys(string(s) + "/" + string(owner)) {
		stored, _, err := tx.Get(path)
		if err == nil && isPacked(stored) {
			stored, err = s.Unpack(tx, owner, stored)
			err = errors.Join(err, tx.Put(path, stored))
		}
		if err != nil {
			return err
		}
	}
	if err := change(); err != nil {
		return err
	}
	return s.PackAll(tx, owner)
}
