package roster

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"umpire/engine/game"
	"umpire/internal/yamlfile"
)

//go:embed testdata/position.yaml
var positionFile string

var anywhere = cmpopts.IgnoreTypes(yamlfile.Source{})

func word(text string) Word { return Word{Text: text} }

func words(texts ...string) []Word { return each(texts, word) }

var position = Position{
	Rules: word("classic"), Mission: word("contested-ground"), Phase: word("shooting"),
	Turn: 4, ToAct: game.Blue, First: game.Blue, Score: game.Score{Red: 2, Blue: 1},
	Objectives: game.PerSide[Word]{Red: word("Now You See Me")},
	Map: game.Map{Name: "Last Stand", Width: 60500, Depth: 44000, Terrain: []game.Terrain{
		{
			Name: "Café", Cover: 2, Difficult: true,
			Polygon: []game.Point{{X: 30000, Y: 20000}, {X: 36000, Y: 20000}, {X: 36000, Y: 26250}, {X: 30000, Y: 26000}},
		},
		{Polygon: []game.Point{{X: -1000, Y: 5000}, {X: 4000, Y: 5000}, {X: 4000, Y: 5500}}, BlocksSight: true, Impassable: true},
	}},
	Units: []Unit{
		{
			ID: 2, Side: game.Red, Name: "Crow's Nest", Type: word("Squad"), Scoring: new(false), Points: 95, Where: game.OnTable,
			Facing: 37, Suppression: 2, CommandPoints: 1, Status: words("dug in"), Abilities: words("Scouts"),
			Groups: []Group{{
				Name: "Gunner", Profile: Stats{"MV": word("7"), "AV": word("4/3"), "SV": word("3+"), "INV": word("-")},
				Abilities: words("Field (1)"),
				Weapons: []Weapon{{Name: word("Slug Rifle")}, {
					Name: word("Mortar"), Abilities: words("AoE (LB)", "Ind Fire"),
					Stats: Stats{"RANGE": word("24"), "AP": word("-"), "TYPE": word("Heavy 1")},
				}},
				Count: 2, At: []game.Point{{X: 10000, Y: 10000}, {X: 11500, Y: 10000}},
				Radius: 492, Kind: word("organic"), Role: word("boss"), Large: true, Cost: new(0), Injuries: 1,
			}},
		},
		{
			ID: 11, Side: game.Blue, Name: "Lorry", Where: game.OnTable, Facing: game.South,
			Vehicle: &Vehicle{Hull: game.Hull{Length: 4500, Width: 3000}, Front: 12, Side: 11, Rear: 10, Capacity: 10},
			Groups:  []Group{{Count: 1, At: []game.Point{{X: 20000, Y: 40000}}}},
		},
		{ID: 12, Side: game.Blue, Where: game.Embarked, Facing: game.South, Joined: 13, In: 11, Groups: []Group{{Type: word("Captain"), Count: 1}}},
		{ID: 13, Side: game.Blue, Name: "Riders", Where: game.Embarked, Facing: game.South, In: 11, Groups: []Group{{Type: word("Guard"), Count: 5, Radius: 561}}},
		{ID: 1, Side: game.Red, Type: word("Squad"), Where: game.InReserve},
	},
	Prisoners: []Token{{ID: word("A"), At: game.Point{X: 20000, Y: 36000}}},
	Markers:   []Token{{ID: word("B"), At: game.Point{X: 15000, Y: 22000}}, {ID: word("A"), At: game.Point{X: 30000, Y: 22000}}},
}

func TestAPositionHoweverItIsSpelt(t *testing.T) {
	for _, change := range [][2]string{
		{"", ""},
		{"[60.5, 44]", `60.5" x 44"`},
		{"to_act: blue", "To Act: BLUE"},
		{"[cover, difficult]\n    cover: 2", "Difficult\n    cover: Heavy"},
		{"[blocks-sight, impassable]", "blocks sight, impassable"},
		{"[30, 26]]", "[30, 26], [30, 26], [30, 20]]"},
		{"[[10, 10], [11.5, 10]]", `["10,10", {x: 1.15e1, y: 10"}]`},
		{"at: [20, 40]", "at: 20,40"},
		{"base: 25", "base: 25 mm"},
		{"facing: 37", "facing: 37°"},
		{"status: dug in", "status: [dug in]"},
		{`"12/11/10"`, "[12, 11, 10]"},
		{`"12/11/10"`, "“12 / 11 / 10”"},
		{"MV: 7", "mv: 7"},
		{"joined: Riders", "joined: 13"},
		{"in: 11", "in: lorry"},
	} {
		if !strings.Contains(positionFile, change[0]) {
			t.Fatalf("the file has no %q", change[0])
		}
		got, err := ReadPosition([]byte(strings.Replace(positionFile, change[0], change[1], 1)))
		if diff := cmp.Diff(position, got, anywhere); err != nil || diff != "" {
			t.Errorf("with %q: %v\n%s", change[1], err, diff)
		}
	}
}

