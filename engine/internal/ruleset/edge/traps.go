package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

var trapSuppression = dice.Amount{Count: 1, Halved: true, Plus: 1}

// springTraps springs those of the order's traps that are still to go off.
func (a *activation) springTraps(b battle, id game.UnitID) *game.Refusal {
	for _, victim := range a.traps {
		if refusal := b.trap(id, victim); refusal != nil {
			return refusal
		}
	}
	return nil
}

// springTrapsBefore springs the traps whose victims can be seen from where the unit stands, and not from the spots that it is moving to.
func (a *activation) springTrapsBefore(b battle, id game.UnitID, spots []game.Point) *game.Refusal {
	var later []game.UnitID
	for _, victim := range a.traps {
		target, refusal := b.Enemy(b.Table.Unit(id).Side, victim)
		if refusal != nil {
			return refusal
		}
		seenBefore, seenAfter := false, false
		for i, m := range b.Table.Members(id) {
			if slices.ContainsFunc(b.Commanders, func(c commander) bool { return c.Ref == m.Ref && b.hasTrapLeft(&c) }) {
				seenBefore = seenBefore || b.Table.SeesAny(m.At, b.Table.Footprint(target.ID))
				seenAfter = seenAfter || b.Table.SeesAny(spots[i], b.Table.Footprint(target.ID))
			}
		}
		if seenAfter || !seenBefore {
			later = append(later, victim)
		} else if refusal := b.trap(id, victim); refusal != nil {
			return refusal
		}
	}
	a.traps = later
	return nil
}

func (b battle) hasTrapLeft(c *commander) bool {
	return c.Points > 0 && c.Traps < b.profile(c.Ref).BoobyTraps
}

// varyTraps offers each enemy as the only victim, and as a further one.
func (b battle) varyTraps(v *rules.Variations, u *table.Unit) {
	if b.commandPoints(u.Side) == 0 || !b.has(u.ID, func(p *profile) bool { return p.BoobyTraps > 0 }) {
		return
	}
	for _, enemy := range b.Table.Fielded(u.Side.Other()) {
		if slices.Contains(v.Base.Traps(), enemy.ID) {
			continue
		}
		v.Add("Trap "+b.Name(enemy.ID), func(o *game.Order) { o.Trap, o.MoreTraps = enemy.ID, nil })
		if v.Base.Trap != 0 {
			v.Add("Also trap "+b.Name(enemy.ID), func(o *game.Order) { o.MoreTraps = append(slices.Clone(o.MoreTraps), enemy.ID) })
		}
	}
}

// trap has a model of the unit spring a booby trap.
func (b battle) trap(id, victim game.UnitID) *game.Refusal {
	target, refusal := b.Enemy(b.Table.Unit(id).Side, victim)
	if refusal != nil {
		return refusal
	}
	trapper, refusal := b.findTrapper(id, target.ID)
	switch {
	case refusal != nil:
		return refusal
	case !b.takingCover(target.ID):
		return rules.Refuse("booby-traps", "%s is not taking cover, and a trap catches only a unit that is.", b.Name(target.ID))
	case b.condition(target.ID).Trapped:
		return rules.Refuse("booby-traps", "%s has already been caught by a trap this turn.", b.Name(target.ID))
	}
	trapper.Points, trapper.Traps = trapper.Points-1, trapper.Traps+1
	b.mark(target.ID, func(c *condition) { c.Trapped = true })
	if b.Rehearsing() {
		b.Tell(game.ActSetTrap, id, "%s spends a command point on a booby trap: %v STs for %s.", b.Name(trapper.Unit), trapSuppression, b.Name(target.ID))
		b.Annotate(game.Facts{Target: target.ID})
		return nil
	}
	throw := b.Dice.Throw(trapSuppression)
	target.Suppression += throw.Total
	b.TellRoll(id, "Booby trap: %v.", throw)
	b.Tell(game.ActTrap, id, "%s springs a booby trap: %s %s.", b.Name(trapper.Unit), b.Name(target.ID), gains(throw.Total, target.Suppression))
	b.Annotate(game.Facts{Target: target.ID, Suppression: throw.Total})
	b.DrawAttack(game.FightMark, target.Side.Other(), target.ID, b.Table.Footprint(target.ID).Centre())
	return nil
}

func (b battle) findTrapper(id, target game.UnitID) (*commander, *game.Refusal) {
	refusal := rules.Refuse("booby-traps", "%s has no model with Booby Traps.", b.Name(id))
	for _, c := range b.commanders(b.Table.Unit(id).Side) {
		switch limit := b.profile(c.Ref).BoobyTraps; {
		case limit == 0 || b.Table.Host(c.Unit).ID != id:
		case c.Traps >= limit:
			refusal = rules.Refuse("booby-traps", "%s may spring only %s in a turn.", b.Name(c.Unit), rules.Count(limit, "trap", "traps"))
		case c.Points == 0:
			refusal = rules.Refuse("booby-traps", "A trap costs a command point, and %s has none left.", b.Name(c.Unit))
		case !b.Table.SeesAny(b.Table.Model(c.Ref).At, b.Table.Footprint(target)):
			refusal = rules.Refuse("booby-traps", "%s cannot see %s.", b.Name(c.Unit), b.Name(target))
		default:
			return c, nil
		}
	}
	return nil, refusal
}
