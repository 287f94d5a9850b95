package table

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
)

// stretch is a part of a path that is all difficult or all easy.
type stretch struct {
	length game.Length
	// price is what each unit of its length costs.
	price game.Length
}

// stretches splits the path wherever it meets the edge of difficult terrain.
func (t *Table) stretches(p Path, factor int, into []stretch) []stretch {
	for i := 1; i < len(p); i++ {
		l := leg{p[i-1], p[i]}
		length, near := l.length(), false
		marks := append(make([]game.Length, 0, 16), 0, length)
		t.terrain().each(difficult, geom.Along(l.from, l.to, 0), func(piece int) {
			near = true
			for a, b := range geom.Edges(t.Terrain[piece].Polygon) {
				if at, ok := geom.Meeting(l.from, l.to, a, b); ok {
					marks = append(marks, leg{l.from, at}.length())
				}
			}
		})
		slices.Sort(marks)
		marks = slices.Compact(marks)
		for j := 1; j < len(marks); j++ {
			s := stretch{length: marks[j] - marks[j-1], price: 1}
			if near && t.DifficultAt(l.from.Add(geom.Part(l.to.Sub(l.from), int64(marks[j-1]+marks[j]), int64(2*length)))) {
				s.price = game.Length(factor)
			}
			into = append(into, s)
		}
	}
	return into
}

// Cost is the path's length, with the part in difficult terrain counted factor times.
func (t *Table) Cost(p Path, factor int) game.Length {
	var cost game.Length
	for _, s := range t.stretches(p, factor, make([]stretch, 0, 16)) {
		cost += s.length * s.price
	}
	return cost
}

// Afford gives the longest first part of the path whose Cost is within allowance.
func (t *Table) Afford(p Path, allowance game.Length, factor int) Path {
	var length game.Length
	left := allowance
	for _, s := range t.stretches(p, factor, make([]stretch, 0, 16)) {
		if s.length*s.price > max(left, 0) {
			length += left / max(s.price, 1)
			break
		}
		length, left = length+s.length, left-s.length*s.price
	}
	// The rounded end shifts the last leg a little, and with it the cost.
	for back := game.Length(1); ; back *= 2 {
		if part := p.Cut(length); length <= 0 || t.Cost(part, factor) <= allowance {
			return part
		}
		length -= back
	}
}

// EntersDifficult reports whether the path starts in or enters difficult terrain.
func (t *Table) EntersDifficult(p Path) bool {
	for i, to := range p {
		from := p[max(i-1, 0)]
		if t.terrain().any(difficult, geom.Along(from, to, 0), func(piece int) bool {
			return geom.ToPolygon(t.Terrain[piece].Polygon, from, to) == 0
		}) {
			return true
		}
	}
	return false
}
