package engine_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/yamlfile"
)

const (
	killScoring = "scoring: [{for: unit-destroyed}]\n"
	oneMarker   = "markers: [{id: A, at: [50%, 50%]}]\n"
	// crooked has a zone with a notch in it, and one that touches no edge.
	crooked = `name: Crooked
turns: [2, 3]
deployment:
  red: [[70%, 0], [100%, 0], [100%, 100%], [70%, 100%], [70%, 70%], [90%, 50%], [70%, 30%]]
  blue: [[15%, 30%], [45%, 50%], [15%, 70%]]
markers: [{at: [50%, 50%], carried: true}, [10, 10]]
scoring:
  - {for: marker, id: B, side: blue}
  - {for: marker-in-own-zone, points: 4}
  - {for: unit-in-enemy-zone, when: each-turn}
  - {for: unit-destroyed, when: end}
`
)

func TestABadMissionGetsItsLineCauseAndRemedy(t *testing.T) {
	zones := func(red, blue string) string {
		return killScoring + "deployment: {red: " + red + ", blue: " + blue + "}"
	}
	const south, north = "[[0, 0], [100%, 0], [50%, 12]]", "[[0, 100%], [100%, 100%], [50%, 36]]"
	for _, c := range []struct{ file, want string }{
		{"turns: 5\nscorring: []", "Did you mean"},
		{"turns: 5\nscoring: []", "at least one line of scoring"},
		{killScoring + "deployment: long-edge-s2", "Did you mean"},
		{killScoring + "turns: [7, 5]", "as in [5, 7]"},
		{killScoring + "turns: 5-7", "as a list: [5, 7]"},
		{killScoring + "turns: [null, 7]", "the fewest and the most"},
		{oneMarker + "scoring: [{points: 2}]", "Say what this line scores for"},
		{killScoring + "turns: 21", "from 1 to 20"},
		{killScoring + "zone_depth: 24", "Lower zone_depth"},
		{killScoring + "control_range: 0", `from 1" to 12"`},
		{killScoring + "about: " + strings.Repeat("long ", 70), "the limit is 300"},
		{killScoring + "markers: [{at: [150%, 50%]}]", "from 0% to 100%"},
		{killScoring + "markers: [{at: [80, 24]}]", `off the 72" by 48" table. Shares`},
		{killScoring + "markers: [{at: [middle, 24]}]", "neither inches"},
		{killScoring + "markers: [{id: A, at: [1, 1]}, {id: a, at: [2, 2]}]", "given twice"},
		{killScoring + "markers: [" + strings.Repeat("[1, 1], ", 13) + "]", "12"},
		{"turns: 5\nscoring: [{for: marker}]", "the mission has none. Add some"},
		{oneMarker + "scoring: [{for: markr}]", "Did you mean"},
		{oneMarker + "scoring: [{for: marker, id: B}]", "There is no marker “B”. Give A"},
		{oneMarker + "scoring: [{for: marker, from: 6}]", "would never score"},
		{oneMarker + "scoring: [{for: marker, when: end, from: 2}]", "no use for “from”"},
		{oneMarker + "scoring: [{for: marker, points: 0}]", "from 1 to 50"},
		{oneMarker + "scoring: [{for: marker-in-own-zone}]", "carried: true"},
		{oneMarker + "scoring: [{for: unit-destroyed, id: A}]", "this line is for units"},
		{killScoring + "markers: [{at: [0.25, 0.75]}]", "write [25%, 75%]"},
		{killScoring + "markers: [{x: 1, y: 0.5}]", "write [100%, 50%]"},
		{zones("[[0, 0], [1, 0], [1, 0.25]]", north), "write [100%, 25%]"},
		{killScoring + "markers: [[25%, 75%], [25%, 75%]]", "Markers A and B are on the same point"},
		{oneMarker + "scoring: [{for: marker, id: A, B}]", "id: [A, B]"},
		{oneMarker + "scoring: [{for: marker, when: later}]", "Give “when” each-turn or end"},
		{zones(south, south), "overlap"},
		{zones(south, "[[1, 1], [2, 2]]"), "3 to 24 corners"},
		{zones("[[0, 0], [20, 12], [20, 0], [0, 12]]", north), "in order round the outline"},
		{zones("[[0, 0], [48, 0], [48, 1], [0, 1]]", north), "too narrow"},
	} {
		_, err := engine.Check([]byte(c.file))
		if problem, is := errors.AsType[*yamlfile.Problem](err); !is || problem.Line != 2 || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s\ngot %v, want line 2 and %q", c.file, err, c.want)
		}
	}
}

