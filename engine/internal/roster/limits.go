package roster

import (
	"cmp"
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/internal/yamlfile"
)

// These limits keep every order quick. They bind what is newly brought in, so what is stored is not held to them.
const (
	MaxUnitModels  = 60
	MaxUnitWeapons = 600
	MaxUnitShots   = 600
	MaxUnitMarkers = 30
	// MaxUnitBase is the widest base, in millimetres, of a unit with MaxUnitModels. Fewer may cover as much ground.
	MaxUnitBase = 50

	// MaxNewUnits and MaxNewModels are for one side.
	MaxNewUnits  = 50
	MaxNewModels = 300

	MaxNewTerrain = 1000
	MaxNewCorners = 6000
	// MaxSquarePieces and MaxSquareCorners are for the pieces whose boxes reach into one square of the board.
	MaxSquarePieces  = 64
	MaxSquareCorners = 1000

	// maxNewMarks has room for a map at the limits, written with one number to a line.
	maxNewMarks = 100_000
)

// CheckLength refuses a file that is too long to be within the limits, for less than it would cost to parse it.
func CheckLength(file []byte) error {
	if len(file) > yamlfile.MaxBytes {
		return nil // Parsing refuses it at once, for its size.
	}
	err := yamlfile.CheckLength(string(file), maxNewMarks)
	if err == nil {
		return nil
	}
	return cmp.Or(foreign(file), fmt.Errorf("%w A map may have %d pieces of terrain, with %d corners in all", err, MaxNewTerrain, MaxNewCorners))
}

// CheckSide refuses a side with too many units or models.
func CheckSide(units, models int) error {
	switch {
	case units > MaxNewUnits:
		return fmt.Errorf("a side has %d units, and the limit is %d", units, MaxNewUnits)
	case models > MaxNewModels:
		return fmt.Errorf("a side has %d models, and the limit is %d", models, MaxNewModels)
	}
	return nil
}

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
	if len(terrain) > MaxNewTerrain {
		return fmt.Errorf("the map has %d pieces of terrain, and the limit is %d; draw those that touch as one", len(terrain), MaxNewTerrain)
	}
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
