package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

const joinRange = 3 * game.Inch

// mayJoin checks that the two could be one unit, wherever they stand.
func (b battle) mayJoin(id, host game.UnitID) *game.Refusal {
	switch {
	case !b.Sheets[id].isCharacter():
		return rules.Refuse("characters", "%s is not a character, so it cannot join a unit.", b.Name(id))
	case b.large(id) || b.large(host) || !b.holdsKind(host, b.Sheets[id].Profiles[0].kind()):
		return rules.Refuse("characters", "A character joins only infantry of its own kind, and %s is not that.", b.Name(host))
	case b.Sheets[host].isCharacter() || slices.ContainsFunc(b.Table.Party(host), func(u *table.Unit) bool { return u.ID != id && u.ID != host }):
		return rules.Refuse("characters", "%s already has a character.", b.Name(host))
	default:
		return nil
	}
}

// join brings a character into a unit as it activates.
func (b battle) join(id, host game.UnitID) *game.Refusal {
	u := b.Table.Unit(host)
	joiner, refusal := b.Own(u.Side, id)
	if refusal == nil {
		refusal = b.mayJoin(id, host)
	}
	if refusal != nil {
		return refusal
	}
	switch gap := b.Table.Footprint(id).Gap(b.Table.Footprint(host)); {
	case joiner.Joined != 0:
		return rules.Refuse("characters", "%s is already with %s.", b.Name(id), b.Name(joiner.Joined))
	case joiner.Where != game.OnTable:
		return rules.Refuse("characters", "%s is not on the table.", b.Name(id))
	case b.condition(id).Activated:
		return rules.Refuse("characters", "%s has acted this turn, so it cannot join a unit until the next.", b.Name(id))
	case gap > joinRange:
		return rules.Refuse("characters", "%s is %s from %s, and must be within %v to join it.", b.Name(id), gap.Against(joinRange), b.Name(host), joinRange).
			WithDistance(gap, joinRange)
	case !b.Table.Access().Links(b.Table.Footprint(host), b.leader(id).Body):
		return rules.Refuse("characters", "%s cannot join %s: impassable terrain is between them.", b.Name(id), b.Name(host))
	}
	at, found := b.placeAmong(id, host)
	if !found {
		return rules.Refuse("characters", "%s has no way to a free spot beside the leader of %s.", b.Name(id), b.Name(host))
	}
	b.Table.Put(id, []game.Point{at})
	joiner.Joined, joiner.Facing = host, u.Facing
	u.Suppression, joiner.Suppression = max(u.Suppression, joiner.Suppression), 0
	shared := *b.condition(host)
	shared.Unit = id
	*b.condition(id) = shared
	b.Tell(game.ActJoin, host, "%s joins %s.", b.Name(id), b.Name(host))
	b.Annotate(game.Facts{Target: id})
	return nil
}

// placeAmong finds the spot nearest a unit's centre that a character can walk to. The unit's
// moves are measured from its character, so one that stood in front would gain it ground.
func (b battle) placeAmong(id, host game.UnitID) (game.Point, bool) {
	joiner, leader, span := b.leader(id), b.leader(host), b.span(host)
	enemies := b.Table.Bodies(b.Table.Unit(id).Side.Other())
	router := b.Table.Router(table.Walker{Radius: joiner.Radius, Avoid: []table.Obstacle{{Bodies: enemies, Gap: b.Values.EnemyGap}}})
	// That is enough to reach the unit and cross it.
	walk := joinRange + 2*span
	if !router.Reaches(joiner.At, leader.At, walk) {
		return game.Point{}, false
	}
	return b.leaderSpot(id, b.Table.Footprint(host).Centre(), 2*span, func(body table.Body) bool {
		return body.Gap(leader.Body) <= span && b.Table.Open(leader.At, body.At) && router.Reaches(joiner.At, body.At, walk)
	})
}

// split parts a unit from its character, each with the STs that they shared, and gives the character.
func (b battle) split(host game.UnitID) (game.UnitID, *game.Refusal) {
	leaver := b.Table.Party(host)[0]
	if leaver.ID == host {
		return 0, rules.Advise(rules.Refuse("characters", "%s is not a unit with a character joined to it.", b.Name(host)), "Leave out alone.")
	}
	leaver.Joined, leaver.Suppression = 0, b.Table.Unit(host).Suppression
	b.condition(host).Activated = false
	b.Tell(game.ActLeave, leaver.ID, "%s leaves %s.", b.Name(leaver.ID), b.Name(host))
	b.Annotate(game.Facts{Target: host})
	return leaver.ID, nil
}

// survivorOf gives the unit of a party or, if only its character is left, that.
func survivorOf(party []*table.Unit) game.UnitID {
	if unit := party[len(party)-1]; unit.Where != game.Destroyed {
		return unit.ID
	}
	return party[0].ID
}
