package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// usualCatch is how many models a template is taken to cover.
const usualCatch = 3

func (r *ruleset) Sequence(*rules.State) rules.Sequence {
	return rules.Sequence{Activations: activationsEach, Left: r.Activations}
}

func (*ruleset) Readiness(s *rules.State, id game.UnitID) rules.Readiness {
	b := reading(s)
	c, suppression := b.condition(id), s.Table.Unit(id).Suppression
	ready := rules.Readiness{
		Steady: rules.Thousandths(dice.Chance(b.checkNeeds(id))), Pace: b.pace(id) * b.Values.Dash, Pending: !c.Activated,
	}
	if c.Withdrawn || c.Declared {
		ready.Arrival = game.ByShadowStrike
	} else if b.airborne(id) {
		ready.Arrival = game.ByDeepStrike
	}
	if suppression > 0 {
		left := func(shed dice.Amount) int { return b.wavering(b.discipline(id), suppression*rules.Whole-mean(shed)) }
		ready.Recovery = left(b.Values.ShakeOff) - left(b.Values.RestedShakeOff)
	}
	for _, m := range s.Table.Members(id) {
		p := b.profile(m.Ref)
		ready.Might += (p.Fortitude-m.Injuries)*(p.Mass+p.Armour) + len(p.Weapons)
	}
	if u := s.Table.Unit(id); u.Where == game.Undeployed && b.scouts(id) {
		ready.Forward = b.ownHalf(u.Side).Depth
	}
	if c.OnTheMove {
		ready.Posture = rules.Running
	} else if c.DugIn {
		ready.Posture = rules.Resting
	}
	return ready
}

// mean is an amount's average, in thousandths.
func mean(a dice.Amount) int {
	if a.Halved {
		return (2*a.Count + a.Plus) * rules.Whole
	}
	return (7*a.Count + 2*a.Plus) * rules.Whole / 2
}

// wavering smooths the chance of failing a check, for STs that are an average. Both are in thousandths.
func (battle) wavering(discipline, suppression int) int {
	ratio := max(suppression, 0) / max(discipline, 1)
	return min(ratio/2, rules.Whole/4+ratio/4, rules.Whole)
}

// matchup is what a forecast needs of two units, wherever they stand.
type matchup struct {
	battle
	round
	firers []*table.Model
	// endurance is the damage that destroys the target, and each the most that one penetration can use.
	endurance, each, catch, nerve int
	nimble                        bool
}

func (*ruleset) Forecast(s *rules.State, attacker, target game.UnitID) func(rules.Attack) rules.Harm {
	b := reading(s)
	targets := s.Table.Members(target)
	m := &matchup{battle: b, firers: s.Table.Members(attacker), catch: min(len(targets), usualCatch), nerve: b.discipline(target), nimble: b.mobile(attacker)}
	m.round = round{firer: attacker, target: target, defence: b.defenceOf(target, targets)}
	for _, model := range targets {
		p := b.profile(model.Ref)
		m.each = p.Mass * b.Values.InjuryDamage * (p.Fortitude - model.Injuries)
		m.endurance += m.each
	}
	return m.harm
}

func (m *matchup) harm(a rules.Attack) rules.Harm {
	v := m.Values
	cover := []int{0, v.LightCover, v.HeavyCover}[a.Cover]
	if a.Posture == rules.Resting {
		cover += v.DugInCover
	}
	if m.defence.large || a.Posture == rules.Running {
		cover = 0
	}
	how := stance{moved: a.Action != rules.Standing, wild: a.Action == rules.Running && !m.nimble}
	switch a.Action {
	case rules.Resting, rules.Storming:
		return rules.Harm{}
	case rules.Charging:
		return m.expect(stance{fighting: true, skill: v.ChargerSkill}, 0, cover)
	case rules.Defending:
		fire, fight := m.expect(stance{}, v.EnemyGap, 0), m.expect(stance{fighting: true, skill: v.DefenderSkill}, 0, 0)
		return rules.Harm{Loss: fire.Loss + fight.Loss, Upset: min(fire.Upset+fight.Upset, rules.Whole)}
	case rules.Standing:
		if !m.nimble {
			how.skill = v.HoldSkill
		}
	default:
	}
	if cover == 0 && a.Posture != rules.Running {
		how.skill += v.ExposedSkill
	}
	return m.expect(how, a.Gap, cover)
}

// expect averages one round. Hits, damage and STs are in thousandths.
func (m *matchup) expect(how stance, gap game.Length, cover int) rules.Harm {
	m.stance = how
	m.shield = m.bestShield(cover)
	var hits, damage, stoppable, stoppableDamage, bonus int
	volleys := make([]volley, 0, usualArms)
	thrown := false
	for i, model := range m.firers {
		if i == 0 || m.profile(model.Ref) != m.profile(m.firers[i-1].Ref) || len(volleys) > 0 && volleys[0].weapon.Grenade {
			volleys = m.appendVolleys(volleys[:0], model, gap, &thrown)
		}
		for j := range volleys {
			v := &volleys[j]
			scored, dealt := 0, 0
			for face := game.Face(1); face <= dice.Sides; face++ {
				scored, dealt = scored+v.hits(face), dealt+min(v.damage(face), m.each)
			}
			scored = scored * v.shots * rules.Whole / dice.Sides
			hits, damage = hits+scored, damage+scored*dealt/dice.Sides
			if m.ignorable(v) {
				stoppable, stoppableDamage = stoppable+scored, stoppableDamage+scored*dealt/dice.Sides
			}
			if amount, has := m.suppresses(v); has {
				bonus = max(bonus, mean(amount)*scored/(scored+rules.Whole))
			}
		}
	}
	if hits == 0 {
		return rules.Harm{}
	}
	if stops := m.shield.stops * rules.Whole; stoppable > 0 {
		stopped := min(stops, stoppable*stops/(stoppable/2+stops))
		hits, damage = hits-stopped, damage-stoppableDamage*stopped/stoppable
	}
	// Damage short of an injury is wasted, which costs a weak round most.
	spare := m.mass * m.Values.InjuryDamage * rules.Whole / 3
	damage = damage * damage / (damage + spare)
	missed := mean(m.Values.MissedSuppression)
	gained := missed + (mean(m.Values.HitSuppression)-missed)*hits/(hits+rules.Whole/2) + bonus
	had, loss := m.Table.Unit(m.target).Suppression*rules.Whole, damage/m.endurance
	return rules.Harm{Loss: loss, Upset: m.wavering(m.nerve, had+gained) - m.wavering(m.nerve, had)}
}

// appendVolleys picks a model's weapons as a real round would.
func (m *matchup) appendVolleys(taken []volley, model *table.Model, gap game.Length, thrown *bool) []volley {
	p := m.profile(model.Ref)
	arms, limit := p.arms, 1
	if m.fighting {
		arms = append(slices.Clip(arms), m.unarmed())
	} else if p.Large {
		limit = p.Fortitude
	}
	options := make([]volley, 0, usualArms)
	for i := range arms {
		if v, hindered := m.volleyOf(&m.round, sighting{model: model, gap: gap, catch: m.catch}, arms, i); hindered == unhindered {
			options = append(options, v)
		}
	}
	slices.SortStableFunc(options, func(x, y volley) int { return y.worth() - x.worth() })
	taken = appendBest(taken, options, limit, thrown)
	for _, v := range taken {
		if v.sniped != nil {
			taken = append(taken, *v.sniped)
		}
	}
	return taken
}
