package roster

import (
	"cmp"

	"umpire/engine/game"
)

// tangle finds the start of a side that doubles back, or touches one that is not its neighbour.
func tangle(polygon []game.Point) (game.Point, bool) {
	n := len(polygon)
	for i, a := range polygon {
		b, next := polygon[(i+1)%n], polygon[(i+2)%n]
		if onSide(a, b, next) || onSide(b, next, a) {
			return a, true
		}
		for j := i + 2; j < min(n, i+n-1); j++ {
			c, d := polygon[j], polygon[(j+1)%n]
			crosses := turn(a, b, c)*turn(a, b, d) < 0 && turn(c, d, a)*turn(c, d, b) < 0
			if crosses || onSide(a, b, c) || onSide(a, b, d) || onSide(c, d, a) || onSide(c, d, b) {
				return a, true
			}
		}
	}
	return game.Point{}, false
}

// turn is 1 if p is left of the line from a to b, -1 if right, and 0 if on it.
func turn(a, b, p game.Point) int { return cmp.Compare((b.X-a.X)*(p.Y-a.Y), (b.Y-a.Y)*(p.X-a.X)) }

func onSide(a, b, p game.Point) bool {
	return turn(a, b, p) == 0 && (p.X-a.X)*(p.X-b.X)+(p.Y-a.Y)*(p.Y-b.Y) <= 0
}
