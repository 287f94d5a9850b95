package classic

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// combatOf lists the units of both sides that contact links to a unit, in order of their numbers.
func (b battle) combatOf(id game.UnitID) []game.UnitID {
	combat := []game.UnitID{id}
	for i := 0; i < len(combat); i++ {
		for _, enemy := range b.opponents(combat[i]) {
			if !slices.Contains(combat, enemy) {
				combat = append(combat, enemy)
			}
		}
	}
	slices.Sort(combat)
	return combat
}

// combats lists the fights, that of the active side's lowest unit first.
func (b battle) combats() [][]game.UnitID {
	var combats [][]game.UnitID
	for _, u := range b.Table.Fielded(b.r.Active) {
		if slices.ContainsFunc(combats, func(combat []game.UnitID) bool { return slices.Contains(combat, u.ID) }) {
			continue
		}
		if combat := b.combatOf(u.ID); len(combat) > 1 {
			combats = append(combats, combat)
		}
	}
	return combats
}

func (b battle) ofSide(ids []game.UnitID, side game.Side) []game.UnitID {
	return slices.DeleteFunc(slices.Clone(ids), func(id game.UnitID) bool { return b.side(id) != side })
}

// resolveFights ends the Assault phase: all reactions, then each combat to its end.
func (b battle) resolveFights() {
	if b.Rehearsing() {
		for _, combat := range b.combats() {
			b.tellFight(combat)
		}
		return
	}
	for _, defender := range b.Table.Fielded(b.r.Active.Other()) {
		attackers := slices.DeleteFunc(b.opponents(defender.ID), func(id game.UnitID) bool { return b.record(id).Turn.Assaulted != defender.ID })
		switch {
		case len(attackers) == 0:
		case b.standsFast(defender.ID):
			b.react(defender.ID)
		default:
			b.release(attackers, b.r.Active)
		}
	}
	for _, combat := range b.combats() {
		// An explosion in an earlier fight may have thinned this one.
		if i := slices.IndexFunc(combat, func(id game.UnitID) bool { return len(b.opponents(id)) > 0 }); i >= 0 {
			outcome := b.fight(b.combatOf(combat[i]))
			for _, id := range outcome.escaped {
				b.fallBack(id, b.ofSide(outcome.standing, outcome.winner))
			}
			b.pileIn(outcome.standing)
			b.release(outcome.standing, outcome.winner)
		}
	}
}

func (b battle) tellFight(combat []game.UnitID) {
	active, enemies := b.ofSide(combat, b.r.Active), b.ofSide(combat, b.r.Active.Other())
	b.Tell(game.ActFight, active[0], "Fight: %s against %s.", b.names(active), b.names(enemies))
	b.Annotate(game.Facts{Target: enemies[0]})
	own, enemy := b.Table.Footprint(active[0]), b.Table.Footprint(b.opponents(active[0])[0])
	front := own.Nearest(table.Body{At: enemy.Centre()})
	b.DrawAttack(game.FightMark, b.r.Active, enemies[0], table.Footprint{front, enemy.Nearest(front)}.Centre())
}

// standsFast reports whether an assaulted unit is there to fight. One that was falling back regroups or is destroyed.
func (b battle) standsFast(id game.UnitID) bool {
	record := b.record(id)
	if !record.FallingBack {
		return true
	}
	passed := b.testLeadership(id, 0)
	record.FallingBack = false
	b.Tell(game.ActRegroup, id, "%s is caught falling back, %s.", b.Name(id), either(passed, "but regroups", "and is destroyed"))
	b.Annotate(game.Facts{Outcome: game.OutcomeOf(passed), Target: id, Destroyed: !passed})
	if !passed {
		b.destroy(id)
	}
	return passed
}

// react moves an assaulted unit up, unless it was locked already.
func (b battle) react(id game.UnitID) {
	record := b.record(id)
	wasLocked := record.Braced && record.Grounded == 0
	if record.Grounded = 0; wasLocked || b.drives(id) || !b.mobile(id) {
		return
	}
	if b.closeWith(id, b.opponents(id), b.v.Assault, nil, false).take() {
		b.Tell(game.ActPileIn, id, "%s reacts, and closes in.", b.Name(id))
	}
}

// outcome is how a round of fighting ended.
type outcome struct {
	winner game.Side
	// standing are the units that fought and have neither died nor broken. Those that escaped have yet to fall back.
	standing, escaped []game.UnitID
}

