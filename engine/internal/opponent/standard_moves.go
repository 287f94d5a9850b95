package opponent

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
)

// standardMoves gives those that a person always thinks of, where a unit moves before it shoots or charges, however they look one move ahead:
// to stay, to close for a charge, to keep just out of an enemy's charge, and to come into short range.
func (s *search) standardMoves(c *piece, taken []option) (more []option) {
	const (
		mostCharged, mostAvoided = 3, 2
		margin, shortRange       = 3 * game.Inch / 2, 9 * game.Inch
	)
	if c.where != game.OnTable || len(taken) == 0 || !c.phased() || s.Turn == 0 || !s.accepts(c.offered[0]) {
		return nil
	}
	if !slices.ContainsFunc(taken, func(o option) bool { return o.order.Verb == "" }) {
		more = append(more, option{position: c.position})
	}
	j := s.newEvaluator(c)
	move, _ := c.offer(game.Move)
	add := func(o option) {
		alike := func(other option) bool { return other.order.To.Given() && geom.Within(o.at, other.at, margin) }
		if s.proposesMore() && !slices.ContainsFunc(taken, alike) && !slices.ContainsFunc(more, alike) && j.rehearse(&o) {
			more = append(more, o)
		}
	}
	for i, f := range j.foes[:min(len(j.foes), mostCharged)] {
		gap, leaving := c.gap(&f.position), func(gap game.Length) game.Point { return short(c.at, f.at, gap+c.spread+f.spread) }
		if f.where == game.OnTable && gap < c.Charge {
			add(j.charge(heading(move, rounded(leaving(c.EnemyGap))), f.piece))
		}
		if f.where != game.OnTable || f.Charge == 0 || i >= mostAvoided {
			continue
		}
		for _, wanted := range [...]game.Length{f.Charge + margin, shortRange} {
			if at := rounded(j.toward(leaving(wanted), c.Walk-grain/2)); geom.Abs(gap-wanted) < c.Walk+margin && !geom.Within(at, c.at, game.Inch) && j.roomAt(at) {
				add(option{order: heading(move, at), position: j.moved(c.position, at), manner: rules.Walking})
			}
		}
	}
	return more
}
