package table

import "umpire/engine/game"

// TO BE IMPLEMENTED, then this file is deleted.

// Gap is the distance between two bodies' edges, rounded up so that Gap <= limit is exactly "within"; 0 if they touch or overlap.
func (b Body) Gap(o Body) game.Length { panic("todo") }

// Clear reports exactly whether the bodies are at least gap apart. Clear(o, 0) is "do not overlap".
func (b Body) Clear(o Body, gap game.Length) bool { panic("todo") }

// Touches reports whether the bodies are 0.01" or less apart.
func (b Body) Touches(o Body) bool { panic("todo") }

// Outline gives a hull's corners, or the 32-gon drawn round a base.
func (b Body) Outline() []game.Point { panic("todo") }

// Gap is the least Gap between the two footprints' bodies.
func (f Footprint) Gap(o Footprint) game.Length { panic("todo") }

// GapTo is the least Gap from the footprint to a point.
func (f Footprint) GapTo(p game.Point) game.Length { panic("todo") }

// Clear reports whether every body is Clear of every other's.
func (f Footprint) Clear(o Footprint, gap game.Length) bool { panic("todo") }

// Centre is the mean of the bodies' centres.
func (f Footprint) Centre() game.Point { panic("todo") }

// Bodies gives the footprints of all of a side's Fielded units together.
func (t *Table) Bodies(side game.Side) Footprint { panic("todo") }

// Holds reports whether the body lies wholly on the table and outside impassable terrain.
func (t *Table) Holds(b Body) bool { panic("todo") }

// CoverAt is the highest cover value of the terrain that holds p.
func (t *Table) CoverAt(p game.Point) int { panic("todo") }

// DifficultAt reports whether p is in difficult terrain.
func (t *Table) DifficultAt(p game.Point) bool { panic("todo") }

// Build adds terrain, such as a wreck, without touching what clones share.
func (t *Table) Build(piece game.Terrain) { panic("todo") }

// Sees applies the rule "sight" to two centres. A hull that holds either one is ignored. It is mutual.
func (t *Table) Sees(a, b game.Point) bool { panic("todo") }

// SeesAny reports whether any body of the footprint is seen from the point.
func (t *Table) SeesAny(from game.Point, f Footprint) bool { panic("todo") }

// Path is the corners of a route, from its start to its end. A path of one point goes nowhere.
type Path []game.Point

// Length is the path's length. A straight path of exactly 6" measures 6", and a longer one more.
func (p Path) Length() game.Length { panic("todo") }

// End is the last point.
func (p Path) End() game.Point { panic("todo") }

// Cut gives the first part of the path, no longer than length.
func (p Path) Cut(length game.Length) Path { panic("todo") }

// Cost is the path's length, with the part in difficult terrain counted factor times.
func (t *Table) Cost(p Path, factor int) game.Length { panic("todo") }

// Afford gives the longest first part of the path whose Cost is within allowance.
func (t *Table) Afford(p Path, allowance game.Length, factor int) Path { panic("todo") }

// EntersDifficult reports whether the path starts in or enters difficult terrain.
func (t *Table) EntersDifficult(p Path) bool { panic("todo") }

// Walker is something that moves, and what it must keep clear of besides the
// table's edge and impassable terrain.
type Walker struct {
	// Radius is its base; 0 for a prisoner.
	Radius game.Length
	Avoid  []Obstacle
	// South and North bound its centre's y, when North is not 0.
	South, North game.Length
	// Flies makes every leg straight, over all terrain and obstacles. It must still end clear of them.
	Flies bool
}

// Obstacle is bodies to stay Gap away from. A walker that starts nearer than
// that to one keeps its present distance from it instead.
type Obstacle struct {
	Bodies Footprint
	Gap    game.Length
}

// Router finds paths for one walker. It keeps what it learns, so that many
// questions cost little more than one. It is not safe for concurrent use.
type Router struct{}

// Router prepares to find paths for the walker on the table as it is now.
func (t *Table) Router(w Walker) *Router { panic("todo") }

// Stands reports whether the walker may stop at p.
func (r *Router) Stands(p game.Point) bool { panic("todo") }

// Route gives the shortest path from a start through the stops in order, or false if there is none.
func (r *Router) Route(from game.Point, stops ...game.Point) (Path, bool) { panic("todo") }

// Approach is Route, but where the last stop cannot be reached it ends at the
// reachable point nearest to it; on ties, by the shorter path. It gives false only if an earlier stop cannot be reached.
func (r *Router) Approach(from game.Point, stops ...game.Point) (Path, bool) { panic("todo") }

