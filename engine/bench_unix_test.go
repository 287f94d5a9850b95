//go:build unix

package engine_test

import (
	"math"
	"testing"
	"time"

	"umpire/engine"
	"umpire/engine/benchtest"
	"umpire/engine/game"
)

// BenchmarkRules times each order of whole standard games, played both with a purpose and at random.
// The game is opened afresh for each, so nothing that an earlier order worked out is at hand.
func BenchmarkRules(b *testing.B) {
	benchtest.EachRuleset(b, func(b *testing.B, rules game.RulesetID) {
		var steps []benchtest.Step
		for _, setup := range benchtest.StandardGames(rules) {
			steps = append(steps, benchtest.Play(b, setup, game.Easy, math.MaxInt)...)
			steps = append(steps, benchtest.Play(b, setup, game.Random, math.MaxInt)...)
		}
		var boards []benchtest.Board
		var cpu []time.Duration
		for b.Loop() {
			for _, step := range steps {
				boards, cpu = append(boards, step.Board()), append(cpu, timeStep(b, step))
			}
		}
		baseline := benchtest.Baseline(b, boards)
		benchtest.Compare(b, "median", benchtest.Percentile(cpu, 50), baseline)
		benchtest.Compare(b, "p99", benchtest.Percentile(cpu, 99), baseline)
		benchtest.Report(b, "slowest", benchtest.Percentile(cpu, 100))
		b.ReportMetric(float64(len(steps)), "orders")
	})
}

func timeStep(b *testing.B, step benchtest.Step) (cpu time.Duration) {
	saved, err := step.Before.Save()
	var opened engine.Game
	if err == nil {
		opened, err = engine.Open(saved)
	}
	if err == nil {
		cpu = benchtest.CPU(func() { _, _, err = opened.Apply(step.Side, step.Order, step.Entropy) })
	}
	if err != nil {
		b.Fatal(err)
	}
	return cpu
}
