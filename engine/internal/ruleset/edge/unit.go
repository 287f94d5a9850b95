package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// shellShock is how many times its discipline a unit can bear in STs.
const shellShock = 3

func (b battle) leader(id game.UnitID) *table.Model { return b.Table.Members(id)[0] }

func (b battle) destroyed(id game.UnitID) bool { return b.Table.Unit(id).Where == game.Destroyed }

func (b battle) large(id game.UnitID) bool { return b.Sheets[id].Profiles[0].Large }

// holdsKind reports whether a unit was raised with any model of a kind.
func (b battle) holdsKind(id game.UnitID, k kind) bool {
	profiles := b.Sheets[id].Profiles
	for i := range profiles {
		if profiles[i].kind() == k {
			return true
		}
	}
	return false
}

func (b battle) fearless(id game.UnitID) bool {
	return b.large(id) || b.profile(b.leader(id).Ref).Fearless
}

// has reports whether any member of the unit passes a test.
func (b battle) has(id game.UnitID, test func(*profile) bool) bool {
	return slices.ContainsFunc(b.Table.Members(id), func(m *table.Model) bool { return test(b.profile(m.Ref)) })
}

// all reports whether every member of the unit passes a test.
func (b battle) all(id game.UnitID, test func(*profile) bool) bool {
	return !b.has(id, func(p *profile) bool { return !test(p) })
}

func (b battle) mobile(id game.UnitID) bool {
	return b.all(id, func(p *profile) bool { return p.Mobile })
}

// pace is the MV of the unit's slowest model.
func (b battle) pace(id game.UnitID) game.Length {
	slowest := mostMove * game.Inch
	for _, m := range b.Table.Members(id) {
		slowest = min(slowest, b.profile(m.Ref).Move)
	}
	return slowest
}

// commonest gives the value of a stat that most of the models share, the higher on a tie.
func (b battle) commonest(models []*table.Model, stat func(*profile) int) int {
	var counts [mostStat + 1]int
	best := 0
	for _, m := range models {
		value := stat(b.profile(m.Ref))
		if counts[value]++; counts[value] > counts[best] || counts[value] == counts[best] && value > best {
			best = value
		}
	}
	return best
}

func (b battle) willpower(m *table.Model) int {
	p := b.profile(m.Ref)
	mob := 0
	if p.MobMentality {
		for _, fellow := range b.Table.Members(b.Table.Host(m.Unit).ID) {
			if b.profile(fellow.Ref).MobMentality {
				mob++
			}
		}
	}
	return max(p.Willpower, mob)
}

func (b battle) discipline(id game.UnitID) int { return b.willpower(b.leader(id)) }

func (b battle) shellShocked(id game.UnitID) bool {
	tokens := b.Table.Unit(id).Suppression
	return tokens >= shellShock && !b.fearless(id) && tokens >= shellShock*b.discipline(id)
}

func (b battle) coverOf(m *table.Model) int {
	return []int{0, b.Values.LightCover, b.Values.HeavyCover}[b.Table.CoverAt(m.At)]
}

func (b battle) coverValue(id game.UnitID) int {
	c := b.condition(id)
	if b.large(id) || c.OnTheMove {
		return 0
	}
	members := b.Table.Members(id)
	values := make([]int, len(members))
	for i, m := range members {
		values[i] = b.coverOf(m)
	}
	slices.Sort(values)
	needed := (len(values)*b.Values.CoverShare + 99) / 100
	value := values[len(values)-needed]
	if c.DugIn {
		value += b.Values.DugInCover
	}
	return value
}

func (b battle) takingCover(id game.UnitID) bool { return b.coverValue(id) > 0 }

func (*ruleset) InCover(s *rules.State, id game.UnitID) bool { return reading(s).takingCover(id) }

// faceUnit points a unit from its leader to another's.
func (b battle) faceUnit(id, other game.UnitID) {
	b.Table.Face(id, geom.BearingTo(b.leader(id).At, b.leader(other).At))
}

func (b battle) fromRear(attacker, target game.UnitID) bool {
	return !geom.Ahead(b.leader(target).At, b.Table.Unit(target).Facing, b.Values.FrontArc, b.leader(attacker).At)
}

func (r *ruleset) Counts(s *rules.State, id game.UnitID) rules.Counts {
	unit := r.Sheets[id]
	return rules.Counts{Scoring: unit.Scoring && (!unit.Profiles[0].Large || unit.Profiles[0].HoldsGround), Routed: reading(s).shellShocked(id)}
}

func (r *ruleset) Status(s *rules.State, id game.UnitID) rules.Status {
	b := reading(s)
	c := b.condition(id)
	status := rules.Status{Counts: r.Counts(s, id), Acted: c.Activated}
	if status.Routed {
		status.Badges = append(status.Badges, game.Badge{Name: "shell-shocked", Icon: game.FleeIcon})
	}
	if c.DugIn {
		status.Badges = append(status.Badges, game.Badge{Name: "dug in", Icon: game.ShieldIcon})
	}
	if c.OnTheMove {
		status.Badges = append(status.Badges, game.Badge{Name: "on the move", Icon: game.RunIcon})
	}
	return status
}

func (*ruleset) Ranges(s *rules.State, id game.UnitID) rules.Ranges {
	b := reading(s)
	v, pace := b.Values, b.pace(id)
	ranges := rules.Ranges{Walk: pace * v.Advance, Run: pace * v.Dash, Charge: pace*v.Charge + v.EnemyGap, Difficult: v.Difficult, EnemyGap: v.EnemyGap}
	ranges.WalkName, ranges.RunName = "Advance", "Dash"
	for _, m := range s.Table.Members(id) {
		arms := b.profile(m.Ref).arms
		for i := range arms {
			if ranges.Shot = max(ranges.Shot, arms[i].reach()); arms[i].IndFire {
				ranges.Blind = max(ranges.Blind, arms[i].reach())
			}
		}
	}
	return ranges
}

// tokens writes a number of suppression tokens.
func tokens(n int) string { return rules.Count(n, "ST", "STs") }
