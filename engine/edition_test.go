package engine_test

import (
	"fmt"
	"regexp"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

// storedByTheFirstEdition opens a position as that edition stored it, with no right for a unit that is not yet near.
func storedByTheFirstEdition(t *testing.T, position string) engine.Game {
	t.Helper()
	g, _, err := engine.New(game.Setup{Position: []byte(position)}, game.Entropy{Faces: []game.Face{1}})
	if err != nil {
		t.Fatal(err)
	}
	saved, err := g.Save()
	if err == nil {
		g, err = engine.Open(regexp.MustCompile(`"edition":1,|,"rights":\[.*?]`).ReplaceAll(saved, nil))
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestAStoredTurnLetsAUnitWalkUpAndEscort(t *testing.T) {
	const position = `{rules: classic, mission: jailbreak, prisoners: [{id: A, at: [30, 30]}], units: [
    {side: red, models: [{type: Regular, at: [[37, 28]]}]}, {side: blue, models: [{type: Raider, at: [[30, %d]]}]}]}`
	to := func(x, y game.Length) game.Place {
		return game.Place{Kind: game.AtPoint, Point: game.Point{X: x * game.Inch, Y: y * game.Inch}}
	}
	for enemyY, may := range map[int]bool{46: true, 32: false} {
		g := storedByTheFirstEdition(t, fmt.Sprintf(position, enemyY))
		g, _, err := g.Apply(game.Red, game.Order{Verb: game.Move, Units: []game.UnitID{1}, To: to(31, 28)}, game.Entropy{})
		if err != nil {
			t.Fatal(err)
		}
		run := game.Order{Verb: game.Run, Units: []game.UnitID{1}, To: to(31, 26), Escort: game.Escort{Prisoners: []game.ObjectiveID{"A"}}}
		if _, err := g.Preview(game.Red, run); (err == nil) != may {
			t.Errorf("with the enemy at y=%d, the run gives %v", enemyY, err)
		}
	}
}
