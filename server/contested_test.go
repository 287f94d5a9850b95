package server

import (
	"bytes"
	"io"
	"strings"
	"testing"
)

func TestContestedGroundPlaysOnFromBeforeItWasAFile(t *testing.T) {
	t.Parallel()
	config := Config{Data: t.TempDir()}
	if _, err := Restore(config, "testdata/contested/format-1.db"); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct{ script, want string }{
		{strings.Repeat("ann: /done through:turn\nbea: /done through:turn\n", 8), "Red wins, 4–0."},
		{strings.Repeat("cal: /deploy at:auto\ndee: /deploy at:auto\n", 2) + strings.Repeat("cal: /done through:turn\ndee: /done through:turn\n", 6), "The game is a draw, 0–0."},
		{"lea: /league report result:win score:13-0", "A side scores at most 12"},
	} {
		var out bytes.Buffer
		// Lines given out of turn are refused, so the run is judged by what was said.
		_ = Play(t.Context(), PlayOptions{Data: config.Data, In: strings.NewReader(step.script), Out: &out, Err: io.Discard})
		if !strings.Contains(out.String(), step.want) {
			t.Errorf("want %q in:\n%s", step.want, &out)
		}
	}
}
