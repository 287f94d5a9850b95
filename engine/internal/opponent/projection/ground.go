package projection

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/table"
)

const (
	// cell is the side of the squares that sight and cover are remembered for.
	cell = game.Inch
	// sightSlots is the size of the table of remembered sight.
	sightSlots = 1 << 14
	// coverReach is how far a unit strays from its way for cover.
	coverReach = 2 * game.Inch
)

type rememberedSight struct {
	key  int64
	seen int
}

func (m *Model) cellOf(at game.Point) int {
	x, y := min(max(at.X, 0), m.root.Table.Width), min(max(at.Y, 0), m.root.Table.Depth)
	return int(y/cell)*m.columns + int(x/cell)
}

func (m *Model) middleOf(index int) game.Point {
	return game.Point{X: game.Length(index%m.columns)*cell + cell/2, Y: game.Length(index/m.columns)*cell + cell/2}
}

// sight is Sight, remembered for squares.
func (m *Model) sight(a, b game.Point) int {
	from, to := m.cellOf(a), m.cellOf(b)
	key := int64(min(from, to)*len(m.grounds)+max(from, to)) + 1
	slot := &m.sights[key*40503>>4%sightSlots]
	if slot.key != key {
		*slot = rememberedSight{key, Sight(&m.root.Table, m.middleOf(min(from, to)), m.middleOf(max(from, to)))}
	}
	return slot.seen
}

// Sight is roughly the share of two units that see each other.
func Sight(t *table.Table, a, b game.Point) (seen int) {
	across := geom.Scale(geom.Right(b.Sub(a)), game.Inch)
	for _, side := range [...]game.Point{across, {X: -across.X, Y: -across.Y}} {
		if t.Sees(a.Add(side), b.Add(side)) {
			seen += whole / 2
		}
	}
	return seen
}

// ground is what is known of a square.
type ground struct {
	// shelter is the best cover there or a step away.
	shelter      int8
	rough, known bool
}

func (m *Model) groundAt(at game.Point) ground {
	index := m.cellOf(at)
	if g := &m.grounds[index]; !g.known {
		t, middle, best := &m.root.Table, m.middleOf(index), 0
		for _, step := range [...]game.Point{{}, {X: coverReach}, {X: -coverReach}, {Y: coverReach}, {Y: -coverReach}} {
			best = max(best, t.CoverAt(middle.Add(step)))
		}
		*g = ground{shelter: int8(best), rough: t.DifficultAt(middle) || !t.Holds(table.Body{At: middle}), known: true}
	}
	return m.grounds[index]
}

func (m *Model) shelter(at game.Point) int { return int(m.groundAt(at).shelter) }

// CoverOf is the best cover that half of a unit has.
func CoverOf(t *table.Table, bodies table.Footprint) int {
	var covered [3]int
	for _, body := range bodies {
		covered[t.CoverAt(body.At)]++
	}
	switch {
	case 2*covered[2] >= len(bodies):
		return 2
	case 2*covered[0] <= len(bodies):
		return 1
	}
	return 0
}

// SpreadOf is how far a unit's bases reach from a point, on average.
func SpreadOf(bodies table.Footprint, middle game.Point) (spread game.Length) {
	for _, body := range bodies {
		spread += geom.Distance(middle, body.At) + body.Radius + body.Hull.Width/2
	}
	return spread / game.Length(len(bodies))
}