func TestPositionDefaults(t *testing.T) {
	got, err := ReadPosition([]byte("units:\n- {side: blue, type: a}\n" + strings.Repeat("- {side: red, type: a}\n", 11)))
	if err != nil {
		t.Fatal(err)
	}
	if blue, lastRed := got.Units[0].ID, got.Units[11].ID; blue != 21 || lastRed != 11 {
		t.Errorf("blue starts at %d, and red ends at %d", blue, lastRed)
	}
	if at := got.Units[0].Type.Source; at != (yamlfile.Source{Line: 2, Column: 22}) {
		t.Errorf("the first type is at %+v", at)
	}
	got.Units = nil
	want := Position{Map: game.Map{Width: 72000, Depth: 48000}, Turn: 1, ToAct: game.Red, First: game.Red}
	if diff := cmp.Diff(want, got, anywhere); diff != "" {
		t.Error(diff)
	}
}

func TestOneSlipIsOneProblem(t *testing.T) {
	for _, c := range [][3]string{
		{"turn: 4", "trun: 4", "line 5, column 1: The key “trun” is unknown. Did you mean turn?"},
		{"[60.5, 44]", "[241, 44]", `from 1" to 240"`},
		{"difficult]", "dificult]", "Did you mean difficult?"},
		{"cover: 2", "cover: 3", "1 (light) or 2 (heavy)"},
		{"cover: 2", "cover: 0", "Remove one"},
		{"Café", "A; B", "semicolon"},
		{"[36, 20], [36, 26.25]", "[36, 26], [36, 20]", "meets another side"},
		{"[4, 5.5]", "[2, 5]", "meets another side"},
		{"[4, 5.5]", "[4, 5]", "3 to 500 different corners"},
		{"[-1, 5]", "[-12.1, 5]", `more than 12" off`},
		{"[11.5, 10]", "[11,5, 10]", "this has 3"},
		{"[11.5, 10]", "[61, 10]", `off the 60.5" by 44" table`},
		{"[11.5, 10]", "[ten, 10]", "not a number of inches"},
		{"base: 25", "base: 1\"", "in millimetres"},
		{"base: 25", "count: 3", "The count is 3, but at lists 2"},
		{"facing: 37", "facing: up", "compass point"},
		{"id: 2", "id: 0", "from 1 to 999"},
		{"{side: red, type: Squad}", "{id: 2, side: red, type: Squad}", "Two units have the id 2"},
		{"{side: red, type: Squad}", "{type: Squad}", "side is missing"},
		{"{side: red, type: Squad}", "{side: red}", "needs models or a type"},
		{"{side: red, type: Squad}", "Squad", "keys and values"},
		{"type: Squad}", "type: Squad, where: table}", "needs at"},
		{"type: Squad}", "type: Squad, where: embarked}", "which vehicle"},
		{"type: Squad}", "type: Squad, in: 11}", "no other unit “11”"},
		{"{type: Captain}", "{count: 1}", "a type or a profile"},
		{"joined: Riders", "joined: Ridres", "Did you mean Riders?"},
		{"name: Lorry", "name: Riders", "both called"},
		{"name: Mortar, ", "", "name is missing"},
		{"abilities: [AoE", "abilites: [AoE", "Did you mean abilities?"},
		{"MV: 7", "MV: 7, mv: 6", "given twice"},
		{"12/11/10", "12/11", "front, side and rear"},
		{"length: 4.5", "length: 115", "A hull measures"},
		{"at: [20, 40]", "at: [[20, 40], [30, 40]]", "A vehicle is one model"},
		{"count: 5", "count: 399", "401 models; the limit is 400"},
		{"- [15, 22]", "- {id: a, at: [15, 22]}", "The id A is given twice"},
		{"{id: a, at: [20, 36]}", "[20, 36]", "id is missing"},
		{"turn: 4", "picture: aGVsbG8=", "PNG or JPEG"},
	} {
		_, err := ReadPosition([]byte(strings.Replace(positionFile, c[0], c[1], 1)))
		if got := fmt.Sprint(err); !strings.Contains(got, c[2]) || strings.Contains(got, "\n") {
			t.Errorf("%q gave %q; want only %q", c[1], got, c[2])
		}
	}
}

func TestForcesRefused(t *testing.T) {
	for file, want := range map[string]string{
		"":                                    "not a force, a faction, a map, a mission or a position",
		"name: a\nuntis: [{type: a}]":         "Did you mean units?",
		"table: [48, 48]":                     "This is a map, not a force",
		"units: [{type: a, side: red}]":       "it has units with a side",
		"units: []":                           "at least one unit",
		"units: {type: a, models: {at: 1 1}}": "“at” is unknown",

		"units: [{type: a, joined: 2}, {type: b, joined: 1}]": "cannot be joined",
		"units: [{type: a, in: b}, {type: b, in: a}]":         "cannot carry",
		"units:\n" + strings.Repeat("- type: a\n", 61):        "the limit is 60",
	} {
		if _, err := ReadForce([]byte(file)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q gave %v; want %q", file, err, want)
		}
	}
}
