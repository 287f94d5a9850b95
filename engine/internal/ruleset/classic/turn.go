package classic

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// Advance passes every phase in which the active side has nothing to do.
func (r *Rules) Advance(p *rules.Play) {
	b := playing(p)
	for !b.Over() {
		b.Phase, b.ToAct = r.Step, r.Active
		if b.waiting() {
			return
		}
		b.endPhase()
	}
}

// waiting reports whether the present phase needs the active side.
func (b battle) waiting() bool {
	b = b.quietly()
	idle := func(u *table.Unit) bool { return b.hasOrders(u.ID) }
	return b.r.Held || slices.ContainsFunc(b.Table.UnitsIn(b.r.Active, game.Undeployed, game.OnTable, game.InReserve, game.Embarked), idle) ||
		b.r.Step == assault && len(b.combats()) > 0
}

// idle lists the active side's units that could still take an order in this phase.
func (b battle) idle() []game.UnitID {
	var ids []game.UnitID
	for _, u := range b.Table.UnitsIn(b.r.Active, game.Undeployed, game.OnTable, game.InReserve, game.Embarked) {
		if b.hasOrders(u.ID) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

func (b battle) hasOrders(id game.UnitID) bool {
	switch b.r.Step {
	case deployment, infiltration:
		return b.awaitsDeployment(id)
	case scouting:
		return b.mayScout(id) == nil
	case movement:
		return b.mayMove(id) == nil || b.mayArrive(id) == nil || b.mayDisembark(id) == nil
	case shooting:
		return b.mayRun(id) == nil || b.mayShoot(id) == nil && b.nearestTarget(id, nil) != 0
	default:
		return b.mayCharge(id) == nil && len(b.chargeable(id)) > 0 || b.sheet(id).JetPack && b.mayThrust(id) == nil
	}
}

func (b battle) done(o game.Order) *game.Refusal {
	if refusal := rules.OnlyTakes(o, game.Done); refusal != nil {
		return refusal
	}
	if b.Turn > 0 && (o.ThroughTurn || b.r.Step == assault) {
		b.Announce(game.ActEndTurn, b.r.Active, "%s ends its turn.", b.r.Active.Title())
		b.skipTo(assault)
	} else {
		b.Announce(game.ActEndPhase, b.r.Active, "%s ends its %s phase.", b.r.Active.Title(), title(b.r.Step))
	}
	b.warnOfIdle()
	b.endPhase()
	return nil
}

// skipTo ends the phases before a later one of the same turn.
func (b battle) skipTo(phase game.Phase) {
	for b.r.Step != phase {
		b.warnOfIdle()
		b.endPhase()
	}
}

func (b battle) warnOfIdle() {
	if !b.Rehearsing() || b.Quiet || b.r.Step == deployment || b.r.Step == infiltration {
		return
	}
	if idle := b.idle(); len(idle) > 0 {
		b.Warn("This ends the %s phase with no order for %s.", title(b.r.Step), b.names(idle))
	}
}

// endPhase finishes the present phase and begins the next. A rehearsal stops at the end of the side's turn.
func (b battle) endPhase() {
	b.EndMeasures()
	switch b.r.Step {
	case movement:
		b.arriveUnordered()
		b.closeUpUnordered()
		b.joinCharacters()
		b.testMorale()
		b.enter(shooting)
		b.fireKeptShots()
	case shooting:
		b.useIdleGear()
		b.testMorale()
		b.enter(assault)
	case assault:
		b.resolveFights()
		if !b.Rehearsing() {
			b.testMorale()
			b.endTurn()
		}
	default:
		b.endSetUpStep()
	}
}

func (b battle) enter(phase game.Phase) {
	b.r.Step, b.Phase, b.ToAct = phase, phase, b.r.Active
	for i := range b.Table.Units {
		u, record := &b.Table.Units[i], &b.r.Records[i]
		record.Losses = Losses{}
		record.Braced = phase == assault && u.Joined == 0 && (record.Grounded > 0 || b.locked(u.ID))
	}
}

func (b battle) endTurn() {
	side := b.r.Active
	for i := range b.r.Records {
		record := &b.r.Records[i]
		record.Turn = Deeds{}
		if b.Table.Units[i].Side == side {
			record.Grounded = max(record.Grounded-1, 0)
			record.Damage.recover()
		}
	}
	if b.Decided() {
		b.Finish()
		return
	}
	if side != b.r.First {
		b.Mission.On(b.Play, rules.Moment{Kind: rules.TurnEnded})
		if b.Mission.Ends(b.Play) {
			b.Finish()
			return
		}
	}
	b.beginTurn(side.Other())
}

// beginTurn opens a side's part of a turn, and the game turn itself if that side is first.
func (b battle) beginTurn(side game.Side) {
	if side == b.r.First {
		b.Turn++
		b.Mission.On(b.Play, rules.Moment{Kind: rules.TurnBegan})
	}
	b.openMovement(side)
}

func (b battle) openMovement(side game.Side) {
	b.r.Active = side
	b.enter(movement)
	b.Announce(game.ActStartTurn, side, "Turn %d: %s to play.", b.Turn, side.Title())
	b.Annotate(game.Facts{Turn: b.Turn})
	for _, u := range b.Table.UnitsIn(side, game.OnTable, game.InReserve) {
		record := b.record(u.ID)
		record.Driven, record.Boosted, record.Smoking = 0, false, false
	}
	b.regroup(side)
	b.checkEscorts(side)
	b.Mission.On(b.Play, rules.Moment{Kind: rules.MovementBegan, Side: side})
	for _, u := range b.Table.Fielded(side) {
		if b.record(u.ID).FallingBack {
			b.fallBack(u.ID, nil)
		}
	}
	b.rollReserves(side)
}

// checkEscorts leaves out passengers and reserves, which cannot escort this turn.
func (b battle) checkEscorts(side game.Side) {
	var ids []game.UnitID
	for i := range b.Table.Units {
		if u := &b.Table.Units[i]; u.Side == side && u.Where == game.OnTable {
			ids = append(ids, u.ID)
		}
	}
	b.Mission.On(b.Play, rules.Moment{Kind: rules.EscortCheck, Side: side, Units: ids})
}

// Update repeats the escort check, which once passed over units that were not yet near a prisoner.
// That is sound only until shots are fired, and for a unit that cannot have just arrived.
func (r *Rules) Update(p *rules.Play) {
	if r.Step != movement {
		return
	}
	b := playing(p)
	var ids []game.UnitID
	for _, u := range b.Table.Fielded(r.Active) {
		if !b.hasPassed(u.ID) && !b.record(u.ID).Turn.Disembarked {
			ids = append(ids, u.ID)
		}
	}
	b.Mission.On(p, rules.Moment{Kind: rules.EscortRecheck, Side: r.Active, Units: ids})
}

// hasPassed reports whether a unit has had its order for the present phase.
func (b battle) hasPassed(id game.UnitID) bool {
	return b.side(id) == b.r.Active && b.record(id).Turn.Ordered == b.r.Step && (b.r.Step == scouting || slices.Contains(turnPhases, b.r.Step))
}
