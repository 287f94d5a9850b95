package engine_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

// sample reads a file that is kept outside the project, for its third-party content.
func sample(t *testing.T, path string) []byte {
	t.Helper()
	file, err := os.ReadFile("../../shared/samples/" + path)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the samples are not here")
	}
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func expected[T any](t *testing.T, folder string) (byFile map[string]T) {
	t.Helper()
	if err := json.Unmarshal(sample(t, folder+"/expected.json"), &byFile); err != nil {
		t.Fatal(err)
	}
	return byFile
}

// playOut has the computer play both sides to the end, reopening the game from its start after every order.
func playOut(t *testing.T, setup game.Setup) {
	t.Helper()
	start, _, err := engine.New(setup, engine.Secret{1}.Entropy(0, ""))
	if err != nil {
		t.Fatal(err)
	}
	for g, n := start, uint64(1); !g.View(game.Nobody).Over; n++ {
		order, err := g.Suggest(game.Easy, n)
		if err != nil || n > 3000 {
			t.Fatalf("order %d: %v", n, err)
		}
		next, _, applyErr := g.Apply(g.View(game.Nobody).ToAct, order, engine.Secret{1}.Entropy(n, ""))
		bare, saveErr := next.SaveBare()
		g, err = start.Reopen(bare)
		if err := errors.Join(applyErr, saveErr, err); err != nil {
			t.Fatalf("order %d: %v", n, err)
		}
		if got, want := g.View(game.Nobody).Map, next.View(game.Nobody).Map; len(got.Terrain) != len(want.Terrain) || !bytes.Equal(got.Picture, want.Picture) {
			t.Fatalf("order %d: the map changed on reopening", n)
		}
	}
}

type sampleUnit struct {
	Name     string
	Points   int
	Models   *int
	Attached []sampleUnit
}

func TestSampleRosters(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a game with each sample")
	}
	for name, want := range expected[struct {
		Accept bool
		System string
		Points int
		Units  []sampleUnit
	}](t, "rosters") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file := sample(t, "rosters/"+name)
			got, err := engine.Check(file)
			if !want.Accept {
				if err == nil || !strings.Contains(err.Error(), want.System) {
					t.Errorf("got %v, want a refusal that names %s", err, want.System)
				}
				return
			}
			if err != nil || got.Points != want.Points {
				t.Fatalf("got %d points, want %d: %v", got.Points, want.Points, err)
			}
			if left := matchUnits(t, got.Units, want.Units); len(left) > 0 {
				t.Errorf("also got %v", left)
			}
			playOut(t, game.Setup{Rules: got.Rules, Size: got.Size, Seats: game.PerSide[game.Seat]{Red: game.Seat{ForceFile: file}}})
		})
	}
}

func matchUnits(t *testing.T, got []game.UnitReport, want []sampleUnit) (left []game.UnitReport) {
	t.Helper()
	for _, entry := range want {
		points := 0
		for _, unit := range append([]sampleUnit{entry}, entry.Attached...) {
			if len(got) == 0 || got[0].Name != unit.Name || unit.Models != nil && got[0].Models != *unit.Models {
				t.Fatalf("got %v, want %s next", got, unit.Name)
			}
			points, got = points+got[0].Points, got[1:]
		}
		if points != entry.Points {
			t.Errorf("%s has %d points, want %d", entry.Name, points, entry.Points)
		}
	}
	return got
}

func TestSampleMaps(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a game with each sample")
	}
	for name, want := range expected[struct {
		Width, Height int
		Doors         int `json:"doors_on_map"`
	}](t, "maps") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got, err := engine.Import(sample(t, "maps/"+name), game.ImportOptions{})
			if err != nil {
				t.Fatal(err)
			}
			if *got.Grid != (game.Grid{Columns: want.Width, Rows: want.Height, Scale: 2 * game.Inch, Doors: want.Doors}) || got.Map.Picture == nil {
				t.Errorf("got %+v, want %+v and a picture", got.Grid, want)
			}
			if name == "tomb.dd2vtt" {
				playOut(t, game.Setup{MapFile: got.File})
				playOut(t, game.Setup{MapFile: got.File, Rules: "classic", Size: game.Standard})
			} else if !strings.Contains(strings.Join(got.Warnings, ""), "It would at a scale of") {
				t.Errorf("got the warnings %q", got.Warnings)
			}
		})
	}
}

func documentedFiles(t testing.TB) (files [][]byte) {
	page, err := os.ReadFile("../docs/formats.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range regexp.MustCompile("(?s)```yaml(.*?)```").FindAllSubmatch(page, -1) {
		files = append(files, m[1])
	}
	return files
}

