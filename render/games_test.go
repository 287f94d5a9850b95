package render

import (
	"fmt"
	"testing"

	"umpire/engine"
	"umpire/engine/benchtest"
	"umpire/engine/game"
)

func sceneOf(b benchtest.Board) Scene { return Scene{View: b.View, Marks: b.Marks, Caption: b.Caption} }

// play gives a scene for each order of a seeded game, up to the start of a turn.
func play(t testing.TB, setup game.Setup, level game.Level, untilTurn int) (scenes []Scene) {
	t.Helper()
	for _, step := range benchtest.Play(t, setup, level, untilTurn) {
		scenes = append(scenes, sceneOf(step.Board()))
	}
	return scenes
}

func TestRealGamesOnTheBuiltInMaps(t *testing.T) {
	skipIfShort(t)
	catalogue := engine.Catalogue()
	for i, m := range catalogue.Maps {
		rules := catalogue.Rulesets[i%len(catalogue.Rulesets)].ID
		scenes := play(t, game.Setup{Map: m.Name, Size: m.Size, Rules: rules}, game.Random, 2)
		for _, s := range scenes {
			checkLabels(t, s)
		}
		checkAgainstBaseline(t, fmt.Sprint(m.Name, "-", m.Size), scenes[len(scenes)-1])
	}
}
