package render

import (
	"testing"

	"umpire/engine/game"
)

func TestAWordInsideAnotherDoesNotChooseALook(t *testing.T) {
	square := []game.Point{{}, {X: 5 * game.Inch}, {X: 5 * game.Inch, Y: 5 * game.Inch}, {Y: 5 * game.Inch}}
	for name, want := range map[string]*look{
		"Crater 15": craters, "Craters": craters, "Old Crates": stores, "Graveyard": graves, "Gravel": debris, "Vineyard": garden, "Ravine": scrub, "Archive": scrub,
	} {
		if lookOf(game.Terrain{Name: name, Polygon: square, Cover: 1, Difficult: true}) != want {
			t.Errorf("%s has the wrong look", name)
		}
	}
}
