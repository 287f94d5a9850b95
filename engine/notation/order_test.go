package notation

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/engine/game"
)

func readOrder(text string) (game.Order, error) {
	line, err := ParseLine(text, known)
	if err != nil {
		return game.Order{}, err
	}
	return Order(view, game.Verb(line.Command), line.Options)
}

type ids = []game.UnitID

var orders = map[string]game.Order{
	"/prisoner at:F7, f7 F7":        {Spots: []game.Place{f7, f7, f7}},
	"/prisoner at:F7; 30,18;":       {Spots: []game.Place{f7, atPoint(30000, 18000)}},
	"/deploy at:auto":               {To: game.Place{Kind: game.AtAuto}},
	"/deploy unit:1 with:gort in:4": {Units: ids{1}, Join: 3, Transport: 4},
	"/deploy unit:1 reserve:Deep Strike from:f7 flank:w shoot:rabble": {
		Units: ids{1}, Reserve: game.ByDeepStrike, From: f7, Flank: game.WestFlank, Target: 11,
	},
	"/move unit:rabble to:f7 via:6n;mill face:e formation:LINE far:yes": {
		Units: ids{1}, To: f7, Via: []game.Place{atStep(6000, 0), atTerrain("Old Mill")},
		Face: atStep(1000, 90), Formation: game.Line, AsFarAsItCan: true,
	},
	"/move unit:1 model:2=F7; 3=30,18": {
		Units: ids{1}, Models: []game.ModelSpot{{Model: 2, At: f7}, {Model: 3, At: atPoint(30000, 18000)}},
	},
	"/run unit:1;2,4 escort:a, b prisoner-to:f7": {
		Units: ids{1, 2, 4}, Escort: game.Escort{Prisoners: []game.ObjectiveID{"A", "B"}}, PrisonerTo: f7,
	},
	"/run unit:1 2 escort:None":             {Units: ids{1, 2}, Escort: game.Escort{None: true}},
	"/run unit:Gort, the Chief escort:auto": {Units: ids{3}},
	"/shoot unit:ALL target:brutes weapons:Slug Rifle, mortar": {
		All: true, Target: 13, Weapons: []string{"Slug Rifle", "mortar"},
	},
	"/charge unit:1 target:11 toss:false consolidate:stay": {Units: ids{1}, Target: 11, NoToss: true, Consolidate: atStep(0, 0)},
	"/charge toss:true": {},
	`/dig-in unit:1 rally:2 trap:rabble drag:1.5" join:3 alone:true`: {
		Units: ids{1}, Rally: 2, Trap: 11, Drag: new(game.Length(1500)), Join: 3, Alone: true,
	},
	"/dig-in trap:11;13":          {Trap: 11, MoreTraps: ids{13}},
	"/dig-in trap:brutes, rabble": {Trap: 13, MoreTraps: ids{11}},
	"/wait unit:1 drag:0":         {Units: ids{1}, Drag: new(game.Length)},
	"/hold unit:2":                {Units: ids{2}},
	"/embark unit:1 into:4":       {Units: ids{1}, Transport: 4},
	"/disembark unit:1 to:f7":     {Units: ids{1}, To: f7},
	"/done through:Turn":          {ThroughTurn: true},
	"/done through:phase":         {},
	"/vanish unit:2;1 then:rally": {Units: ids{2, 1}, Then: game.RecoverRally},
	"/vanish unit:none then:none": {},
	"/standing order:Defensive Fire unit:1 set:Never": {
		Standing: game.StandingOrder{Kind: "defensive-fire", Unit: 1, Value: "never"},
	},
	"/standing order:seize unit:all set:default": {Standing: game.StandingOrder{Kind: "seize"}},
	"/ruling change:move unit:11 model:2 to:f7":  {Ruling: game.Ruling{Kind: game.MoveModel, Unit: 11, Model: 2, To: f7}},
	"/ruling change:score side:Blue value:3":     {Ruling: game.Ruling{Kind: game.SetScore, Side: game.Blue, Value: 3}},
}

