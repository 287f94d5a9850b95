package roster

import (
	"fmt"

	"umpire/engine/game"
)

// maxCrowding bounds the corners of impassable terrain in one square of the board. Finding
// a path costs the square of the corners that are in sight of each other, or more.
const maxCrowding = 120

// CheckCrowding refuses terrain that is too intricate to find a way through.
func CheckCrowding(terrain []game.Terrain) error {
	corners := map[game.Point]int{}
	for _, piece := range terrain {
		if !piece.Impassable {
			continue
		}
		for _, at := range piece.Polygon {
			square := game.Point{X: (at.X - 1) / game.SquareSize, Y: (at.Y - 1) / game.SquareSize}
			if corners[square]++; corners[square] > maxCrowding {
				return fmt.Errorf("impassable terrain has more than the limit of %d corners in the square %s", maxCrowding, at.Square())
			}
		}
	}
	return nil
}
