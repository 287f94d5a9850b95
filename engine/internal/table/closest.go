package table

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// toLine gives the shortest path to the east-west line y, or nil.
func (g *ground) toLine(from game.Point, line Line) Path {
	foot := line.Foot(from)
	g.gaveUp = false
	if !g.bounds.Holds(foot) {
		return nil
	}
	if g.stands(foot) && g.safe(leg{from, foot}) {
		return Path{from}.then(foot)
	}
	target := goal{Box: g.line(line)}
	for _, l := range g.outlines(target.Box) {
		if end, ok := geom.Meeting(target.Min, target.Max, l.from, l.to); ok && g.stands(end) {
			target.ends = append(target.ends, end)
		}
	}
	path := g.search(g.elbowRoom(from), target, far)
	if path == nil {
		return nil
	}
	return g.tighten(Path{from}.then(path...))
}

func (g *ground) line(l Line) geom.Box {
	return geom.BoxOf(l.Foot(g.bounds.Min), l.Foot(g.bounds.Max))
}

// outlines gives the segments in the window that bound where the walker may go.
func (g *ground) outlines(window geom.Box) []leg {
	outlines := make([]leg, 0, 128)
	corners := g.bounds.Corners()
	for from, to := range geom.Edges(corners[:]) {
		outlines = append(outlines, leg{from, to})
	}
	g.barriers(window, func(b *barrier) { outlines = b.outline(window, outlines) })
	return outlines
}

func remaining(p game.Point, target geom.Box) game.Length { return geom.Distance(p, target.Clamp(p)) }

// closest gives the path to the reachable point nearest a target that cannot itself be reached.
// Ties go to the shorter path, then west.
func (g *ground) closest(from game.Point, target geom.Box) Path {
	// A resting place is found on an outline, and so may be this much farther off than it need be.
	const rough = game.Inch / 20
	best, least := Path{from}, remaining(from, target)
	if !g.stands(from) {
		least = far // a flier cannot stay over its last waypoint
	}
	enough := g.effort.grant(true)
	for tried, reach := game.Length(-1), 3*game.Inch; tried < least+rough; tried, reach = reach, 2*reach {
		for _, spot := range g.restingPlaces(from, target, tried, min(reach, least+rough)) {
			if remaining(spot, target) > least+rough {
				break
			}
			path := g.nestle(from, spot, target)
			if path == nil && (g.gaveUp || g.effort.done > enough) {
				return nearer(best, g.bestSoFar(from), target)
			}
			if path == nil {
				continue
			}
			left := remaining(path.End(), target)
			rank := cmp.Or(beyond(left-least, leeway), beyond(path.Length()-best.Length(), 1))
			if rank < 0 || rank == 0 && path.westOf(best) {
				best, least = path, left
			}
		}
	}
	return best
}

func nearer(a, b Path, target geom.Box) Path {
	if remaining(b.End(), target) < remaining(a.End(), target) {
		return b
	}
	return a
}

// beyond is the sign of a difference, or 0 if it is within tolerance.
func beyond(difference, tolerance game.Length) int {
	if geom.Abs(difference) <= tolerance {
		return 0
	}
	return cmp.Compare(difference, 0)
}

// restingPlaces lists, nearest first, the legal points more than tried and at most reach
// from the target at which a walker heading for it could come to rest.
func (g *ground) restingPlaces(from game.Point, target geom.Box, tried, reach game.Length) []game.Point {
	var spots []game.Point
	add := func(p game.Point) {
		if left := remaining(p, target); tried < left && left <= reach && g.stands(p) {
			spots = append(spots, p)
		}
	}
	window, aim := target.Grow(reach), target.Clamp(from)
	if g.explored(g.elbowRoom(from)) {
		window = geom.BoxOf(g.glimpsed.Clamp(window.Min), g.glimpsed.Clamp(window.Max))
	}
	add(g.bounds.Clamp(aim))
	g.barriers(window, func(b *barrier) {
		for _, c := range b.corners() {
			add(c.centre.Add(geom.Scale(cmp.Or(aim.Sub(c.centre), from.Sub(c.centre)), b.reach+leeway)))
		}
		if len(b.core) > 1 {
			for p, q := range geom.Edges(b.clockwise()) {
				add(geom.Foot(aim, p, q).Add(geom.Scale(geom.Right(p.Sub(q)), b.reach+leeway)))
			}
		}
	})
	outlines := g.outlines(window)
	sortWestFirst(outlines)
	for i, a := range outlines {
		box := geom.BoxOf(a.from, a.to)
		for _, b := range outlines[i+1:] {
			if min(b.from.X, b.to.X) > box.Max.X {
				break
			}
			if a.to == b.from || a.from == b.to || min(b.from.Y, b.to.Y) > box.Max.Y || max(b.from.Y, b.to.Y) < box.Min.Y {
				continue
			}
			if at, ok := geom.Meeting(a.from, a.to, b.from, b.to); ok {
				add(at)
			}
		}
	}
	for _, corner := range g.bounds.Corners() {
		add(corner)
	}
	slices.SortFunc(spots, func(a, b game.Point) int {
		return cmp.Or(int(remaining(a, target)-remaining(b, target)), geom.Compare(a, b))
	})
	return slices.Compact(spots)
}

// sortWestFirst is a stable sort by the western ends. It sorts plain numbers, which is several times quicker.
func sortWestFirst(legs []leg) {
	const indexBits = 24
	keys, unsorted := make([]int64, len(legs)), slices.Clone(legs)
	for i, l := range legs {
		keys[i] = int64(min(l.from.X, l.to.X))<<indexBits | int64(i)
	}
	slices.Sort(keys)
	for i, key := range keys {
		legs[i] = unsorted[key&(1<<indexBits-1)]
	}
}

// nestle gives the path to a spot, and on from there as near to the target as small legal steps lead.
func (g *ground) nestle(from, spot game.Point, target geom.Box) Path {
	path := g.shortest(from, spot, far)
	if path == nil {
		return nil
	}
	at := spot
	for length := game.Length(64); length > 0; {
		next, ok := g.creep(at, target, length)
		if ok {
			at = next
		} else {
			length /= 2
		}
	}
	if at == spot {
		return path
	}
	if closer := g.shortest(from, at, path.Length()+leg{spot, at}.length()+game.Inch); closer != nil {
		return closer
	}
	return path
}

// creep takes one legal step of about that length towards the target, straight if it can.
func (g *ground) creep(from game.Point, target geom.Box, length game.Length) (game.Point, bool) {
	aim := target.Clamp(from).Sub(from)
	straight := geom.Scale(aim, min(length+1, remaining(from, target)))
	if length == 1 {
		straight = geom.AngleOf(geom.BearingTo(game.Point{}, aim)).Out(1)
	}
	for _, turn := range [...]geom.Angle{0, -15, 15, -30, 30, -45, 45, -60, 60} {
		to := from.Add(geom.Rotate(straight, turn*geom.Degree))
		gains := geom.Squared(to, target.Clamp(to)) < geom.Dot(aim, aim)
		if gains && (turn == 0 || length > leeway) && g.stands(to) && g.legal(leg{from, to}) {
			return to, true
		}
	}
	return from, false
}
