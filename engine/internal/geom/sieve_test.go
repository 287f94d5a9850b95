package geom

import (
	"math/rand/v2"
	"testing"

	"umpire/engine/game"
)

func TestSieveMissesNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	const size = 100_000
	for range 50 {
		boxes := make([]Box, 1+rng.IntN(SieveSize))
		for i := range boxes {
			at := anyPoint(rng, size)
			boxes[i] = BoxOf(at, at.Add(anyPoint(rng, size/10)))
		}
		var sieve Sieve
		sieve.Fill(len(boxes), func(i int) Box { return boxes[i] })
		for range 50 {
			from := boxes[rng.IntN(len(boxes))].Corners()[rng.IntN(4)]
			sweep := Along(from, from.Add(anyPoint(rng, size/5)), game.Length(rng.IntN(3)*1000))
			near := sieve.Near(&sweep)
			for i, box := range boxes {
				if sweep.Meets(box) && near>>i&1 == 0 {
					t.Fatalf("%v misses %v", sweep, box)
				}
			}
			if near>>len(boxes) != 0 {
				t.Fatalf("%b has more than %d boxes", near, len(boxes))
			}
		}
	}
}

func TestNearSegmentsAgreesWithTheirDistance(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 20_000 {
		size := []int64{6, 1000, 10_000_000}[i%3]
		a, b, p, q := anyPoint(rng, size), anyPoint(rng, size), anyPoint(rng, size), anyPoint(rng, size)
		span := betweenSegments(a, b, p, q)
		for limit := max(span-2, 1); limit <= span+2; limit++ {
			if nearSegments(a, b, p, q, limit) != (span < limit) {
				t.Fatalf("%v-%v and %v-%v are %d apart, against %d", a, b, p, q, span, limit)
			}
		}
	}
}