func TestAMissionSaysWhichMapsItDoesNotSuit(t *testing.T) {
	report, err := engine.Check([]byte(killScoring + "markers: [[60, 24]]"))
	if err != nil || report.Kind != game.MissionFile || len(report.Warnings) != 1 || !strings.Contains(report.Warnings[0], "quick maps: marker A") {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestAMarkerIDGivenTwiceIsOneProblem(t *testing.T) {
	_, err := engine.Check([]byte("markers: [{id: A, at: [9, 9]}, {id: A, at: [20, 20]}]\nscoring: [{for: marker, id: [A, B]}]"))
	if problems := yamlfile.InOrder(err); len(problems) != 1 || !strings.Contains(err.Error(), "given twice") {
		t.Errorf("got %v", err)
	}
}

func TestAMissionThatDoesNotFitNamesATableThatDoes(t *testing.T) {
	wide := []byte(killScoring + "markers: [[60, 24]]")
	vast := []byte(killScoring + "deployment: {red: [[0, 0], [96, 0], [50, 12]], blue: [[0, 48], [96, 48], [50, 36]]}")
	for want, setup := range map[string]game.Setup{
		"choose the size standard":  {MissionFile: wide},
		`such as one of 72" by 48"`: {MissionFile: wide, MapFile: []byte("table: [48, 48]")},
		`such as one of 96" by 48"`: {MissionFile: vast, Size: game.Standard},
	} {
		if err := engine.CheckSetup(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestABriefingSaysWhichPointsComeOnTop(t *testing.T) {
	found, err := engine.BuiltInMission("reckoning", nil)
	if err != nil {
		t.Fatal(err)
	}
	if words := fmt.Sprint(found.Diagram.Briefing.Rules); !strings.Contains(words, "2 more VPs for each enemy unit") || strings.Count(words, "more VP") != 1 {
		t.Error(words)
	}
}

func TestEveryBuiltInMissionExportsAsItIsPlayed(t *testing.T) {
	for _, mission := range engine.Catalogue().Missions[1:] {
		builtIn, err := engine.BuiltInMission(mission.ID, nil)
		if err != nil || builtIn.Warnings != nil {
			t.Fatal(mission.ID, err, builtIn.Warnings)
		}
		again, err := engine.Import(builtIn.File, game.ImportOptions{})
		if diff := cmp.Diff(builtIn, again); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", mission.ID, err, diff)
		}
		for _, ground := range engine.Catalogue().Maps {
			if err := engine.CheckSetup(game.Setup{Mission: mission.ID, Map: ground.Name}); err != nil {
				t.Errorf("%s on %s: %v", mission.ID, ground.Name, err)
			}
		}
	}
}

func TestZonesOfAnyShapePlayInBothRulesets(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	for _, ruleset := range engine.Catalogue().Rulesets {
		t.Run(string(ruleset.ID), func(t *testing.T) {
			t.Parallel()
			setup := game.Setup{Rules: ruleset.ID, MissionFile: []byte(crooked)}
			g, _, err := engine.New(setup, game.Entropy{})
			if err != nil {
				t.Fatal(err)
			}
			if zones := g.View(game.Nobody).Zones; zones[0].Home != game.East || zones[1].Home != game.West {
				t.Errorf("the zones are %+v", zones)
			}
			if again, err := g.Setup(); err != nil || engine.MissionTitle(again) != "Crooked" {
				t.Errorf("a rematch would be of %+v, %v", again, err)
			}
			playAtRandom(t, setup, 1)
			followPositions(t, setup, 1)
		})
	}
}

func TestAStoredGameOfContestedGroundKeepsItsHouseValues(t *testing.T) {
	values := game.Values{"contested-ground.marker-points": "5", "contested-ground.zone": "9", "contested-ground.quick-turns": "2"}
	g, _, err := engine.New(game.Setup{Mission: "contested-ground", Values: values}, game.Entropy{})
	if err != nil {
		t.Fatal(err)
	}
	saved, _ := g.Save()
	// The first release named the mission, and kept no copy of it.
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(saved, &fields); err != nil {
		t.Fatal(err)
	}
	delete(fields, "mission_file")
	fields["mission"] = json.RawMessage(`"contested-ground"`)
	first, _ := json.Marshal(fields)
	for _, data := range [][]byte{saved, first} {
		opened, err := engine.Open(data)
		if err != nil {
			t.Fatal(err)
		}
		view := opened.View(game.Nobody)
		if rules := fmt.Sprint(view.Briefing.Rules); view.Mission != "contested-ground" || view.Boundaries[0].Y != 9*game.Inch ||
			!strings.Contains(rules, "5 VPs") || !strings.Contains(rules, "lasts 2 turns") {
			t.Errorf("%s: %v %s", view.Mission, view.Boundaries, rules)
		}
	}
}

// FuzzMission holds that whatever is accepted reads back the same, and can be set up and deployed in.
func FuzzMission(f *testing.F) {
	f.Add([]byte(crooked))
	for _, mission := range engine.Catalogue().Missions[1:] {
		found, _ := engine.BuiltInMission(mission.ID, nil)
		f.Add(found.File)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		found, err := engine.Import(file, game.ImportOptions{})
		if err != nil || found.Kind != game.MissionFile {
			return
		}
		if again, err := engine.Import(found.File, game.ImportOptions{}); err != nil || !slices.Equal(again.File, found.File) {
			t.Fatalf("%v\n%s\n%s", err, found.File, again.File)
		}
		table := fmt.Appendf(nil, "table: [%v, %v]", found.Diagram.Map.Width.Inches(), found.Diagram.Map.Depth.Inches())
		g, _, err := engine.New(game.Setup{MissionFile: found.File, MapFile: table}, game.Entropy{})
		for n := uint64(1); err == nil && g.View(game.Nobody).Turn == 0; n++ {
			var order game.Order
			if order, err = g.Suggest(game.Easy, n); err == nil {
				g, _, err = g.Apply(g.View(game.Nobody).ToAct, order, game.Entropy{})
			}
		}
		if err != nil {
			t.Fatalf("%v\n%s", err, found.File)
		}
	})
}
