package check

import (
	"fmt"
	"strings"

	"umpire/engine/game"
	"umpire/internal/text"
)

// gameFile is a force, faction, map, mission or position, with its table in inches. A figure or list
// that its kind has is always given, even as 0 or [], and nil is one that its kind lacks.
type gameFile struct {
	Kind     game.FileKind     `json:"kind"`
	Name     string            `json:"name,omitempty"`
	Rules    game.RulesetID    `json:"rules,omitempty"`
	Size     game.Size         `json:"size,omitempty"`
	Points   *int              `json:"points,omitempty"`
	Units    []unitLine        `json:"units,omitzero"`
	Forces   []game.ForceEntry `json:"forces,omitzero"`
	Squares  []int             `json:"squares,omitempty"`
	Table    []float64         `json:"table,omitempty"`
	Doors    *int              `json:"doors,omitempty"`
	Terrain  *int              `json:"terrain,omitempty"`
	Markers  *int              `json:"markers,omitempty"`
	Briefing []string          `json:"briefing,omitempty"`

	Warnings []string `json:"warnings,omitzero"`
	Ignored  []string `json:"ignored"`
	grid     *game.Grid
}

type unitLine struct {
	Name   string `json:"name"`
	Models int    `json:"models"`
	Points int    `json:"points"`
}

func describe(r game.Report) gameFile {
	f := gameFile{
		Kind: r.Kind, Name: r.Name, Rules: r.Rules, Size: r.Size,
		Warnings: r.Warnings, Ignored: append([]string{}, r.Ignored...), grid: r.Grid,
	}
	if d := r.Diagram; d != nil {
		f.Markers, f.Briefing, f.Warnings = new(len(d.Objectives)), d.Briefing.Lines(), append([]string{}, r.Warnings...)
		return f
	}
	if r.Kind == game.MapFile {
		f.Warnings = append([]string{}, r.Warnings...)
	} else {
		f.Units = []unitLine{}
	}
	for _, unit := range r.Units {
		f.Units = append(f.Units, unitLine(unit))
	}
	if r.Kind == game.FactionFile {
		f.Forces = append([]game.ForceEntry{}, r.Forces...)
		return f
	}
	if r.Map == nil {
		f.Points = &r.Points
		return f
	}
	f.Table, f.Terrain = []float64{r.Map.Width.Inches(), r.Map.Depth.Inches()}, new(len(r.Map.Terrain))
	if r.Grid != nil {
		f.Squares, f.Doors = []int{r.Grid.Columns, r.Grid.Rows}, &r.Grid.Doors
	} else if r.Kind == game.MapFile {
		lettered := func(side game.Length) int { return int((side + game.SquareSize - 1) / game.SquareSize) }
		f.Squares, f.Doors = []int{lettered(r.Map.Width), lettered(r.Map.Depth)}, new(0)
	}
	return f
}

func (f gameFile) String() string {
	heading := "A sound " + string(f.Kind)
	if f.Rules != "" {
		heading += " for " + string(f.Rules)
	}
	if f.Name != "" {
		heading += ": " + f.Name
	}
	if f.Points != nil {
		heading += points(*f.Points)
	}
	lines := append([]string{heading + "."}, f.Briefing...)
	if f.grid != nil {
		lines = append(lines, fmt.Sprintf("It is %d by %d squares, at %v to a square. Doors: %d.", f.grid.Columns, f.grid.Rows, f.grid.Scale, f.grid.Doors))
	}
	if f.Table != nil {
		lines = append(lines, fmt.Sprintf(`The table is %v" by %v". Pieces of terrain: %d.`, f.Table[0], f.Table[1], *f.Terrain))
	}
	for _, unit := range f.Units {
		lines = append(lines, fmt.Sprintf("  %s, %s%s", unit.Name, text.Count(unit.Models, "model"), points(unit.Points)))
	}
	for _, force := range f.Forces {
		lines = append(lines, fmt.Sprintf("Ready-made for a %s game: %s%s.", force.Size, force.Name, points(force.Points)))
	}
	lines = append(lines, f.Warnings...)
	if len(f.Ignored) > 0 {
		lines = append(lines, "Not refereed as written:\n  "+strings.Join(f.Ignored, "\n  "))
	}
	return strings.Join(lines, "\n")
}

func points(n int) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(", %d points", n)
}
