// Package geom is exact plane geometry on whole thousandths of an inch.
package geom

import "umpire/engine/game"

// TO BE IMPLEMENTED, then this file is deleted.

// Distance is the length from a to b, rounded to nearest.
func Distance(a, b game.Point) game.Length { panic("todo") }

// Within reports exactly whether a and b are at most limit apart.
func Within(a, b game.Point, limit game.Length) bool { panic("todo") }

// Step is the displacement of the given length along a bearing, rounded so that it is never longer.
func Step(bearing game.Bearing, length game.Length) game.Point { panic("todo") }

// Scale gives the displacement d at the given length, rounded so that it is never longer. Zero stays zero.
func Scale(d game.Point, length game.Length) game.Point { panic("todo") }

// BearingTo is the nearest whole-degree bearing, 0 to 359, from one point to another; North if they are equal.
func BearingTo(from, to game.Point) game.Bearing { panic("todo") }

// Ahead reports whether p is in the arc of the given width, centred on facing, about from. The boundary counts.
func Ahead(from game.Point, facing game.Bearing, arc int, p game.Point) bool { panic("todo") }

// Mean is the centre of the points.
func Mean(points []game.Point) game.Point { panic("todo") }

// Contains reports whether p is inside or on the polygon.
func Contains(polygon []game.Point, p game.Point) bool { panic("todo") }

// Crosses reports whether the segment passes through the polygon's inside.
func Crosses(polygon []game.Point, a, b game.Point) bool { panic("todo") }

// Middle is a point well inside the polygon, also when it is concave.
func Middle(polygon []game.Point) game.Point { panic("todo") }
