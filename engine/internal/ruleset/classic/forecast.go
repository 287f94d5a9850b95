package classic

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// How many models each marker is taken to touch, scatter allowed for.
const blastCatch, largeBlastCatch, templateCatch = 1.25, 3, 4

// usualRun and usualScatter are the means of D6 and 2D6, in inches.
const usualRun, usualScatter = 7 * game.Inch / 2, 7 * game.Inch

// Sequence gives whole turns. Red stands in for a first side that is not yet known.
func (r *Rules) Sequence(*rules.State) rules.Sequence {
	return rules.Sequence{First: cmp.Or(r.First, game.Red), Yield: game.StandingOrder{Kind: neverSeize.kind, Value: neverSeize.value}}
}

// Readiness is how fit a unit is to fight.
func (r *Rules) Readiness(s *rules.State, id game.UnitID) rules.Readiness {
	b := reading(s)
	record, ranges := b.record(id), r.Ranges(s, id)
	ready := rules.Readiness{Steady: rules.Whole, Pace: min(ranges.Run, ranges.Walk+usualRun), Engaged: b.onTable(id) && b.locked(id), Nerve: b.nerve(id)}
	if b.gait(id).boost > 0 {
		ready.Pace = ranges.Run
	}
	if b.side(id) == r.Active {
		ready.Pending = r.Step == movement && record.Turn.Ordered != movement
		ready.Shoots = r.Step == movement || r.Step == shooting && record.Turn.Ordered != shooting
		ready.Charged = record.Turn.Assaulted != 0
		ready.Charges = ready.Engaged || record.Turn.Spent == "" && record.Turn.Ordered != assault
	} else {
		ready.Pending = r.Active == r.First
	}
	ready.Arrival, ready.Duck = record.Arrival, game.StandingOrder{Kind: alwaysGoToGround.kind, Unit: id, Value: alwaysGoToGround.value}
	if record.Turn.Moved {
		ready.Posture = rules.Walking
	}
	if record.Arrival == game.ByDeepStrike && !b.onTable(id) || s.Table.Unit(id).Where == game.Undeployed {
		ready.Scatter = usualScatter
	}
	switch {
	case record.Grounded > 0 || record.Damage.Stunned > 0 || record.Damage.Shaken > 0:
		ready.Steady = 0
	case record.FallingBack:
		ready.Steady = rules.Whole / 3
	}
	if vehicle := b.sheet(id).Vehicle; vehicle != nil {
		ready.Might = (vehicle.Front + vehicle.Side) * (2 + 2*len(b.guns(id)))
		if b.drives(id) {
			ready.Pace = ranges.Run
		}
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
	// typical is the group of the model that takes the first wound.
	typical                   *Group
	toughness, models, wounds int
	holds                     float64
}

// Forecast averages attacks by the tables that the dice are read on.
func (r *Rules) Forecast(s *rules.State, attacker, target game.UnitID) func(rules.Attack) rules.Harm {
	b := reading(s)
	targets := s.Table.Members(target)
	m := &matchup{
		battle: b, attacker: attacker, target: target, firers: s.Table.Members(attacker), vehicle: b.sheet(target).Vehicle,
		typical: b.group(takes(targets, 0)), toughness: b.majority(targets, toughness), models: len(targets),
	}
	for _, model := range targets {
		m.wounds += b.group(model).Profile.W - model.Injuries
	}
	m.holds = b.holds(target, 0)
	return m.forecast
}

var twoDiceOdds = twoDice.Odds()

// holds is the chance that a unit passes a test of its Leadership.
func (b battle) holds(id game.UnitID, penalty int) float64 {
	if b.fearless(id) {
		return 1
	}
	return 1 - twoDiceOdds.AtLeast(max(b.leadership(id)-b.felt(id, penalty), twoDice.Least())+1)
}

func (b battle) nerve(id game.UnitID) rules.Nerve {
	models := b.Table.Members(id)
	n := rules.Nerve{
		Shock: b.v.MoralePercent * rules.Whole / 100, Lost: b.record(id).Losses.Otherwise, Spare: b.spare(id), Quickness: b.majority(models, initiative),
		Flight: game.Length(b.gait(id).fallBackDice) * usualRun, Room: b.v.RegroupGap,
	}
	for penalty := range n.Holds {
		n.Holds[penalty] = rules.Thousandths(b.holds(id, penalty))
	}
	return n
}

func (m *matchup) forecast(a rules.Attack) rules.Harm {
	fighting := a.Action == rules.Charging || a.Action == rules.Defending
	if a.Action == rules.Charging && m.sheet(m.attacker).Tank {
		broken := rules.Thousandths(1 - m.holds)
		return rules.Harm{Loss: broken / 4, Fled: broken / 4, Upset: broken}
	}
	if a.Action == rules.Running || a.Action == rules.Resting || fighting && m.drives(m.attacker) {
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
	broken := tested * rules.Thousandths(1-m.holds) / rules.Whole
	if fighting {
		return rules.Harm{Loss: loss + broken/2, Fled: broken / 2, Upset: broken}
	}
	return rules.Harm{Loss: loss + broken/4, Fled: broken / 4, Upset: broken}
}

// blows is the mean harm of one model in a round of a fight.
func (m *matchup) blows(model *table.Model, charging bool) float64 {
	a := m.choose(model, m.target, charging || m.record(model.Unit).Turn.Assaulted != 0)
	return m.mean(attemptOf(a.hits, m.needToStrike(model, a, m.target), a.rerolls), 0)
}

// shots is the mean harm of the best guns that one model may fire.
func (m *matchup) shots(model *table.Model, a rules.Attack) float64 {
	group, moved := m.group(model), a.Action == rules.Walking || a.Action == rules.Storming
	cover, armour := m.bestCover(m.target, a.Cover > 0 && !m.towers(m.target)), 0
	if m.vehicle != nil {
		armour = m.vehicle.Front
	}
	harms := make([]float64, 0, 8)
	for i := range group.Weapons {
		w := &group.Weapons[i]
		if !m.fires(model, i, a) {
			continue
		}
		shots := m.battle.shots(model, w, a.Gap, moved)
		try := attemptOf(hits{m.shotOn(m.sheet(m.target), model, w, a.Gap, armour), shots}, toHit(group.Profile.BS), w.rerolls(shots, true))
		try.spare = try.spare && !w.Template && !w.blasts()
		switch {
		case w.Template:
			try.chance = min(templateCatch, float64(m.models))
		case w.LargeBlast:
			try.chance = min(largeBlastCatch, float64(m.models)/2)
		case w.blasts():
			try.chance = min(blastCatch, float64(m.models)/2)
		}
		harms = append(harms, m.mean(try, cover))
	}
	var driven game.Length
	if moved {
		driven = m.firingSpeed(m.attacker)
	}
	slices.Sort(harms)
	sum := 0.0
	for _, harm := range harms[max(len(harms)-m.firepower(model.Unit, driven).main, 0):] {
		sum += harm
	}
	return sum
}

func (m *matchup) fires(model *table.Model, weapon int, a rules.Attack) bool {
	group := m.group(model)
	w := &group.Weapons[weapon]
	return w.Type != Melee && group.Profile.BS > 0 && a.Gap <= m.reach(w) && m.usable(model, weapon) &&
		(a.Action != rules.Storming || w.allowsAssault() || m.relentless(model))
}

// mean is the wounds that an attempt removes on average, or its chance of ending a vehicle.
func (m *matchup) mean(try attempt, cover game.Face) float64 {
	each := 0.0
	if try.spare {
		try.chance = try.hitOdds().Mean() / float64(try.count)
	}
	switch {
	case try.count == 0:
	case m.vehicle == nil:
		for _, o := range try.outcomes(m.toughness) {
			each += dice.Both(o.chance, 1-o.escape(m.typical, cover))
		}
	case try.force()+2*dice.Sides >= try.armour:
		results := try.results(cover)
		each = (results.AtLeast(int(wrecked)) + results.AtLeast(int(disarmed))) / 2
	}
	return dice.Both(each, float64(try.count))
}
