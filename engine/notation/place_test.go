package notation

import (
	"errors"
	"strings"
	"testing"

	"umpire/engine/game"
)

var view = game.View{
	Viewer: game.Red,
	Map: game.Map{Width: 96 * game.Inch, Depth: 48 * game.Inch, Terrain: []game.Terrain{
		{Name: "Old Mill"}, {Name: "North Tower"}, {Name: "Café"}, {Name: "Snipers"}, {Name: "B2"},
		{Name: "Wall"}, {Name: "Wall"}, {}, {Name: "Hill #3 to: the top"}, {Name: "12"}, {Name: "West"},
	}},
	Units: []game.Unit{
		{ID: 1, Side: game.Red, Name: "Rabble"},
		{ID: 2, Side: game.Red, Name: "Snipers"},
		{ID: 3, Side: game.Red, Name: "Gort, the Chief"},
		{ID: 4, Side: game.Red, Name: "Bikers"},
		{ID: 5, Side: game.Red, Name: "Bikers"},
		{ID: 11, Side: game.Blue, Name: "Rabble"},
		{ID: 12, Side: game.Blue, Name: "Brutes", Where: game.Destroyed},
		{ID: 13, Side: game.Blue, Name: "Brutes"},
	},
	Objectives: []game.Objective{{ID: "A", Owner: game.Red}, {ID: "B", Owner: game.Red}, {ID: "X", Owner: game.Blue}, {ID: "E"}},
}

func atPoint(x, y game.Length) game.Place { return game.Point{X: x, Y: y}.Place() }

func atSquare(x, y game.Length) game.Place {
	return game.Place{Kind: game.AtSquare, Point: game.Point{X: x, Y: y}}
}

func atStep(distance game.Length, bearing game.Bearing) game.Place {
	return game.Place{Kind: game.AtStep, Distance: distance, Bearing: bearing}
}

func atUnit(id game.UnitID) game.Place { return game.Place{Kind: game.AtUnit, Unit: id} }

func atTerrain(name string) game.Place { return game.Place{Kind: game.AtTerrain, Terrain: name} }

var f7 = atSquare(16500, 19500)

var spellings = map[game.Place][]string{
	f7:                     {"F7", "f7", " F 7 ", "f-7", "square F7", "F07"},
	atSquare(13500, 16500): {"E6", "e 6"},
	atSquare(79500, 1500):  {"AA1"},
	atSquare(4500, 4500):   {"square b2"},
	atPoint(30000, 18000):  {"30,18", "30, 18", "(30,18)", "[30 , 18]", "30 18", `30", 18"`, "30\u00a018"},
	atPoint(30500, 18000):  {"30.5 18", "30.5,18", "30,5 18", "30.4999999,18"},
	atPoint(-1000, 500):    {"-1,.5"},
	atStep(6000, 0):        {"6 north", `6" North`, "6” n", "6n", "6in N", "6 inches north", "north 6", "6'' n", "6″ to the north"},
	atStep(6000, 90):       {"6e", "6 E"},
	atStep(6000, 45):       {"6 inches north east", "6 north-east", "6 NorthEast", "ne 6"},
	atStep(4500, 45):       {`4.5"NE`, `4.5" NE`},
	atStep(4500, 0):        {"4,5 north"},
	atStep(6000, 37):       {"6 at 37°", "6 @ 37 deg", `6" 37°`},
	atStep(0, 0):           {"stay", " STAY"},
	atUnit(3):              {"3", "#3", "unit 3", "gort", "3 · Gort"},
	atUnit(2):              {"unit snipers"},
	atUnit(11):             {"blue rabble", "11 Rabble"},
	atUnit(13):             {"brutes"},
	atTerrain("Old Mill"):  {"Old Mill", "old-mill", "mill", "oldmill"},
	atTerrain("Café"):      {"cafe"},
	atTerrain("Snipers"):   {"terrain snipers"},
	{Kind: game.AtAuto}:    {"Auto"},
	{}:                     {"", " "},

	{Kind: game.AtObjective, Objective: "A"}: {"a", "Prisoner A"},
}

