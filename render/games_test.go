package render

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

// play gives a scene for each order of a seeded random game, up to the start of a turn.
func play(t testing.TB, setup game.Setup, untilTurn int) []Scene {
	t.Helper()
	g, _, err := engine.New(setup, game.Entropy{})
	if err != nil {
		t.Fatal(err)
	}
	r := rand.New(rand.NewPCG(1, 2))
	var scenes []Scene
	for v := g.View(game.Nobody); !v.Over && v.Turn < untilTurn; {
		choices := g.Choices(v.ToAct)
		var events []game.Event
		if g, events, err = g.Apply(v.ToAct, choices[r.IntN(len(choices))].Order, game.Entropy{Seed: [32]byte{byte(len(scenes))}}); err != nil {
			t.Fatal(err)
		}
		v = g.View(game.Nobody)
		s := Scene{View: v}
		for _, e := range events {
			if !e.Secret {
				s.Marks, s.Caption = append(s.Marks, e.Marks...), joined(" ", s.Caption, e.Text)
			}
		}
		scenes = append(scenes, s)
	}
	return scenes
}

func TestRealGamesOnTheBuiltInMaps(t *testing.T) {
	catalogue := engine.Catalogue()
	for i, m := range catalogue.Maps {
		rules := catalogue.Rulesets[i%len(catalogue.Rulesets)].ID
		scenes := play(t, game.Setup{Map: m.Name, Size: m.Size, Rules: rules}, 2)
		for _, s := range scenes {
			checkLabels(t, s)
		}
		checkAgainstBaseline(t, fmt.Sprint(m.Name, "-", m.Size), scenes[len(scenes)-1])
	}
}
