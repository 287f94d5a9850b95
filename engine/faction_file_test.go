package engine_test

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

// guideFaction is the example in the guide.
func guideFaction(t testing.TB) string {
	t.Helper()
	page, err := os.ReadFile("../docs/factions.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(regexp.MustCompile("(?s)```yaml\n(.*?)```").FindSubmatch(page)[1])
}

func builtInFaction(t testing.TB, name string, values game.Values) game.Import {
	t.Helper()
	army, err := engine.OpenArmy(name, nil, values)
	if err != nil {
		t.Fatal(err)
	}
	found, err := army.Describe()
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestABuiltInFactionIsExportedAndReadBackTheSame(t *testing.T) {
	for _, name := range engine.Catalogue().Rulesets[0].Factions {
		own := builtInFaction(t, name, nil)
		again, err := engine.Import(own.File, game.ImportOptions{})
		if err != nil || again.Kind != game.FactionFile || !bytes.Equal(again.File, own.File) || fmt.Sprint(again.Report, again.Cards) != fmt.Sprint(own.Report, own.Cards) {
			t.Errorf("%s comes back as %+v: %v", name, again.Report, err)
		}
	}
}

func TestTheBrokenKeepTheirPricesAndHouseValues(t *testing.T) {
	const want = "[{Broken Rabble 4 5} {Rabble Fire Support 4 5} {Rabble Assault 4 4} {Forsaken Chieftain 1 8} {Revolutionary Captain 1 6} {Gnolti 1 10} {Scrap Walker 1 10}]"
	if got := fmt.Sprint(builtInFaction(t, "Broken", nil).Units); got != want {
		t.Errorf("got %s", got)
	}
	if got := builtInFaction(t, "Broken", game.Values{"edge.walker-points": "7"}).Units[6]; got.Points != 7 {
		t.Errorf("got %v", got)
	}
}

func TestABadFactionGetsItsLineAndCause(t *testing.T) {
	file := guideFaction(t)
	for _, c := range [][3]string{
		{"unit_types:", "unit_tpyes:", "Did you mean unit_types?"},
		{"Sniper (5+)", "Snipper (5+)", "Did you mean Sniper?"},
		{"RNG: 30", "RNG: far", "is not a length"},
		{"SKL: 4", "SKIL: 4", "Did you mean SKL?"},
		{"weapons: [Eel Gun]", "weapons: [Eel Gum]", "Did you mean Eel Gun?"},
		{"type: Reeve", "type: Reve", "Did you mean Reeve?"},
		{"name: Punt Gun", "name: eel gun", "given twice"},
		{"least: 3", "least: 9", "below the least"},
		{"        extra: 1\n", "", "as in extra: 1"},
		{"    core: true\n", "", "give one core: true"},
		{"    points: 6\n", "", "points is missing"},
		{"role: boss", "role: boss\n    large: true", "cannot mix large models"},
		{"take: 1, from: [Punt Gun]", "take: 2, from: [Punt Gun], once: [Punt Gun]", "lower take"},
		{"take: 1, from: [Punt Gun]", "take: 6, from: [Punt Gun, Eel Gun, Billhook]", "limit of 25 ways"},
		{"quick: 20", "quick: 5", "a quick game allows 5"},
		{"    size: quick\n", "", "size is missing"},
		{"rules: edge", "rules: classic", "classic has no factions"},
		{"rules: edge", "abilities: [Shadow Stroke]", "Did you mean Shadow Strike?"},
		{"points: 2}", "points: $walker-points}", "a whole number"},
		{"rules: edge", "# " + strings.Repeat("x", 300<<10), "256 KB"},
	} {
		if !strings.Contains(file, c[0]) {
			t.Fatalf("the guide lacks %q", c[0])
		}
		found, err := engine.Import([]byte(strings.Replace(file, c[0], c[1], 1)), game.ImportOptions{})
		if err == nil || found.File != nil || !strings.Contains(err.Error(), c[2]) || !strings.HasPrefix(err.Error(), "line ") {
			t.Errorf("%.40q gives %v, want %q", c[1], err, c[2])
		}
	}
}

const fenForce = "faction: Fen Guard\nunits: [{type: Dyke Watch, models: [{type: Reeve, weapons: [Eel Gun, Waders]}, {type: Fenman, count: 3}, {type: Fenman, weapons: [Punt Gun]}]}]"

func TestAForceIsPricedByTheFactionThatComesWithIt(t *testing.T) {
	options := game.ImportOptions{FactionFile: []byte(guideFaction(t))}
	found, err := engine.Import([]byte(fenForce), options)
	if err != nil || found.Points != 10 || found.Faction != "Fen Guard" || !found.Priced || !strings.Contains(fmt.Sprint(found.Cards), "Dodge (1)") {
		t.Errorf("got %+v, %v", found, err)
	}
	if _, err := engine.Check([]byte(fenForce)); err == nil || !strings.Contains(err.Error(), "no faction called “Fen Guard” here") {
		t.Errorf("without it: %v", err)
	}
}

func TestEveryFactionIsPlayedByTheComputer(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	seats := []game.Seat{{ForceFile: []byte(guideFaction(t))}, {ForceFile: []byte(fenForce), FactionFile: []byte(guideFaction(t))}}
	for _, faction := range engine.Catalogue().Rulesets[0].Factions {
		seats = append(seats, game.Seat{Force: faction})
	}
	for _, seat := range seats {
		setup := game.Setup{Seats: game.PerSide[game.Seat]{Red: seat}}
		tally, err := engine.Simulate(t.Context(), engine.Simulation{Setup: setup, Games: 2, Swap: true, Players: game.PerSide[game.Level]{Red: "hard", Blue: "random"}})
		if err != nil || tally.Games != 2 || tally.Start.Forces.Blue != "Slag Runners" {
			t.Errorf("%s: %v", tally.Start.Forces, err)
		}
	}
}

func TestAScoutDeploysAnywhereInItsHalf(t *testing.T) {
	for unit, allowed := range map[string]bool{"Firefly Flight": true, "Contractor Team": false} {
		g := atRedsDeployment(t, "faction: none", "{type: "+unit+"}")
		for y, want := range map[game.Length]bool{6: true, 18: allowed, 30: false} {
			at := game.Point{X: 24 * game.Inch, Y: y * game.Inch}
			if _, err := g.Preview(game.Red, game.Order{Verb: game.Deploy, Units: []game.UnitID{1}, To: at.Place()}); (err == nil) != want {
				t.Errorf("%s at %v: %v", unit, at, err)
			}
		}
	}
}

func TestTheComputerLandsFromTheAirAndScoutsAhead(t *testing.T) {
	const position = `{mission: contested-ground, table: [48, 48], turn: 2, markers: [[24, 40]], units: [
  {side: red, where: reserve, type: SecDef Infantry, scoring: true}, {side: blue, models: [{type: Rabble, at: [[4, 44]]}]}]}`
	g, _, err := engine.New(game.Setup{Position: []byte(position)}, game.Entropy{})
	if err != nil {
		t.Fatal(err)
	}
	if order, err := g.Suggest(game.Hard, 1); err != nil || order.Reserve != game.ByDeepStrike {
		t.Errorf("from reserve it gives %+v, %v", order, err)
	}

	seat := game.Seat{ForceFile: []byte(guideFaction(t))}
	g, _, err = engine.New(game.Setup{Mission: "contested-ground", Seats: game.PerSide[game.Seat]{Red: seat}}, game.Entropy{})
	ahead := false
	for err == nil && g.View(game.Nobody).Turn == 0 {
		side := g.View(game.Nobody).ToAct
		order, _ := g.Suggest(game.Hard, 1)
		g, _, err = g.Apply(side, order, game.Entropy{})
	}
	for _, u := range g.View(game.Nobody).Units {
		ahead = ahead || u.Side == game.Red && u.Models[0].At.Y > 13*game.Inch
	}
	if err != nil || !ahead {
		t.Errorf("no Scout left its zone: %v", err)
	}
}

// FuzzFaction holds that what is accepted is written as it was read, and that its list can be built from.
func FuzzFaction(f *testing.F) {
	f.Add([]byte(guideFaction(f)))
	f.Add(builtInFaction(f, "Artarian", nil).File)
	f.Fuzz(func(t *testing.T, file []byte) {
		found, err := engine.Import(file, game.ImportOptions{})
		if err != nil || found.Kind != game.FactionFile {
			return
		}
		army, err := engine.OpenArmy("", found.File, nil)
		if err != nil {
			t.Fatalf("%s\n%v", found.File, err)
		}
		if again, err := army.Describe(); err != nil || !bytes.Equal(again.File, found.File) {
			t.Fatalf("%s\ncomes back as\n%s\n%v", found.File, again.File, err)
		}
		for _, listed := range army.List().Units {
			unit := game.BuiltUnit{Type: listed.Type}
			for _, rank := range listed.Ranks {
				unit.Models = append(unit.Models, game.BuiltModel{Type: rank.Type, Loadout: rank.Loadouts[0], Extras: rank.Extras})
			}
			if _, err := army.Price(game.Build{Size: game.Quick, Units: []game.BuiltUnit{unit}}); err != nil {
				t.Fatal(err)
			}
		}
	})
}
