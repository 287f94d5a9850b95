package engine_test

import (
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

func TestAMissionGivesOnlySomeScores(t *testing.T) {
	contested := func(rules game.RulesetID, size game.Size, values game.Values) game.Setup {
		return game.Setup{Rules: rules, Mission: "contested-ground", Size: size, Values: values}
	}
	for _, try := range []struct {
		setup      game.Setup
		can, never [][2]int
	}{
		{game.Setup{}, [][2]int{{0, 0}, {3, 3}}, [][2]int{{4, 0}, {0, 4}, {-1, 0}}},
		{contested("classic", game.Quick, nil), [][2]int{{12, 0}, {6, 6}}, [][2]int{{13, 0}, {7, 6}}},
		{contested("classic", game.Standard, nil), [][2]int{{0, 15}}, [][2]int{{0, 16}}},
		{contested("edge", game.Quick, nil), [][2]int{{15, 3}, {9, 9}}, [][2]int{{16, 0}, {15, 4}}},
		{contested("classic", game.Quick, game.Values{"contested-ground.marker-points": "5"}), [][2]int{{55, 5}}, [][2]int{{7, 0}, {60, 5}}},
	} {
		scoring, err := engine.ScoringOf(try.setup)
		if err != nil {
			t.Fatal(err)
		}
		for want, scores := range map[bool][][2]int{true: try.can, false: try.never} {
			for _, s := range scores {
				if scoring.Allows(game.Score{Red: s[0], Blue: s[1]}) != want {
					t.Errorf("%+v: %v is allowed: %v", try.setup, s, !want)
				}
			}
		}
	}
}
