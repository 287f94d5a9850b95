package opponent

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
)

// leeway is how far outside an enemy's charge a unit stops, and how far apart two places must be to differ.
const leeway = 3 * game.Inch / 2

// standardMoves gives those that a person always thinks of, where a unit moves before it shoots or charges,
// however they look one move ahead: to stay, and to take up a distance from a near enemy.
func (s *search) standardMoves(c *piece, taken []option) (more []option) {
	if c.where != game.OnTable || len(taken) == 0 || !c.phased() || s.Turn == 0 || !s.accepts(c.offered[0]) {
		return nil
	}
	if !slices.ContainsFunc(taken, func(o option) bool { return o.order.Verb == "" }) {
		more = append(more, option{position: c.position})
	}
	j := s.newEvaluator(c)
	for _, o := range j.rangedMoves() {
		alike := func(other option) bool { return other.order.To.Given() && geom.Within(o.at, other.at, leeway) }
		if s.proposesMore() && !slices.ContainsFunc(taken, alike) && !slices.ContainsFunc(more, alike) && j.rehearse(&o) {
			more = append(more, o)
		}
	}
	return more
}

// rangedMoves close with an enemy for a charge, keep just out of its charge, or come into short range of it.
func (j *evaluator) rangedMoves() (moves []option) {
	const mostCharged, mostAvoided, shortRange = 3, 2, 9 * game.Inch
	c := j.piece
	move, _ := c.offer(game.Move)
	for i, f := range j.foes[:min(len(j.foes), mostCharged)] {
		gap, leaving := c.gap(&f.position), func(gap game.Length) game.Point { return short(c.at, f.at, gap+c.spread+f.spread) }
		if f.where == game.OnTable && gap < c.Charge {
			moves = append(moves, j.charge(heading(move, rounded(leaving(c.EnemyGap))), f.piece))
		}
		if f.where != game.OnTable || f.Charge == 0 || i >= mostAvoided {
			continue
		}
		for _, wanted := range [...]game.Length{f.Charge + leeway, shortRange} {
			if at := rounded(j.toward(leaving(wanted), c.Walk-grain/2)); geom.Abs(gap-wanted) < c.Walk+leeway && !geom.Within(at, c.at, game.Inch) && j.roomAt(at) {
				moves = append(moves, option{order: heading(move, at), position: j.moved(c.position, at), manner: rules.Walking})
			}
		}
	}
	return moves
}
