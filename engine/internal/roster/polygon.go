package roster

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// Tangle finds the start of a side that the next doubles back along, or that meets one that is not its neighbour.
func Tangle(polygon []game.Point) (game.Point, bool) {
	n := len(polygon)
	for i, a := range polygon {
		b := polygon[(i+1)%n]
		if back, on := a.Sub(b), polygon[(i+2)%n].Sub(b); geom.Cross(back, on) == 0 && geom.Dot(back, on) > 0 {
			return a, true
		}
		for j := i + 2; j < min(n, i+n-1); j++ {
			if _, meets := geom.Meeting(a, b, polygon[j], polygon[(j+1)%n]); meets {
				return a, true
			}
		}
	}
	return game.Point{}, false
}
