package server

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestADamagedGameStopsOnlyWhatNeedsIt(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	var out, log bytes.Buffer
	script := "ann: /game new opponent:bob\nbob: /game accept\ncy: /game new opponent:di mission:contested-ground"
	if err := Play(t.Context(), PlayOptions{Data: data, In: strings.NewReader(script), Out: io.Discard, Err: io.Discard}); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(data, StoreFile)
	whole, _ := os.ReadFile(path)
	if err := os.WriteFile(path, bytes.ReplaceAll(whole, []byte(`"title":"Contested`), []byte(`"title":"Xontested`)), 0o600); err != nil {
		t.Fatal(err)
	}
	script = "eve: /league list\ncy: /board\n/board\nann: /unit\ncy: /help topic:move"
	for _, asJSON := range []bool{false, true} {
		out.Reset()
		err := Play(t.Context(), PlayOptions{Data: data, JSON: asJSON, In: strings.NewReader(script), Out: &out, Err: &log})
		if err == nil || err.Error() != "2 lines were refused" {
			t.Errorf("got %v after:\n%s", err, &out)
		}
		for _, want := range []string{"no league yet", "record that this needs is damaged", "Start it with a name"} {
			if !strings.Contains(out.String(), want) {
				t.Errorf("want %q in:\n%s", want, &out)
			}
		}
	}
	if !strings.Contains(log.String(), "umpire restore") {
		t.Errorf("the log is %s", &log)
	}
}

func TestATerminalReadsAsANewcomerTypes(t *testing.T) {
	t.Parallel()
	const start = "red: /game new computer\n"
	for _, c := range []struct{ script, want, not string }{
		{"/rules ST", "Suppression token", "Refused"},
		{"/rules Chem Launcher rules:edge # a weapon", "RNG 18", "Refused"},
		{start + "/unit 1", "no STs, discipline", "Refused"},
		{start + "/move 1 F7", "follows no option's name", "Played"},
		{start + "/prisoner auto\n/deploy at:auto", "your move", "Waiting for Computer"},
		{start + "/prisoner auto preview:true\n/press Confirm\n/play\n/press Confirm", "There is no button “Confirm” on this screen", "has been used"},
		{"erin: /game new opponent:fay\nfay: /me forget", "The challenge from erin is off", "anyone"},
	} {
		var out bytes.Buffer
		err := Play(t.Context(), PlayOptions{Data: t.TempDir(), In: strings.NewReader(c.script), Out: &out, Err: io.Discard})
		if !strings.Contains(out.String(), c.want) || strings.Contains(out.String(), c.not) {
			t.Errorf("want %q and not %q (%v) in:\n%s", c.want, c.not, err, &out)
		}
	}
}
