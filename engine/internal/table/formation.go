package table

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// The gaps between neighbouring bases.
const (
	tightGap  = game.Inch / 50
	closeGap  = game.Inch / 4
	spreadGap = 3 * game.Inch / 2
	widestGap = 19 * game.Inch / 10
)

// FormUp gives a spot for each body, in a formation whose mean is centre and whose front is toward facing.
// The first body, the leader, is nearest the middle. Neighbouring bases are under 2" apart, and no base is
// more than span from the leader's (span 0 is no limit): a line too long for that is ranked.
func FormUp(f Footprint, formation game.Formation, centre game.Point, facing game.Bearing, span game.Length) []game.Point {
	if len(f) == 0 {
		return nil
	}
	smallest, largest := far, game.Length(0)
	for _, b := range f {
		smallest, largest = min(smallest, b.extent()), max(largest, b.extent())
	}
	square := int(geom.Root(int64(len(f)-1))) + 1
	files, gap := square, closeGap
	switch formation {
	case game.Line:
		files = len(f)
	case game.Spread:
		gap = spreadGap
	}
	gap = max(min(gap, widestGap-2*(largest-smallest)), tightGap)
	for {
		spots := settle(ranks(len(f), files, 2*largest+gap), centre, facing)
		switch {
		case span == 0 || f.within(spots, span):
			return spots
		case files > square:
			files = max(evenFiles(len(f), files-1), square)
		case gap > tightGap:
			gap = max(gap-closeGap/2, tightGap)
		default:
			return settle(huddle(len(f), 2*largest+gap), centre, facing)
		}
	}
}

// evenFiles is the fewest files that need no more ranks than the given number does.
func evenFiles(count, files int) int {
	rows := (count + files - 1) / files
	return (count + rows - 1) / rows
}

// ranks lays out rows that face north, the last one centred behind the rest.
func ranks(count, files int, pitch game.Length) []game.Point {
	spots := make([]game.Point, count)
	for i := range spots {
		row, file := i/files, i%files
		width := min(files, count-row*files)
		spots[i] = game.Point{X: game.Length(2*file-width+1) * pitch / 2, Y: -game.Length(row) * pitch}
		if (files-width)%2 == 1 {
			// Standing behind the gaps, it closes up to be no farther from its neighbours.
			spots[i].Y += pitch - nested(pitch)
		}
	}
	return spots
}

// nested is the distance between rows when each base stands behind a gap.
func nested(pitch game.Length) game.Length { return geom.Step(30, pitch).Y }

// huddle packs bases as a honeycomb, for a unit too large to keep its span in ranks.
func huddle(count int, pitch game.Length) []game.Point {
	var spots []game.Point
	reach := game.Length(geom.Root(int64(count)))
	for row := -reach; row <= reach; row++ {
		for file := -reach; file <= reach; file++ {
			spots = append(spots, game.Point{X: file*pitch + row&1*pitch/2, Y: row * nested(pitch)})
		}
	}
	sortFrom(game.Point{}, spots)
	return spots[:count]
}

func sortFrom(middle game.Point, spots []game.Point) {
	slices.SortStableFunc(spots, func(a, b game.Point) int { return int(geom.Squared(a, middle) - geom.Squared(b, middle)) })
}

// settle orders a layout from its middle outwards, turns it and puts its mean on centre.
func settle(spots []game.Point, centre game.Point, facing game.Bearing) []game.Point {
	sortFrom(geom.Mean(spots), spots)
	for i := range spots {
		spots[i] = geom.Rotate(spots[i], geom.AngleOf(facing))
	}
	shift := centre.Sub(geom.Mean(spots))
	for i := range spots {
		spots[i] = spots[i].Add(shift)
	}
	return spots
}

// within reports whether, on those spots, every body would be within span of the leader.
func (f Footprint) within(spots []game.Point, span game.Length) bool {
	leader := f[0].moved(spots[0])
	for i, b := range f {
		if leader.Gap(b.moved(spots[i])) > span {
			return false
		}
	}
	return true
}

func (b Body) moved(to game.Point) Body {
	b.At = to
	return b
}
