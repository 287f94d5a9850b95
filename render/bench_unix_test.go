//go:build unix

package render

import (
	"slices"
	"syscall"
	"testing"
	"time"

	"umpire/engine/game"
)

// cpu gives the processor time that f takes, which a loaded machine barely changes.
func cpu(b *testing.B, f func()) time.Duration {
	used := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	start := used()
	f()
	return used() - start
}

// against takes turns between the baseline and Board, and reports how many times less CPU Board takes.
func against(b *testing.B, scene func(i int) Scene) {
	const boardsPerRound = 8
	drawn(b, scene(0))
	var slow, fast time.Duration
	n := 0
	for b.Loop() {
		slow += cpu(b, func() { baseline(b, scene(n)) })
		fast += cpu(b, func() {
			for range boardsPerRound {
				n++
				drawn(b, scene(n))
			}
		}) / boardsPerRound
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slow.Seconds()*1000/float64(b.N), "baseline-cpu-ms")
	b.ReportMetric(fast.Seconds()*1000/float64(b.N), "board-cpu-ms")
	b.ReportMetric(float64(slow)/float64(fast), "times-faster")
}

// standardGame gives the boards of a real game, from its first turn on.
func standardGame(b *testing.B) func(i int) Scene {
	scenes := play(b, game.Setup{Size: game.Standard}, 5)
	scenes = slices.DeleteFunc(scenes, func(s Scene) bool { return s.View.Turn == 0 })
	return func(i int) Scene { return scenes[i%len(scenes)] }
}

func BenchmarkBoardOnASeenMap(b *testing.B) { against(b, standardGame(b)) }

func BenchmarkBoardOnANewMap(b *testing.B) {
	scene, maps := standardGame(b), 0
	against(b, func(i int) Scene {
		s := scene(i)
		maps++
		// A thousandth of an inch is enough to make it another map.
		s.View.Map.Width -= game.Length(maps)
		return s
	})
}
