//go:build unix

package opponent_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"umpire/engine"
	"umpire/engine/benchtest"
	"umpire/engine/game"
)

// BenchmarkTurn gives the CPU time of hard's slowest whole turn in a game: all its thinking and all its orders.
func BenchmarkTurn(b *testing.B) {
	for _, c := range []struct {
		name  string
		setup game.Setup
	}{
		{"edge", game.Setup{Rules: "edge", Size: game.Standard}},
		{"classic", game.Setup{Rules: "classic", Size: game.Standard}},
		{"edge-warren", warren("edge")},
		{"classic-warren", warren("classic")},
		{"hosts", hosts(b)},
	} {
		b.Run(c.name, func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				slowest = max(slowest, slowestTurn(b, c.setup))
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-turn-ms")
		})
	}
}

func slowestTurn(b *testing.B, setup game.Setup) (slowest time.Duration) {
	g, _, err := engine.New(setup, engine.Secret{}.Entropy(0, ""))
	spent := map[int]*game.PerSide[time.Duration]{}
	for n := uint64(1); err == nil && !g.View(game.Nobody).Over; n++ {
		view := g.View(game.Nobody)
		if spent[view.Turn] == nil {
			spent[view.Turn] = &game.PerSide[time.Duration]{}
		}
		turn := spent[view.Turn].Of(view.ToAct)
		*turn += benchtest.CPU(func() {
			var order game.Order
			if order, err = g.Suggest(game.Hard, n); err == nil {
				g, _, err = g.Apply(view.ToAct, order, engine.Secret{}.Entropy(n, ""))
			}
		})
		slowest = max(slowest, *turn)
	}
	if err != nil {
		b.Fatal(err)
	}
	return slowest
}

// BenchmarkExpert gives the CPU time of the expert's slowest order, over a standard game on each map.
func BenchmarkExpert(b *testing.B) {
	benchtest.EachRuleset(b, func(b *testing.B, rules game.RulesetID) {
		var orders []time.Duration
		for b.Loop() {
			for _, setup := range benchtest.StandardGames(rules) {
				for n, step := range benchtest.Play(b, setup, game.Hard, math.MaxInt) {
					orders = append(orders, benchtest.CPU(func() {
						if _, err := step.Before.Suggest(game.Expert, uint64(n)); err != nil {
							b.Fatal(err)
						}
					}))
				}
			}
		}
		benchtest.Report(b, "mean", benchtest.Mean(orders))
		benchtest.Report(b, "slowest", slices.Max(orders))
	})
}
