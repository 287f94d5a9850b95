package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"umpire/store"
)

func noise(random *rand.Rand, size int) string {
	data := make([]byte, size)
	for i := range data {
		data[i] = byte(random.Uint32())
	}
	return string(data)
}

// filled gives the bytes of a store of some hundreds of pages, and what it holds.
func filled(t *testing.T) ([]byte, []string) {
	s, random := openNew(t), rand.New(rand.NewPCG(1, 1))
	must(t, s.Update(store.Everything, func(tx store.Tx) error {
		for i := range 600 {
			must(t, tx.Put(fmt.Sprint("game/", i), []byte(noise(random, 100+i*3))))
		}
		return nil
	}))
	path := filepath.Join(t.TempDir(), "backup")
	backUp(t, s, path)
	data, err := os.ReadFile(path)
	must(t, err)
	return data, contents(t, s, "")
}

func write600(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "umpire.db")
	must(t, os.WriteFile(path, data, 0o600))
	return path
}

func namesTheWayBack(err error, path string) bool {
	return errors.Is(err, store.ErrDamaged) && strings.Contains(err.Error(), path) && strings.Contains(err.Error(), "umpire restore")
}

func TestATruncatedFileIsNamedAndLeftAlone(t *testing.T) {
	whole, _ := filled(t)
	for _, size := range []int{0, 1, 100, 4096, 8192, 3 * 4096, len(whole) / 2, len(whole) - 4096, len(whole) - 1} {
		path := write600(t, whole[:size])
		if _, err := Open(path); !namesTheWayBack(err, path) {
			t.Errorf("cut to %d bytes: %v", size, err)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(after, whole[:size]) {
			t.Errorf("cut to %d bytes: the file was changed", size)
		}
	}
}

// Whichever page is overwritten, each record reads back right or the damage is named.
func TestCorruptionIsNamedAndNeverMisread(t *testing.T) {
	whole, pairs := filled(t)
	random := rand.New(rand.NewPCG(2, 2))
	noticed := 0
	for page := 2; page < len(whole)/4096; page += 1 + random.IntN(8) {
		spoilt := bytes.Clone(whole)
		copy(spoilt[page*4096:], []string{noise(random, 4096), string(make([]byte, 4096))}[page%2])
		path := write600(t, spoilt)
		err := readAll(path, pairs)
		if err != nil && !namesTheWayBack(err, path) {
			t.Errorf("page %d: %v", page, err)
		}
		if err != nil {
			noticed++
		}
	}
	if noticed < 20 {
		t.Errorf("damage was noticed only %d times", noticed)
	}
}

func readAll(path string, pairs []string) error {
	s, err := Open(path)
	if err != nil {
		return err
	}
	defer s.Close()
	return s.View(func(tx store.Reader) error {
		for _, pair := range pairs {
			key, want, _ := strings.Cut(pair, "=")
			if got, _, err := tx.Get(key); err != nil {
				return err
			} else if string(got) != want {
				return errors.Join(fmt.Errorf("%s was misread", key), verify(path))
			}
		}
		return nil
	})
}

func TestAFileCutWhileOpenFailsReadsWithoutACrash(t *testing.T) {
	whole, pairs := filled(t)
	path := write600(t, whole)
	s := openAt(t, path)
	defer s.Close()
	if err := os.Truncate(path, 3*4096); err != nil {
		t.Skip("this system cannot cut an open file:", err)
	}
	key, _, _ := strings.Cut(pairs[0], "=")
	if err := s.View(func(tx store.Reader) error { _, _, err := tx.Get(key); return err }); !namesTheWayBack(err, path) {
		t.Error(err)
	}
}

func TestAScanThatFailsFailsItsView(t *testing.T) {
	whole, _ := filled(t)
	path := write600(t, whole)
	s := openAt(t, path)
	defer s.Close()
	if err := os.Truncate(path, 3*4096); err != nil {
		t.Skip("this system cannot cut an open file:", err)
	}
	if err := s.View(func(tx store.Reader) error { _ = slices.Collect(tx.Keys("")); return nil }); !namesTheWayBack(err, path) {
		t.Error(err)
	}
}

func TestAFullStoreRefusesAndRecovers(t *testing.T) {
	s, random := openNew(t), rand.New(rand.NewPCG(3, 3))
	s.Limit(3 << 20)
	written, err := 0, error(nil)
	for ; err == nil && written < 100; written++ {
		err = s.Update(store.Everything, put(fmt.Sprint("filler/", written), noise(random, 100<<10)))
	}
	if !errors.Is(err, store.ErrFull) || !errors.Is(s.Trouble(), store.ErrFull) {
		t.Fatalf("after %d writes: %v", written, err)
	}
	if kept := len(contents(t, s, "")); kept != written-1 {
		t.Errorf("%d of %d acknowledged writes are kept", kept, written-1)
	}
	s.Limit(0)
	must(t, errors.Join(s.Update(store.Everything, put("more", noise(random, 100<<10))), s.Trouble()))
}

func TestABackupTakenUnderWritesRestores(t *testing.T) {
	dir := t.TempDir()
	path, backup, aside := filepath.Join(dir, "store"), filepath.Join(t.TempDir(), "backup"), filepath.Join(dir, "aside")
	s := openAt(t, path)
	must(t, s.Update(store.Everything, put("before", "yes")))
	var writers sync.WaitGroup
	for i := range 20 {
		writers.Go(func() {
			must(t, s.Update(store.Everything, func(tx store.Tx) error {
				return errors.Join(tx.Put(fmt.Sprint("left/", i), nil), tx.Put(fmt.Sprint("right/", i), nil))
			}))
		})
	}
	backUp(t, s, backup)
	writers.Wait()
	must(t, s.Update(store.Everything, put("after", "yes")))
	if _, err := Restore(backup, path, aside); !errors.Is(err, store.ErrInUse) {
		t.Errorf("restoring over a running store gave %v", err)
	}
	must(t, s.Close())
	_, err := Restore(backup, path, aside)
	must(t, err)

	restored, replaced := openAt(t, path), openAt(t, aside)
	defer restored.Close()
	defer replaced.Close()
	if all := contents(t, restored, ""); !slices.Contains(all, "before=yes") || slices.Contains(all, "after=yes") ||
		len(contents(t, restored, "left/")) != len(contents(t, restored, "right/")) {
		t.Errorf("the restored store holds %v", all)
	}
	if !slices.Contains(contents(t, replaced, ""), "after=yes") {
		t.Error("the replaced store was not kept")
	}
}

func TestADamagedBackupIsNotRestored(t *testing.T) {
	whole, _ := filled(t)
	path := write600(t, whole)
	spoilt := bytes.Clone(whole)
	copy(spoilt[len(whole)/3:], make([]byte, 40<<10))
	if _, err := Restore(write600(t, spoilt), path, path+".aside"); err == nil || !strings.Contains(err.Error(), "not a whole backup") {
		t.Errorf("got %v", err)
	}
	if after, _ := os.ReadFile(path); !bytes.Equal(after, whole) {
		t.Error("the store was changed")
	}
}

func backUp(t *testing.T, s *Store, path string) string {
	written, err := s.Backup(path, path+"-damaged")
	must(t, err)
	return written
}

func TestADamagedRecordIsLeftOutOfABackupThatStillRestores(t *testing.T) {
	path := filepath.Join(t.TempDir(), "umpire.db")
	s := openAt(t, path)
	must(t, errors.Join(s.Update(store.Everything, put("game/1", "as written")), s.Update(store.Everything, put("game/2", "sound")), s.Close()))
	whole, _ := os.ReadFile(path)
	must(t, os.WriteFile(path, bytes.ReplaceAll(whole, []byte("as written"), []byte("as altered")), 0o600))
	s = openAt(t, path)
	backup := backUp(t, s, filepath.Join(t.TempDir(), "backup"))
	if err := s.Damage(); !strings.HasSuffix(backup, "-damaged") || err == nil || !strings.Contains(err.Error(), `"game/1"`) {
		t.Errorf("wrote %s, and the damage is %v", backup, err)
	}
	must(t, s.Close())
	if lost, err := Restore(backup, path, path+".aside"); err != nil || !slices.Equal(lost, []string{"game/1"}) {
		t.Errorf("lost %v: %v", lost, err)
	}
	must(t, readAll(path, []string{"game/2=sound"}))
	if err := readAll(path, []string{"game/1=as written"}); !namesTheWayBack(err, path) {
		t.Errorf("the lost record gave %v", err)
	}
}
