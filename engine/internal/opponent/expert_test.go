package opponent_test

import (
	"reflect"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/engine/notation"
)

func start(t *testing.T, setup game.Setup) engine.Game {
	t.Helper()
	g, _, err := engine.New(setup, engine.Secret{}.Entropy(0, ""))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// expertsTurn gives the expert's orders for red until play passes, a line each, and the view that they leave.
func expertsTurn(t *testing.T, g engine.Game) (string, game.View) {
	t.Helper()
	var orders strings.Builder
	for n := uint64(1); ; n++ {
		view := g.View(game.Red)
		if view.Over || view.ToAct != game.Red {
			return orders.String(), view
		}
		order, err := g.Suggest(game.Expert, n)
		if err == nil {
			g, _, err = g.Apply(game.Red, order, engine.Secret{}.Entropy(n, ""))
		}
		if err != nil {
			t.Fatal(err)
		}
		orders.WriteString(notation.Format(view, order) + "\n")
	}
}

// The same fight is one that red would probably lose, along with the prisoner that it has, and is its only hope of another.
func TestTheExpertGuardsALeadAndGamblesWhenBehind(t *testing.T) {
	for score, c := range map[string]struct {
		others  string
		gambles bool
	}{
		"ahead":  {"{id: B, at: [4, 12]}, {id: C, at: [24, 20]}", false},
		"behind": {"{id: X, at: [44, 36]}", true},
	} {
		orders, _ := expertsTurn(t, start(t, position("classic", "jailbreak", 7, "prisoners: [{id: A, at: [24, 30]}, "+c.others+"]",
			unit(1, "type: Raider, weapons: [Blade]", 4, 24, 21), unit(11, veterans, 1, 24, 31), unit(12, raiders, 1, 4, 46))))
		if gambles := strings.Contains(orders, "/charge"); gambles != c.gambles {
			t.Errorf("%s, it gave:\n%s", score, orders)
		}
	}
}

func TestTheExpertContestsInTheLastTurn(t *testing.T) {
	inBothRulesets(t, func(t *testing.T, rules, troops string) {
		g := start(t, position(rules, "jailbreak", 7, "prisoners: [{id: X, at: [24, 20]}]", unit(1, troops, 5, 24, 12), unit(11, troops, 5, 24, 22.5)))
		orders, view := expertsTurn(t, g)
		if view.Objectives[0].Holder == game.Blue || g.View(game.Red).Objectives[0].Holder != game.Blue {
			t.Errorf("%+v after:\n%s", view.Objectives, orders)
		}
	})
}

func TestTheExpertPartsACharacterToBeInTwoPlaces(t *testing.T) {
	orders, view := expertsTurn(t, start(t, position("classic", "jailbreak", 7, "prisoners: [{id: A, at: [20, 20]}, {id: X, at: [31, 20]}]",
		unit(1, "type: Raider, weapons: [Blade]", 6, 20, 20), unit(2, "type: Marshal, weapons: [Blade]", 1, 23, 20, "joined: 1"), unit(11, "type: Raider, weapons: [Blade]", 4, 33.5, 20))))
	if view.Score.Red != 1 || view.Score.Blue != 0 || !strings.Contains(orders, "alone") {
		t.Errorf("%+v after:\n%s", view.Score, orders)
	}
}

func TestTheExpertSetsStandingOrders(t *testing.T) {
	orders, _ := expertsTurn(t, start(t, position("classic", "jailbreak", 7, "prisoners: [{id: X, at: [24, 20]}]", unit(1, raiders, 5, 24, 19), unit(11, raiders, 5, 24, 40))))
	for _, standing := range []string{"captives", "go-to-ground"} {
		if !strings.Contains(orders, standing) {
			t.Errorf("no %s in:\n%s", standing, orders)
		}
	}
}

func TestTheExpertBoardsATransportToArriveInTime(t *testing.T) {
	orders, _ := expertsTurn(t, start(t, position("classic", "contested-ground", 2, screen+"markers: [{id: A, at: [40, 30]}]",
		unit(1, raiders, 5, 6, 4), `{id: 2, side: red, scoring: false, vehicle: {length: 4.5, width: 3, armour: "11/11/10", capacity: 11}, models: [{profile: {BS: 3}, at: [[11, 4]]}]}`, unit(11, raiders, 1, 2, 46, "scoring: false"))))
	if !strings.Contains(orders, "/embark") {
		t.Errorf("it gave:\n%s", orders)
	}
}

// Its scouts would not live through a march toward so many rifles.
func TestTheExpertOutflanks(t *testing.T) {
	force := func(units string) game.Seat {
		return game.Seat{ForceFile: []byte("name: Force\nrules: classic\nsize: quick\nunits: [" + units + "]")}
	}
	const guards = "{name: Guards, points: 60, models: [{type: Regular, count: 6, weapons: [Rifle]}]}"
	// With captives in a heap, one unit can guard them and the other is free.
	setup := game.Setup{Rules: "classic", Values: game.Values{"jailbreak.prisoner-spacing": "1"}, MapFile: []byte("name: Plain\ntable: [48, 48]\nterrain: []"), Seats: game.PerSide[game.Seat]{
		Red:  force(guards + ", {name: Scouts, points: 60, abilities: [Scouts], models: [{type: Raider, count: 10, weapons: [Sidearm, Blade]}]}"),
		Blue: force(guards),
	}}
	for seed := range uint64(4) {
		g := start(t, setup)
		for n := seed << 8; g.View(game.Nobody).Turn == 0; n++ {
			side, level := g.View(game.Nobody).ToAct, game.PerSide[game.Level]{Red: game.Expert, Blue: game.SitAndShoot}
			order, err := g.Suggest(*level.Of(side), n)
			if order.Reserve == game.ByOutflank {
				return
			}
			if err == nil {
				g, _, err = g.Apply(side, order, engine.Secret{}.Entropy(n, ""))
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	t.Error("it never outflanked")
}

func TestAdviceAndChanceKnowNoSecretAndRepeat(t *testing.T) {
	g := start(t, position("classic", "jailbreak", 4, "prisoners: [{id: A, at: [24, 30]}]", unit(1, raiders, 5, 24, 18), unit(11, raiders, 3, 24, 29)))
	told, _, err := g.Apply(game.Blue, game.Order{Verb: game.SetStanding, Standing: game.StandingOrder{Kind: "go-to-ground", Value: "always"}}, game.Entropy{})
	if err != nil {
		t.Fatal(err)
	}
	before, _ := g.Advise(1)
	after, err := told.Advise(1)
	if err != nil || before.Reason == "" || !reflect.DeepEqual(before, after) || g.Chance() != told.Chance() {
		t.Errorf("%+v became %+v: %v", before, after, err)
	}
}

func TestImproveFindsTheOrderThatWins(t *testing.T) {
	g := start(t, position("edge", "jailbreak", 7, screen+"prisoners: [{id: A, at: [33, 30]}]", unit(1, rifles, 4, 24, 22), unit(11, rifles, 2, 2, 46)))
	better, gain, err := g.Improve(game.Order{Verb: game.DigIn, Units: []game.UnitID{1}}, 1)
	if err != nil || gain < 0.3 || !strings.Contains(better.Reason, "takes control of A") {
		t.Errorf("%+v gains %v: %v", better, gain, err)
	}
	if _, gain, err := g.Improve(better.Order, 1); err != nil || gain != 0 {
		t.Errorf("its own order could gain %v: %v", gain, err)
	}
}

// Every player finishes every mission with no refused order.
func TestTheExpertAndTheScriptsPlayEveryMission(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	scripts, halves, games := []game.Level{game.SitAndShoot, game.RaidLate, game.RushFlank, game.AllReserve}, 0, 0
	for _, rules := range engine.Catalogue().Rulesets {
		for _, mission := range engine.Catalogue().Missions {
			tally := simulate(t, engine.Simulation{
				Setup: game.Setup{Rules: rules.ID, Mission: mission.ID}, Players: game.PerSide[game.Level]{Red: game.Expert, Blue: scripts[games%len(scripts)]}, Games: 1,
			})
			halves, games = halves+2*tally.PlayerWins.Red+tally.Draws, games+1
		}
	}
	if percent := 50 * halves / games; percent < 65 {
		t.Errorf("the expert took %d%% of the points", percent)
	}
}

func TestTheExpertGoesSecondWhoeverWinsTheRollOff(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	// With this, a side that tried to seize the first turn would nearly always have it.
	setup := game.Setup{Rules: "classic", Values: game.Values{"classic.seize-roll": "2"}}
	tally := simulate(t, engine.Simulation{Setup: setup, Players: game.PerSide[game.Level]{Red: game.Expert, Blue: game.Random}, Games: 6, Swap: true})
	if tally.PlayerWins.Red < 4 || tally.FirstWins != tally.PlayerWins.Blue {
		t.Errorf("the expert won %d, the other %d, and whoever went first %d", tally.PlayerWins.Red, tally.PlayerWins.Blue, tally.FirstWins)
	}
}
