package engine_test

import (
	"errors"
	"slices"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

func TestMendingOneCaptivesPlaceKeepsTheOthers(t *testing.T) {
	g, _, err := engine.New(game.Setup{MapFile: []byte("name: Plain\ntable: [48, 48]")}, game.Entropy{})
	if err != nil {
		t.Fatal(err)
	}
	at := func(x game.Length) game.Place { return game.Point{X: x * game.Inch, Y: 36 * game.Inch}.Place() }
	_, err = g.Preview(game.Blue, game.Order{Verb: game.PlacePrisoners, Spots: []game.Place{at(20), at(11), at(40)}})
	refusal, _ := errors.AsType[*game.Refusal](err)
	if refusal == nil || refusal.Instead == nil {
		t.Fatalf("nothing is offered with %v", err)
	}
	if got := refusal.Instead.Order.Spots; !slices.Equal(got, []game.Place{at(20), at(12), at(36)}) {
		t.Errorf("the offer is %v", got)
	}
}
