package table

import (
	"slices"

	"umpire/engine/game"
)

// vicinity is every corner within some length of a start. A search for a spot asks after hundreds
// of points behind a wall, and this rules them out for the cost of one search.
type vicinity struct {
	from   game.Point
	limit  game.Length
	misses int
	// turns is nil until it has been worth making.
	turns []turn
}

// turn is a node, and the length in fine parts of the shortest path to it.
type turn struct {
	*node
	length int64
}

// vicinitySlack keeps rounding from ruling out a point that a search would reach.
const vicinitySlack = game.Inch / 10

// missed notes a search that found nothing within limit, and makes the vicinity after a few from one start.
func (s *vicinity) missed(g *ground, from game.Point, limit game.Length) {
	const patience = 3
	if s.from != from || s.turns != nil && limit > s.limit {
		*s = vicinity{from: from}
	}
	if s.misses++; s.misses != patience {
		return
	}
	s.limit, s.turns = limit, []turn{}
	g.explore(g.elbowRoom(from), goal{Box: g.bounds, visit: func(n *node) { s.turns = append(s.turns, turn{n, n.cost}) }}, limit+vicinitySlack)
}

// rulesOut reports whether the vicinity shows that no path to a point is within limit.
func (s *vicinity) rulesOut(g *ground, from, to game.Point, limit game.Length) bool {
	if s.turns == nil || s.from != from || limit > s.limit {
		return false
	}
	end := g.elbowRoom(to)
	return !slices.ContainsFunc(s.turns, func(t turn) bool {
		rest := fineLength(t.at, end)
		return t.length+rest <= int64(limit+vicinitySlack)*fine && t.grazes(end, rest) && g.legal(leg{t.at, end})
	})
}
