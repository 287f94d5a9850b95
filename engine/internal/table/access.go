package table

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// Access tells whether things that are near each other are also a short walk apart. It minds
// only impassable terrain and the table's edge. It is not safe for concurrent use.
type Access struct {
	table   *Table
	routers map[game.Length]*Router
}

// Access prepares to answer for the terrain as it is now.
func (t *Table) Access() Access { return Access{t, map[game.Length]*Router{}} }

// Clearance is half the width of the lane that a body needs.
func (b Body) Clearance() game.Length { return max(b.Radius, min(b.Hull.Length, b.Hull.Width)/2) }

func (a Access) router(b Body) *Router {
	radius := b.Clearance()
	if a.routers[radius] == nil {
		a.routers[radius] = a.table.Router(Walker{Radius: radius})
	}
	return a.routers[radius]
}

// Joins reports whether a body could walk from a point to where it stands, going at most a square out of its way.
func (a Access) Joins(from game.Point, b Body) bool {
	return a.router(b).Reaches(from, b.At, geom.Distance(from, b.At)+game.SquareSize)
}

// Links reports whether any body of a footprint Joins another.
func (a Access) Links(f Footprint, to Body) bool {
	return slices.ContainsFunc(f, func(b Body) bool { return a.Joins(b.At, to) })
}

// Beside stands a body on a point, or on the nearest spot that is on the same side of every wall.
func (a Access) Beside(p game.Point, b Body) (Body, bool) {
	if !a.table.Holds(Body{At: p}) {
		return b, false
	}
	router := a.router(b)
	at, found := Nearest(p, game.SquareSize+b.Clearance(), func(at game.Point) bool { return router.Stands(at) && a.table.Open(p, at) })
	return b.moved(at), found
}

// Arrived reports whether a unit that stands as f has got to a place, and has not stopped behind a wall from it.
func (a Access) Arrived(f Footprint, place game.Point) bool {
	if geom.Within(f.Centre(), place, touching) {
		return true
	}
	there, found := a.Beside(place, f.Nearest(Body{At: place}))
	return found && a.Links(f, there)
}

// Boards reports whether a base is within reach of a hull, by a way that it could walk.
func (a Access) Boards(b, hull Body, reach game.Length) bool {
	gap := b.Gap(hull)
	if gap > reach {
		return false
	}
	// The walk ends with the base just inside the hull, where no wall can be.
	inner := hull
	inner.Hull = game.Hull{Length: max(hull.Hull.Length-2*(b.Radius+leeway), 2), Width: max(hull.Hull.Width-2*(b.Radius+leeway), 2)}
	outline, router := inner.Outline(), a.router(b)
	if gap == 0 && geom.Contains(outline, b.At) {
		return true
	}
	var doors []game.Point
	for p, q := range geom.Edges(outline) {
		doors = append(doors, geom.Foot(b.At, p, q), p)
	}
	sortFrom(b.At, doors)
	limit := geom.Between(b.At, doors[0]).Ceil() + reach - gap
	return slices.ContainsFunc(doors, func(door game.Point) bool { return router.Reaches(door, b.At, limit) })
}
