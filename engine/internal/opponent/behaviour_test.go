package opponent_test

import (
	"fmt"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/engine/notation"
)

// The models that the positions are made of.
const (
	rifles   = "type: Rabble Trooper, weapons: [Slug Rifle]"
	pistols  = "type: Rabble Trooper, weapons: [Slug Pistol, Slug Pistol]"
	raiders  = "type: Raider, weapons: [Rifle]"
	veterans = "type: Veteran, weapons: [Blade]"
)

// screen hides the north-west corner, where an enemy may stand to keep a game going.
const screen = "terrain: [{polygon: [[0, 42], [9, 42], [9, 48], [8, 48], [8, 43], [0, 43]], traits: [blocks-sight, impassable]}]\n"

var troops = map[string]string{"edge": rifles, "classic": raiders}

// unit writes some like models in two ranks about a point. Numbers above 10 are blue's.
func unit(id int, models string, count int, x, y float64, more ...string) string {
	side, spots := game.Red, make([]string, count)
	if id > 10 {
		side = game.Blue
	}
	for i := range spots {
		spots[i] = fmt.Sprintf("[%.1f, %.1f]", x+1.2*float64(i/2)-0.6*float64((count-1)/2), y+1.2*float64(i%2)-0.6)
	}
	return fmt.Sprintf("{id: %d, side: %s, models: [{%s, at: [%s]}]%s}", id, side, models, strings.Join(spots, ", "), strings.Join(append([]string{""}, more...), ", "))
}

// position is a 48" table with red to act.
func position(rules, mission string, turn int, rest string, units ...string) game.Setup {
	return game.Setup{Position: fmt.Appendf(nil, "rules: %s\nmission: %s\ntable: [48, 48]\nturn: %d\nto_act: red\nunits: [%s]\n%s",
		rules, mission, turn, strings.Join(units, ", "), rest)}
}

// played is what came of hard's orders.
type played struct {
	game.View
	// story is red's orders and every event, a line each.
	story string
}

// playUntil has hard play red, and the idle or hard play blue, until a turn has begun or the game is over.
func playUntil(t *testing.T, setup game.Setup, turn int, blueIdles bool) played {
	t.Helper()
	g, _, err := engine.New(setup, engine.Secret{}.Entropy(0, ""))
	var story strings.Builder
	for n := uint64(1); err == nil; n++ {
		view := g.View(game.Red)
		if view.Over || view.Turn >= turn {
			return played{view, story.String()}
		}
		order := game.Order{Verb: game.Done, ThroughTurn: true}
		if view.ToAct == game.Red || !blueIdles {
			order, err = g.Suggest(game.Hard, n)
			fmt.Fprintln(&story, notation.Format(view, order))
		}
		var events []game.Event
		if err == nil {
			g, events, err = g.Apply(view.ToAct, order, engine.Secret{}.Entropy(n, ""))
		}
		for _, event := range events {
			fmt.Fprintln(&story, event.Text)
		}
	}
	t.Fatalf("%v\n%s", err, story.String())
	return played{}
}

func (p played) want(t *testing.T, holds bool) {
	t.Helper()
	if !holds {
		t.Errorf("%+v\n%s", p.Objectives, p.story)
	}
}

func (p played) says(t *testing.T, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(p.story, phrase) {
			t.Errorf("no %q in:\n%s", phrase, p.story)
		}
	}
}

func inBothRulesets(t *testing.T, test func(t *testing.T, rules, troops string)) {
	for rules, models := range troops {
		t.Run(rules, func(t *testing.T) { test(t, rules, models) })
	}
}

func TestItGuardsACaptive(t *testing.T) {
	inBothRulesets(t, func(t *testing.T, rules, troops string) {
		end := playUntil(t, position(rules, "jailbreak", 2, "prisoners: [{id: X, at: [24, 12]}]", unit(1, troops, 4, 24, 10), unit(11, troops, 2, 4, 46)), 8, true)
		end.want(t, end.Objectives[0].Holder == game.Red && !strings.Contains(end.story, "falls back"))
	})
}

