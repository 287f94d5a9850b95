package server

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/store/postgres/pgtest"
)

// Every store that a release wrote must open whole, and its games and league play on.
func TestReleasedStoresPlayOn(t *testing.T) {
	t.Parallel()
	stores, _ := filepath.Glob("testdata/stores/*.db")
	if len(stores) == 0 {
		t.Fatal("there are no stores")
	}
	for _, path := range stores {
		config := Config{Data: t.TempDir(), Database: pgtest.Address(t)}
		if _, err := Restore(config, path); err != nil {
			t.Fatal(err)
		}
		play := func(script string, want ...string) {
			t.Helper()
			var out bytes.Buffer
			// A refusal is judged by what was said.
			_ = Play(t.Context(), PlayOptions{Data: config.Data, Database: config.Database, In: strings.NewReader(script), Out: &out, Err: io.Discard})
			for _, words := range want {
				if !strings.Contains(out.String(), words) {
					t.Errorf("%s: want %q in:\n%s", path, words, &out)
				}
			}
		}
		play("fay: /me games\nfay: /game export game:1\nfay: /game replay game:1", ".json", ".gif")
		exports, _ := filepath.Glob(filepath.Join(config.Data, "*", "*.json"))
		if len(exports) != 1 {
			t.Fatalf("exported %v", exports)
		}
		export, _ := os.ReadFile(exports[0])
		if found, err := engine.Verify(bytes.NewReader(export)); err != nil || found.Dice == 0 {
			t.Errorf("the finished game does not verify: %+v, %v", found, err)
		}
		if !testing.Short() {
			play("fay: /game review game:1", "Review of game 1", "review.png")
		}
		play("ann: /standing", "defensive-fire")
		play(strings.Repeat("ann: /done through:turn\nbea: /done through:turn\n", 16), "Turn 5", "The dice secret")
		play(strings.Repeat("cal: /done through:turn\ndee: /done through:turn\n", 16), "Turn 5", "The dice secret")
		play("olive: /league standings", "Winter")
		play(strings.Repeat("lea: /game resign\nmax: /game resign\nned: /game resign\n", 2), "Round 2", "Champion")
		play("lea: /champions\nlea: /record", "Winter", "Rating in edge", "Playing as\n• Broken", "🏆")
	}
}
