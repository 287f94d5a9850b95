package opponent

import (
	"encoding/binary"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/opponent/projection"
	"umpire/engine/internal/referee"
)

// line is an order that is being looked into, and what has come of it so far.
type line struct {
	order   game.Order
	planned *referee.Planned
	// plans are what the two sides go on to do.
	plans game.PerSide[[]projection.Plan]
	// prior is how much worse than the best it looked one move ahead, and handicap what it must overcome besides, in thousandths of a game.
	prior, handicap int
	// settled is where it leads, if that does not depend on dice.
	settled *projection.Position
	// ends are where its throws have led, if it is a move that is too dear to play for each.
	ends []*projection.Position
	// replies are the orders that follow it, once they have been worked out.
	replies []game.Order
	outcome projection.Outcome
	throws  int
}

// throw gives the dice of one sample. They have nothing to do with the game's own.
func throw(seed uint64, number int) (dice game.Entropy) {
	binary.BigEndian.PutUint64(dice.Seed[:], seed)
	binary.BigEndian.PutUint64(dice.Seed[8:], uint64(number))
	return dice
}

func rolled(events []game.Event) bool {
	return slices.ContainsFunc(events, func(e game.Event) bool { return len(e.Rolls) > 0 })
}

// sampler plays lines out from one position.
type sampler struct {
	game  referee.Game
	side  game.Side
	model *projection.Model
	seed  uint64
	spent *budget
	// first is the number of the first playout.
	first int
	// replies is how many of the enemy's orders the referee plays before the playouts take over.
	replies int
}

// extend has the referee play a line's order with more throws of the dice, and plays out what each leaves.
func (s *sampler) extend(l *line, throws, playouts int) {
	for range throws {
		position := l.settled
		if position == nil && len(l.ends) == s.mostMoves(l.order) {
			position = l.ends[l.throws%len(l.ends)]
		}
		if position == nil {
			if l.planned == nil {
				planned, _ := s.game.Plan(s.side, l.order)
				l.planned = &planned
			}
			after, events := l.planned.Play(throw(s.seed, l.throws))
			after, replied := s.reply(l, after)
			if position = s.model.Reduce(after.State()); !rolled(events) && !replied {
				l.settled = position
			} else if s.onlyMoves(l.order) {
				l.ends = append(l.ends, position)
			}
		}
		l.outcome.Add(position.Play(l.plans, s.first+l.outcome.Count, playouts))
		if l.throws++; s.spent.past(searchWork) {
			return
		}
	}
}

// onlyMoves reports whether an order's dice do no more than say how far it goes. Each result then needs paths of its own.
func (s *sampler) onlyMoves(order game.Order) bool {
	return s.replies == 0 && order.To.Given() && order.Target == 0
}

// mostMoves is how many results of such an order are tried: fewer for a large unit.
func (s *sampler) mostMoves(order game.Order) int {
	const models, least = 48, 3
	if !s.onlyMoves(order) {
		return -1
	}
	return max(models/max(len(s.game.State().Table.Members(order.Unit())), 1), least)
}

// reply plays the enemy's next orders in this turn. They are chosen once, and tried with each throw.
func (s *sampler) reply(l *line, g referee.Game) (after referee.Game, replied bool) {
	for i := range s.replies {
		now := g.State()
		if now.Over() || now.ToAct == s.side || now.Turn == 0 {
			break
		}
		if i == len(l.replies) {
			order, _ := Choose(g, Hard, s.seed)
			l.replies = append(l.replies, order)
		}
		next, _, err := g.Apply(now.ToAct, l.replies[i], throw(s.seed+uint64(i)+1, l.throws))
		if err != nil {
			break
		}
		g, replied = next, true
	}
	return g, replied
}

// signed gives a value for Red as one for a side.
func signed(value int, side game.Side) int {
	if side == game.Blue {
		return -value
	}
	return value
}
