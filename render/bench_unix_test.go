//go:build unix

package render

import (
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

func BenchmarkBoardOnASeenMap(b *testing.B) { against(b, advanced) }

func BenchmarkBoardOnANewMap(b *testing.B) {
	against(b, func(i int) Scene {
		s := advanced(i)
		s.View.Map.Terrain[0].Polygon[0].X += game.Length(i)
		return s
	})
}
