package classic

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/table"
)

var twoDice = dice.Amount{Count: 2}

// holdsNerve is the rule of every Leadership test.
func holdsNerve(total, leadership int) bool { return total <= max(leadership, twoDice.Least()) }

func (b battle) leadership(id game.UnitID) int {
	best := 0
	for _, m := range b.Table.Members(id) {
		best = max(best, b.group(m).Profile.Ld)
	}
	return best
}

// testLeadership is a test of nerve, which the fearless pass.
func (b battle) testLeadership(id game.UnitID, penalty int) (passed bool) {
	return b.fearless(id) || b.rollLeadership(id, b.felt(id, penalty))
}

// felt is the penalty that a unit suffers to a test: none, if it is stubborn.
func (b battle) felt(id game.UnitID, penalty int) int {
	if penalty > 0 && b.some(id, func(s *Sheet) bool { return s.Stubborn }) {
		return 0
	}
	return penalty
}

// rollLeadership rolls a test, and tells the dice.
func (b battle) rollLeadership(id game.UnitID, penalty int) (passed bool) {
	leadership, faces := b.leadership(id), b.Dice.Roll(game.Nobody, 0, twoDice.Count)
	less := ""
	if penalty > 0 {
		less = fmt.Sprintf(" less %d", penalty)
	}
	b.TellRoll(id, "%s tests on Ld %d%s: rolled %d (%v).", b.Name(id), leadership, less, faces.Sum(), faces)
	return holdsNerve(faces.Sum(), leadership-penalty)
}

// testMorale closes a phase for the units that lost heavily in it.
func (b battle) testMorale() {
	for i := range b.Table.Units {
		u, record := &b.Table.Units[i], &b.r.Records[i]
		if record.Losses.Otherwise == 0 || u.Where != game.OnTable || u.Joined != 0 {
			continue
		}
		lost := record.Losses.Otherwise
		began := len(b.Table.Members(u.ID)) + lost + record.Losses.InMelee
		switch {
		case lost*100 < began*b.v.MoralePercent || b.locked(u.ID) || b.fearless(u.ID):
		case b.Rehearsing():
			b.Tell(game.ActMorale, u.ID, "%s has lost %d of %d, and tests morale as the phase ends.", b.Name(u.ID), lost, began)
		case record.FallingBack:
			b.Tell(game.ActMorale, u.ID, "%s has lost %d of %d while falling back, so it fails its morale test.", b.Name(u.ID), lost, began)
			b.Annotate(game.Facts{Outcome: game.Failed})
			b.fallBack(u.ID, nil)
		default:
			passed := b.testLeadership(u.ID, 0)
			b.Tell(game.ActMorale, u.ID, "%s has lost %d of %d, %s.", b.Name(u.ID), lost, began, either(passed, "but holds", "and breaks"))
			b.Annotate(game.Facts{Outcome: game.OutcomeOf(passed)})
			if !passed {
				b.fallBack(u.ID, nil)
			}
		}
	}
}

func either(first bool, one, other string) string {
	if first {
		return one
	}
	return other
}

// testPinning grounds a unit that fails a Leadership test.
func (b battle) testPinning(id game.UnitID) {
	if !b.steady(id) || b.fearless(id) {
		return
	}
	passed := b.testLeadership(id, 0)
	if !passed {
		b.record(id).Grounded = b.untilNextTurnEnds(id)
	}
	b.Tell(game.ActPinning, id, "%s %s.", b.Name(id), either(passed, "is not pinned", "is pinned, and goes to ground"))
	b.Annotate(game.Facts{Outcome: game.OutcomeOf(passed)})
}

func (b battle) regroup(side game.Side) {
	for _, u := range b.Table.Fielded(side) {
		record := b.record(u.ID)
		if !record.FallingBack {
			continue
		}
		if why := b.keepsRunning(u.ID); why != "" {
			b.Tell(game.ActRegroup, u.ID, "%s cannot regroup: %s.", b.Name(u.ID), why)
			b.Annotate(game.Facts{Outcome: game.Failed})
			continue
		}
		passed := b.testLeadership(u.ID, 0)
		if passed {
			record.FallingBack, record.Turn.Regrouped, record.Turn.Moved = false, true, true
		}
		b.Tell(game.ActRegroup, u.ID, "%s %s.", b.Name(u.ID), either(passed, fmt.Sprintf("regroups, and may move %v", b.v.RegroupMove), "fails to regroup"))
		b.Annotate(game.Facts{Outcome: game.OutcomeOf(passed)})
	}
}

// spare is how many more models a unit can lose and still be at half strength.
func (b battle) spare(id game.UnitID) int {
	started := 0
	for _, u := range b.Table.Party(id) {
		started += len(u.Models)
	}
	return len(b.Table.Members(id)) - (started+1)/2
}

