package referee

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
	"umpire/internal/lists"
)

// unsteady is the chance of passing a check, in thousandths, at or below which a rest is suggested.
const unsteady = rules.Whole / 2

// orders lists the candidates with one of some verbs, for units in one place.
func (s *suggester) orders(where game.Where, verbs ...game.Verb) []game.Order {
	var orders []game.Order
	for _, c := range s.candidates {
		if u := s.state.Table.Unit(c.Order.Unit()); u != nil && u.Where == where && !c.Order.Alone && slices.Contains(verbs, c.Order.Verb) {
			orders = append(orders, c.Order)
		}
	}
	return orders
}

// able lists the orders of units on the table that have a fair chance of obeying. A move must be one that they may still make.
func (s *suggester) able(verbs ...game.Verb) []game.Order {
	return lists.Filter(s.orders(game.OnTable, verbs...), func(o game.Order) bool {
		ready := s.state.Ruleset.Readiness(s.state, o.Unit())
		return ready.Steady > unsteady/2 && (o.Verb != game.Move || ready.Pending && !ready.Engaged)
	})
}

// moves gives each unit's order to move or, when it is past that, to run.
func (s *suggester) moves() []game.Order {
	if moves := s.able(game.Move); len(moves) > 0 {
		return moves
	}
	return s.able(game.Run)
}

// moveTo drafts a move that shoots if it can. Where says where to, as in "into Chapel".
func moveTo(order game.Order, to game.Place, label, where string) draft {
	order.To = to
	if order.Verb == game.Run {
		return draft{order: order, label: "Run " + label, deed: "run " + where}
	}
	return draft{order: order, label: "Move " + label, deed: "move " + where, shoots: true}
}

// orRun has a move with nothing to shoot at become a run, if the unit has that choice now.
func (s *suggester) orRun(d draft, label, where string) draft {
	for _, order := range s.orders(game.OnTable, game.Run) {
		if order.Unit() == d.order.Unit() && d.shoots {
			run := moveTo(order, d.order.To, label, where)
			run.fits, run.leavesGuard = d.fits, d.leavesGuard
			d.otherwise = &run
		}
	}
	return d
}

// goesSomewhere passes a table on which a unit has moved by an inch or more.
func (s *suggester) goesSomewhere(id game.UnitID) func(*rules.State) bool {
	from := s.state.Table.Footprint(id).Centre()
	return func(after *rules.State) bool {
		return !geom.Within(from, after.Table.Footprint(id).Centre(), game.Inch)
	}
}

func (s *suggester) escorts() (drafts []draft) {
	reach := s.state.Mission.Outlook(s.state).Reach
	for _, order := range s.moves() {
		if !slices.ContainsFunc(s.goals, func(o game.Objective) bool {
			return o.Owner == s.side && o.Holder == s.side && !o.Home && s.state.Near(order.Unit(), o.At, reach)
		}) {
			continue
		}
		f, _ := s.finderFor(s.side, order)
		for _, d := range f.homeward() {
			drafts = append(drafts, draft{order: d.Order, label: "Escort", deed: "e" + d.Label[1:], shoots: order.Verb == game.Move})
		}
	}
	return drafts
}

func (s *suggester) arrivals() (drafts []draft) {
	for _, order := range s.orders(game.InReserve, game.Deploy) {
		drafts = append(drafts, draft{order: order, label: "Arrive", deed: "arrive from reserve", shoots: true})
	}
	for _, order := range s.orders(game.InReserve, game.Move) {
		order.To = game.Place{Kind: game.AtStep, Bearing: s.state.Zone(s.side).Inward(), Distance: s.state.Ruleset.Ranges(s.state, order.Unit()).Walk}
		order.AsFarAsItCan = true
		drafts = append(drafts, draft{order: order, label: "Arrive", deed: "come on from your edge", shoots: true, rank: 1})
	}
	return drafts
}

// charges leaves out those in which the charger looks likely to come off worse.
func (s *suggester) charges() (drafts []draft) {
	for _, order := range s.able(game.Charge) {
		lead := roughHarm(s.state, order.Unit(), order.Target, rules.Charging) - roughHarm(s.state, order.Target, order.Unit(), rules.Defending)
		if lead > 0 {
			drafts = append(drafts, draft{order: order, label: "Charge", deed: "charge " + s.state.Name(order.Target), rank: -lead})
		}
	}
	return drafts
}

