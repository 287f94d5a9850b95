// Package vtt turns a Universal VTT export (.dd2vtt, .uvtt, .df2vtt) into a map.
package vtt

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
)

// The limits on an export.
const (
	MaxBytes   = 50 << 20
	MaxSquares = 480
	maxMarks   = 1_000_000
	// farthest bounds a coordinate, in squares.
	farthest = 1e6
)

// The least, usual and greatest width of a square on the table.
const (
	LeastScale = game.Inch / 2
	usualScale = 2 * game.Inch
	MostScale  = 12 * game.Inch
)

// point is in squares, with y running down the picture.
type point struct{ X, Y float64 }

type portal struct {
	Bounds []point
	// Closed is left out by some programs, whose doors are all shut.
	Closed *bool
}

type export struct {
	Resolution struct {
		Origin point `json:"map_origin"`
		Size   point `json:"map_size"`
	}
	Walls   [][]point `json:"line_of_sight"`
	Objects [][]point `json:"objects_line_of_sight"`
	Portals []portal
	Lights  []struct{}
	Image   string
}

// Plan is an export at no particular scale.
type Plan struct {
	Grid game.Grid
	// Notes list what was left out, or is played otherwise than it was drawn.
	Notes []string

	// Lines are in squares, east and north of the south-west corner.
	size         orb.Point
	walls, doors []orb.LineString
	picture      []byte
}

// Is reports whether a file is meant as a Universal VTT export.
func Is(file []byte) bool {
	return roster.IsJSONWith(roster.WithoutMark(file), "map_size", "line_of_sight", "pixels_per_grid")
}

// Read checks an export, and shrinks its picture.
func Read(file []byte) (*Plan, error) {
	if len(file) > MaxBytes {
		return nil, fmt.Errorf("the map is larger than the limit of %d MB; export it with fewer pixels to a square", MaxBytes>>20)
	}
	text := roster.WithoutMark(file)
	if roster.Marks(text) > maxMarks {
		return nil, fmt.Errorf("the map has more than the limit of %d brackets and commas; crop it, or simplify its walls", maxMarks)
	}
	var e export
	if err := roster.DecodeJSON(text, &e); err != nil {
		return nil, err
	}
	if err := e.check(); err != nil {
		return nil, err
	}
	size := e.Resolution.Size
	p := &Plan{size: orb.Point{size.X, size.Y}}
	p.Grid = game.Grid{Columns: int(math.Ceil(size.X)), Rows: int(math.Ceil(size.Y))}
	p.readWalls(&e)
	p.readDoors(&e)
	p.note(len(e.Lights), "Lights (%d): the whole table is lit.")
	return p, p.readPicture(e.Image)
}

func (e *export) check() error {
	switch size := e.Resolution.Size; {
	case size == point{}:
		return errors.New("the map has no resolution.map_size, so its size is unknown; export it again as Universal VTT")
	case min(size.X, size.Y) < 1 || max(size.X, size.Y) > MaxSquares:
		return fmt.Errorf("the map is %v by %v squares, and must be from 1 to %d each way", size.X, size.Y, MaxSquares)
	}
	lines := slices.Concat(e.Walls, e.Objects, [][]point{{e.Resolution.Origin}})
	for _, door := range e.Portals {
		lines = append(lines, door.Bounds)
	}
	for _, line := range lines {
		for _, at := range line {
			if max(math.Abs(at.X), math.Abs(at.Y)) > farthest {
				return fmt.Errorf("the point %v,%v is more than the limit of %d squares from the map", at.X, at.Y, int(farthest))
			}
		}
	}
	return nil
}

func (e *export) line(points ...point) orb.LineString {
	origin, line := e.Resolution.Origin, make(orb.LineString, len(points))
	for i, at := range points {
		line[i] = orb.Point{at.X - origin.X, e.Resolution.Size.Y - (at.Y - origin.Y)}
	}
	return line
}

func (p *Plan) readWalls(e *export) {
	unused := 0
	for _, wall := range slices.Concat(e.Walls, e.Objects) {
		parts := p.clipped(e.line(wall...))
		if p.walls = append(p.walls, parts...); len(parts) == 0 {
			unused++
		}
	}
	p.walls = joined(p.walls)
	p.note(len(e.Objects), "Objects that block light (%d): their outlines are walls.")
	p.note(unused, "Walls that lie off the map or have no length (%d): left out.")
}

func (p *Plan) readDoors(e *export) {
	var open, shut, unused int
	for _, door := range e.Portals {
		switch parts := p.clipped(e.line(door.Bounds...)); {
		case len(parts) == 0:
			unused++
		case door.Closed != nil && !*door.Closed:
			open++
		default:
			shut, p.doors = shut+1, append(p.doors, parts...)
		}
	}
	p.Grid.Doors = open + shut
	p.note(p.Grid.Doors, "Doors and windows (%d): none opens or shuts in play. A shut one is a wall, and an open one a gap.")
	p.note(unused, "Doors that lie off the map or have no width (%d): left out.")
}

func (p *Plan) note(count int, format string) {
	if count > 0 {
		p.Notes = append(p.Notes, fmt.Sprintf(format, count))
	}
}

// UsualScale is 2" to a square, or less if the table would be too large.
func (p *Plan) UsualScale() game.Length { return min(usualScale, p.LargestScale()) }

// LargestScale is the greatest, in half inches, that keeps the table within its limit.
func (p *Plan) LargestScale() game.Length {
	return min(MostScale, roster.MaxTable/game.Length(max(p.Grid.Columns, p.Grid.Rows))/LeastScale*LeastScale)
}

// HasShutDoors reports whether opening the doors would change the map.
func (p *Plan) HasShutDoors() bool { return len(p.doors) > 0 }

// Map lays the plan out with squares of the given width.
func (p *Plan) Map(scale game.Length, openDoors bool) (game.Map, error) {
	corner := onTable(p.size, scale)
	switch {
	case scale < LeastScale || scale > MostScale:
		return game.Map{}, fmt.Errorf("the scale is the width of a square, from %v to %v, not %v", LeastScale, MostScale, scale)
	case max(corner.X, corner.Y) > roster.MaxTable:
		return game.Map{}, fmt.Errorf("at %v to a square the table is %v by %v, and the limit is %v each way; the largest scale that fits is %v",
			scale, corner.X, corner.Y, roster.MaxTable, p.LargestScale())
	case min(corner.X, corner.Y) < game.Inch:
		return game.Map{}, fmt.Errorf("at %v to a square the table is less than an inch across; give a larger scale", scale)
	}
	lines := p.walls
	if !openDoors {
		lines = slices.Concat(lines, p.doors)
	}
	terrain, err := build(lines, scale, corner)
	return game.Map{Width: corner.X, Depth: corner.Y, Terrain: terrain, Picture: p.picture}, err
}
