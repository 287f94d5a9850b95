package games

import (
	"slices"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

func TestLoadedDiceRunOnAcrossOrders(t *testing.T) {
	d := dice{faces: []game.Face{1, 2, 3}}
	d.spend([]game.Event{{Rolls: []game.Roll{{Faces: []game.Face{1, 2}}, {Faces: []game.Face{3}}}}, {Rolls: []game.Roll{{Faces: []game.Face{1}}}}})
	if got, want := d.entropy(engine.Secret{}, 1, "").Faces, []game.Face{2, 3, 1}; !slices.Equal(got, want) {
		t.Errorf("after four dice come %v, want %v", got, want)
	}
}
