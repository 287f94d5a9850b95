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

	"go.etcd.io/bbolt"

	"umpire/store"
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

func TestValuesSurviveReopeningAndScanInOrder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "store")
	long := strings.Repeat("a model ", 5000)
	s := openAt(t, path)
	for key, value := range map[string]string{"b/2": long, "b/10": "", "a/1": "x", "b/1": "y", "c": "z"} {
		must(t, s.Update(store.Everything, put(key, value)))
	}
	must(t, s.Close())
	if s.Update(store.Everything, put("late", "")) == nil {
		t.Error("a closed store took a write")
	}

	s = openAt(t, path)
	defer s.Close()
	if got, want := contents(t, s, "b/"), []string{"b/1=y", "b/10=", "b/2=" + long}; !slices.Equal(got, want) {
		t.Errorf("got %.20q, want %.20q", got, want)
	}
	must(t, s.View(func(tx store.Reader) error {
		if kept := len(tx.(*Tx).bucket.Get([]byte("b/2"))); kept > len(long)/10 {
			t.Errorf("%d bytes are kept as %d", len(long), kept)
		}
		return nil
	}))
}

func TestAScanMayDeleteAsItGoes(t *testing.T) {
	s := openNew(t)
	must(t, s.Update(store.Everything, func(tx store.Tx) error {
		for i := range 500 {
			must(t, tx.Put(fmt.Sprint("k/", i), nil))
		}
		for key := range tx.Keys("k/") {
			must(t, tx.Delete(key))
		}
		return nil
	}))
	if left := contents(t, s, ""); left != nil {
		t.Errorf("the scan missed %v", left)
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

func TestOnlyCommittedChangesNotifyAndNoneIsLost(t *testing.T) {
	s := openNew(t)
	const writers = 64
	notified := make(chan int, writers)
	var all sync.WaitGroup
	for i := range writers {
		all.Go(func() {
			_ = s.Update(store.Everything, func(tx store.Tx) error {
				tx.OnCommit(func() { notified <- i })
				tally, _, err := tx.Get("tally")
				if err = errors.Join(err, tx.Put("tally", append(tally, 'I'))); i%2 == 1 {
					return errors.New("odd")
				}
				return err
			})
		})
	}
	all.Wait()
	if got := contents(t, s, "")[0]; got != "tally="+strings.Repeat("I", writers/2) || len(notified) != writers/2 {
		t.Errorf("%s after %d notices", got, len(notified))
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
		`has format "2"`:  stamped("meta", "2"),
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
