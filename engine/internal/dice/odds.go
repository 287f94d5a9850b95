package dice

import "umpire/engine/game"

// Distribution is the chance of exactly 0, 1, 2 and so on.
type Distribution []float64

// Both is the chance of two independent things. The conversion stops the compiler
// fusing the product with a sum, which would make machines disagree.
func Both(p, q float64) float64 { return float64(p * q) }

// Chance is the chance that one die shows need or more.
func Chance(need game.Face) float64 { return float64(min(max(Sides+1-need, 0), Sides)) / Sides }

// Certain is the distribution of a known number.
func Certain(n int) Distribution {
	d := make(Distribution, n+1)
	d[n] = 1
	return d
}

// Add raises the chance of n.
func (d *Distribution) Add(n int, chance float64) {
	for len(*d) <= n {
		*d = append(*d, 0)
	}
	(*d)[n] += chance
}

// Mix adds another distribution, weighted.
func (d *Distribution) Mix(other Distribution, weight float64) {
	for n, chance := range other {
		d.Add(n, Both(chance, weight))
	}
}

// Plus is the distribution of the sum of two independent numbers.
func (d Distribution) Plus(other Distribution) Distribution {
	return d.combine(other, func(a, b int) int { return a + b })
}

// Higher is the distribution of the greater of two independent numbers.
func (d Distribution) Higher(other Distribution) Distribution {
	return d.combine(other, func(a, b int) int { return max(a, b) })
}

func (d Distribution) combine(other Distribution, result func(a, b int) int) Distribution {
	combined := make(Distribution, 0, len(d)+len(other))
	for a, p := range d {
		for b, q := range other {
			combined.Add(result(a, b), Both(p, q))
		}
	}
	return combined
}

// Times is the distribution of the sum of count independent copies.
func (d Distribution) Times(count int) Distribution {
	sum := Certain(0)
	for range count {
		sum = sum.Plus(d)
	}
	return sum
}

// Mean is the expected value.
func (d Distribution) Mean() float64 {
	mean := 0.0
	for n, chance := range d {
		mean += Both(float64(n), chance)
	}
	return mean
}

// AtLeast is the chance of n or more.
func (d Distribution) AtLeast(n int) float64 {
	sum := 0.0
	for _, chance := range d[min(n, len(d)):] {
		sum += chance
	}
	return sum
}

// Trimmed drops impossible results from the end.
func (d Distribution) Trimmed() Distribution {
	for len(d) > 1 && d[len(d)-1] == 0 {
		d = d[:len(d)-1]
	}
	return d
}

// Percent writes a chance, and never rounds a possibility to a certainty.
func Percent(chance float64) string { return game.Chance(chance).String() }
