package engine_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

// divide is where a wall runs the whole depth of the table.
const divide = 24 * game.Inch

// divided is a position with units close to both sides of a wall, whose slits are too narrow for a base.
func divided(rules game.RulesetID, random *rand.Rand) []byte {
	thickness, slit := []float64{0.01, 0.25, 0.6}[random.IntN(3)], []float64{0, 0.3, 0.9}[random.IntN(3)]
	west, east := 24-thickness/2, 24+thickness/2
	file := fmt.Sprintf("rules: %s\nmission: none\nturn: 2\ntable: [48, 48]\nterrain:\n", rules)
	for y := 0.0; y < 48; y += 3 {
		file += fmt.Sprintf("  - {polygon: [[%.3f, %g], [%.3f, %[2]g], [%.3[3]f, %.1[4]f], [%.3[1]f, %.1[4]f]], traits: [impassable]}\n", west, y, east, y+3-slit)
	}
	file += "units:\n"
	kind, character := "Rabble Trooper", "Revolutionary Captain"
	if rules == "classic" {
		kind, character = "Regular", "Marshal"
		file += "  - {side: red, name: Cart, facing: north, vehicle: {length: 4.5, width: 3, armour: 10/10/10, capacity: 10}, models: [{profile: {BS: 3}, at: [[22.1, 20]]}]}\n" +
			"  - {side: red, in: Cart, models: [{type: Regular, count: 4}]}\n" +
			"  - {side: red, facing: north, vehicle: {length: 4.5, width: 3, armour: 10/10/10, capacity: 10}, models: [{profile: {BS: 3}, at: [[25.9, 26]]}]}\n"
		file += `  - {side: blue, abilities: [Walker], facing: north, vehicle: {length: 2.5, width: 2.5, armour: 10/10/10}, models: [{profile: {WS: 3, BS: 3, S: 5, I: 3, A: 1}, at: [[26, 32.5]]}]}
  - {side: red, abilities: [Bikes], models: [{type: Regular, at: [[22, 15]]}]}
  - {side: red, abilities: [Beasts], models: [{type: Regular, at: [[23, 37]]}]}
  - {side: red, abilities: [Tank, Fast], facing: north, vehicle: {length: 4, width: 3, armour: 10/10/10}, models: [{at: [[21.5, 9]]}]}
`
	}
	return fmt.Appendf([]byte(file), `  - {side: red, models: [{type: %[1]s, at: [[23.1, 25], [23.1, 26.1], [23.1, 27.2]]}]}
  - {side: red, models: [{type: %[2]s, at: [[24.9, 29.5]]}]}
  - {side: blue, models: [{type: %[1]s, at: [[24.9, 15], [24.9, 16.1], [26, 15.5]]}]}
  - {side: blue, models: [{type: %[1]s, at: [[23.1, 33], [22, 33]]}]}
`, kind, character)
}

// westOfWall says which side each unit is on, and fails if one is on both.
func westOfWall(view game.View) (map[game.UnitID]bool, error) {
	west := map[game.UnitID]bool{}
	for _, u := range view.Units {
		bodies := bodiesOf(u)
		for _, carrier := range view.Units {
			if u.Where == game.Embarked && carrier.ID == u.Carrier {
				bodies = bodiesOf(carrier)
			}
		}
		for _, body := range bodies {
			if west[u.ID] = bodies[0].At.X < divide; west[u.ID] != (body.At.X < divide) {
				return nil, fmt.Errorf("unit %d is on both sides of the wall", u.ID)
			}
		}
	}
	return west, nil
}

func TestNoModelEndsWhereItCouldNotHaveWalked(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays many games")
	}
	for _, rules := range []game.RulesetID{"edge", "classic"} {
		t.Run(string(rules), func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(6 * *randomGames) {
				playBesideWall(t, rules, seed)
			}
		})
	}
}

func playBesideWall(t *testing.T, rules game.RulesetID, seed uint64) {
	random, secret := rand.New(rand.NewPCG(seed, 2)), engine.Secret{byte(seed)}
	g, _, err := engine.New(game.Setup{Position: divided(rules, random)}, secret.Entropy(0, ""))
	if err != nil {
		t.Fatal(err)
	}
	began, _ := westOfWall(g.View(game.Nobody))
	for n := uint64(1); n < 150 && !g.View(game.Nobody).Over; n++ {
		view := g.View(game.Nobody)
		order := wildOrder(view, random)
		if order.To.Kind == game.AtPoint {
			order.To.Point = game.Point{X: divide + game.Length(random.IntN(6000)-3000), Y: 14*game.Inch + game.Length(random.IntN(20000))}
		}
		if order.Verb == game.Embark {
			order.Transport, order.To = game.UnitID(1+2*random.IntN(2)), []game.Place{{}, order.To}[random.IntN(2)]
		}
		if n%10 == 0 {
			order, _ = g.Suggest(game.Random, random.Uint64())
		}
		next, _, refusal := g.Apply(view.ToAct, order, secret.Entropy(n, ""))
		if refusal != nil {
			continue
		}
		g = next
		west, err := westOfWall(g.View(game.Nobody))
		for id := range west {
			if west[id] != began[id] {
				err = fmt.Errorf("unit %d has crossed the wall", id)
			}
		}
		if err != nil {
			t.Fatalf("seed %d, %+v: %v", seed, order, err)
		}
	}
}
