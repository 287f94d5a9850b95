package classic

import (
	"cmp"
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
)

func (b battle) mayRun(id game.UnitID) *game.Refusal {
	if b.drives(id) {
		return b.Refuse("run", "%s is a vehicle, and cannot run.", b.Name(id))
	}
	return cmp.Or(b.free(id, shooting, "run", "run"), b.mayStir(id))
}

func (b battle) run(id game.UnitID, o game.Order) *game.Refusal {
	record := b.record(id)
	if record.FallingBack {
		return b.runForHome(id, o)
	}
	if !o.To.Given() && o.PrisonerTo.Given() {
		o.To = stay
	}
	if b.gait(id).boost > 0 {
		return b.boost(id, o)
	}
	m := b.movePlan(id, moveKind{rule: "run", verb: "runs", allowance: most(b.v.Run), enemyGap: b.v.EnemyGap})
	if refusal := m.follow(o); refusal != nil {
		return refusal
	}
	var note string
	if b.Rehearsing() {
		note = fmt.Sprintf(" It rolls %v: %s to get there.", b.v.Run, chanceOf(m.length(), b.v.Run.Odds()))
	} else {
		m.limit(inches(b.rollInches(id, "run", b.v.Run).Total))
	}
	forgone := b.chargesOpen(id)
	m.take(note)
	if b.fleet(id) {
		record.Turn.Spent = cmp.Or(record.Turn.Spent, ran)
	} else {
		b.spend(id, ran, forgone)
	}
	record.Turn.Ordered = shooting
	return b.escort(rules.Move{Unit: id, From: m.from, Allowance: m.allowance, Extra: true}, o)
}

// boost is a bike's run, which needs no roll.
func (b battle) boost(id game.UnitID, o game.Order) *game.Refusal {
	gait, record := b.gait(id), b.record(id)
	m := b.movePlan(id, moveKind{rule: "turbo-boost", verb: "turbo-boosts", allowance: gait.boost, enemyGap: b.v.EnemyGap, flies: gait.flight > 0})
	if refusal := m.follow(o); refusal != nil {
		return refusal
	}
	forgone := b.chargesOpen(id)
	record.Boosted = record.Turn.Moved && 2*m.length() >= gait.boost
	m.take(either(record.Boosted, fmt.Sprintf(" Its speed gives it a %s cover save.", dice.Needs(b.v.BoostSave)), ""))
	b.spend(id, ran, forgone)
	record.Turn.Ordered = shooting
	return m.finishExtra(o)
}

// finishExtra tells the mission of a move outside the Movement phase, and tests for the terrain that it met.
func (m *movePlan) finishExtra(o game.Order) *game.Refusal {
	if refusal := m.escort(rules.Move{Unit: m.id, From: m.from, Allowance: m.allowance, Extra: true}, o); refusal != nil {
		return refusal
	}
	m.riskTerrain(m.id, m.paths, m.flies)
	return nil
}

func (b battle) mayThrust(id game.UnitID) *game.Refusal {
	id = b.Table.Host(id).ID
	switch record := b.record(id); {
	case b.gait(id).thrust == 0:
		return b.Refuse("jet-pack", "%s cannot move in the Assault phase: every model needs a jet pack.", b.PartyName(id))
	case record.FallingBack:
		return b.Refuse("fall-back", "%s is falling back, and has made its move.", b.Name(id))
	case record.Turn.Spent == deepStruck:
		return b.Refuse("deep-strike", "%s arrived by Deep Strike, so it makes no jet move this turn.", b.Name(id))
	}
	return b.free(id, assault, "jet-pack", "make a jet move")
}

// thrust is a jet pack's move in the Assault phase.
func (b battle) thrust(id game.UnitID, o game.Order) *game.Refusal {
	id = b.Table.Host(id).ID
	m := b.movePlan(id, moveKind{rule: "jet-pack", verb: "jets", allowance: b.gait(id).thrust, enemyGap: b.v.EnemyGap, flies: true})
	if refusal := m.follow(o); refusal != nil {
		return refusal
	}
	m.take("")
	b.record(id).Turn.Ordered = assault
	return m.finishExtra(o)
}

// runForHome is the only run open to a unit that is falling back.
func (b battle) runForHome(id game.UnitID, o game.Order) *game.Refusal {
	homeward := game.Order{Verb: game.Run, Units: []game.UnitID{id}}
	refusal := rules.OnlyTakes(o, "The run of a unit that is falling back", "unit", "to")
	if centre, edge := b.Table.Footprint(id).Centre(), b.Zone(b.side(id)); refusal == nil && o.To.Given() {
		var aim rules.Aim
		if aim, refusal = b.Aim(o.To, centre); refusal == nil && geom.Abs(edge.Away(aim.Point)) >= edge.Away(centre) {
			refusal = rules.Refuse("fall-back", "%s is falling back, so it can run only towards its own edge.", b.Name(id))
		}
	}
	if refusal != nil {
		return rules.Offer(refusal, "Run for its own edge", homeward)
	}
	b.record(id).Turn.Ordered = shooting
	if b.Rehearsing() {
		b.Tell(game.ActRetreat, id, `%s runs %v" towards its own edge.`, b.Name(id), b.v.Run)
		b.Warn("It is destroyed if a model reaches the edge.")
		return nil
	}
	b.flee(id, "runs", b.rollInches(id, "run", b.v.Run), false, nil)
	return nil
}
