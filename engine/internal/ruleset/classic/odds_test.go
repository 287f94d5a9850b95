package classic_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/referee"
)

const cover = "[{polygon: [[0, 17], [40, 17], [40, 30], [0, 30]], traits: [cover]}]"

// row gives the places of count models, side by side.
func row(count, x, y int) string {
	spots := make([]string, count)
	for i := range spots {
		spots[i] = fmt.Sprintf("[%d.99, %d]", x+i, y)
	}
	return "at: [" + strings.Join(spots, ", ") + "]"
}

// duel is a position in which red's unit 1 faces blue's unit 11. Unit 9 keeps the phase open.
func duel(t testing.TB, phase, terrain, red, blue string) referee.Game {
	t.Helper()
	g, _, err := referee.New(game.Setup{Position: fmt.Appendf(nil, `{rules: classic, mission: none, phase: %s, terrain: %s, units: [
		{id: 1, side: red, %s}, {id: 9, side: red, models: [{type: Regular, at: [[70, 2]]}]},
		{id: 11, side: blue, %s}, {id: 19, side: blue, models: [{type: Regular, at: [[70, 46]]}]}]}`, phase, terrain, red, blue)}, game.Entropy{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

var volley = game.Order{Verb: game.Shoot, Units: []game.UnitID{1}, Target: 11}

func oddsOf(t testing.TB, g referee.Game, order game.Order) *game.Odds {
	t.Helper()
	preview, err := g.Preview(game.Red, order)
	if err != nil {
		t.Fatal(err)
	}
	return preview.Odds
}

// rolled gives how often an order cost unit 11 each number of models, with its characters.
func rolled(t *testing.T, g referee.Game, order game.Order, tries int) dice.Distribution {
	t.Helper()
	var lost dice.Distribution
	for try := range tries {
		after, _, err := g.Apply(game.Red, order, game.Entropy{Seed: [32]byte{byte(try), byte(try >> 8)}})
		if err != nil {
			t.Fatal(err)
		}
		count := 0
		for _, u := range after.View(game.Nobody).Units {
			if u.ID == 11 || u.ID == 12 {
				count += u.Lost
			}
		}
		lost.Add(count, 1/float64(tries))
	}
	return lost
}

func TestRolledFireMatchesItsExactOdds(t *testing.T) {
	if testing.Short() {
		t.Skip("it rolls each volley many times")
	}
	const tries = 2000
	mixed := "models: [{type: Regular, weapons: [Rifle], " + row(2, 5, 12) + "}, {type: Regular, weapons: [Arc gun], " + row(1, 10, 12) +
		"}, {type: Hunter, weapons: [Long rifle], " + row(2, 12, 12) + "}, {type: Regular, weapons: [Cutter], " + row(1, 14, 13) +
		"}, {type: Regular, weapons: [Twin repeater], " + row(1, 17, 12) + "}]"
	torch := "models: [{type: Regular, weapons: [{name: Torch, range: template, S: 6, AP: 4, type: 'Assault 1, Twin-linked, Rending'}], " + row(1, 10, 14) + "}]"
	siege := "models: [{type: Regular, weapons: [{name: Mortar, range: 24, S: 6, AP: 4, type: 'Heavy 3, Ordnance'}, {name: Dart, range: 24, S: 1, AP: 4, type: 'Assault 4, Poisoned (3+)'}], " + row(1, 10, 12) + "}]"
	tank := "vehicle: {length: 4, width: 3, armour: 11/10/9}, models: [{profile: {BS: 3}, weapons: [Rifle], at: [[10, 19]]}]"
	for name, c := range map[string]struct{ terrain, firers, target string }{
		"a squad in the open": {"[]", mixed, "models: [{type: Raider, role: sergeant, " + row(1, 5, 18) + "}, {type: Raider, " + row(9, 6, 18) + "}]"},
		"a squad in cover":    {cover, mixed, "status: [grounded], models: [{type: Veteran, " + row(5, 6, 18) + "}]"},
		"hurt brutes with a character": {"[]", mixed, "models: [{type: Raider, profile: {W: 2}, injuries: 1, " + row(1, 6, 18) + "}, {type: Raider, profile: {W: 2}, " + row(3, 7, 18) +
			"}]}, {id: 12, side: blue, joined: 11, abilities: [Independent Character], models: [{type: Marshal, profile: {W: 2, T: 3}, " + row(1, 11, 18) + "}]"},
		"a tank":                    {"[]", mixed, tank},
		"a tank under ordnance":     {"[]", siege, tank},
		"a squad under poison":      {"[]", strings.Replace(siege, "range: 24", "range: 1", 1), "models: [{type: Veteran, " + row(5, 6, 18) + "}]"},
		"a tank under a template":   {"[]", torch, tank},
		"a squad under a template":  {cover, torch, "models: [{type: Veteran, " + row(3, 9, 18) + "}]"},
		"a crippled tank, screened": {"[{polygon: [[0, 15], [40, 15], [40, 16], [0, 16]], traits: [cover]}]", mixed, "status: [immobilised], " + tank},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := duel(t, "shooting", c.terrain, c.firers, c.target)
			odds, seen := oddsOf(t, g, volley), rolled(t, g, volley, tries)
			if odds.Sampled || len(seen) > len(odds.Casualties) {
				t.Fatalf("the odds are %+v, and the dice gave %v", odds, seen)
			}
			seen.Add(len(odds.Casualties)-1, 0)
			for n, chance := range odds.Casualties {
				// Four standard errors, and one stray result.
				if math.Abs(seen[n]-chance) > 4*math.Sqrt(chance*(1-chance)/tries)+1.0/tries {
					t.Errorf("%d casualties came up %.4f of the time, against odds of %.4f", n, seen[n], chance)
				}
			}
		})
	}
}

func TestPublishedShootingOdds(t *testing.T) {
	for _, c := range []struct {
		shots int
		save  string
		mean  float64
	}{{6, "-", 2}, {12, "-", 4}, {12, "3+", 4.0 / 3}} {
		g := duel(t, "shooting", "[]", "models: [{type: Veteran, weapons: [Sidearm], "+row(c.shots, 5, 12)+"}]",
			"models: [{type: Veteran, profile: {Sv: '"+c.save+"'}, "+row(12, 5, 18)+"}]")
		if odds := oddsOf(t, g, volley); odds.Sampled || math.Abs(dice.Distribution(odds.Casualties).Mean()-c.mean) > 1e-9 {
			t.Errorf("%d shots against save %s give %+v, want a mean of %v", c.shots, c.save, odds, c.mean)
		}
	}
}

func TestPublishedMeleeOdds(t *testing.T) {
	// Six models that assault make 12 attacks. The standard error of 400 samples is 0.05.
	g := duel(t, "assault", "[]", "models: [{type: Veteran, "+row(6, 5, 15)+"}]", "models: [{type: Veteran, profile: {A: 0, Ld: 10, I: 10}, "+row(6, 5, 18)+"}]")
	odds := oddsOf(t, g, game.Order{Verb: game.Charge, Units: []game.UnitID{1}, Target: 11})
	if mean := dice.Distribution(odds.Casualties).Mean(); !odds.Sampled || math.Abs(mean-1) > 0.15 || !strings.Contains(odds.Summary, "about") {
		t.Errorf("the mean is %v, want about 1: %+v", mean, odds)
	}
}

func TestPublishedLeadershipOdds(t *testing.T) {
	for leadership, want := range map[int]string{5: "27.8", 6: "41.7", 7: "58.3", 8: "72.2", 9: "83.3", 10: "91.7"} {
		g := duel(t, "shooting", "[]", "models: [{type: Hunter, weapons: [Long rifle], "+row(1, 5, 12)+"}]",
			fmt.Sprintf("models: [{type: Raider, profile: {Ld: %d}, %s}]", leadership, row(2, 5, 18)))
		passes := 0
		for throw := range game.Face(36) {
			after, _, _ := g.Apply(game.Red, volley, game.Entropy{Faces: []game.Face{6, 6, throw/6 + 1, throw%6 + 1}})
			view := after.View(game.Nobody)
			if target, _ := view.Unit(11); len(target.Badges) == 0 {
				passes++
			}
		}
		if got := fmt.Sprintf("%.1f", float64(passes)/36*100); got != want {
			t.Errorf("Ld %d passes %s%% of the time, want %s%%", leadership, got, want)
		}
	}
}

func TestOddsPastTheBudgetAreSampled(t *testing.T) {
	var guns []string
	for strength := 3; strength <= 8; strength++ {
		guns = append(guns, fmt.Sprintf("{type: Regular, weapons: [{name: Gun, range: 24, S: %d, AP: 5, type: Heavy 10}], %s}", strength, row(1, strength, 12)))
	}
	g := duel(t, "shooting", "[]", "models: ["+strings.Join(guns, ", ")+"]", "models: [{type: Veteran, "+row(30, 5, 18)+"}]")
	// Ten shots at each S hit half the time, wound 24 times in 36 on average, and a third are unsaved.
	odds := oddsOf(t, g, volley)
	if mean := dice.Distribution(odds.Casualties).Mean(); !odds.Sampled || math.Abs(mean-20.0/3) > 0.4 || !strings.Contains(odds.Summary, "about") {
		t.Errorf("the mean is %v: %+v", mean, odds)
	}
}
