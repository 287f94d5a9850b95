package render

import (
	"fmt"
	"math"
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
	if testing.Short() {
		t.Skip("it plays whole games")
	}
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

// handOffs gives a scene for each run of one side's orders in a seeded game.
func handOffs(t testing.TB, setup game.Setup, level engine.Level) (scenes []Scene) {
	t.Helper()
	var before game.View
	var events []game.Event
	for _, step := range yardstick.Play(t, setup, level, math.MaxInt) {
		events = append(events, step.Events...)
		if after := step.After.View(game.Nobody); after.ToAct != step.Side {
			scenes = append(scenes, HandOff(before, after, events))
			before, events = after, nil
		}
	}
	return scenes
}

func TestEveryHandOffOfWholeGames(t *testing.T) {
	for _, rules := range engine.Catalogue().Rulesets {
		for _, size := range []game.Size{game.Quick, game.Standard} {
			for i, s := range handOffs(t, game.Setup{Rules: rules.ID, Size: size}, engine.Easy) {
				name, p := fmt.Sprintf("%s-%s-%02d", rules.ID, size, i), drawn(t, s)
				save(t, name+".png", p)
				save(t, name+".txt", Picture{Data: []byte(p.Alt)})
				if checkLabels(t, s); len(p.Data) > maxBoardBytes {
					t.Errorf("%s takes %d bytes", name, len(p.Data))
				}
			}
		}
	}
}
