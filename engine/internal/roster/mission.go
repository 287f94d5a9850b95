package roster

import (
	"umpire/engine/game"
	"umpire/internal/yamlfile"
)

// Mission is a mission file, with its defaults filled in. A saved game holds it as JSON.
type Mission struct {
	Name  string `json:"name"`
	About string `json:"about,omitempty"`
	// QuickTurns and StandardTurns are the length of a game of each size.
	QuickTurns    Turns       `json:"quick_turns"`
	StandardTurns Turns       `json:"standard_turns"`
	Deployment    Deployment  `json:"deployment"`
	ControlRange  game.Length `json:"control_range"`
	Markers       []Marker    `json:"markers,omitempty"`
	Scoring       []ScoreLine `json:"scoring"`
}

// Turns is the fewest and the most that a game lasts.
type Turns struct {
	Least int `json:"least"`
	Most  int `json:"most"`
}

// Deployment is a Layout of zones with their Depth, or else two Polygons.
type Deployment struct {
	Source   yamlfile.Source      `json:"-"`
	Layout   Layout               `json:"layout,omitempty"`
	Depth    game.Length          `json:"depth,omitempty"`
	Polygons game.PerSide[[]Spot] `json:"polygons,omitzero"`
}

// Layout names a usual pair of deployment zones.
type Layout string

// The layouts.
const (
	LongEdges  Layout = "long-edges"
	ShortEdges Layout = "short-edges"
	Quarters   Layout = "quarters"
)

// Marker is one that a mission sets out.
type Marker struct {
	Source  yamlfile.Source  `json:"-"`
	ID      game.ObjectiveID `json:"id"`
	At      Spot             `json:"at"`
	Carried bool             `json:"carried,omitempty"`
}

// Spot is a point on a table whose size is not yet known.
type Spot struct {
	X Coordinate `json:"x"`
	Y Coordinate `json:"y"`
}

// Coordinate is a length or, if it is a Share, thousandths of one percent of the table.
type Coordinate struct {
	Value game.Length `json:"value"`
	Share bool        `json:"share,omitempty"`
}

const wholeTable = 100_000

// On gives the spot's place on a table.
func (s Spot) On(table *game.Map) game.Point {
	return game.Point{X: s.X.of(table.Width), Y: s.Y.of(table.Depth)}
}

func (c Coordinate) of(side game.Length) game.Length {
	if c.Share {
		return side * c.Value / wholeTable
	}
	return c.Value
}

// ScoreLine is one way to score.
type ScoreLine struct {
	For    Feat   `json:"for"`
	Points int    `json:"points"`
	When   Timing `json:"when"`
	// From is the first turn in which it scores, or 0.
	From int `json:"from,omitempty"`
	// Side is Nobody for a line that both score by, and Markers is nil for all of them.
	Side    game.Side          `json:"side,omitempty"`
	Markers []game.ObjectiveID `json:"markers,omitempty"`
}

// Feat is what a ScoreLine pays for.
type Feat string

// The feats.
const (
	MarkerControlled Feat = "marker"
	MarkerInOwnZone  Feat = "marker-in-own-zone"
	UnitDestroyed    Feat = "unit-destroyed"
	UnitInEnemyZone  Feat = "unit-in-enemy-zone"
)

// OfMarkers reports whether the feat counts markers, and not units.
func (f Feat) OfMarkers() bool { return f == MarkerControlled || f == MarkerInOwnZone }

// Timing is when a ScoreLine pays. A destroyed unit that pays EachTurn does so once, as it falls.
type Timing string

// The timings.
const (
	EachTurn Timing = "each-turn"
	AtEnd    Timing = "end"
)

// Serves reports whether a side scores by the line.
func (l ScoreLine) Serves(side game.Side) bool { return l.Side != side.Other() }
