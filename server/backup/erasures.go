package backup

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"umpire/app/privacy"
	"umpire/app/records"
	"umpire/store"
)

// ErasuresFile lists, a line each, what a restore must not bring back. It is kept beside the
// store and beside the backups, since either may be all that is left.
const ErasuresFile = "forgotten.jsonl"

// writingErasures keeps one writer from undoing another's lines.
var writingErasures sync.Mutex

// Erasures holds the latest erasure of each thing.
type Erasures map[records.Key]privacy.Erasure

func (all Erasures) add(e privacy.Erasure) {
	if kept, found := all[e.Key()]; !found || e.At.After(kept.At) {
		all[e.Key()] = e
	}
}

// Add takes in those of a store's erasures that can be read.
func (all Erasures) Add(tx store.Reader) {
	for _, e := range privacy.Erasures.Readable(tx, "") {
		all.add(e)
	}
}

// Read takes in the files that the folders have. A line that cannot be read is named, and costs no other.
func (all Erasures) Read(folders ...string) (err error) {
	for _, folder := range folders {
		path := filepath.Join(folder, ErasuresFile)
		data, failure := os.ReadFile(path)
		if !errors.Is(failure, fs.ErrNotExist) {
			err = errors.Join(err, failure)
		}
		for i, line := range bytes.Split(data, []byte("\n")) {
			var e privacy.Erasure
			if json.Unmarshal(line, &e) == nil {
				all.add(e)
			} else if len(bytes.TrimSpace(line)) > 0 {
				err = errors.Join(err, fmt.Errorf("line %d of %s is damaged", i+1, path))
			}
		}
	}
	return err
}

// List gives them in a fixed order.
func (all Erasures) List() (list []privacy.Erasure) {
	for _, key := range slices.Sorted(maps.Keys(all)) {
		list = append(list, all[key])
	}
	return list
}

// Write adds them to the file of each folder that exists.
func (all Erasures) Write(folders ...string) (err error) {
	writingErasures.Lock()
	defer writingErasures.Unlock()
	// Only what can be read can be kept.
	if _ = all.Read(folders...); len(all) == 0 {
		return nil
	}
	var lines bytes.Buffer
	for _, e := range all.List() {
		err = errors.Join(err, json.NewEncoder(&lines).Encode(e))
	}
	for _, folder := range folders {
		if failure := replaceFile(filepath.Join(folder, ErasuresFile), lines.Bytes()); !errors.Is(failure, fs.ErrNotExist) {
			err = errors.Join(err, failure)
		}
	}
	return err
}

func replaceFile(path string, data []byte) error {
	if before, _ := os.ReadFile(path); bytes.Equal(before, data) {
		return nil
	}
	// Several processes may share the folder.
	draft, err := os.CreateTemp(filepath.Dir(path), ErasuresFile+".*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	// It names nobody, and the bot must be able to read one that root wrote.
	if err := errors.Join(err, draft.Chmod(0o644), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