func TestItDragsACaptiveBack(t *testing.T) {
	inBothRulesets(t, func(t *testing.T, rules, troops string) {
		end := playUntil(t, position(rules, "jailbreak", 5, "prisoners: [{id: X, at: [24, 36]}]", unit(1, troops, 4, 24, 34), unit(11, troops, 2, 4, 46)), 8, true)
		end.want(t, end.Score.Blue == 0)
	})
}

func TestItClearsAGuardAndRescues(t *testing.T) {
	inBothRulesets(t, func(t *testing.T, rules, troops string) {
		end := playUntil(t, position(rules, "jailbreak", 2, "prisoners: [{id: A, at: [24, 36]}]", unit(1, troops, 6, 24, 22), unit(11, troops, 1, 24, 38)), 8, true)
		guard, _ := end.Unit(11)
		end.want(t, guard.Where == game.Destroyed && end.Winner == game.RedWins)
	})
}

func TestItEscortsHome(t *testing.T) {
	inBothRulesets(t, func(t *testing.T, rules, troops string) {
		end := playUntil(t, position(rules, "jailbreak", 2, screen+"prisoners: [{id: A, at: [24, 26]}]", unit(1, troops, 4, 24, 25), unit(11, troops, 2, 4, 46)), 5, true)
		end.want(t, end.Objectives[0].Home && !strings.Contains(end.story, "falls back"))
	})
}

func TestAUnitThatCannotEscortStandsOff(t *testing.T) {
	inBothRulesets(t, func(t *testing.T, rules, troops string) {
		end := playUntil(t, position(rules, "jailbreak", 2, "prisoners: [{id: A, at: [24, 26]}]", unit(1, troops, 4, 24, 27, "scoring: false"), unit(11, troops, 2, 4, 46)), 8, true)
		end.want(t, end.Objectives[0].Home)
	})
}

func TestItHoldsAMarkerFromCover(t *testing.T) {
	const wood = "markers: [{id: A, at: [24, 24]}]\nterrain: [{name: Wood, polygon: [[25, 19], [31, 19], [31, 25], [25, 25]], traits: [cover], cover: 2}]"
	inBothRulesets(t, func(t *testing.T, rules, troops string) {
		end := playUntil(t, position(rules, "contested-ground", 2, wood, unit(1, troops, 4, 24, 17), unit(11, troops, 10, 24, 42)), 3, true)
		end.says(t, "in Wood", "Red holds A")
	})
}

func TestItCharges(t *testing.T) {
	for rules, models := range map[string]string{"edge": "type: Gnolti, weapons: [Massive Fist, Massive Fist]", "classic": veterans} {
		count := map[string]int{"edge": 1, "classic": 5}[rules]
		playUntil(t, position(rules, "none", 2, "", unit(1, models, count, 24, 20), unit(11, troops[rules], 3, 24, 27)), 3, true).says(t, "/charge unit:1 target:11")
	}
}

func TestItRalliesAndSetsTraps(t *testing.T) {
	const chieftain = "type: Forsaken Chieftain, weapons: [Slug Rifle, Grenade Harness]"
	playUntil(t, position("edge", "none", 2, "", unit(1, rifles, 4, 24, 10, "suppression: 2"), unit(2, chieftain, 1, 30, 10, "command_points: 3"),
		unit(11, rifles, 3, 24, 30, "status: [dug in]")), 3, true).says(t, "rally:2", "trap:11")
}

func TestItBringsOnAReserve(t *testing.T) {
	inBothRulesets(t, func(t *testing.T, rules, troops string) {
		waiting := fmt.Sprintf("{id: 1, side: red, where: reserve, models: [{%s, count: 4}]}", troops)
		end := playUntil(t, position(rules, "jailbreak", 5, "prisoners: [{id: A, at: [36, 20]}]", waiting, unit(11, troops, 2, 36, 22)), 6, true)
		arrived, _ := end.Unit(1)
		end.want(t, arrived.Where == game.OnTable && arrived.Models[0].At.X > 28*game.Inch)
	})
}

