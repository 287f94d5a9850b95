package table

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// A flood is worked out on points this far apart, in tiles of tileSide by tileSide.
const (
	floodStep = game.Inch / 16
	tileSide  = 16
)

type dampness uint8

const (
	dry dampness = iota
	walled
	wet
)

// flood is the ground that is joined to an east-west line. Among thousands of walls it costs
// far less than a search that fails, but it takes a gap with under a step to spare as shut.
type flood struct {
	y             game.Length
	corner        game.Point
	columns, rows int
	points        []dampness
}

func (g *ground) flood(y game.Length) *flood {
	size := g.bounds.Max.Sub(g.bounds.Min)
	f := &flood{y: y, corner: g.bounds.Min, columns: int(size.X/floodStep) + 1, rows: int(size.Y/floodStep) + 1}
	f.points = make([]dampness, f.columns*f.rows)
	for row := 0; row < f.rows; row += tileSide {
		for column := 0; column < f.columns; column += tileSide {
			f.wallTile(g, column, row)
		}
	}
	var front, next []int
	soak := func(i int) {
		if i >= 0 && i < len(f.points) && f.points[i] == dry {
			f.points[i], next = wet, append(next, i)
		}
	}
	for column := range f.columns {
		soak(int((y-f.corner.Y)/floodStep)*f.columns + column)
	}
	for len(next) > 0 {
		front, next = next, front[:0]
		for _, i := range front {
			soak(i - f.columns)
			soak(i + f.columns)
			if i%f.columns > 0 {
				soak(i - 1)
			}
			if (i+1)%f.columns > 0 {
				soak(i + 1)
			}
		}
	}
	return f
}

func (f *flood) at(column, row int) game.Point {
	return f.corner.Add(game.Point{X: game.Length(column) * floodStep, Y: game.Length(row) * floodStep})
}

func (f *flood) wallTile(g *ground, west, south int) {
	const thinnest = floodStep/2 + 1 // so that no wall lies between two points
	middle := f.at(west+tileSide/2, south+tileSide/2)
	g.barriers(geom.BoxOf(middle).Grow(tileSide*floodStep/2+thinnest), func(b *barrier) {
		margin := max(thinnest-b.reach, 0)
		if !b.blocks(leg{middle, middle}, tileSide*floodStep) {
			return
		}
		box := b.box.Grow(margin)
		for row := south; row < min(south+tileSide, f.rows); row++ {
			for column := west; column < min(west+tileSide, f.columns); column++ {
				i, p := row*f.columns+column, f.at(column, row)
				if f.points[i] == dry && box.Holds(p) && b.blocks(leg{p, p}, margin) {
					f.points[i] = walled
				}
			}
		}
	})
}

// joins reports whether the walker can step from p on to flooded ground.
func (f *flood) joins(g *ground, p game.Point) bool {
	offset := p.Sub(f.corner)
	column, row := int(offset.X/floodStep), int(offset.Y/floodStep)
	for r := max(row-1, 0); r < min(row+3, f.rows); r++ {
		for c := max(column-1, 0); c < min(column+3, f.columns); c++ {
			if f.points[r*f.columns+c] == wet && g.legal(leg{p, f.at(c, r)}) {
				return true
			}
		}
	}
	return false
}
