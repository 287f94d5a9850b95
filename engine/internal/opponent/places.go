package opponent

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/table"
)

const (
	// mostShelters is how many pieces of cover are tried for a move.
	mostShelters = 5
	// grain is what places are rounded to, so that orders read as a person's would.
	grain = game.Inch / 2
	// pointBlank is the gap that a unit closes to for its best shots.
	pointBlank = 3 * game.Inch
)

func rounded(at game.Point) game.Point {
	return game.Point{X: geom.FloorDiv(at.X+grain/2, grain) * grain, Y: geom.FloorDiv(at.Y+grain/2, grain) * grain}
}

// shelters lists the middles of the pieces of cover nearest a point.
func (p *player) shelters(near game.Point, most int) []game.Point {
	type shelter struct {
		piece    int
		distance int64
	}
	var all []shelter
	for i, piece := range p.Table.Terrain {
		if piece.Cover > 0 && !piece.Impassable {
			all = append(all, shelter{i, geom.Squared(near, geom.Mean(piece.Polygon))})
		}
	}
	slices.SortStableFunc(all, func(a, b shelter) int { return cmp.Compare(a.distance, b.distance) })
	middles := make([]game.Point, min(len(all), most))
	for i := range middles {
		middles[i] = p.Table.Middle(all[i].piece)
	}
	return middles
}

// ring gives eight points about a centre.
func ring(centre game.Point, radius game.Length) []game.Point {
	points := make([]game.Point, 0, 8)
	for bearing := game.North; bearing < 360; bearing += 45 {
		points = append(points, centre.Add(geom.Step(bearing, radius)))
	}
	return points
}

// short gives the point on the way from one point to another that leaves some distance to go.
func short(from, to game.Point, by game.Length) game.Point {
	return to.Add(geom.Scale(from.Sub(to), by))
}

// aims lists the points that the piece has some reason to head for.
func (j *evaluator) aims() []game.Point {
	c := j.piece
	aims := []game.Point{c.assignment.to, short(c.at, c.assignment.to, j.Reach)}
	if c.assignment.site != nil {
		for _, i := range c.assignment.site.goals {
			g := &j.goals[i]
			if aims = append(aims, g.At); g.Carried && j.controls(g) {
				aims = append(aims, j.carryingAims(g)...)
			} else if j.controls(g) {
				aims = append(aims, game.Point{X: c.at.X, Y: c.at.Y + j.homeLine(j.side) - g.At.Y + j.FromEdge(j.side, 0) - j.FromEdge(j.side, grain)})
			}
		}
	}
	if geom.Within(c.at, c.assignment.to, c.Pace+j.Reach) {
		aims = append(aims, slices.DeleteFunc(ring(c.assignment.to, j.Reach), func(at game.Point) bool { return j.Table.CoverAt(at) == 0 })...)
	}
	for _, at := range j.shelters(c.at, mostShelters) {
		aims = append(aims, at, short(c.at, at, game.Inch*3/2))
	}
	for _, f := range j.foes[:min(len(j.foes), 3)] {
		aims = append(aims, short(c.at, f.at, pointBlank+c.spread+f.spread))
	}
	return aims
}

// places lists where the piece might get to with an allowance.
func (j *evaluator) places(aims []game.Point, allowance game.Length) []game.Point {
	c := j.piece
	table, places := geom.Box{Max: game.Point{X: j.Table.Width, Y: j.Table.Depth}}.Grow(-c.spread), make([]game.Point, 0, len(aims)+9)
	add := func(at game.Point) {
		if at = rounded(at); !slices.Contains(places, at) && !geom.Within(at, c.at, grain) && j.roomAt(at) {
			places = append(places, at)
		}
	}
	for _, aim := range slices.Concat(aims, ring(c.at, allowance)) {
		if at := j.toward(table.Clamp(aim), allowance); c.Flies || j.Table.Open(c.at, at) && j.fitsThrough(at, allowance) {
			add(at)
		}
	}
	if way := c.assignment.way; len(way) > 1 {
		add(j.Table.Afford(way, allowance, c.Difficult).End())
	}
	return places
}

// fitsThrough spares the referee a search of an intricate table for a place that the piece cannot get to.
func (j *evaluator) fitsThrough(at game.Point, allowance game.Length) bool {
	c := j.piece
	if !j.Table.Intricate() || c.where != game.OnTable {
		return true
	}
	body, router := j.pathfinder(c)
	return router.Reaches(body.At, rounded(at).Add(body.At.Sub(c.at)), allowance+2*grain)
}

// toward is as far as an allowance takes the piece along a straight line.
func (j *evaluator) toward(aim game.Point, allowance game.Length) game.Point {
	c := j.piece
	if !geom.Within(c.at, aim, allowance) {
		aim = short(aim, c.at, allowance)
	}
	if c.Difficult > 1 {
		return j.Table.Afford(table.Path{c.at, aim}, allowance, c.Difficult).End()
	}
	return aim
}

// roomAt reports whether a point is open ground, and not in the thick of the enemy.
func (j *evaluator) roomAt(at game.Point) bool {
	return j.Table.Holds(table.Body{At: at, Radius: table.StandardRadius}) &&
		!slices.ContainsFunc(j.foes, func(f foe) bool { return f.placed() && geom.Within(at, f.at, f.spread+j.piece.spread) })
}
