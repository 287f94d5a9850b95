package game

// UnitID is the number on a unit's badge. Zero is no unit.
type UnitID int

// ObjectiveID is the letter on a prisoner or marker.
type ObjectiveID string

// PlaceKind says how a place was named.
type PlaceKind string

// The ways to name a place.
const (
	// Nowhere is an option that was left out.
	Nowhere PlaceKind = ""
	// AtPoint is exactly Point.
	AtPoint PlaceKind = "point"
	// AtSquare is the square whose centre is Point.
	AtSquare PlaceKind = "square"
	// AtStep is Distance along Bearing from where the piece stands. "stay" is a step of 0.
	AtStep PlaceKind = "step"
	// AtUnit, AtObjective and AtTerrain mean "as near as the move allows".
	AtUnit      PlaceKind = "unit"
	AtObjective PlaceKind = "objective"
	AtTerrain   PlaceKind = "terrain"
	// AtAuto leaves the choice to the referee.
	AtAuto PlaceKind = "auto"
)

// Place is somewhere on the table, as a player named it. As a facing, a step
// gives its bearing and any other place is turned toward.
type Place struct {
	Kind      PlaceKind   `json:"kind"`
	Point     Point       `json:"point,omitzero"`
	Distance  Length      `json:"distance,omitempty"`
	Bearing   Bearing     `json:"bearing,omitempty"`
	Unit      UnitID      `json:"unit,omitempty"`
	Objective ObjectiveID `json:"objective,omitempty"`
	Terrain   string      `json:"terrain,omitempty"`
}

// Given reports whether the place was named at all.
func (p Place) Given() bool { return p.Kind != Nowhere }

// Place makes an exact place of the point.
func (p Point) Place() Place { return Place{Kind: AtPoint, Point: p} }
