//go:build unix

package engine_test

import (
	"math"
	"testing"
	"time"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/yardstick"
)

// BenchmarkRules times each order of whole standard games, played both with a purpose and at random.
// The game is opened afresh for each, so nothing that an earlier order worked out is at hand.
func BenchmarkRules(b *testing.B) {
	yardstick.EachRuleset(b, func(b *testing.B, rules game.RulesetID) {
		var steps []yardstick.Step
		for _, setup := range yardstick.StandardGames(rules) {
			steps = append(steps, yardstick.Play(b, setup, game.Easy, math.MaxInt)...)
			steps = append(steps, yardstick.Play(b, setup, game.Random, math.MaxInt)...)
		}
		var boards []yardstick.Board
		var cpu []time.Duration
		for b.Loop() {
			for _, step := range steps {
				boards, cpu = append(boards, step.Board()), append(cpu, timeStep(b, step))
			}
		}
		baseline := yardstick.Baseline(b, boards)
		yardstick.Compare(b, "median", yardstick.Percentile(cpu, 50), baseline)
		yardstick.Compare(b, "p99", yardstick.Percentile(cpu, 99), baseline)
		yardstick.Report(b, "slowest", yardstick.Percentile(cpu, 100))
		b.ReportMetric(float64(len(steps)), "orders")
	})
}

func timeStep(b *testing.B, step yardstick.Step) (cpu time.Duration) {
	saved, err := step.Before.Save()
	var opened engine.Game
	if err == nil {
		opened, err = engine.Open(saved)
	}
	if err == nil {
		cpu = yardstick.CPU(func() { _, _, err = opened.Apply(step.Side, step.Order, step.Entropy) })
	}
	if err != nil {
		b.Fatal(err)
	}
	return cpu
}