// keepsRunning says why a unit may not test to regroup, if it may not.
func (b battle) keepsRunning(id game.UnitID) string {
	switch own := b.Table.Footprint(id); {
	case b.spare(id) < 0:
		return "it is below half strength"
	case own.Gap(b.others(b.side(id).Other())) <= b.v.RegroupGap:
		return fmt.Sprintf("an enemy is within %v", b.v.RegroupGap)
	case !b.coherent(own):
		return "it is split"
	}
	return ""
}

// fallBack sends a unit towards its own edge, passing freely through the given enemies.
func (b battle) fallBack(id game.UnitID, through []game.UnitID) {
	record, gait := b.record(id), b.gait(id)
	record.FallingBack, record.Grounded = true, 0
	b.flee(id, "falls back", b.rollInches(id, "fall back", dice.Amount{Count: gait.fallBackDice}), gait.flight > 0, through)
}

func (b battle) flee(id game.UnitID, verb string, throw dice.Throw, flies bool, through []game.UnitID) {
	side, models := b.side(id), b.Table.Members(id)
	start, edge := bodiesOf(models).Centre(), b.Zone(side)
	b.record(id).Turn.Moved = true
	ways := b.routers(flies, table.Obstacle{Bodies: b.others(side, id)}, table.Obstacle{Bodies: b.others(side.Other(), through...), Gap: b.v.EnemyGap})
	slices.SortStableFunc(models, func(m, n *table.Model) int { return cmp.Compare(edge.Away(m.At), edge.Away(n.At)) })
	for _, m := range models {
		line := edge.Line(m.Radius)
		path, found := table.Path{m.At, line.Foot(m.At)}, true
		if !flies {
			path, found = ways.of(m.Body).ToLine(m.At, line)
		}
		if line.Holds(path.End()) && path.Length() <= inches(throw.Total) {
			b.Tell(game.ActFlee, id, "%s %s %s, reaches the table edge and is destroyed.", b.Name(id), verb, inches(throw.Total))
			b.Annotate(b.Loss(id))
			b.destroy(id)
			return
		}
		if !found || !b.stopFleeing(m, path, inches(throw.Total)) {
			b.Tell(game.ActFlee, id, "%s %s %s, but has no way to its own edge and is destroyed.", b.Name(id), verb, inches(throw.Total))
			b.Annotate(b.Loss(id))
			b.destroy(id)
			return
		}
	}
	b.Tell(game.ActRetreat, id, "%s %s %s to %s.", b.Name(id), verb, inches(throw.Total), b.Whereabouts(id))
	b.Annotate(game.Facts{Distance: inches(throw.Total)})
	b.Draw(game.PathMark, side, start, b.Table.Footprint(id).Centre())
}

// stopFleeing stands a model as far along its path as the distance and room allow. One that
// would still touch an enemy goes on to the first room beyond. It reports whether there is any.
func (b battle) stopFleeing(m *table.Model, path table.Path, distance game.Length) bool {
	const step = game.Inch / 4
	side, start := b.side(m.Unit), m.Body
	friends := slices.DeleteFunc(b.others(side), func(body table.Body) bool { return body == start })
	enemies := b.others(side.Other())
	stops := func(length game.Length) bool {
		m.At = path.Cut(length).End()
		own := table.Footprint{m.Body}
		return own.Clear(friends, 0) && own.Clear(enemies, b.v.EnemyGap) && b.Table.Holds(m.Body)
	}
	for length := distance; length > 0; length -= step {
		if stops(length) {
			return true
		}
	}
	inContact := slices.ContainsFunc(enemies, start.Touches)
	for length := distance; inContact && length < path.Length(); length += step {
		if stops(length) {
			return true
		}
	}
	m.Body = start
	return !inContact
}

// destroy takes a whole unit and its passengers out of the game, and marks it on the last event.
func (b battle) destroy(id game.UnitID) {
	if riders := b.passengers(id); riders != 0 {
		b.destroy(riders)
	}
	var spots []game.Point
	for _, m := range b.Table.Members(id) {
		if b.onTable(m.Unit) {
			spots = append(spots, m.At)
		}
		b.remove(m)
	}
	if spots != nil {
		b.Draw(game.CasualtyMark, b.side(id), spots...)
	}
}

// remove makes a model a casualty. Characters that outlive their unit keep its condition.
func (b battle) remove(m *table.Model) {
	if len(b.survivors(m.Unit)) == 1 {
		for _, character := range b.charactersWith(m.Unit) {
			b.detach(character.ID)
		}
	}
	b.Table.Remove(m.Ref)
}