// combatStart is a combat as it stood when the fight began.
type combatStart struct {
	battle
	// units were locked. Each character is listed apart from its unit, with that unit's opponents.
	units     []game.UnitID
	opponents map[game.UnitID][]game.UnitID
	host      map[game.UnitID]game.UnitID
}

// fight plays one round of a combat, up to the losers' flight.
func (b battle) fight(combat []game.UnitID) outcome {
	f := combatStart{battle: b, opponents: map[game.UnitID][]game.UnitID{}, host: map[game.UnitID]game.UnitID{}}
	for _, id := range combat {
		if !b.locked(id) {
			continue
		}
		for _, u := range b.Table.Party(id) {
			f.units, f.opponents[u.ID], f.host[u.ID] = append(f.units, u.ID), b.opponents(id), id
		}
	}
	if !b.Quiet {
		b.tellFight(combat)
	}
	b.counterAttack(combat)
	score := b.strikeBlows(combat)
	winner, margin := f.judge(score)
	if winner == game.Nobody {
		return outcome{standing: f.standing()}
	}
	var fleeing []game.UnitID
	for _, id := range b.ofSide(f.standing(), winner.Other()) {
		if b.fearless(id) {
			b.refuseRetreat(id, margin)
			continue
		}
		passed := b.testLeadership(id, margin)
		b.Tell(game.ActMorale, id, "%s %s.", b.Name(id), either(passed, "holds its ground", "breaks"))
		b.Annotate(game.Facts{Outcome: game.OutcomeOf(passed)})
		if !passed {
			fleeing, b.record(id).FallingBack = append(fleeing, id), true
		}
	}
	return outcome{winner, f.standing(), f.sweep(winner, fleeing)}
}

// counterAttack gives its test to each unit with that ability that an assault has just caught.
func (b battle) counterAttack(combat []game.UnitID) {
	for _, id := range b.ofSide(combat, b.r.Active.Other()) {
		assaulted := slices.ContainsFunc(combat, func(enemy game.UnitID) bool { return b.record(enemy).Turn.Assaulted == id })
		if record := b.record(id); assaulted && !record.Braced && b.some(id, func(s *Sheet) bool { return s.CounterAttack }) {
			record.Turn.Countering = b.rollLeadership(id, 0)
			b.Tell(game.ActMorale, id, "%s %s.", b.Name(id), either(record.Turn.Countering, "counter-attacks", "fails to counter-attack"))
			b.Annotate(game.Facts{Outcome: game.OutcomeOf(record.Turn.Countering)})
		}
	}
}

// refuseRetreat has a fearless loser stand, at the price of a wound for each by which it lost. A walker pays nothing.
func (b battle) refuseRetreat(id game.UnitID, margin int) {
	if b.isVehicle(id) {
		return
	}
	b.Tell(game.ActMorale, id, "%s is Fearless, so it holds its ground and must save %s.", b.Name(id), rules.Count(margin, "more wound", "more wounds"))
	b.Annotate(game.Facts{Outcome: game.Passed})
	b.suffer(id, b.Table.Members(id), slices.Repeat([]wound{{noCover: true}}, max(margin, 0)), 0, b.others(b.side(id).Other()), true)
}

func (f combatStart) standing() []game.UnitID {
	return slices.DeleteFunc(slices.Clone(f.units), func(id game.UnitID) bool {
		return !f.onTable(id) || f.Table.Unit(id).Joined != 0 || f.record(id).FallingBack
	})
}

// judge gives the winner of a round and its margin.
func (f combatStart) judge(score game.Score) (winner game.Side, margin int) {
	active, other := f.r.Active, f.r.Active.Other()
	standing := f.standing()
	margin = *score.Of(active) - *score.Of(other)
	switch ours, theirs := len(f.ofSide(standing, active)), len(f.ofSide(standing, other)); {
	case ours+theirs == 0:
		return game.Nobody, 0
	case theirs == 0 || ours > 0 && margin > 0:
		winner = active
	case ours == 0 || margin < 0:
		winner, margin = other, -margin
	default:
		f.Announce(game.ActDrawFight, game.Nobody, "The fight is drawn, %d–%d.", score.Red, score.Blue)
		return game.Nobody, 0
	}
	f.Announce(game.ActWinFight, winner, "%s wins the fight, %d–%d in wounds.", winner.Title(), *score.Of(winner), *score.Of(winner.Other()))
	return winner, margin
}

func initiative(p *Profile) int { return p.I }