func TestPlacesAsPeopleTypeThem(t *testing.T) {
	for want, typed := range spellings {
		for _, text := range typed {
			if got, err := Place(view, text); err != nil || got != want {
				t.Errorf("%q is %+v, %v; want %+v", text, got, err, want)
			}
		}
	}
}

func wantRefusal(t *testing.T, typed string, err error, want string) {
	t.Helper()
	refusal, ok := errors.AsType[*game.Refusal](err)
	if !ok || refusal.Rule != Naming || !strings.Contains(refusal.Why, want) {
		t.Errorf("%.40q gave %v; want a refusal with %q", typed, err, want)
	}
}

func TestPlacesRefused(t *testing.T) {
	for text, want := range map[string]string{
		"F17":                    "they run from A1 to AF16",
		"F0":                     "no square “F0”",
		"7F":                     "Did you mean F7?",
		"north":                  "Say how far",
		`6"`:                     "Say which way",
		"6 nroth":                "Did you mean 6 north?",
		"-6 north":               "no place",
		"4½ north":               "no place",
		"6 cm north":             "not in inches",
		"37°":                    "Say how far",
		"30,5,18":                "not one place",
		"20,12 30,12":            "not one place",
		"F4, G4":                 "not one place",
		"1001,5":                 `limit of 1000"`,
		"99999999999999999999 n": `limit of 1000"`,
		"old mil x":              "Did you mean Old Mill?",
		"9":                      "no unit 9",
		"O":                      "no place",
		"rabble":                 "unit 1 (Red's Rabble) or unit 11 (Blue's Rabble)",
		"snipers":                "unit 2 (Red's Snipers) or terrain Snipers",
		"b2":                     "square B2 or terrain B2",
		"wall":                   "2 pieces of terrain are called “Wall”",
		strings.Repeat("a", 201): "the limit is 200",
	} {
		_, err := Place(view, text)
		wantRefusal(t, text, err, want)
	}
}

func TestALastSquareCutShortStaysOnTheTable(t *testing.T) {
	narrow := game.View{Map: game.Map{Width: 49 * game.Inch, Depth: 48 * game.Inch}}
	if got, err := Place(narrow, "Q1"); err != nil || got != atSquare(49000, 1500) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestFacing(t *testing.T) {
	for text, want := range map[string]game.Place{
		"e": atStep(game.Inch, 90), "South West": atStep(game.Inch, 225), "37°": atStep(game.Inch, 37), "11": atUnit(11), "f7": f7,
	} {
		if got, err := facingOf(&view, text); err != nil || got != want {
			t.Errorf("%q is %+v, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{"90": "write 90°", "stay": "A facing is a direction"} {
		_, err := facingOf(&view, text)
		wantRefusal(t, text, err, want)
	}
}

func TestASideSettlesASharedName(t *testing.T) {
	blue, spectator := view, view
	blue.Viewer, spectator.Viewer, spectator.ToAct = game.Blue, game.Nobody, game.Blue
	for _, c := range []struct {
		view       game.View
		own, enemy game.UnitID
	}{{view, 1, 11}, {blue, 11, 1}, {spectator, 11, 1}} {
		own, _ := Unit(c.view, "rabble")
		enemy, _ := Enemy(c.view, "rabble")
		if own != c.own || enemy != c.enemy {
			t.Errorf("%q has own %d and enemy %d", c.view.Viewer, own, enemy)
		}
	}
	for text, want := range map[string]string{"bikers": "unit 4 (Red's Bikers) or unit 5", "rable": "Did you mean Rabble?", "1 Snipers": "no unit"} {
		_, err := Unit(view, text)
		wantRefusal(t, text, err, want)
	}
}

func FuzzPlace(f *testing.F) {
	for _, typed := range spellings {
		f.Add(typed[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		place, err := Place(view, text)
		if err != nil {
			wantRefusal(t, text, err, ".")
			return
		}
		written := FormatPlace(view, place)
		if again, err := Place(view, written); err != nil || again != place {
			t.Errorf("%q is %+v, but %q is %+v, %v", text, place, written, again, err)
		}
	})
}
