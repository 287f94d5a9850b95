package posts

import (
	"testing"

	"umpire/app/games"
	"umpire/engine/game"
)

func TestLuckCountsOnlyDiceInForceThatCanPassOrFail(t *testing.T) {
	entry := func(rolls ...game.Roll) games.Entry { return games.Entry{Events: []game.Event{{Rolls: rolls}}} }
	got := tellLuck(games.History{
		{Entry: entry(
			game.Roll{Side: game.Red, Need: 5, Faces: []game.Face{6, 6, 5, 5, 6, 1}},
			game.Roll{Side: game.Blue, Need: 4, Faces: []game.Face{1, 4, 3}},
			game.Roll{Side: game.Blue, Faces: []game.Face{6, 6}},
			game.Roll{Need: 3, Faces: []game.Face{6}},
		)},
		{Entry: entry(game.Roll{Side: game.Red, Need: 2, Faces: []game.Face{1, 1}}), TakenBack: true},
	}.Luck()).String()
	const want = "Red's dice were very lucky: 5 of 6 succeeded, against 2.0 expected.\nBlue's dice were about average: 1 of 3 succeeded, against 1.5 expected."
	if got != want {
		t.Error(got)
	}
}
