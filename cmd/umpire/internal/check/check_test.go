package check

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"umpire/engine/game"
	"umpire/internal/compattest"
	"umpire/server"
)

func TestCheckSaysWhenThereIsNoTextToMend(t *testing.T) {
	stored, err := os.ReadFile("../../../../server/testdata/stores/format-1.db")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ name, file, want string }{
		{"a.yaml", "", "it is empty"},
		{"a.csv", "\ufeff \r\n", "it is empty"},
		{"a.json", "\xff\xfe", "it is empty"},
		{"config.yaml", "", "The file is empty"},
		{"umpire.db", string(stored), "not a text file that check reads"},
		{"a.png", "\x89PNG\r\n\x1a\n", "Export the map as Universal VTT"},
		{"a.xlsx", "PK\x03\x04", "Save the sheet of results as “CSV UTF-8”"},
		{"scene.json", `{"data": {"walls": [{"c": [0, 0, 9, 9]}]}}`, "Foundry VTT"},
		{"a.yaml", "name: Caf\xe9", "Save the file as UTF-8"},
		{"a.yaml", "n\x00:\x00 \x00a\x00", "Save the file as UTF-8"},
	} {
		path := filepath.Join(t.TempDir(), c.name)
		if err := os.WriteFile(path, []byte(c.file), 0o600); err != nil {
			t.Fatal(err)
		}
		var said strings.Builder
		if err := Run(Options{File: path, Out: &said}); err != nil {
			said.WriteString(err.Error())
		}
		if !strings.Contains(said.String(), c.want) {
			t.Errorf("%s, %.20q: got %q, want %q", c.name, c.file, &said, c.want)
		}
	}
}

func TestCheckGivesEveryFigureEvenAtZero(t *testing.T) {
	for want, report := range map[string]game.Report{
		`{"kind":"force","points":0,"units":[],"ignored":[]}`:                                           {Kind: game.ForceFile},
		`{"kind":"force","points":0,"units":[{"name":"A","models":1,"points":0}],"ignored":[]}`:         {Kind: game.ForceFile, Units: []game.UnitReport{{Name: "A", Models: 1}}},
		`{"kind":"map","squares":[1,1],"table":[3,3],"doors":0,"terrain":0,"warnings":[],"ignored":[]}`: {Kind: game.MapFile, Map: &game.Map{Width: game.SquareSize, Depth: game.SquareSize}},
	} {
		if got, err := json.Marshal(describe(report)); err != nil || string(got) != want {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}

func TestPromisedJSON(t *testing.T) {
	compattest.Keep(t, "testdata/promised.txt", slices.Concat(
		compattest.JSONFields[gameFile]("check"), compattest.JSONFields[configReport]("check config"), compattest.JSONFields[resultsReport]("check results"),
	))
}

func TestTheExampleConfigGivesTheDefaults(t *testing.T) {
	example, err := os.ReadFile("../../../../config.example.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if report, err := checkConfig(example); err != nil || report.String() != reportOf(server.Config{}).String() {
		t.Errorf("got %v\n%s", err, report)
	}
}
