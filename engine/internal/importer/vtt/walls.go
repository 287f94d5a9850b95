package vtt

import (
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"
	"github.com/paulmach/orb/clip"
	"github.com/paulmach/orb/simplify"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/roster"
)

const (
	// A wall is an eighth of a square thick, within these bounds.
	thinnest, thickest = game.Inch / 8, game.Inch / 2
	// longestRun bounds the points that are smoothed together, because that takes their square at worst.
	longestRun = 200
)

// strays are how far a smoothed curve may leave its line. The next is tried when there are too many walls.
var strays = []game.Length{game.Inch / 10, game.Inch / 4}

func (p *Plan) bound() orb.Bound { return orb.Bound{Max: p.size} }

// clipped gives the parts of a line that lie on the map and have a length.
func (p *Plan) clipped(line orb.LineString) []orb.LineString {
	if len(line) < 2 {
		return nil
	}
	return slices.DeleteFunc(clip.LineString(p.bound(), line), func(part orb.LineString) bool {
		box := part.Bound()
		return box.Min == box.Max
	})
}

func onTable(at orb.Point, scale game.Length) game.Point {
	return game.Point{X: game.Length(math.Round(at[0] * float64(scale))), Y: game.Length(math.Round(at[1] * float64(scale)))}
}

// build makes the walls, as finely as the limits allow.
func build(lines []orb.LineString, scale game.Length, corner game.Point) (terrain []game.Terrain, err error) {
	for _, stray := range strays {
		if terrain, err = raise(straighten(lines, scale, stray), scale, corner); err == nil {
			break
		}
	}
	return terrain, err
}

// raise makes one piece of terrain for each straight stretch.
func raise(stretches [][2]game.Point, scale game.Length, corner game.Point) ([]game.Terrain, error) {
	if len(stretches) > roster.MaxNewTerrain {
		return nil, fmt.Errorf("the map has %d straight stretches of wall, and the limit is %d; crop it, or simplify its walls", len(stretches), roster.MaxNewTerrain)
	}
	var terrain []game.Terrain
	for _, ends := range stretches {
		if polygon := slab(ends[0], ends[1], min(max(scale/8, thinnest), thickest), corner); len(polygon) >= 3 {
			terrain = append(terrain, game.Terrain{Polygon: polygon, Impassable: true, BlocksSight: true})
		}
	}
	if err := roster.CheckCrowding(terrain); err != nil {
		return nil, fmt.Errorf("%w; give a larger scale, or simplify the walls there", err)
	}
	return terrain, nil
}

// straighten gives each stretch once, though two rooms may both draw the wall between them.
func straighten(lines []orb.LineString, scale, stray game.Length) [][2]game.Point {
	var stretches [][2]game.Point
	seen := map[[2]game.Point]bool{}
	smoother := simplify.DouglasPeucker(float64(stray) / float64(scale))
	for _, line := range lines {
		for from := 0; from < len(line)-1; from += longestRun {
			run := smoother.LineString(line[from:min(from+longestRun+1, len(line))].Clone())
			for i := 1; i < len(run); i++ {
				ends := [2]game.Point{onTable(run[i-1], scale), onTable(run[i], scale)}
				slices.SortFunc(ends[:], geom.Compare)
				if ends[0] != ends[1] && !seen[ends] {
					seen[ends], stretches = true, append(stretches, ends)
				}
			}
		}
	}
	return stretches
}

// slab is the part on the table of a rectangle round a stretch. It overshoots both ends, so that joints leave no chink.
func slab(a, b game.Point, thickness game.Length, corner game.Point) []game.Point {
	along := geom.Scale(b.Sub(a), thickness/2)
	across := geom.Right(along)
	a, b = a.Sub(along), b.Add(along)
	var ring orb.Ring
	for _, at := range []game.Point{a.Add(across), b.Add(across), b.Sub(across), a.Sub(across), a.Add(across)} {
		ring = append(ring, orb.Point{float64(at.X), float64(at.Y)})
	}
	var polygon []game.Point
	for _, at := range clip.Ring(orb.Bound{Max: orb.Point{float64(corner.X), float64(corner.Y)}}, ring) {
		polygon = append(polygon, onTable(at, 1))
	}
	return convex(polygon)
}

// convex drops the corners that clipping repeats, and those that rounding flattens or turns inwards.
func convex(polygon []game.Point) []game.Point {
	if geom.Clockwise(polygon) {
		slices.Reverse(polygon)
	}
	for i := 0; i < len(polygon); i++ {
		n := len(polygon)
		if at := polygon[i]; geom.Cross(at.Sub(polygon[(i+n-1)%n]), polygon[(i+1)%n].Sub(at)) <= 0 {
			polygon, i = slices.Delete(polygon, i, i+1), -1
		}
	}
	return polygon
}