func TestOrders(t *testing.T) {
	for text, want := range orders {
		want.Verb = game.Verb(strings.Fields(text)[0][1:])
		got, err := readOrder(text)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", text, err, diff)
		}
		wantReadBack(t, want)
	}
}

func TestEveryFieldOfAnOrderHasAnOption(t *testing.T) {
	for field := range reflect.TypeFor[game.Order]().Fields() {
		given := field.Name == "Verb"
		for _, order := range orders {
			given = given || !reflect.ValueOf(order).FieldByIndex(field.Index).IsZero()
		}
		if !given {
			t.Errorf("no example sets %s", field.Name)
		}
	}
}

func TestOrdersRefused(t *testing.T) {
	for text, want := range map[string]string{
		"/move unit:1;rabble":   "In unit: Unit 1 is listed twice",
		"/move to:6 up":         "North is the top",
		"/move unit:;":          "lists nothing",
		"/move formation:blok":  "Did you mean block?",
		"/move model:F7":        "as in 2=F7",
		"/move model:0=F7":      "from 1 to 999",
		"/move escort:Q":        "Give auto, none, A, B or X",
		"/move escort:a;A":      "listed twice",
		"/move rally:-1":        "from 0 to 999",
		"/move drag:-1":         "less than 0",
		"/move far:maybe":       "neither true nor false",
		"/deploy with:3 join:2": "mean the same",
		"/ruling unit:rabble":   "could mean",

		"/move via:" + strings.Repeat("f7;", 101): "100 items at most",
	} {
		_, err := readOrder(text)
		wantRefusal(t, text, err, want)
	}
}

func TestFormat(t *testing.T) {
	order := game.Order{Verb: game.Move, Units: ids{1}, To: atStep(4500, 45), Face: atStep(game.Inch, 0), Target: 11}
	if got, want := Format(view, order), "/move unit:1 to:4.5 north-east face:north shoot:11"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func wantReadBack(t *testing.T, order game.Order) {
	t.Helper()
	text := Format(view, order)
	got, err := readOrder(text)
	if diff := cmp.Diff(order, got); err != nil || diff != "" {
		t.Errorf("%s does not read back: %v\n%s", text, err, diff)
	}
}

func TestRandomOrdersReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	length := func(most game.Length) game.Length { return game.Length(random.Int64N(int64(most))) }
	unit := func() game.UnitID { return view.Units[random.IntN(len(view.Units))].ID }
	terrain := slices.DeleteFunc(terrainNames(view.Map.Terrain), func(name string) bool { return name == "" || name == "Wall" })
	place := func() game.Place {
		places := []game.Place{
			atPoint(length(view.Map.Width), length(view.Map.Depth)),
			atSquare(length(32)*3000+1500, length(16)*3000+1500), atSquare(4500, 4500),
			atStep(length(24000), game.Bearing(random.IntN(360))), atStep(length(3)*game.Inch, game.Bearing(random.IntN(8)*45)),
			atUnit(unit()), atTerrain(terrain[random.IntN(len(terrain))]), {Kind: game.AtAuto},
			{Kind: game.AtObjective, Objective: view.Objectives[random.IntN(len(view.Objectives))].ID},
		}
		return places[random.IntN(len(places))]
	}
	orders := 1000
	if testing.Short() {
		orders = 50
	}
	for range orders {
		wantReadBack(t, game.Order{
			Verb: game.Move, Units: ids{unit()}, To: place(), Via: []game.Place{place(), place()}, Face: place(),
			Models: []game.ModelSpot{{Model: 1 + random.IntN(30), At: place()}}, Target: unit(), PrisonerTo: place(),
			Weapons: []string{"Rifle, heavy", `"Big" Gun: mk 2`, "Knife"}[:1+random.IntN(3)],
			Rally:   random.IntN(3), Drag: new(length(6000)), Alone: random.IntN(2) == 0,
		})
		if t.Failed() {
			return
		}
	}
}

func FuzzOrder(f *testing.F) {
	for text := range orders {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		order, err := readOrder(text)
		if err != nil {
			wantRefusal(t, text, err, ".")
			return
		}
		wantReadBack(t, order)
	})
}
