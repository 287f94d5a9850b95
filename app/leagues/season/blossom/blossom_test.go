package blossom

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// heaviest tries every matching, remembering the best for each set of vertices.
func heaviest(weights [][]int64) int64 {
	best := make([]int64, 1<<len(weights))
	for set := 1; set < len(best); set++ {
		a := bits.TrailingZeros(uint(set))
		rest := set &^ (1 << a)
		best[set] = best[rest]
		for b, w := range weights[a] {
			if rest&(1<<b) != 0 {
				best[set] = max(best[set], w+best[rest&^(1<<b)])
			}
		}
	}
	return best[len(best)-1]
}

func TestMatchIsAsHeavyAsBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 6000 {
		n, spread, density := random.IntN(14), []int64{2, 5, 30, 1 << 56}[trial%4], 1+random.IntN(4)
		weights := make([][]int64, n)
		for a := range weights {
			weights[a] = make([]int64, n)
			for b := range a {
				if random.IntN(4) < density {
					weights[a][b] = 1 + random.Int64N(spread)
					weights[b][a] = weights[a][b]
				}
			}
		}
		mates := Match(n, func(a, b int) int64 { return weights[a][b] })
		var total int64
		for a, b := range mates {
			if b == Unmatched {
				continue
			}
			if mates[b] != a || weights[a][b] == 0 {
				t.Fatalf("%v is no matching of %v", mates, weights)
			}
			total += weights[a][b]
		}
		if want := heaviest(weights); total != 2*want {
			t.Fatalf("%v weighs %d, want %d, in %v", mates, total/2, want, weights)
		}
	}
}
