package roster

import (
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// These limits keep every order quick. They bind what is newly brought in, so what is stored is not held to them.
const (
	MaxUnitModels  = 60
	MaxUnitWeapons = 600
	MaxUnitShots   = 600
	MaxUnitMarkers = 30
	// MaxUnitBase is the widest base, in millimetres, of a unit with MaxUnitModels. Fewer may cover as much ground.
	MaxUnitBase = 50

	MaxNewCorners = 16_000
	// MaxSquarePieces and MaxSquareCorners are for the pieces whose boxes reach into one square of the board.
	MaxSquarePieces  = 64
	MaxSquareCorners = 1000
)

// Load is what a unit brings to the table.
type Load struct {
	Models, Weapons, Shots, Markers int
	// Radius is that of its widest base.
	Radius game.Length
}

// Check gives the end of a sentence about a unit that is past a limit.
func (l Load) Check() error {
	const tenthsToAnInch = 254 // of a millimetre
	base := int((2*l.Radius*tenthsToAnInch + 5*game.Inch) / (10 * game.Inch))
	switch room := MaxUnitModels * MaxUnitBase * MaxUnitBase / max(base*base, 1); {
	case l.Models > MaxUnitModels:
		return fmt.Errorf("has %d models, and the limit is %d", l.Models, MaxUnitModels)
	case l.Models > max(room, 1):
		return fmt.Errorf("has %d models, and with a base of %d mm the limit is %d", l.Models, base, max(room, 1))
	case l.Weapons > MaxUnitWeapons:
		return fmt.Errorf("carries %d weapons, and the limit is %d", l.Weapons, MaxUnitWeapons)
	case l.Shots > MaxUnitShots:
		return fmt.Errorf("has %d shots among its weapons, and the limit is %d", l.Shots, MaxUnitShots)
	case l.Markers > MaxUnitMarkers:
		return fmt.Errorf("has %d blasts and templates among its weapons, and the limit is %d", l.Markers, MaxUnitMarkers)
	}
	return nil
}

// CheckTerrain refuses terrain that is too detailed, or heaped too deep.
func CheckTerrain(terrain []game.Terrain) error {
	corners := 0
	for _, piece := range terrain {
		corners += len(piece.Polygon)
	}
	if corners > MaxNewCorners {
		return fmt.Errorf("the terrain has %d corners in all, and the limit is %d; draw it more simply", corners, MaxNewCorners)
	}
	type heap struct{ pieces, corners int }
	heaps := map[game.Point]heap{}
	for _, piece := range terrain {
		box := geom.BoxOf(piece.Polygon...)
		for y := max(box.Min.Y, 0) / game.SquareSize * game.SquareSize; y < box.Max.Y; y += game.SquareSize {
			for x := max(box.Min.X, 0) / game.SquareSize * game.SquareSize; x < box.Max.X; x += game.SquareSize {
				at := game.Point{X: x + game.SquareSize/2, Y: y + game.SquareSize/2}
				h := heap{heaps[at].pieces + 1, heaps[at].corners + len(piece.Polygon)}
				if heaps[at] = h; h.pieces > MaxSquarePieces {
					return fmt.Errorf("more than the limit of %d pieces of terrain lie over or about the square %s; draw those that overlap as one", MaxSquarePieces, at.Square())
				}
				if h.corners > MaxSquareCorners {
					return fmt.Errorf("the terrain over or about the square %s has more than the limit of %d corners; draw it more simply", at.Square(), MaxSquareCorners)
				}
			}
		}
	}
	return nil
}
