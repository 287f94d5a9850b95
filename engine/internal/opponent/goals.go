package opponent

import (
	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
)

// goal is an objective, and who stands near it.
type goal struct {
	game.Objective
	own, enemy crowd
	// rewards is nil for a prisoner.
	rewards *rules.MarkerRewards
}

// crowd counts one side's units near a goal.
type crowd struct{ units, scoring int }

// with adds a piece to the crowd, or with a count of -1 takes it away.
func (c crowd) with(member *piece, count int) crowd {
	if c.units += count; member.scoring {
		c.scoring += count
	}
	return c
}

func (p *player) near(f *position, at game.Point) bool { return f.gapTo(at, p.Reach) <= p.Reach }

func (p *player) crowdAt(pieces []*piece, at game.Point) (c crowd) {
	for _, member := range pieces {
		if member.holds && p.near(&member.position, at) {
			c = c.with(member, 1)
		}
	}
	return c
}

func (p *player) surveyGoals() {
	for i, o := range p.Mission.Objectives(p.State) {
		p.goals = append(p.goals, goal{Objective: o, own: p.crowdAt(p.friends, o.At), enemy: p.crowdAt(p.enemies, o.At)})
		if o.Owner == game.Nobody {
			p.goals[i].rewards = &p.Rewards.Markers[i]
		}
	}
}

func (p *player) homeLine(owner game.Side) game.Length {
	return p.FromEdge(owner, p.Zone(owner).Depth)
}

func (p *player) toGo(g *goal) game.Length { return geom.Abs(g.At.Y - p.homeLine(g.Owner)) }

// standing is what a goal is worth to the player as things stand.
func (p *player) standing(g goal) int {
	switch g.Owner {
	case p.side:
		return p.freedom(&g, g.own, g.enemy)
	case p.side.Other():
		return -p.freedom(&g, g.enemy, g.own)
	}
	return p.markerValue(&g, p.side, g.own, g.enemy) - p.markerValue(&g, p.side.Other(), g.enemy, g.own)
}

// freedom is a prisoner's value to its owner: partly whether it counts now, and partly how it is getting on.
func (p *player) freedom(g *goal, owners, captors crowd) int {
	const (
		leastFinality = 120
		// The value of the whole way home, of an escort, and of a foot in the door.
		journey, escorted, disputed = 650, 300, 80
	)
	toGo, way := p.toGo(g), geom.Abs(p.homeLine(game.Blue)-p.homeLine(game.Red))
	progress := func(step game.Length) int { return int(journey * (way - max(toGo-step, 0)) / way) }
	now, later := 0, progress(0)/2
	switch {
	case toGo == 0 && captors.scoring > 0 && owners.units == 0:
		now, later = rules.Whole, rules.Whole/2
	case toGo == 0:
		return rules.Whole
	case captors.units == 0 && owners.scoring > 0:
		now, later = rules.Whole, escorted+progress(p.Escort)
	case captors.units == 0 && owners.units == 0:
		if later = progress(p.Flight); toGo <= p.Flight*game.Length(p.Turns)/rules.Whole {
			later += escorted
		}
	case owners.units > 0:
		later += disputed
	}
	finality := leastFinality + part(rules.Whole-leastFinality, min(p.Ending*3/2, rules.Whole))
	return part(now, finality) + part(later, rules.Whole-finality)
}

// stake is what the player would gain, at the goals and in points, if a piece were gone. It is negative for a friend that matters.
func (p *player) stake(goals []goal, c *piece, f *position) (gain int) {
	for _, g := range goals {
		if !c.holds || !p.near(f, g.At) {
			continue
		}
		without := g
		if c.side == p.side {
			without.own = g.own.with(c, -1)
		} else {
			without.enemy = g.enemy.with(c, -1)
		}
		gain += p.standing(without) - p.standing(g)
	}
	if c.side == p.side {
		return gain - p.bounty(c) - p.invasion(c, f)
	}
	return gain + p.bounty(c) + p.invasion(c, f)
}
