package classic_test

import (
	"testing"

	"umpire/engine/game"
)

// BenchmarkOrders times each kind of order between two units of ten. Apply plans an order and then rolls it.
func BenchmarkOrders(b *testing.B) {
	red := "models: [{type: Regular, weapons: [Scattergun], " + row(5, 10, 13) + "}, {type: Regular, weapons: [Sidearm], " + row(5, 10, 12) + "}]"
	blue := "models: [{type: Raider, weapons: [Rifle], " + row(5, 10, 18) + "}, {type: Raider, weapons: [Rifle], " + row(5, 10, 19) + "}]"
	for _, c := range []struct {
		phase string
		order game.Order
	}{
		{"movement", game.Order{Verb: game.Move, To: game.Place{Kind: game.AtStep, Bearing: game.East, Distance: 6 * game.Inch}}},
		{"shooting", game.Order{Verb: game.Run, To: game.Place{Kind: game.AtUnit, Unit: 11}}},
		{"shooting", volley},
		{"assault", game.Order{Verb: game.Charge, Target: 11}},
	} {
		g := duel(b, c.phase, cover, red, blue)
		c.order.Units = []game.UnitID{1}
		b.Run(string(c.order.Verb)+"/apply", func(b *testing.B) {
			for b.Loop() {
				if _, _, err := g.Apply(game.Red, c.order, game.Entropy{}); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(string(c.order.Verb)+"/preview", func(b *testing.B) {
			for b.Loop() {
				oddsOf(b, g, c.order)
			}
		})
	}
}
