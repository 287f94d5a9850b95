package jailbreak

import (
	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// berth is a hair more than near, so that a skirting prisoner stays untended.
const berth = near + game.Inch/100

var flight = dice.Amount{Count: 2}

func (c *prisoner) mustRun(s *rules.State) bool {
	state, _ := c.control(s)
	return state == game.Untended && !c.home(s)
}

func (c *prisoner) fallBack(p *rules.Play) {
	var friends table.Footprint
	for _, u := range p.Table.UnitsIn(c.Owner, game.OnTable, game.Embarked) {
		if p.Scores(u.ID) {
			friends = append(friends, p.Table.Footprint(u.ID)...)
		}
	}
	runner := walker(p.State)
	runner.Avoid = []table.Obstacle{{Bodies: p.Table.Bodies(c.Owner.Other()), Gap: berth}}
	path, _ := p.Table.Router(runner).ToLine(c.At, table.EastWest(c.homeLine(p.State)))
	path, meets := path.Stop(0, friends, near)
	if path.Length() == 0 {
		p.Announce(game.ActPrisonerFlee, c.Owner, "Prisoner %s is untended, but has no way nearer home.", c.ID)
		p.Annotate(game.Facts{Objectives: []game.ObjectiveID{c.ID}, At: c.At})
		return
	}
	// The dice cannot matter when even the least roll is enough.
	if path.Length() > game.Length(flight.Least())*game.Inch {
		throw := p.Dice.Throw(flight)
		p.Announce(game.ActRoll, c.Owner, "Prisoner %s runs: %v.", c.ID, throw)
		if distance := game.Length(throw.Total) * game.Inch; distance < path.Length() {
			path, meets = path.Cut(distance), false
		}
	}
	c.At = path.End()
	act, ending := game.ActPrisonerFlee, ""
	if c.home(p.State) {
		act, ending = game.ActRescue, " and is home"
	} else if meets {
		ending = " and regroups with friends"
	}
	p.Announce(act, c.Owner, "Untended prisoner %s falls back %v to %s%s.", c.ID, path.Length(), rules.Spot(c.At), ending)
	p.Annotate(game.Facts{Objectives: []game.ObjectiveID{c.ID}, At: c.At, Distance: path.Length()})
	p.Draw(game.PathMark, c.Owner, path...)
}

// lose sends back each of the mover's own prisoners that its move left untended.
func (m *mission) lose(p *rules.Play, move rules.Move) {
	side := p.Table.Unit(move.Unit).Side
	for i := range m.Prisoners {
		c := &m.Prisoners[i]
		if move.From.GapTo(c.At) > near || !c.mustRun(p.State) {
			continue
		}
		switch {
		case c.Owner != side:
			p.Warn("This leaves captive %s untended: it will run for home when %s next starts to move.", c.ID, c.Owner)
		case !move.Abandons:
			p.Warn("This leaves your prisoner %s untended.", c.ID)
		case p.Rehearsing():
			p.Warn(`This leaves your prisoner %s untended: it falls back %v" toward home at once.`, c.ID, flight)
		default:
			c.fallBack(p)
		}
	}
}
