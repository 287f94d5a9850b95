// Package projection guesses how a game will go on. It plays the rest out many times in a few
// microseconds each, with every unit as one disc and every attack as its ruleset's forecast.
// It judges no order and decides nothing in a game: it is how the computer values a position.
//
// Its sums are in whole numbers, and shares are in thousandths.
package projection

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	whole = rules.Whole
	// gapStep is how finely attacks are told apart by range, up to gapSteps of them.
	gapStep, gapSteps = 2 * game.Inch, 32
	// cell is the side of the squares that sight and cover are remembered for.
	cell = game.Inch
	// sightSlots is the size of the table of remembered sight.
	sightSlots = 1 << 14
	// coverReach is how far a unit strays from its way for cover.
	coverReach = 2 * game.Inch
)

// Model remembers what positions of one game have in common. It is for one goroutine.
type Model struct {
	root     *rules.State
	payments []rules.Payment
	// matchups are by attacker and then target, as the table lists its units.
	matchups []*matchup
	sights   []rememberedSight
	shelters []int8
	columns  int
	// scale is a thousandth of the strength of both armies.
	scale int
}

// New makes a model for a position and those that follow it.
func New(s *rules.State) *Model {
	columns := int(s.Table.Width/cell) + 1
	m := &Model{
		root: s, matchups: make([]*matchup, len(s.Table.Units)*len(s.Table.Units)), sights: make([]rememberedSight, sightSlots),
		shelters: make([]int8, columns*(int(s.Table.Depth/cell)+1)), columns: columns,
	}
	if payer, pays := s.Mission.(rules.Payer); pays {
		m.payments = payer.Payments()
	}
	strength := strengthOf(m.Reduce(s).units)
	m.scale = (strength[0]+strength[1])/whole + 1
	return m
}

// blow is a forecast for each of the attacker's wounds, so that it serves as the attacker dwindles.
type blow struct {
	wounds, upset int32
	known         bool
}

// matchup holds the blows of one unit on another.
type matchup struct {
	forecast                     func(rules.Attack) rules.Harm
	attackerWounds, targetWounds int
	// shots are by the attacker's action, the target's cover and posture, and the gap.
	shots [rules.Running + 1][3][rules.Resting + 1]*[gapSteps]blow
	// fights are a charge and the answer to one, by the cover of whoever is struck.
	fights [2][3]blow
}

// WoundsOf counts those that a unit and its characters have left.
func WoundsOf(s *rules.State, id game.UnitID) (wounds int) {
	for _, model := range s.Table.Members(id) {
		_, most := s.Ruleset.Role(s, model)
		wounds += max(most-model.Injuries, 1)
	}
	return wounds
}

func inPlay(u *table.Unit) bool { return u.Where != game.Destroyed && u.Joined == 0 }

// matchup prefers the model's own position, so that it does not matter which later one asks first.
func (p *Position) matchup(by, on *unit) *matchup {
	slot := &p.matchups[by.listed*len(p.root.Table.Units)+on.listed]
	if *slot == nil {
		s := p.root
		if !inPlay(&s.Table.Units[by.listed]) || !inPlay(&s.Table.Units[on.listed]) {
			s = p.state
		}
		*slot = &matchup{forecast: s.Ruleset.Forecast(s, by.id, on.id), attackerWounds: WoundsOf(s, by.id), targetWounds: WoundsOf(s, on.id)}
	}
	return *slot
}

func (m *matchup) learn(b *blow, attack rules.Attack) {
	harm := m.forecast(attack)
	*b = blow{wounds: int32(harm.Loss * m.targetWounds / m.attackerWounds), upset: int32(harm.Upset / m.attackerWounds), known: true} //nolint:gosec // Forecasts are small.
}

func (m *matchup) shot(action rules.ActionKind, gap game.Length, cover int, posture rules.ActionKind) blow {
	step := (gap + game.Inch + gapStep - 1) / gapStep
	if step >= gapSteps {
		return blow{}
	}
	byGap := &m.shots[action][cover][posture]
	if *byGap == nil {
		*byGap = new([gapSteps]blow)
	}
	b := &(*byGap)[step]
	if !b.known {
		m.learn(b, rules.Attack{Action: action, Gap: step * gapStep, Cover: cover, Posture: posture})
	}
	return *b
}

func (m *matchup) fight(action rules.ActionKind, cover int) blow {
	b := &m.fights[action-rules.Charging][cover]
	if !b.known {
		m.learn(b, rules.Attack{Action: action, Cover: cover})
	}
	return *b
}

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
	key := int64(min(from, to)*len(m.shelters)+max(from, to)) + 1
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

// shelter is the best cover at a point or a step from it.
func (m *Model) shelter(at game.Point) int {
	index := m.cellOf(at)
	if m.shelters[index] == 0 {
		best, middle := 0, m.middleOf(index)
		for _, step := range [...]game.Point{{}, {X: coverReach}, {X: -coverReach}, {Y: coverReach}, {Y: -coverReach}} {
			best = max(best, m.root.Table.CoverAt(middle.Add(step)))
		}
		m.shelters[index] = int8(best + 1) //nolint:gosec // Cover is 0 to 2.
	}
	return int(m.shelters[index] - 1)
}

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
