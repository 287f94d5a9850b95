package classic

import (
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
)

func (b battle) mayRun(id game.UnitID) *game.Refusal {
	if b.isVehicle(id) {
		return rules.Refuse("run", "%s is a vehicle, and cannot run.", b.Name(id))
	}
	return b.free(id, shooting, "run", "run")
}

func (b battle) run(id game.UnitID, o game.Order) *game.Refusal {
	record := b.record(id)
	if record.FallingBack {
		return b.runForHome(id, o)
	}
	if !o.To.Given() && o.PrisonerTo.Given() {
		o.To = stay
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
	b.spend(id, ran, forgone)
	record.Turn.Ordered = shooting
	return b.escort(rules.Move{Unit: id, From: m.from, Allowance: m.allowance, Extra: true}, o)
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
	b.flee(id, "runs", b.rollInches(id, "run", b.v.Run), nil)
	return nil
}
