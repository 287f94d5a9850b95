package projection

import (
	"math/bits"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/table"
	"umpire/internal/lists"
)

// Likely lists plans that fit how a side's units stand, the likelier ones more than once.
func (p *Position) Likely(side game.Side) (plans []Plan) {
	n := p.planner(seatOf(side))
	if len(n.posts) == 0 || n.posts[0].owner == noSeat {
		for _, guards := range []int{len(n.own), len(n.own) - 1, len(n.posts), len(n.own) / 2} {
			plans = append(plans, n.plan(guards, -1, timing{}, false))
		}
		return plans
	}
	atHome := n.atHome()
	few, now, end := min(atHome, len(n.posts)), timing{}, p.outlook.EarliestEnd
	sits, late := n.plan(atHome, -1, now, false), n.plan(few, -1, timing{by: end}, true)
	if p.Sits(side) {
		// A side that has not stirred yet is not about to rush.
		return []Plan{sits, late, sits}
	}
	plans = []Plan{n.plan(few, -1, now, false), sits, late, n.plan(max(few, (atHome+1)/2), -1, now, false), n.plan(few, -1, timing{end - 1, true}, true)}
	if atHome < len(n.own) || p.state.Turn == 0 {
		// A side that has begun to raid, or has yet to show that it will not, is likelier to keep just one guard than to wait.
		plans[1], plans[2] = n.plan(1, -1, now, false), n.plan(min(few, 1), -1, now, true)
	}
	for _, u := range n.own {
		for _, plan := range plans {
			// A unit that has set out will not stop to wait.
			if !u.reserve && !n.isHome(u) {
				plan[u.listed].By = 0
			}
		}
	}
	return plans
}

// atHome counts the units that have not set out.
func (n planner) atHome() int { return len(lists.Filter(n.own, n.isHome)) }

func (n planner) isHome(u *unit) bool {
	nearest := func(sites []site) int64 {
		return slices.Min(lists.Map(sites, func(s site) int64 { return geom.Squared(u.at, s.at) }))
	}
	return !u.reserve && (len(n.targets) == 0 || 4*nearest(n.posts) < nearest(n.targets))
}

// Sits reports whether a side has kept all its units at home, when it could have set out. Early on, only standing by the captives shows that.
func (p *Position) Sits(side game.Side) bool {
	n := p.planner(seatOf(side))
	if len(n.posts) == 0 || n.posts[0].owner == noSeat {
		return false
	}
	const late = 4
	if p.state.Turn >= late {
		return n.atHome() == len(n.own)
	}
	return p.state.Turn > 1 && !slices.ContainsFunc(n.own, func(u *unit) bool { return u.reserve || u.near == 0 })
}

// Waits reports whether most of a side's units have not set out.
func (p *Position) Waits(side game.Side) bool {
	n := p.planner(seatOf(side))
	return len(n.posts) > 0 && 2*n.atHome() > len(n.own)
}

// SparesGuards reports whether a side began with more units than it has captives, and so can lose one and still guard them all.
func (p *Position) SparesGuards(side game.Side) bool {
	captives := bits.OnesCount32(uint32(p.captives[seatOf(side)]))
	units := lists.Filter(p.state.Table.Units, func(u table.Unit) bool { return u.Side == side && u.Joined == 0 })
	return captives > 0 && len(units) > captives
}
