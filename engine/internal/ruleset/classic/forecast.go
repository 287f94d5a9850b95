package classic

import (
	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// How many models each marker is taken to touch, scatter allowed for.
const blastCatch, largeBlastCatch, templateCatch = 1.25, 3, 4

// usualRun and usualScatter are the means of D6 and 2D6, in inches.
const usualRun, usualScatter = 7 * game.Inch / 2, 7 * game.Inch

// Readiness is how fit a unit is to fight.
func (r *Rules) Readiness(s *rules.State, id game.UnitID) rules.Readiness {
	b := reading(s)
	record, ranges := b.record(id), r.Ranges(s, id)
	ready := rules.Readiness{Steady: rules.Whole, Pace: min(ranges.Run, ranges.Walk+usualRun), Engaged: b.onTable(id) && b.locked(id)}
	if b.side(id) == r.Active {
		ready.Pending = r.Step == movement && record.Turn.Ordered != movement
	} else {
		ready.Pending = r.Active == r.First
	}
	if record.Turn.Moved {
		ready.Posture = rules.Walking
	}
	if record.Arrival == game.ByDeepStrike && !b.onTable(id) {
		ready.Scatter = usualScatter
	}
	switch {
	case record.Grounded > 0 || record.Damage.Stunned > 0 || record.Damage.Shaken > 0:
		ready.Steady = 0
	case record.FallingBack:
		ready.Steady = rules.Whole / 3
	}
	if vehicle := b.sheet(id).Vehicle; vehicle != nil {
		ready.Pace, ready.Might = ranges.Run, (vehicle.Front+vehicle.Side)*(2+2*len(b.guns(id)))
		return ready
	}
	for _, m := range s.Table.Members(id) {
		p := &b.group(m).Profile
		ready.Might += (p.W - m.Injuries) * (p.WS + p.BS + p.T + 2*int(impossible-wound{}.save(p, 0)))
	}
	return ready
}

// matchup is what a forecast needs of two units, wherever they stand.
type matchup struct {
	battle
	attacker, target game.UnitID
	firers           []*table.Model
	vehicle          *Vehicle
	// typical is the profile of the model that takes the first wound.
	typical                          *Profile
	toughness, skill, models, wounds int
	nerve                            float64
}

// Forecast averages attacks by the tables that the dice are read on.
func (r *Rules) Forecast(s *rules.State, attacker, target game.UnitID) func(rules.Attack) rules.Harm {
	b := reading(s)
	targets := s.Table.Members(target)
	m := &matchup{
		battle: b, attacker: attacker, target: target, firers: s.Table.Members(attacker), vehicle: b.sheet(target).Vehicle,
		typical: &b.group(takes(targets, 0)).Profile, toughness: b.majority(targets, toughness), skill: b.majority(targets, weaponSkill), models: len(targets),
	}
	for _, model := range targets {
		m.wounds += b.group(model).Profile.W - model.Injuries
	}
	m.nerve = 1 - twoDiceOdds.AtLeast(b.leadership(target)+1)
	return m.forecast
}

var twoDiceOdds = twoDice.Odds()

func (m *matchup) forecast(a rules.Attack) rules.Harm {
	fighting := a.Action == rules.Charging || a.Action == rules.Defending
	if a.Action == rules.Running || a.Action == rules.Resting || fighting && m.isVehicle(m.attacker) {
		return rules.Harm{}
	}
	var total, each float64
	for i, model := range m.firers {
		switch {
		case i > 0 && m.group(model) == m.group(m.firers[i-1]):
		case fighting:
			each = m.blows(model, a.Action == rules.Charging)
		default:
			each = m.shots(model, a)
		}
		total += each
	}
	loss := rules.Thousandths(total / float64(m.wounds))
	if m.vehicle != nil {
		// Most results that do not destroy a vehicle still silence it.
		return rules.Harm{Loss: loss, Upset: min(2*loss, rules.Whole/2)}
	}
	tested := min(loss*100/m.v.MoralePercent*2/3, rules.Whole)
	broken := tested * rules.Thousandths(1-m.nerve) / rules.Whole
	if fighting {
		return rules.Harm{Loss: loss + broken/2, Upset: broken}
	}
	return rules.Harm{Loss: loss + broken/4, Upset: broken}
}

// blows is the mean harm of one model in a round of a fight.
func (m *matchup) blows(model *table.Model, charging bool) float64 {
	a, profile := m.choose(model, m.target), &m.group(model).Profile
	if charging {
		a.count++
	}
	need := meleeToHit(profile.WS, m.skill)
	if m.vehicle != nil {
		need = m.meleeToHitVehicle(m.target)
	}
	return m.mean(attempt{a.hits, dice.Chance(need)}, 0)
}

// shots is the mean harm of one model's best gun, or of all those of a vehicle that has not moved.
func (m *matchup) shots(model *table.Model, a rules.Attack) float64 {
	group, vehicle := m.group(model), m.isVehicle(m.attacker)
	g := volleyBuilder{battle: m.battle, moved: a.Action == rules.Walking && !vehicle}
	var cover game.Face
	if a.Cover > 0 && m.vehicle == nil {
		cover = m.v.CoverSave
	}
	var best, sum float64
	for i := range group.Weapons {
		w := &group.Weapons[i]
		if w.Type == Melee || group.Profile.BS == 0 || a.Gap > m.reach(w) || vehicle && m.record(m.attacker).Damage.lost(i) {
			continue
		}
		try := attempt{hits{w.blow(), g.shots(w, a.Gap)}, twice(dice.Chance(toHit(group.Profile.BS)), w.TwinLinked)}
		if m.vehicle != nil {
			try.armour, try.melta = m.vehicle.Front, w.Melta && 2*a.Gap <= m.reach(w)
		}
		switch {
		case w.Template:
			try.chance = min(templateCatch, float64(m.models))
		case w.LargeBlast:
			try.chance = min(largeBlastCatch, float64(m.models)/2)
		case w.Blast:
			try.chance = min(blastCatch, float64(m.models)/2)
		}
		harm := m.mean(try, cover)
		best, sum = max(best, harm), sum+harm
	}
	if vehicle && a.Action == rules.Standing {
		return sum
	}
	return best
}

// mean is the wounds that an attempt removes on average, or its chance of ending a vehicle.
func (m *matchup) mean(try attempt, cover game.Face) float64 {
	each := 0.0
	switch {
	case try.count == 0:
	case m.vehicle == nil:
		for _, o := range try.outcomes(m.toughness) {
			each += dice.Both(o.chance, 1-dice.Chance(o.save(m.typical, cover)))
		}
	case try.S+2*dice.Sides >= try.armour:
		results := try.results(cover)
		each = (results.AtLeast(int(wrecked)) + results.AtLeast(int(disarmed))) / 2
	}
	return dice.Both(each, float64(try.count))
}
