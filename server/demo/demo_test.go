package demo

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// runDemo gives the transcript, having checked that the boards are exactly those that it shows.
func runDemo(t *testing.T, options Options) string {
	t.Helper()
	options.Out, options.Err = io.Discard, io.Discard
	if err := Run(t.Context(), options); err != nil {
		t.Fatal(err)
	}
	transcript, err := os.ReadFile(filepath.Join(options.Dir, transcriptFile))
	if err != nil {
		t.Fatal(err)
	}
	shown := regexp.MustCompile(`!\[.+\]\((.+)\)`).FindAllSubmatch(transcript, -1)
	for _, picture := range shown {
		if _, err := os.Stat(filepath.Join(options.Dir, string(picture[1]))); err != nil {
			t.Error(err)
		}
	}
	if boards, err := os.ReadDir(filepath.Join(options.Dir, boardsDir)); err != nil || len(boards) != len(shown) {
		t.Errorf("%d boards for %d pictures: %v", len(boards), len(shown), err)
	}
	return string(transcript)
}

func TestTheDemoShowsAPrisonerEscortedHomeEveryTime(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	t.Parallel()
	// Only a public post counts: a preview's lines start with ">".
	escortedHome := regexp.MustCompile(`(?m)^• Prisoner \w is escorted .*: home\.`)
	dir := t.TempDir()
	transcript := runDemo(t, Options{Dir: dir})
	if err := os.WriteFile(filepath.Join(dir, boardsDir, "9999-board.png"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if runDemo(t, Options{Dir: dir}) != transcript {
		t.Error("one seed gave two transcripts")
	}
	if !strings.Contains(transcript, "presses Confirm") || !strings.Contains(transcript, "The dice secret") {
		t.Error("the transcript does not show a game confirmed to its end")
	}
	if !escortedHome.MatchString(transcript) {
		t.Error("no prisoner is escorted home: find a seed with umpire demo --seed, and put it in seeds")
	}
}

func TestTheClassicDemoShowsWhatTheRulesetAdds(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	t.Parallel()
	transcript := runDemo(t, Options{Dir: t.TempDir(), Rules: "classic"})
	for _, sight := range []string{` jumps `, ` disembarks from `, ` assaults `, `Prisoner \w is escorted .*: home\.`} {
		if !regexp.MustCompile(`(?m)^([^>].*)?` + sight).MatchString(transcript) {
			t.Errorf("no post has %q: find a seed with umpire demo --rules classic --seed, and put it in seeds", sight)
		}
	}
}
