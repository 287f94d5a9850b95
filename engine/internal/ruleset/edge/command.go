package edge

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const commandRange = 18 * game.Inch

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
		b.Tell(game.ActCommandPoints, c.Unit, "%s has %s.", b.Name(c.Unit), rules.Count(c.Points, "command point", "command points"))
		b.Annotate(game.Facts{Points: c.Points})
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
			refusal = rules.Refuse("command", "%s is %s from %s, and an order carries %v.", b.Name(c.Unit), gap.Against(commandRange), b.Name(id), commandRange).
				WithDistance(gap, commandRange)
		case c.Orders >= limit:
			refusal = rules.Refuse("command", "%s has given its %s for this turn.", b.Name(c.Unit), rules.Count(limit, "order", "orders"))
		case c.Points < points:
			refusal = rules.Refuse("command", "%s has %s, not %d.", b.Name(c.Unit), rules.Count(c.Points, "command point", "command points"), points).
				WithCount(points, c.Points)
		default:
			c.Points, c.Orders, u.Suppression = c.Points-points, c.Orders+1, u.Suppression-points
			b.Tell(game.ActRally, id, "%s spends %s on %s, leaving it %s.", b.Name(c.Unit), rules.Count(points, "command point", "command points"), b.Name(id), tokens(u.Suppression))
			b.Annotate(game.Facts{Target: id, Suppression: -points})
			return nil
		}
	}
	return refusal
}
