package engine_test

import (
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

// game.Random games from the corners that menus seldom reach.
func TestRandomGamesFromAwkwardStarts(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	for name, setup := range map[string]game.Setup{
		"a deployment zone with no room": {MapFile: []byte(`
name: Cliff
table: [48, 48]
terrain: [{name: Rock, polygon: [[0, 0.8], [48, 0.8], [48, 11.5], [0, 11.5]], traits: [impassable]}]`)},
		"a zone with room for one unit": {MapFile: []byte(`
name: Cove
table: [48, 48]
terrain: [{name: Rock, polygon: [[0, 0], [48, 0], [48, 11.9], [26, 11.9], [26, 8.5], [22, 8.5], [22, 11.9], [0, 11.9]], traits: [impassable]}]`)},
		"touching bases and exact ranges": {Position: []byte(`
table: [48, 48]
units:
  - {id: 1, side: red, models: [{type: Rabble, at: [[0.492, 0.492], [1.476, 0.492], [0.492, 1.476]]}]}
  - {id: 2, side: red, models: [{type: Rabble, weapons: [Slug Pistol], at: [[20, 20], [20.984, 20]]}]}
  - {id: 11, side: blue, models: [{type: Rabble, at: [[20, 20.984], [20.984, 20.984]]}]}
  - {id: 12, side: blue, models: [{type: Rabble, weapons: [EMP Harpoon], at: [[0.492, 26.46], [20, 32.984]]}]}
prisoners: [{id: A, at: [20, 23.492]}, {id: X, at: [0, 12]}]`)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(*randomGames) {
				playAtRandom(t, setup, seed)
			}
		})
	}
}

func TestACaptiveIsNotWalledIn(t *testing.T) {
	g, _, err := engine.New(game.Setup{MapFile: []byte(`
name: Cell
table: [48, 48]
terrain:
  - {polygon: [[17, 30], [31, 30], [31, 42], [30.5, 42], [30.5, 30.5], [17.5, 30.5], [17.5, 42], [17, 42]], traits: [impassable]}`)}, game.Entropy{})
	if err != nil {
		t.Fatal(err)
	}
	place := func(spot game.Place) (game.Preview, error) {
		return g.Preview(game.Blue, game.Order{Verb: game.PlacePrisoners, Spots: []game.Place{spot}})
	}
	if _, err := place(game.Point{X: 24 * game.Inch, Y: 36 * game.Inch}.Place()); err == nil || !strings.Contains(err.Error(), "walled in") {
		t.Errorf("a captive in the cell gave %v", err)
	}
	if preview, err := place(game.Place{Kind: game.AtAuto}); err != nil || !strings.Contains(preview.Events[0].Text, "D12 (12,36), L12 (36,36) and F12 (17,36)") {
		t.Errorf("automatic places: %v, %v", preview.Events, err)
	}
}
