package opponent

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const (
	// pointWorth is the value of a usual marker's points at the end of this turn, and pointPromise that in each turn to come.
	pointWorth, pointPromise = 450, 300
	// haulSpan is the distance from a zone at which a carried marker is worth nothing to its side.
	haulSpan = 24 * game.Inch
)

// present is the value of being placed to collect a reward. If it is not yet due, being there early is worth a little.
func (p *player) present(r rules.Reward) int {
	if r.Now == 0 {
		return part(pointWorth, r.Later) * rules.Whole / (p.Turns + rules.Whole) / 2
	}
	return part(pointWorth, r.Now)
}

// promise is the value of going after a reward.
func promise(r rules.Reward) int { return part(pointPromise, r.Later+r.Now/2) }

func (p *player) markerPromise(g *goal, side game.Side) int {
	home := promise(*g.rewards.Home.Of(side))
	if p.Zone(side).Holds(table.Body{At: g.At}) || p.Zone(side.Other()).Holds(table.Body{At: g.At}) {
		// One that is home already needs only a guard, and is hard to take back.
		home /= 4
	}
	return promise(*g.rewards.Hold.Of(side)) + home
}

// markerValue is what a marker is worth to a side, for who is at it and for how near it is to the side's zone.
func (p *player) markerValue(g *goal, side game.Side, own, other crowd) (value int) {
	held := own.scoring > 0 && other.units == 0
	if held {
		value = p.present(*g.rewards.Hold.Of(side))
	}
	home := *g.rewards.Home.Of(side)
	if home == (rules.Reward{}) {
		return value
	}
	toGo := geom.Distance(g.At, p.Zone(side).Nearest(g.At))
	if toGo == 0 {
		return value + part(pointWorth, home.Now+home.Later)
	}
	progress := part(pointPromise, home.Later) * int(max(haulSpan-toGo, 0)) / int(haulSpan)
	if !held {
		progress = progress * 2 / 3
	}
	return value + progress
}

// carryingAims are where a piece takes a marker as far toward its zone as it can go, with and without staying in reach of it.
func (j *evaluator) carryingAims(g *goal) []game.Point {
	home := j.Zone(j.side).Inside(g.At, game.Inch)
	way := geom.Distance(g.At, home)
	return []game.Point{short(home, g.At, min(way, g.rewards.Carry)), short(home, g.At, min(way, g.rewards.Carry)+j.Reach)}
}

// bounty is half of what a piece's death gives the other side. One half is in its worth, and the other at stake on its last model.
func (p *player) bounty(c *piece) int {
	return part(pointWorth, *p.Rewards.Kill.Of(c.side.Other())) / 2
}

// promiseOf is what a piece may yet earn in the enemy's zone.
func (p *player) promiseOf(c *piece) int {
	if !c.scoring {
		return 0
	}
	r := *p.Rewards.Invasion.Of(c.side)
	return promise(rules.Reward{Later: r.Later * rules.Whole / (p.Turns + rules.Whole)})
}

// invasion is what a piece earns by standing somewhere, if that is in the enemy's zone.
func (p *player) invasion(c *piece, f *position) int {
	r := *p.Rewards.Invasion.Of(c.side)
	if !c.scoring || r == (rules.Reward{}) {
		return 0
	}
	zone := p.Zone(c.side.Other())
	for _, body := range f.bodies {
		if body.At = body.At.Add(f.shift); !zone.Holds(body) {
			return 0
		}
	}
	return p.present(r)
}

// raidTarget is the nearest place where a unit would be wholly in the enemy's zone.
func (p *player) raidTarget(f *position) game.Point {
	return p.Zone(p.side.Other()).Inside(f.at, min(f.spread*3/2+game.Inch, 2*game.SquareSize))
}

func (p *player) raidToGo(f *position) game.Length { return geom.Distance(f.at, p.raidTarget(f)) }

// raid is the assignment of going into the enemy's zone, if the piece would score there and can be in time.
func (p *player) raid(c *piece) (assignment, bool) {
	r := *p.Rewards.Invasion.Of(p.side)
	if !c.scoring || r == (rules.Reward{}) {
		return assignment{}, false
	}
	to := p.raidTarget(&c.position)
	prompt := p.promptness(c, &site{at: to})
	return assignment{to: to, pull: max(part(promise(r), prompt), leastPull), raiding: true}, prompt > 0
}
