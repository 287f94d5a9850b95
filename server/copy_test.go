package server

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"umpire/store"
	"umpire/store/bolt"
	"umpire/store/postgres"
	"umpire/store/postgres/pgtest"
)

// releasedFolder is a data directory with a store as its release left it.
func releasedFolder(t *testing.T, path string) string {
	folder := t.TempDir()
	data, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, StoreFile), data, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func tallyOf(t *testing.T, folder string) (tally store.Tally) {
	if err := bolt.ReadImage(filepath.Join(folder, StoreFile), tally.Count); err != nil {
		t.Fatal(err)
	}
	return tally
}

func TestAStoreIsCopiedWholeEitherWay(t *testing.T) {
	t.Parallel()
	stores, _ := filepath.Glob("testdata/stores/*.db")
	for _, path := range stores {
		// Without a database, the way is through directories alone.
		between := func() string { return cmp.Or(pgtest.Address(t), t.TempDir()) }
		way := []string{releasedFolder(t, path), between(), between(), filepath.Join(t.TempDir(), "new")}
		original := tallyOf(t, way[0])
		for i, to := range way[1:] {
			if said, err := CopyStore(way[i], to); err != nil || !strings.Contains(said, "read them all back") {
				t.Fatalf("step %d said %q: %v", i, said, err)
			}
			if _, err := CopyStore(way[i], to); err == nil || !strings.Contains(err.Error(), "already holds data") {
				t.Errorf("step %d again gave %v", i, err)
			}
		}
		if first, last := tallyOf(t, way[0]), tallyOf(t, way[3]); first != original || last != original || original.Records == 0 {
			t.Errorf("%s was %+v, is %+v, and came back as %+v", path, original, first, last)
		}
		var out bytes.Buffer
		options := PlayOptions{Data: way[1], In: strings.NewReader("ann: /done through:turn\nolive: /league standings"), Out: &out, Err: io.Discard}
		if IsAddress(way[1]) {
			options.Data, options.Database = t.TempDir(), way[1]
		}
		if _ = Play(t.Context(), options); !strings.Contains(out.String(), "Winter") {
			t.Errorf("the copy of %s does not play on:\n%s", path, &out)
		}
	}
}

func TestACopyThatCannotBeWholeChangesNothing(t *testing.T) {
	t.Parallel()
	stores, _ := filepath.Glob("testdata/stores/*.db")
	sound, damaged, empty := releasedFolder(t, stores[0]), releasedFolder(t, stores[0]), cmp.Or(pgtest.Address(t), t.TempDir())
	data, _ := os.ReadFile(stores[0])
	if err := os.WriteFile(filepath.Join(damaged, StoreFile), bytes.ReplaceAll(data, []byte(`"fay"`), []byte(`"f#y"`)), 0o600); err != nil {
		t.Fatal(err)
	}
	refused := func(from, to, why string) {
		t.Helper()
		if _, err := CopyStore(from, to); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("want %q, got %v", why, err)
		}
	}
	refused(t.TempDir(), empty, "holds no umpire.db")
	refused(sound, sound, "already holds data")
	refused(damaged, empty, "damaged records")
	running, err := openBackend(sound, "", postgres.Bot)
	if err != nil {
		t.Fatal(err)
	}
	refused(sound, empty, "in use")
	if IsAddress(empty) {
		refused(empty, t.TempDir(), "is empty")
		bot, err := postgres.Open(empty, postgres.Bot)
		if err != nil {
			t.Fatal(err)
		}
		refused(empty, t.TempDir(), "in use")
		bot.Close()
		if err := (Config{Data: sound, Database: empty}).refuseToStartEmpty(); err == nil || !strings.Contains(err.Error(), "umpire store copy") {
			t.Errorf("starting beside a store that was left behind gave %v", err)
		}
	}
	running.Close()
	if _, err := CopyStore(sound, empty); err != nil {
		t.Errorf("the refusals left something behind: %v", err)
	}
}
