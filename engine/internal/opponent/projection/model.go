// Package projection guesses how a game will go on. It plays the rest out many times in a few
// microseconds each, with every unit as one disc and every attack as its ruleset's forecast.
// It judges no order and decides nothing in a game: it is how the computer values a position.
//
// Its sums are in whole numbers, and shares are in thousandths.
package projection

import "umpire/engine/internal/rules"

const whole = rules.Whole

// Model remembers what positions of one game have in common. It is for one goroutine.
type Model struct {
	root     *rules.State
	payments []rules.Payment
	// matchups are by attacker and then target, as the table lists its units.
	matchups []*matchup
	sights   []rememberedSight
	grounds  []ground
	columns  int
	// scale is a thousandth of the strength of both armies.
	scale int
}

// New makes a model for a position and those that follow it.
func New(s *rules.State) *Model {
	columns := int(s.Table.Width/cell) + 1
	m := &Model{
		root: s, matchups: make([]*matchup, len(s.Table.Units)*len(s.Table.Units)), sights: make([]rememberedSight, sightSlots),
		grounds: make([]ground, columns*(int(s.Table.Depth/cell)+1)), columns: columns,
	}
	if payer, pays := s.Mission.(rules.Payer); pays {
		m.payments = payer.Payments()
	}
	strength := strengthOf(m.Reduce(s).units)
	m.scale = (strength[0]+strength[1])/whole + 1
	return m
}