func TestDocumentedFilesPlay(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	for _, file := range documentedFiles(t) {
		report, err := engine.Check(file)
		if err != nil || len(report.Warnings) > 0 {
			t.Fatalf("%s%v %q", file, err, report.Warnings)
		}
		playOut(t, map[game.FileKind]game.Setup{
			game.ForceFile:    {Rules: report.Rules, Seats: game.PerSide[game.Seat]{Blue: game.Seat{ForceFile: file}}},
			game.MapFile:      {MapFile: file},
			game.MissionFile:  {MissionFile: file},
			game.PositionFile: {Position: file},
		}[report.Kind])
	}
}

func TestUnitsOfAnotherRulesetAreOneProblem(t *testing.T) {
	const (
		classic = "units:\n  - models:\n      - {profile: {WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7, Sv: 5+}}\n"
		edge    = "units:\n  - models:\n      - {profile: {MV: 7, EVS: 4, SKL: 2, AV: 2, MAS: 2, FOR: 1, WP: 2}}\n"
	)
	for file, want := range map[string]string{
		classic:                   "add rules: classic",
		"rules: edge\n" + classic: "add rules: classic",
		"rules: classic\n" + edge: "add rules: edge",
		"units: [{models: [{type: Regular, weapons: [Rifle]}]}]":                       "add rules: classic",
		"units: [{side: red, models: [{type: Regular, at: [[5, 5]]}]}]\nmission: none": "add rules: classic",
		strings.Replace(classic, "T: 3", "T: x", 1):                                    "add rules: classic",
		strings.Replace(edge, "MV: 7", "MV: x", 1):                                     "line 3, column 24: MV",
	} {
		if _, err := engine.Check([]byte(file)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s\ngave %v, want only %q", file, err, want)
		}
	}
}

func TestARulesetsProblemsComeInTheFilesOrder(t *testing.T) {
	_, err := engine.Check([]byte("rules: classic\nunits:\n  - abilities: [Flying]\n    models:\n      - {profile: {Ld: x, T: x, WS: x, BS: 3, S: 3, W: 1, I: 3, A: 1, Sv: 5+}}\n"))
	got := regexp.MustCompile(`line \d+, column \d+`).FindAllString(fmt.Sprint(err), -1)
	if want := []string{"line 3, column 17", "line 5, column 24", "line 5, column 30", "line 5, column 37"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want problems at %q", err, want)
	}
}

func TestABareSaveDoesNotGrowWithTheMap(t *testing.T) {
	var sizes []int
	for _, walls := range []int{100, 999} {
		table := "table: [48, 48]\nterrain:\n" + strings.Repeat("  - {polygon: [[1, 20], [2, 20], [2, 21]], traits: [cover]}\n", walls)
		g, _, err := engine.New(game.Setup{MapFile: []byte(table)}, game.Entropy{})
		if err != nil {
			t.Fatal(err)
		}
		bare, err := g.SaveBare()
		if _, alone := engine.Open(bare); err != nil || alone == nil {
			t.Errorf("saving gave %v, and opening it without its map %v", err, alone)
		}
		sizes = append(sizes, len(bare))
	}
	if sizes[0] != sizes[1] {
		t.Errorf("the sizes are %v", sizes)
	}
}

func TestEveryListedKitIsLegal(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds hundreds of forces")
	}
	least := func(listed game.ListedUnit) game.BuiltUnit {
		unit := game.BuiltUnit{Type: listed.Type}
		for _, rank := range listed.Ranks {
			unit.Models = append(unit.Models, slices.Repeat([]game.BuiltModel{{Type: rank.Type, Loadout: rank.Loadouts[0]}}, rank.Least)...)
		}
		return unit
	}
	for _, faction := range engine.Catalogue().Rulesets[0].Factions {
		army, err := engine.OpenArmy(faction, nil, nil)
		if err != nil {
			t.Fatal(err)
		}
		list := army.List()
		for _, listed := range list.Units {
			for _, rank := range listed.Ranks {
				for _, kit := range rank.Loadouts {
					unit := least(listed)
					i := slices.IndexFunc(unit.Models, func(m game.BuiltModel) bool { return m.Type == rank.Type })
					unit.Models[i].Loadout, unit.Models[i].Extras = kit, rank.Extras
					pricing, err := army.Price(game.Build{Rules: list.Rules, Size: game.Standard, Units: []game.BuiltUnit{least(list.Units[0]), unit}})
					report, checkErr := engine.Check(pricing.File)
					if err != nil || checkErr != nil || len(pricing.Faults) > 0 || report.Points != pricing.Points {
						t.Errorf("%s with %v: %v %v %v", listed.Type, kit, err, checkErr, pricing.Faults)
					}
				}
			}
		}
	}
}

// FuzzCheck reaches each ruleset's reading of profiles, and what is stored must be read back.
func FuzzCheck(f *testing.F) {
	for _, file := range documentedFiles(f) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		found, err := engine.Import(file, game.ImportOptions{})
		if err != nil {
			return
		}
		if again, err := engine.Check(found.File); err != nil || again.Points != found.Points {
			t.Fatalf("%s\ngives %d points, not %d: %v", found.File, again.Points, found.Points, err)
		}
	})
}