// sweep gives each winner that is free to pursue its chance to catch the units that flee, and gives those that escape.
func (f combatStart) sweep(winner game.Side, fleeing []game.UnitID) []game.UnitID {
	winners, holding := f.ofSide(f.standing(), winner), f.ofSide(f.standing(), winner.Other())
	fought := func(id game.UnitID) func(game.UnitID) bool {
		return func(enemy game.UnitID) bool { return slices.Contains(f.opponents[id], f.host[enemy]) }
	}
	totals, line := map[game.UnitID]int{}, tally{quiet: f.Quiet}
	roll := func(id game.UnitID) int {
		if totals[id] == 0 {
			face, speed := f.Dice.D6(game.Nobody, 0), f.majority(f.Table.Members(id), initiative)
			totals[id] = int(face) + speed
			line.add("%s %d + I%d = %d", f.Name(id), face, speed, totals[id])
		}
		return totals[id]
	}
	var caught []game.UnitID
	for _, id := range fleeing {
		best := 0
		for _, pursuer := range winners {
			if f.pursues(pursuer) && fought(pursuer)(id) && !slices.ContainsFunc(holding, fought(pursuer)) {
				best = max(best, roll(pursuer))
			}
		}
		if best > 0 && best >= roll(id) {
			caught = append(caught, id)
		}
	}
	if len(fleeing) > 0 {
		f.report(game.ActSweep, winners[0], "Sweeping advance", line)
	}
	for _, id := range caught {
		f.Tell(game.ActHarm, id, "%s is caught and destroyed.", f.PartyName(id))
		f.Annotate(f.Loss(id))
		f.destroy(id)
	}
	return slices.DeleteFunc(fleeing, func(id game.UnitID) bool { return !f.onTable(id) })
}

// pileIn closes up the units that are still fighting, the active side's first.
func (b battle) pileIn(standing []game.UnitID) {
	var moved []game.UnitID
	for _, side := range []game.Side{b.r.Active, b.r.Active.Other()} {
		enemies := b.ofSide(standing, side.Other())
		for _, id := range b.ofSide(standing, side) {
			if len(enemies) > 0 && b.mobile(id) && b.closeWith(id, enemies, b.v.Assault, nil, false).take() {
				moved = append(moved, id)
			}
		}
	}
	if len(moved) > 0 {
		b.Announce(game.ActPileIn, game.Nobody, "%s %s in.", b.names(moved), either(len(moved) == 1, "piles", "pile"))
	}
}

// release has each of the units that is no longer locked consolidate.
func (b battle) release(ids []game.UnitID, winner game.Side) {
	for _, id := range ids {
		if b.onTable(id) && !b.locked(id) && b.record(id).Grounded == 0 && b.mobile(id) {
			b.consolidate(id, b.side(id) == winner)
		}
	}
}

func (b battle) consolidate(id game.UnitID, won bool) {
	if !b.consolidation(id, won, most(b.v.Consolidate)).Given() {
		return
	}
	throw := b.rollInches(id, "consolidate", b.v.Consolidate)
	m := b.movePlan(id, moveKind{rule: "consolidate", verb: "consolidates", allowance: inches(throw.Total), enemyGap: b.v.EnemyGap})
	// A unit with no room, or whose named place has gone, stays.
	_ = m.follow(game.Order{To: b.consolidation(id, won, m.allowance), AsFarAsItCan: true})
	m.take("")
	if won {
		deeds := b.record(id).Turn
		b.Mission.Moved(b.Play, rules.Move{Unit: id, From: m.from, Allowance: m.allowance, Won: true, Escort: deeds.ifWon().Escort, PrisonerTo: deeds.ifWon().PrisonerTo})
	}
}

// consolidation is where a freed unit heads: by its assault order, or its standing order, or the mission's default.
func (b battle) consolidation(id game.UnitID, won bool, allowance game.Length) game.Place {
	if place := b.record(id).Turn.ifWon().Consolidate; place.Given() && place.Kind != game.AtAuto {
		return place
	}
	if b.told(id, consolidateHome) {
		return game.Place{Kind: game.AtStep, Bearing: b.Zone(b.side(id)).Home, Distance: allowance}
	}
	// The mission's default is for the sake of what the unit takes along.
	if !won || b.record(id).Turn.ifWon().Escort.None {
		return game.Place{}
	}
	if b.record(id).Turn.ifWon().PrisonerTo.Given() {
		return stay
	}
	if shift := b.Mission.Consolidation(b.State, id, b.record(id).Turn.ifWon().Escort, allowance); shift != (game.Point{}) {
		return b.Table.Footprint(id).Centre().Add(shift).Place()
	}
	return game.Place{}
}
