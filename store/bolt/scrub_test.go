package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"umpire/store"
)

func erase(key string) func(store.Tx) error {
	return func(tx store.Tx) error {
		tx.Erase()
		return tx.Delete(key)
	}
}

func holdsZebedee(t *testing.T, path string) bool {
	data, err := os.ReadFile(path)
	must(t, err)
	return bytes.Contains(data, []byte("zebedee"))
}

func TestWhatIsErasedLeavesTheFileAndItsBackups(t *testing.T) {
	path := filepath.Join(t.TempDir(), "store")
	s := openAt(t, path)
	must(t, errors.Join(s.Update(store.Everything, put("person", "zebedee")), s.Update(store.Everything, erase("person"))))
	if !holdsZebedee(t, path) || holdsZebedee(t, backUp(t, s, path+".backup")) {
		t.Error("want it in the free pages, and in no backup")
	}
	// That a scrub is due outlasts a restart.
	must(t, s.Close())
	s = openAt(t, path)
	defer s.Close()
	if must(t, s.Scrub()); holdsZebedee(t, path) || s.IsCopy() {
		t.Error("want it gone from a store that is still the original")
	}
	if _, err := Open(path); !errors.Is(err, store.ErrInUse) {
		t.Errorf("opening the scrubbed store again gave %v", err)
	}
}

func TestScrubbingLosesNoWriteAndFailsNoRead(t *testing.T) {
	whole, _ := filled(t)
	path := write600(t, whole)
	s := openAt(t, path)
	var written atomic.Int64
	var stop atomic.Bool
	var users sync.WaitGroup
	for range 4 {
		users.Go(func() {
			for !stop.Load() {
				key := fmt.Sprint("new/", written.Add(1))
				must(t, errors.Join(s.Update(store.Everything, put(key, "kept")), s.Update(store.Everything, put("person/"+key, "zebedee")), s.Update(store.Everything, erase("person/"+key))))
				if !slices.Contains(contents(t, s, key), key+"=kept") {
					t.Errorf("%s cannot be read back", key)
				}
			}
		})
	}
	for range 8 {
		must(t, errors.Join(s.Update(store.Everything, erase("nothing")), s.Scrub()))
	}
	stop.Store(true)
	users.Wait()
	must(t, errors.Join(s.Scrub(), s.Close()))
	s = openAt(t, path)
	defer s.Close()
	if kept := len(contents(t, s, "new/")); kept != int(written.Load()) || holdsZebedee(t, path) || !s.IsCopy() {
		t.Errorf("%d of %d writes are kept; erased words left: %t", kept, written.Load(), holdsZebedee(t, path))
	}
}

func TestBranches(t *testing.T) {
	s := openNew(t)
	for _, key := range []string{"t/a/1", "t/a/2", "t/a-b/1", "t/a0/1", "t/leaf", "u/c/1"} {
		must(t, s.Update(store.Everything, put(key, "")))
	}
	must(t, s.View(func(tx store.Reader) error {
		if got := slices.Sorted(tx.Branches("t/")); !slices.Equal(got, []string{"a", "a-b", "a0"}) {
			t.Errorf("got %v", got)
		}
		return nil
	}))
}
