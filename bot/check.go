package bot

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"umpire/bot/internal/terminal"
	"umpire/engine"
	"umpire/engine/game"
)

// largestChecked is above the limit of every kind of file, each of which holds its own.
const largestChecked = 64 << 20

// CheckOptions are the settings of Check.
type CheckOptions struct {
	// File is the path of the file to read.
	File string
	JSON bool
	Out  io.Writer
}

// Check says what a file holds. The error names every problem with it.
func Check(o CheckOptions) error {
	data, err := terminal.ReadFile(o.File, largestChecked)
	if err != nil {
		return fmt.Errorf("%s: %w", o.File, err)
	}
	found, err := examine(o.File, data)
	if err != nil {
		return fmt.Errorf("%s: %w", o.File, err)
	}
	if o.JSON {
		return json.NewEncoder(o.Out).Encode(found)
	}
	_, err = fmt.Fprintln(o.Out, terminal.Printable(found.String()))
	return err
}

// examine gives what a file holds, as a value that has both words and JSON.
func examine(path string, data []byte) (fmt.Stringer, error) {
	if isResults(path, data) {
		return checkResults(data)
	}
	if isConfig(path, data) {
		return checkConfig(data)
	}
	report, err := engine.Check(data)
	found := gameFile{Report: report}
	if report.Map != nil {
		found.Table = []float64{report.Map.Width.Inches(), report.Map.Depth.Inches()}
		found.Terrain, found.Map = len(report.Map.Terrain), nil
	}
	return found, err
}

// gameFile is a force, map or position, with its table in inches.
type gameFile struct {
	game.Report
	Table   []float64 `json:"table,omitempty"`
	Terrain int       `json:"terrain,omitempty"`
}

func (f gameFile) String() string {
	heading := "A sound " + string(f.Kind)
	if f.Rules != "" {
		heading += " for " + string(f.Rules)
	}
	if f.Name != "" {
		heading += ": " + f.Name
	}
	lines := []string{heading + points(f.Points) + "."}
	if f.Table != nil {
		lines = append(lines, fmt.Sprintf(`The table is %v" by %v". Pieces of terrain: %d.`, f.Table[0], f.Table[1], f.Terrain))
	}
	for _, unit := range f.Units {
		lines = append(lines, fmt.Sprintf("  %d × %s%s", unit.Models, unit.Name, points(unit.Points)))
	}
	for _, ignored := range f.Ignored {
		lines = append(lines, "Not refereed: "+ignored)
	}
	return strings.Join(lines, "\n")
}

func points(n int) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(", %d points", n)
}
