package opponent_test

import (
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

// BenchmarkGame plays whole standard games as `umpire simulate` does. Run it with -cpu 1, so that time is CPU.
func BenchmarkGame(b *testing.B) {
	for _, level := range []game.Level{game.Random, game.Hard} {
		for _, rules := range []game.RulesetID{"edge", "classic"} {
			b.Run(string(level)+"/"+string(rules), func(b *testing.B) {
				b.ReportAllocs()
				_, err := engine.Simulate(b.Context(), engine.Simulation{
					Setup: game.Setup{Rules: rules, Size: game.Standard}, Players: game.PerSide[game.Level]{Red: level, Blue: level}, Games: b.N, Seed: 1,
				})
				if err != nil {
					b.Fatal(err)
				}
			})
		}
	}
}
