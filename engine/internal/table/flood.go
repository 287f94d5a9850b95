package table

import (
	"cmp"
	"slices"
	"sync"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// floodStep is how far apart the points are on which a flood is worked out.
const floodStep = game.Inch / 16

// flood divides the ground that impassable terrain leaves a walker into regions. Among thousands of walls
// it costs far less than a search, but it takes a gap with under a step to spare as shut.
type flood struct {
	corner game.Point
	// rows holds each row's open runs, from west to east.
	rows [][]run
	// parents links each run's number to that of another in its region, or to itself.
	parents []int32
}

// run is some neighbouring points of a row, by their first and last columns.
type run struct{ first, last, number int32 }

// floodKey is all that a flood depends on besides the terrain.
type floodKey struct {
	bounds geom.Box
	radius game.Length
}

// flood gives the flood for a walker, which all tables with this terrain share.
func (x *terrainIndex) flood(key floodKey) *flood {
	made, _ := x.floods.LoadOrStore(key, sync.OnceValue(func() *flood { return newFlood(x.pieces, key) }))
	get, _ := made.(func() *flood)
	return get()
}

func newFlood(pieces []game.Terrain, key floodKey) *flood {
	size := key.bounds.Max.Sub(key.bounds.Min)
	f := &flood{corner: key.bounds.Min, rows: make([][]run, max(size.Y/floodStep+1, 0))}
	// However thin a wall is, it must not lie between two points.
	reach := max(key.radius, floodStep/2) + leeway
	for _, piece := range pieces {
		if piece.Impassable {
			for a, b := range geom.Edges(piece.Polygon) {
				f.wall(a.Sub(f.corner), b.Sub(f.corner), reach)
			}
		}
	}
	for row := range f.rows {
		f.rows[row] = f.between(f.rows[row], int32(size.X/floodStep))
		if row > 0 {
			f.link(f.rows[row-1], f.rows[row])
		}
	}
	for i := range f.parents {
		f.parents[i] = f.region(int32(i))
	}
	return f
}

// wall adds to the rows the runs that are within reach of an edge.
func (f *flood) wall(a, b game.Point, reach game.Length) {
	if a.Y > b.Y {
		a, b = b, a
	}
	out := geom.Scale(geom.Right(b.Sub(a)), reach)
	sides := [...]game.Point{a.Add(out), a.Sub(out)}
	for row := max(geom.FloorDiv(a.Y-reach, floodStep), 0); row <= (b.Y+reach)/floodStep && int(row) < len(f.rows); row++ {
		y, west, east := row*floodStep, far, -far
		for _, end := range [...]game.Point{a, b} {
			if rise := geom.Abs(y - end.Y); rise <= reach {
				half := game.Length(geom.Root(int64(reach*reach - rise*rise)))
				west, east = min(west, end.X-half), max(east, end.X+half)
			}
		}
		for _, from := range sides {
			if rise := y - from.Y; 0 <= rise && rise < b.Y-a.Y {
				x := from.X + (b.X-a.X)*rise/(b.Y-a.Y)
				west, east = min(west, x), max(east, x)
			}
		}
		f.block(int(row), run{first: int32(-geom.FloorDiv(-west, floodStep)), last: int32(geom.FloorDiv(east, floodStep))})
	}
}

// block adds a walled run to a row. A piece's edges mostly overlap, so it is joined to the last if it can be.
func (f *flood) block(row int, r run) {
	runs := f.rows[row]
	switch n := len(runs) - 1; {
	case r.first > r.last:
	case n >= 0 && r.first <= runs[n].last && runs[n].first <= r.last:
		runs[n].first, runs[n].last = min(runs[n].first, r.first), max(runs[n].last, r.last)
	default:
		f.rows[row] = append(runs, r)
	}
}

// between numbers the runs that a row's walled ones leave open.
func (f *flood) between(walled []run, lastColumn int32) (open []run) {
	slices.SortFunc(walled, func(a, b run) int { return cmp.Compare(a.first, b.first) })
	var next int32
	for _, wall := range append(walled, run{first: lastColumn + 1}) {
		if last := min(wall.first-1, lastColumn); next <= last {
			number := int32(len(f.parents))
			open, f.parents = append(open, run{next, last, number}), append(f.parents, number)
		}
		next = max(next, wall.last+1)
	}
	return open
}

// link joins the regions of the runs of two neighbouring rows that share a column.
func (f *flood) link(south, north []run) {
	for len(south) > 0 && len(north) > 0 {
		if south[0].first <= north[0].last && north[0].first <= south[0].last {
			f.parents[f.region(north[0].number)] = f.region(south[0].number)
		}
		if south[0].last < north[0].last {
			south = south[1:]
		} else {
			north = north[1:]
		}
	}
}

func (f *flood) region(number int32) int32 {
	for f.parents[number] != number {
		f.parents[number] = f.parents[f.parents[number]]
		number = f.parents[number]
	}
	return number
}

// joins reports whether the walker can step from p into a region that a line passes through.
func (f *flood) joins(g *ground, p game.Point, line Line) bool {
	crossed := f.runsOn(line)
	offset := p.Sub(f.corner)
	column, middle := int32(offset.X/floodStep), int(offset.Y/floodStep)
	for row := max(middle-1, 0); row < min(middle+3, len(f.rows)); row++ {
		for _, r := range f.rows[row] {
			if r.last < column-1 || r.first > column+2 {
				continue
			}
			at := f.corner.Add(game.Point{X: game.Length(min(max(column, r.first), r.last)) * floodStep, Y: game.Length(row) * floodStep})
			onLine := func(o run) bool { return f.parents[o.number] == f.parents[r.number] }
			if slices.ContainsFunc(crossed, onLine) && g.legal(leg{p, at}) {
				return true
			}
		}
	}
	return false
}

// runsOn lists the runs that a line passes through.
func (f *flood) runsOn(line Line) (runs []run) {
	if !line.NorthSouth {
		if row := int(geom.FloorDiv(line.At-f.corner.Y, floodStep)); row >= 0 && row < len(f.rows) {
			return f.rows[row]
		}
		return nil
	}
	column := int32(geom.FloorDiv(line.At-f.corner.X, floodStep))
	for _, row := range f.rows {
		for _, r := range row {
			if r.first <= column && column <= r.last {
				runs = append(runs, r)
			}
		}
	}
	return runs
}
