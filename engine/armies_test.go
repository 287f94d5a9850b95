package engine_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/engine/notation"
)

func between(red, blue []byte, mission game.MissionID) game.Setup {
	return game.Setup{
		Rules: "classic", Mission: mission, Size: game.Standard,
		Seats: game.PerSide[game.Seat]{Red: game.Seat{ForceFile: red}, Blue: game.Seat{ForceFile: blue}},
	}
}

func riders(t *testing.T) []byte {
	t.Helper()
	if testing.Short() {
		t.Skip("whole games of large armies are slow")
	}
	file, err := os.ReadFile("testdata/riders.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestRandomGamesWithEveryUnitType(t *testing.T) {
	army := riders(t)
	for seed := range uint64(*randomGames) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			playAtRandom(t, between(army, army, [...]game.MissionID{"jailbreak", "contested-ground"}[seed%2]), seed)
		})
	}
}

// playHard has the computer play both sides to the end, holds every property at every step, and gives what was said.
func playHard(t *testing.T, setup game.Setup, seed uint64) string {
	t.Helper()
	secret := engine.Secret{byte(seed), 2}
	g, _, err := engine.New(setup, secret.Entropy(0, ""))
	if err != nil {
		t.Fatal(err)
	}
	var story []string
	for n := uint64(1); !g.View(game.Nobody).Over; n++ {
		view := g.View(g.View(game.Nobody).ToAct)
		order, err := g.Suggest(game.Hard, seed+n)
		if err != nil || n > mostOrders {
			t.Fatalf("stalled at order %d: %v", n, err)
		}
		story = append(story, notation.Format(view, order))
		next, events, err := checkOrder(g, view, order, secret.Entropy(n, ""))
		for _, event := range events {
			story = append(story, "    "+event.Text)
		}
		if err != nil {
			t.Fatalf("%s\norder %d: %v", strings.Join(story[max(len(story)-30, 0):], "\n"), n, err)
		}
		g = next
	}
	told := strings.Join(story, "\n")
	t.Log("\n" + told)
	return told
}

func TestTheComputerPlaysEveryUnitType(t *testing.T) {
	t.Parallel()
	army := riders(t)
	told := playHard(t, between(army, army, "contested-ground"), 1)
	for _, deed := range []string{" turbo-boosts ", " jets ", " skims ", " flies ", "Mortar shot", " assaults "} {
		if !strings.Contains(told, deed) {
			t.Errorf("nothing says %q", deed)
		}
	}
}

func TestTheComputerRunsToAssaultWithFleet(t *testing.T) {
	g, _, err := engine.New(game.Setup{Position: []byte(`{rules: classic, mission: none, turn: 2, phase: shooting, units: [
  {id: 1, side: red, abilities: [Fleet], models: [{type: Marshal, weapons: [Power weapon], at: [[30, 10]]}]},
  {id: 11, side: blue, models: [{type: Hunter, count: 2, weapons: [Long rifle], at: [[30, 18], [31.2, 18]]}]}]}`)}, game.Entropy{})
	var verbs []game.Verb
	for err == nil && len(verbs) < 2 {
		var order game.Order
		if order, err = g.Suggest(game.Hard, 1); err == nil {
			verbs = append(verbs, order.Verb)
			g, _, err = g.Apply(game.Red, order, game.Entropy{Faces: []game.Face{4}})
		}
	}
	if err != nil || !slices.Equal(verbs, []game.Verb{game.Run, game.Charge}) {
		t.Errorf("it orders %v: %v", verbs, err)
	}
}

func TestTwoSampleRostersPlayAWholeGame(t *testing.T) {
	if testing.Short() {
		t.Skip("whole games of large armies are slow")
	}
	t.Parallel()
	told := playHard(t, between(sample(t, "rosters/hh1-dark-angels.ros"), sample(t, "rosters/hh1-mechanicum.ros"), "contested-ground"), 1)
	if !strings.Contains(told, " is destroyed") {
		t.Error("no unit was destroyed")
	}
}
