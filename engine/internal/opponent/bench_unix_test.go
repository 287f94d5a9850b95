//go:build unix

package opponent_test

import (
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
