package vtt

import (
	"fmt"
	"math"
	"slices"

	"github.com/paulmach/orb"
)

// Ends meet if they are about this near, in squares. The finer is tried first, so that very short lines keep their order.
var meetWithin = []float64{1e-6, 0.001, 0.01}

// joined makes one line of lines that run end to end, in any order and direction, so that a curve can be smoothed.
// Where three ends meet the lines stay apart, since smoothing could open a chink there.
func joined(lines []orb.LineString) []orb.LineString {
	lines = distinct(lines)
	for _, within := range meetWithin {
		lines = chains(lines, partners(lines, within))
	}
	return lines
}

// distinct drops a line that repeats another, either way round.
func distinct(lines []orb.LineString) []orb.LineString {
	seen := map[string]bool{}
	return slices.DeleteFunc(lines, func(line orb.LineString) bool {
		if slices.Compare(line[0][:], line[len(line)-1][:]) > 0 {
			line = reversed(line)
		}
		key := fmt.Sprintf("%x", line)
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}

func reversed(line orb.LineString) orb.LineString {
	line = line.Clone()
	line.Reverse()
	return line
}

// end is twice a line's index for its first point, and one more for its last.
type end int

const noEnd end = -1

func (e end) line() int     { return int(e / 2) }
func (e end) opposite() end { return e ^ 1 }

// partners gives for each end the only other that it meets, or noEnd.
func partners(lines []orb.LineString, within float64) []end {
	type cell [2]int64
	meetings := map[cell][]end{}
	for i, line := range lines {
		for side, at := range []orb.Point{line[0], line[len(line)-1]} {
			own := cell{int64(math.Round(at[0] / within)), int64(math.Round(at[1] / within))}
			for _, step := range []cell{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
				if near := (cell{own[0] + step[0], own[1] + step[1]}); meetings[near] != nil {
					own = near
					break
				}
			}
			meetings[own] = append(meetings[own], end(2*i+side))
		}
	}
	partner := slices.Repeat([]end{noEnd}, 2*len(lines))
	for _, ends := range meetings {
		if len(ends) == 2 {
			partner[ends[0]], partner[ends[1]] = ends[1], ends[0]
		}
	}
	return partner
}

// chains follows the lines from each loose end, and then round the loops that are left.
func chains(lines []orb.LineString, partner []end) []orb.LineString {
	var all []orb.LineString
	used := make([]bool, len(lines))
	for _, loops := range []bool{false, true} {
		for start := range end(len(partner)) {
			if used[start.line()] || !loops && partner[start] != noEnd {
				continue
			}
			var chain orb.LineString
			for e := start; e != noEnd && !used[e.line()]; e = partner[e.opposite()] {
				line := lines[e.line()]
				if e%2 == 1 {
					line = reversed(line)
				}
				chain, used[e.line()] = append(chain, line...), true
			}
			all = append(all, slices.Compact(chain))
		}
	}
	return all
}
