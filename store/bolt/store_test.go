package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"umpire/store"
	"umpire/store/storetest"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openAt(t testing.TB, path string) *Store {
	t.Helper()
	s, err := Open(path)
	must(t, err)
	return s
}

func openNew(t testing.TB) *Store {
	s := openAt(t, filepath.Join(t.TempDir(), "store"))
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func put(key, value string) func(store.Tx) error {
	return func(tx store.Tx) error { return tx.Put(key, []byte(value)) }
}

// contents lists what is under a prefix, as "key=value".
func contents(t *testing.T, s *Store, prefix string) (pairs []string) {
	t.Helper()
	must(t, s.View(func(tx store.Reader) error {
		for key := range tx.Keys(prefix) {
			value, _, err := tx.Get(key)
			must(t, err)
			pairs = append(pairs, key+"="+string(value))
		}
		return nil
	}))
	return pairs
}

func TestWhatEveryBackendMustDo(t *testing.T) {
	storetest.Run(t, func(t *testing.T) storetest.Opener {
		path := filepath.Join(t.TempDir(), "store")
		return func() (store.Store, error) { return Open(path) }
	})
}

func TestLongValuesAreCompressed(t *testing.T) {
	s, long := openNew(t), strings.Repeat("a model ", 5000)
	must(t, s.Update(store.Everything, put("long", long)))
	must(t, s.View(func(tx store.Reader) error {
		if kept := len(tx.(*Tx).bucket.Get([]byte("long"))); kept > len(long)/10 {
			t.Errorf("%d bytes are kept as %d", len(long), kept)
		}
		return nil
	}))
}

// A file of format 1 has its count of jobs as an ordinary record.
func TestASequenceGoesOnFromTheNumberUnderItsName(t *testing.T) {
	s := openNew(t)
	must(t, s.Update(store.Everything, put("counter/job/", "41")))
	must(t, s.Update("a", func(tx store.Tx) error {
		n, err := tx.Next()
		if n != 42 {
			t.Errorf("41 is followed by %d", n)
		}
		return err
	}))
}

func TestALeaseCostsNoCommitAndEndsWithItsProcess(t *testing.T) {
	path, now := filepath.Join(t.TempDir(), "store"), time.Unix(1e9, 0)
	var commits []int
	for range 2 {
		s := openAt(t, path)
		count := func(tx *bbolt.Tx) error {
			commits = append(commits, tx.ID())
			return nil
		}
		must(t, s.view(count))
		released, err := s.Lease("lane", now, time.Hour)
		must(t, errors.Join(err, s.Release(released)))
		_, err = s.Lease("lane", now, time.Hour)
		must(t, errors.Join(err, s.view(count), s.Close()))
	}
	if commits[0] != commits[1] {
		t.Errorf("leasing took the file from commit %d to %d", commits[0], commits[1])
	}
}

func TestAFailedChangeLeavesItsGroupAlone(t *testing.T) {
	s := openNew(t)
	must(t, s.Update(store.Everything, put("old", "kept")))
	scribble := func(tx store.Tx) error {
		return errors.Join(tx.Put("first", []byte("lost")), tx.Delete("old"), tx.Put("new", nil), tx.Put("new", []byte("lost")))
	}
	var group []write
	for _, change := range []func(store.Tx) error{
		put("first", "kept"),
		func(tx store.Tx) error { return errors.Join(scribble(tx), errors.New("no")) },
		func(tx store.Tx) error { panic(scribble(tx)) },
		put("last", "kept"),
	} {
		group = append(group, write{change, &Tx{codec: s.codec}, make(chan error, 1)})
	}
	s.commit(group)
	for i, fails := range []bool{false, true, true, false} {
		if err := <-group[i].done; (err != nil) != fails {
			t.Errorf("change %d gave %v", i, err)
		}
	}
	if got, want := contents(t, s, ""), []string{"first=kept", "last=kept", "old=kept"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDamageIsNoticed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "store")
	s := openAt(t, path)
	must(t, s.Update(store.Everything, put("score", "red leads")))
	must(t, s.Close())
	file, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, bytes.ReplaceAll(file, []byte("red leads"), []byte("red loses")), 0o600))

	s = openAt(t, path)
	defer s.Close()
	err = s.View(func(tx store.Reader) error {
		_, _, err := tx.Get("score")
		return err
	})
	if !namesTheWayBack(err, path) || !strings.Contains(err.Error(), `"score" fails its checksum`) {
		t.Errorf("got %v", err)
	}
}

func TestOpenSaysWhyItCannot(t *testing.T) {
	stamped := func(bucket, version string) func(*testing.T, string) {
		return func(t *testing.T, path string) {
			db, err := bbolt.Open(path, 0o600, nil)
			must(t, err)
			must(t, db.Update(func(tx *bbolt.Tx) error {
				b, err := tx.CreateBucket([]byte(bucket))
				must(t, err)
				return b.Put(formatKey, []byte(version))
			}))
			must(t, db.Close())
		}
	}
	for want, prepare := range map[string]func(*testing.T, string){
		"in use by another process": func(t *testing.T, path string) {
			s := openAt(t, path)
			t.Cleanup(func() { must(t, s.Close()) })
		},
		`has format "3"`:  stamped("meta", "3"),
		"another program": stamped("photos", ""),
	} {
		path := filepath.Join(t.TempDir(), "store")
		prepare(t, path)
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want the path and %q", err, want)
		}
	}
}

// BenchmarkUpdate shows what sharing a commit gains over a lone writer.
func BenchmarkUpdate(b *testing.B) {
	state := strings.Repeat(`{"x":12345,"y":67890},`, 400)
	for _, writers := range []int{1, 64} {
		b.Run(fmt.Sprint(writers, " writers"), func(b *testing.B) {
			s := openNew(b)
			var all sync.WaitGroup
			for w := range writers {
				all.Go(func() {
					for i := w; i < b.N; i += writers {
						if err := s.Update(store.Everything, put(fmt.Sprint(w, "/", i), state)); err != nil {
							b.Error(err)
						}
					}
				})
			}
			all.Wait()
		})
	}
}

// Until then the version that wrote it can still open it, or a backup of it.
func TestAnEarlierFormatIsKeptUntilTheFirstChange(t *testing.T) {
	path := filepath.Join(t.TempDir(), "store")
	must(t, WriteImage(store.Image{Format: "1", Records: func(func(string, []byte) error) error { return nil }}, path, func(store.Image) error { return nil }))
	for _, c := range []struct {
		change func(store.Tx) error
		want   string
	}{{func(store.Tx) error { return nil }, "1"}, {put("key", "value"), "2"}} {
		s := openAt(t, path)
		must(t, s.Update(store.Everything, c.change))
		_, err := s.Backup(path+".copy", "")
		must(t, errors.Join(err, s.Close()))
		for _, file := range []string{path, path + ".copy"} {
			must(t, ReadImage(file, func(image store.Image) error {
				if image.Format != c.want {
					t.Errorf("%s has format %s, want %s", file, image.Format, c.want)
				}
				return nil
			}))
		}
	}
}
