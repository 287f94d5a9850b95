package edge

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const commandRange = 18 * game.Inch

var trapSuppression = dice.Amount{Count: 1, Halved: true, Plus: 1}

// commander is a model that can hold command points, and what it has done with them this turn.
type commander struct {
	table.Ref
	Points int `json:"points,omitempty"`
	Orders int `json:"orders,omitempty"`
	Traps  int `json:"traps,omitempty"`
}

// commanders lists a side's living commanders on the table, in force order.
func (b battle) commanders(side game.Side) []*commander {
	var list []*commander
	for i := range b.Commanders {
		c := &b.Commanders[i]
		if u := b.Table.Unit(c.Unit); u.Side == side && u.Where == game.OnTable && b.Table.Model(c.Ref).Fell == 0 {
			list = append(list, c)
		}
	}
	return list
}

func (b battle) commandPoints(side game.Side) int {
	sum := 0
	for _, c := range b.commanders(side) {
		sum += c.Points
	}
	return sum
}

func (b battle) generateCommand(side game.Side) {
	pool := &b.Armies.Of(side).Pool
	list := slices.DeleteFunc(b.commanders(side), func(c *commander) bool { return b.profile(c.Ref).Command == 0 })
	for _, c := range list {
		*pool += b.profile(c.Ref).Command
	}
	preferred := rules.Numbers[game.UnitID](b.Stands(side, commandStanding, 0))
	slices.SortStableFunc(list, func(x, y *commander) int { return cmp.Compare(placeIn(preferred, x.Unit), placeIn(preferred, y.Unit)) })
	for _, c := range list {
		c.Points = min(*pool, b.willpower(b.Table.Model(c.Ref)))
		*pool -= c.Points
		b.Tell(game.Detailed, c.Unit, "%s has %s.", b.Name(c.Unit), rules.Count(c.Points, "command point", "command points"))
	}
}

// placeIn ranks an item by a list of preferences, after which come all others.
func placeIn[T comparable](preferred []T, item T) int {
	if i := slices.Index(preferred, item); i >= 0 {
		return i
	}
	return len(preferred)
}

// returnCommand pools the points of survivors, wherever they are. A casualty's are lost.
func (b battle) returnCommand() {
	for i := range b.Commanders {
		c := &b.Commanders[i]
		if b.Table.Model(c.Ref).Fell == 0 {
			b.Armies.Of(b.Table.Unit(c.Unit).Side).Pool += c.Points
		}
		*c = commander{Ref: c.Ref}
	}
}

// rally has the first commander who can give the order spend points on a unit's STs.
func (b battle) rally(id game.UnitID, points int) *game.Refusal {
	u := b.Table.Unit(id)
	if points < 0 || points > u.Suppression {
		return rules.Refuse("command", "%s has %s, and an order cannot spend more points than that.", b.Name(id), tokens(u.Suppression))
	}
	refusal := rules.Refuse("command", "You have no command model on the table.")
	for _, c := range b.commanders(u.Side) {
		limit := b.profile(c.Ref).Command
		gap := b.Table.Footprint(id).Gap(table.Footprint{b.Table.Model(c.Ref).Body})
		switch {
		case limit == 0:
		case gap > commandRange:
			refusal = rules.Refuse("command", "%s is %s from %s, and an order carries %v.", b.Name(c.Unit), gap.Against(commandRange), b.Name(id), commandRange)
		case c.Orders >= limit:
			refusal = rules.Refuse("command", "%s has given its %s for this turn.", b.Name(c.Unit), rules.Count(limit, "order", "orders"))
		case c.Points < points:
			refusal = rules.Refuse("command", "%s has %s, not %d.", b.Name(c.Unit), rules.Count(c.Points, "command point", "command points"), points)
		default:
			c.Points, c.Orders, u.Suppression = c.Points-points, c.Orders+1, u.Suppression-points
			b.Tell(game.Noted, id, "%s spends %s on %s, leaving it %s.", b.Name(c.Unit), rules.Count(points, "command point", "command points"), b.Name(id), tokens(u.Suppression))
			return nil
		}
	}
	return refusal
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
		b.Tell(game.Noted, id, "%s spends a command point on a booby trap: %v STs for %s.", b.Name(trapper.Unit), trapSuppression, b.Name(target.ID))
		return nil
	}
	throw := b.Dice.Throw(trapSuppression)
	target.Suppression += throw.Total
	b.Tell(game.Harmed, id, "%s springs a booby trap: %s gains %s (%v), making %d.", b.Name(trapper.Unit), b.Name(target.ID), tokens(throw.Total), throw, target.Suppression)
	b.DrawAttack(game.FightMark, target.Side.Other(), target.ID, b.Table.Footprint(target.ID).Centre())
	return nil
}

func (b battle) findTrapper(id, target game.UnitID) (*commander, *game.Refusal) {
	refusal := rules.Refuse("booby-traps", "%s has no model with Booby Traps.", b.Name(id))
	for _, c := range b.commanders(b.Table.Unit(id).Side) {
		switch limit := b.profile(c.Ref).BoobyTraps; {
		case limit == 0 || b.Table.Host(c.Unit).ID != id:
		case c.Traps >= limit:
			refusal = rules.Refuse("booby-traps", "%s has sprung its %s for this turn.", b.Name(c.Unit), rules.Count(limit, "trap", "traps"))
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