// shots are fired without moving. Where shooting has a phase of its own, a move that stays put names the target.
func (s *suggester) shots() (drafts []draft) {
	orders := s.able(game.Shoot)
	if len(orders) == 0 {
		for _, order := range s.able(game.Move) {
			for _, order.Target = range s.state.EnemiesByDistance(order.Unit()) {
				orders = append(orders, order)
			}
		}
	}
	for _, order := range orders {
		if !inRange(s.state, order.Unit(), order.Target) || !mayAim(s.state, order.Unit(), order.Target) {
			continue
		}
		if harm := roughHarm(s.state, order.Unit(), order.Target, rules.Standing); harm > 0 {
			drafts = append(drafts, draft{order: order, label: "Shoot", deed: "stand and shoot " + s.state.Name(order.Target), rank: -harm})
		}
	}
	return drafts
}

// objectiveMoves send each unit toward the nearest objective that the side lacks. Scoring units that guard nothing come first.
func (s *suggester) objectiveMoves() (drafts []draft) {
	reach, far := s.state.Mission.Outlook(s.state).Reach, int(s.state.Table.Width+s.state.Table.Depth)
	wanted := lists.Filter(s.goals, func(o game.Objective) bool {
		return !o.Home && o.Holder != s.side && (o.Owner != s.side.Other() || o.Rescued)
	})
	if len(wanted) == 0 {
		return nil
	}
	for _, order := range s.moves() {
		id := order.Unit()
		own := s.state.Table.Footprint(id)
		goal := slices.MinFunc(wanted, func(a, b game.Objective) int { return int(own.GapTo(a.At) - own.GapTo(b.At)) })
		if s.state.Near(id, goal.At, reach) {
			continue
		}
		label, where := "toward "+string(goal.ID), "toward "+rules.ObjectiveName(goal)
		d := moveTo(order, game.Place{Kind: game.AtObjective, Objective: goal.ID}, label, where)
		d.rank, d.fits, d.leavesGuard = int(own.GapTo(goal.At)), s.goesSomewhere(id), true
		if !s.state.Scores(id) {
			d.rank += far
		}
		if slices.ContainsFunc(s.goals, func(o game.Objective) bool { return !o.Home && s.state.Near(id, o.At, reach) }) {
			d.rank += far
		}
		if own.GapTo(goal.At) > s.state.Ruleset.Ranges(s.state, id).Walk {
			d = s.orRun(d, label, where)
		}
		drafts = append(drafts, d)
	}
	return drafts
}

// coverMoves send units in the open into the cover that is nearest to them.
func (s *suggester) coverMoves() (drafts []draft) {
	for _, order := range s.able(game.Move) {
		id := order.Unit()
		if s.state.Ruleset.InCover(s.state, id) {
			continue
		}
		from, walk := s.state.Table.Footprint(id).Centre(), s.state.Ruleset.Ranges(s.state, id).Walk
		for _, piece := range s.state.Table.Terrain {
			if piece.Cover == 0 || piece.Name == "" || piece.Impassable {
				continue
			}
			if gap := geom.Distance(from, geom.Mean(piece.Polygon)); gap <= walk+game.SquareSize {
				d := moveTo(order, game.Place{Kind: game.AtTerrain, Terrain: piece.Name}, "to cover", "into "+piece.Name)
				d.rank, d.fits = int(gap), func(after *rules.State) bool { return after.Ruleset.InCover(after, id) }
				drafts = append(drafts, d)
			}
		}
	}
	return drafts
}

// rests are for units that may well fail their check, and those that hold something with nothing to shoot.
func (s *suggester) rests() (drafts []draft) {
	reach := s.state.Mission.Outlook(s.state).Reach
	for _, order := range s.orders(game.OnTable, game.DigIn) {
		id := order.Unit()
		steady := s.state.Ruleset.Readiness(s.state, id).Steady
		holds := slices.ContainsFunc(s.goals, func(o game.Objective) bool { return !o.Home && s.state.Near(id, o.At, reach) })
		if steady <= unsteady || holds {
			drafts = append(drafts, draft{order: order, label: "Dig in", deed: "dig in", rank: steady})
		}
	}
	return drafts
}

// advances close on the nearest enemy, to no nearer than half the unit's range.
func (s *suggester) advances() (drafts []draft) {
	for _, order := range s.moves() {
		id := order.Unit()
		enemies := s.state.EnemiesByDistance(id)
		if len(enemies) == 0 {
			return nil
		}
		own, theirs, ranges := s.state.Table.Footprint(id), s.state.Table.Footprint(enemies[0]), s.state.Ruleset.Ranges(s.state, id)
		gap := own.Gap(theirs)
		if gap <= ranges.Shot/2 {
			continue
		}
		where := "toward " + s.state.Name(enemies[0])
		d := moveTo(order, game.Place{Kind: game.AtUnit, Unit: enemies[0]}, "forward", where)
		d.rank, d.fits = int(gap), s.goesSomewhere(id)
		drafts = append(drafts, s.orRun(d, "forward", where))
	}
	return drafts
}
