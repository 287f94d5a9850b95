//go:build unix

package render

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"umpire/engine/benchtest"
	"umpire/engine/game"
)

// BenchmarkBaseline measures the baseline for the benchmarks of other packages.
func BenchmarkBaseline(b *testing.B) {
	boards := benchtest.AskedFor(b)
	baseline(b, sceneOf(boards[0]))
	var cpu []time.Duration
	for b.Loop() {
		for _, board := range boards {
			cpu = append(cpu, benchtest.CPU(func() { baseline(b, sceneOf(board)) }))
		}
	}
	benchtest.Report(b, "baseline", benchtest.Mean(cpu))
}

// standardScenes gives the boards of a game on each standard map, once the forces are on the table.
func standardScenes(b *testing.B, rules game.RulesetID) (scenes []Scene) {
	for _, setup := range benchtest.StandardGames(rules) {
		scenes = append(scenes, play(b, setup, game.Easy, math.MaxInt)...)
	}
	return slices.DeleteFunc(scenes, func(s Scene) bool { return s.View.Turn == 0 })
}

// against draws each scene once with Board, and every so often with the baseline too.
func against(b *testing.B, scenes []Scene, every int, vary func(*Scene)) {
	var slow, fast []time.Duration
	largest, worst := 0, math.Inf(1)
	for b.Loop() {
		for i, s := range scenes {
			vary(&s)
			var p Picture
			fast = append(fast, benchtest.CPU(func() { p = drawn(b, s) }))
			largest = max(largest, len(p.Data))
			if i%every == 0 {
				var plain *image.RGBA
				slow = append(slow, benchtest.CPU(func() { plain = baseline(b, s) }))
				worst = min(worst, psnr(plain, decoded(b, p)))
			}
		}
	}
	benchtest.Compare(b, "board", benchtest.Mean(fast), benchtest.Mean(slow))
	b.ReportMetric(float64(largest)/1000, "largest-kB")
	b.ReportMetric(worst, "worst-dB")
}

func BenchmarkBoardOnASeenMap(b *testing.B) {
	benchtest.EachRuleset(b, func(b *testing.B, rules game.RulesetID) {
		scenes := standardScenes(b, rules)
		for _, s := range benchtest.Sample(scenes, 12) {
			drawn(b, s)
		}
		against(b, scenes, len(scenes)/24, func(*Scene) {})
	})
}

func BenchmarkBoardOnANewMap(b *testing.B) {
	maps := 0
	benchtest.EachRuleset(b, func(b *testing.B, rules game.RulesetID) {
		scenes := benchtest.Sample(standardScenes(b, rules), 12)
		against(b, scenes, 1, func(s *Scene) {
			// A thousandth of an inch is enough to make it another map.
			maps++
			s.View.Map.Width -= game.Length(maps)
		})
	})
}

func BenchmarkBoardOfAHandOff(b *testing.B) {
	benchtest.EachRuleset(b, func(b *testing.B, rules game.RulesetID) {
		var scenes []Scene
		for _, setup := range benchtest.StandardGames(rules) {
			// The server has drawn another game on this map.
			for _, s := range handOffs(b, setup, game.Random) {
				drawn(b, s)
			}
			scenes = append(scenes, handOffs(b, setup, game.Easy)...)
		}
		against(b, scenes, len(scenes)/12, func(*Scene) {})
	})
}