// ToLine gives the shortest path to any point of the east-west line y, by steps 3 and 5 of the rule "skirt".
// If the line cannot be reached, the path leads to the reachable point closest to it, and the result is false.
func (r *Router) ToLine(from game.Point, y game.Length) (Path, bool) { panic("todo") }

// ToContact gives the shortest path through the waypoints whose last leg heads for the centre of the
// target body nearest that leg's start, and ends once the walker is gap from any target body (never nearer).
// The target must not be among the walker's obstacles. It gives false if there is no such path.
func (r *Router) ToContact(from game.Point, via []game.Point, target Footprint, gap game.Length) (Path, bool) {
	panic("todo")
}

// Reaches reports whether the shortest path between two points is at most limit long. It is quick for a clear straight line.
func (r *Router) Reaches(from, to game.Point, limit game.Length) bool { panic("todo") }

// Stop cuts the path at its first point where the walker's edge is within gap of the footprint, and reports whether there is one.
func (p Path) Stop(radius game.Length, near Footprint, gap game.Length) (Path, bool) { panic("todo") }

// Open reports whether no impassable terrain lies on the straight line between two points.
func (t *Table) Open(a, b game.Point) bool { panic("todo") }

// FormUp gives a spot for each body, in a formation whose mean is centre and whose front is toward facing.
// The first body, the leader, is nearest the middle. Neighbouring bases are under 2" apart, and no base is
// more than span from the leader's (span 0 is no limit): a line too long for that is ranked.
func FormUp(f Footprint, formation game.Formation, centre game.Point, facing game.Bearing, span game.Length) []game.Point {
	panic("todo")
}

// Placement asks for legal spots for a unit's Members.
type Placement struct {
	Unit game.UnitID
	// Wanted is each member's ideal spot.
	Wanted []game.Point
	// Fixed members, by index, take their wanted spot or fail. They are placed first.
	Fixed []int
	// EnemyGap is how far every base must be from enemies.
	EnemyGap game.Length
	// Search is how far from its wanted spot a member may be put.
	Search game.Length
	// PreferCover makes a displaced member take a spot in cover if there is a legal one within Search.
	PreferCover bool
	// Allows is the ruleset's reach and coherency: may member i stand as body, given those already placed?
	// placed is in the order of placing: Fixed first, then by index. Nil allows all.
	Allows func(i int, body Body, placed Footprint) bool
}

// Place gives each member its wanted spot or else the nearest legal one on the 0.25" grid (rule "placement"):
// on the table, out of impassable terrain, overlapping nobody. It changes nothing. The unit's present spots, and
// the unit's being off the table, do not matter. On failure it gives nil and the index of the member that found no spot.
func (t *Table) Place(p Placement) (spots []game.Point, stuck int) { panic("todo") }

// Nearest gives want if it is legal, or else the nearest legal point of the 0.25" grid within search of it; ties go to the lowest y, then x.
func Nearest(want game.Point, search game.Length, legal func(game.Point) bool) (game.Point, bool) {
	panic("todo")
}

// Slide applies the rule "forced-move" to a unit: up to distance along direction (any non-zero displacement), in steps.
// It changes nothing, and gives the displacement and whether the table's edge is what stopped it.
func (t *Table) Slide(id game.UnitID, direction game.Point, distance, step, enemyGap game.Length) (shift game.Point, atEdge bool) {
	panic("todo")
}

// Template is a blast or spray: a circle of Radius about Points[0], or else the convex polygon Points.
type Template struct {
	Points []game.Point
	Radius game.Length
}

// Blast is a round template.
func Blast(centre game.Point, diameter game.Length) Template { panic("todo") }

// Spray is a triangle whose tip is on the firer's edge, pointing from its centre at a point.
func Spray(firer Body, toward game.Point, length, width game.Length) Template { panic("todo") }

// Teardrop is the hull of a tip on the firer's edge and a circle of radius centred reach beyond it, along a bearing.
func Teardrop(firer Body, bearing game.Bearing, reach, radius game.Length) Template { panic("todo") }

// Covers reports whether the template overlaps the body, even partly.
func (m Template) Covers(b Body) bool { panic("todo") }

// Mark gives the template's shape for drawing.
func (m Template) Mark(side game.Side) game.Mark { panic("todo") }

// Under lists the living models on the table that the template covers, in unit and roster order.
func (t *Table) Under(m Template) []*Model { panic("todo") }

// Check reports the first way in which the table is impossible: models that overlap, or stand off it or in impassable terrain.
func (t *Table) Check() error { panic("todo") }
