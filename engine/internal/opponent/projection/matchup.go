package projection

import (
	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	// gapStep is how finely attacks are told apart by range, up to gapSteps of them.
	gapStep, gapSteps = 2 * game.Inch, 32
	// depth is how much farther than its nearest model a unit's usual one is from the enemy.
	depth = 2 * game.Inch
)

// blow is a forecast for each of the attacker's wounds, so that it serves as the attacker dwindles.
type blow struct {
	// fled is the part of wounds that stands for the target's breaking. It counts in choosing a target, but a playout rolls for that.
	wounds, fled, upset int32
	known               bool
}

func (b blow) scaled(share int) blow {
	by := int32(share)
	return blow{wounds: b.wounds * by / whole, fled: b.fled * by / whole, upset: b.upset * by / whole}
}

// matchup holds the blows of one unit on another.
type matchup struct {
	forecast                     func(rules.Attack) rules.Harm
	attackerWounds, targetWounds int
	// shots are by the attacker's action, the target's cover and posture, and the gap.
	shots [rules.Running + 1][3][rules.Resting + 1]*[gapSteps]blow
	// fights are a charge, the answer to one and the fire before one, by the cover of whoever is struck.
	fights [3][3]blow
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
	wounds := func(share int) int32 { return int32(share * m.targetWounds / m.attackerWounds) }
	*b = blow{wounds: wounds(harm.Loss), fled: wounds(harm.Fled), upset: int32(harm.Upset / m.attackerWounds), known: true}
}

// shot blends two gaps, since a unit comes into range a few models at a time.
func (m *matchup) shot(action rules.ActionKind, gap game.Length, cover int, posture rules.ActionKind) blow {
	gap += depth
	near, far := m.shotAt(action, gap/gapStep, cover, posture), m.shotAt(action, gap/gapStep+1, cover, posture)
	share := int32(gap % gapStep * whole / gapStep)
	blend := func(near, far int32) int32 { return near + (far-near)*share/whole }
	return blow{wounds: blend(near.wounds, far.wounds), fled: blend(near.fled, far.fled), upset: blend(near.upset, far.upset)}
}

func (m *matchup) shotAt(action rules.ActionKind, step game.Length, cover int, posture rules.ActionKind) blow {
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
		m.learn(b, rules.Attack{Action: action, Gap: 2 * gapStep, Cover: cover})
	}
	return *b
}