func TestItCrossesTheTableByShadowStrike(t *testing.T) {
	const woods = `prisoners: [{id: A, at: [42, 36]}]
terrain:
  - {name: Near Wood, polygon: [[0, 0], [16, 0], [16, 16], [0, 16]], traits: [cover, difficult]}
  - {name: Far Wood, polygon: [[38, 17], [46, 17], [46, 25], [38, 25]], traits: [cover]}`
	playUntil(t, position("edge", "jailbreak", 2, woods, unit(1, pistols, 4, 4, 4), unit(11, rifles, 1, 44, 38, "scoring: false")), 4, true).
		says(t, "/vanish unit:1", "arrives by Shadow Strike", "in Far Wood")
}

func TestItUsesDeepStrikeAndATransport(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a standard game")
	}
	// It keeps scoring units on the table, and the transport is too stout to be shot from under its passengers.
	red := game.Seat{ForceFile: []byte(`
name: Column
rules: classic
size: standard
units:
  - {name: Riders, points: 100, models: [{type: Regular, count: 10, weapons: [Rifle]}]}
  - {name: Guards, points: 100, models: [{type: Regular, count: 10, weapons: [Rifle]}]}
  - {name: Drop Team, points: 100, scoring: false, abilities: [Jump Infantry, Deep Strike], models: [{type: Veteran, count: 5, weapons: [Sidearm, Blade]}]}
  - {name: Carrier, points: 100, scoring: false, vehicle: {length: 4.5, width: 3, armour: 14/14/14, capacity: 10}, models: [{profile: {BS: 3}, weapons: [Twin repeater]}]}
`)}
	playUntil(t, game.Setup{Rules: "classic", Size: game.Standard, Seats: game.PerSide[game.Seat]{Red: red}}, 6, false).says(t, "reserve:deep-strike", "Deep Strikes at", "starts in Carrier", "/disembark")
}

func TestItGoesRoundAWall(t *testing.T) {
	const wall = "markers: [{id: A, at: [24, 24]}]\nterrain: [{polygon: [[0, 18], [32, 18], [32, 19], [0, 19]], traits: [impassable, blocks-sight]}]"
	inBothRulesets(t, func(t *testing.T, rules, troops string) {
		playUntil(t, position(rules, "contested-ground", 1, wall, unit(1, troops, 4, 22, 14), unit(11, troops, 2, 4, 46)), 8, true).says(t, "Red holds A")
	})
}

func TestItWalksUpToAPrisonerAndRunsWithIt(t *testing.T) {
	start := position("classic", "jailbreak", 5, screen+"prisoners: [{id: A, at: [24, 22]}]",
		unit(1, raiders, 4, 31, 22), unit(2, raiders, 1, 22, 24, "scoring: false"), unit(11, raiders, 2, 4, 46))
	playUntil(t, start, 6, true).says(t, "/run unit:1", "Prisoner A is escorted")
}

func TestItTakesBackACaptiveByAssault(t *testing.T) {
	start := position("classic", "jailbreak", 3, screen+"phase: assault\nprisoners: [{id: X, at: [24, 26]}]",
		unit(1, veterans, 5, 24, 22), unit(11, raiders, 1, 24, 27), unit(12, raiders, 2, 4, 46))
	playUntil(t, start, 4, true).says(t, "/charge unit:1 target:11 escort:X", "Prisoner X is escorted")
}

func TestItSpringsTwoTraps(t *testing.T) {
	const chieftain = "type: Forsaken Chieftain, weapons: [Slug Rifle, Xeno Spotter]"
	playUntil(t, position("edge", "none", 2, "", unit(1, chieftain, 1, 30, 10, "command_points: 2"),
		unit(11, rifles, 3, 24, 30, "status: [dug in]"), unit(12, rifles, 4, 34, 30, "status: [dug in]")), 3, true).says(t, "trap:12;11")
}
