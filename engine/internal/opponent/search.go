package opponent

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/opponent/projection"
	"umpire/engine/internal/rules"
	"umpire/internal/lists"
)

// searchStyle is how much a search does.
type searchStyle struct {
	// planning is the playouts that each plan gets at first, and throws and playouts what each order does.
	// They double whenever half of the rivals are dropped. With no throws, the plan is followed one move at a time.
	planning, throws, playouts int
	// replies is how many of the enemy's orders the referee plays, and breadth how many more places are tried for a unit.
	replies, breadth int
	// wholeTurnEffort multiplies the throws where a side takes a whole turn, and the planning while units have yet to move in it.
	wholeTurnEffort int
	// bold is for an enemy that sits, or has guards to spare. Keen is for whole turns, where waiting for the last one gains nothing but draws.
	usual, keen, bold weights
}

// weights say what a search values beside the result.
type weights struct {
	// In thousandths: of strength after the enemy's reply and at the end, of the final lead, and of how an order looked one move ahead.
	soon, late, lead, prior int
	// In thousandths of a game: how much less than half a draw is worth, what an order must gain over the usual one, and a plan for each turn of delay.
	contempt, doubt, eagerness int
	// pull is the worth of an errand that is due, and errands how many besides its own are tried for a unit.
	pull, errands int
}

// usualSize is the number of units in play above which a search makes do with fewer playouts.
const usualSize = 12

func thrifty(playouts int, p *projection.Position) int {
	size := max(p.Size(), usualSize)
	return max(playouts*usualSize*usualSize/(size*size), 1)
}

// search chooses a plan for the army, has the one-move player propose orders, and races them:
// the referee plays each with dice, and the rest of the game is played out for both sides.
type search struct {
	*player
	sampler sampler
	root    *projection.Position
	plan    projection.Plan
	enemy   []projection.Plan
	weights weights
	// effort multiplies the style's throws.
	effort int
}

func (p *player) newSearch() *search {
	model := projection.New(p.State)
	s := &search{player: p, root: model.Reduce(p.State), effort: 1}
	s.sampler = sampler{game: p.game, side: p.side, model: model, seed: p.random.Uint64(), spent: &budget{meter: p.Table.Meter()}, replies: p.search.replies}
	if p.wholeTurns() {
		// Only some orders end a whole turn, so their lines alone would have the enemy's reply. The time goes on more samples.
		s.sampler.replies, s.effort = 0, p.search.wholeTurnEffort
	}
	s.enemy = s.root.Likely(p.side.Other())
	if s.weights = p.search.usual; s.facesGuards() {
		// Such an enemy must be attacked early and in earnest, or the game is drawn.
		s.weights = p.search.bold
	} else if p.wholeTurns() {
		// A unit that attacks is answered by the whole of the enemy.
		s.weights, p.aggression = p.search.keen, rules.Whole
	}
	s.plan = s.choosePlan()
	s.sampler.first = p.random.IntN(rules.Whole * rules.Whole)
	for _, c := range p.friends {
		s.send(c, s.errandOf(c))
	}
	return s
}

// facesGuards reports whether the enemy sits, or has guards to spare. Over whole turns, a large army that has set out no longer counts.
func (s *search) facesGuards() bool {
	enemy := s.side.Other()
	return s.root.Sits(enemy) || s.root.SparesGuards(enemy) && (!s.wholeTurns() || s.Turn <= 1 || s.root.Waits(enemy))
}

// proposesMore reports whether there is work to spare for another order.
func (s *search) proposesMore() bool { return !s.sampler.spent.past(proposingWork) }

func (s *search) errandOf(c *piece) projection.Errand { return s.plan[s.sampler.model.Listed(c.id)] }

func (s *search) against(plan projection.Plan) (plans game.PerSide[[]projection.Plan]) {
	*plans.Of(s.side), *plans.Of(s.side.Other()) = []projection.Plan{plan}, s.enemy
	return plans
}

// plans has the side with the last turn set out early against a large army that waits, since the game is drawn if both wait.
func (s *search) plans() []projection.Plan {
	enemy := s.side.Other()
	if s.Ruleset.Sequence(s.State).First == enemy && s.Turn < s.EarliestEnd-1 && s.root.SparesGuards(enemy) && s.root.Waits(enemy) {
		return s.root.Raids(s.side)
	}
	return s.root.Plans(s.side)
}

// choosePlan races the plans with the same luck at every order, so that it does not change its mind for nothing.
func (s *search) choosePlan() projection.Plan {
	var lines []*line
	for _, plan := range s.plans() {
		latest := slices.MaxFunc(plan, func(a, b projection.Errand) int { return a.By - b.By }).By
		handicap := max(latest-s.EarliestEnd+2, 0) * s.weights.eagerness
		lines = append(lines, &line{plans: s.against(plan), settled: s.root, handicap: handicap})
	}
	playouts := s.search.planning
	if slices.ContainsFunc(s.friends, func(c *piece) bool { return c.Pending }) {
		playouts *= s.effort
	}
	return (*s.race(lines, 1, playouts).plans.Of(s.side))[0]
}

// race gives every line some samples, drops the worse half, and goes on until one is left.
// If it runs out of work, it gives the one that led when the round began.
func (s *search) race(lines []*line, throws, playouts int) *line {
	const mostDoublings = 3
	playouts = thrifty(playouts, s.root)
	for round := 0; len(lines) > 1; round++ {
		for _, l := range lines {
			if s.sampler.extend(l, throws<<min(round, mostDoublings), playouts); s.sampler.spent.past(searchWork) {
				return lines[0]
			}
		}
		slices.SortStableFunc(lines, func(a, b *line) int { return cmp.Compare(s.valueOf(b), s.valueOf(a)) })
		lines = lines[:(len(lines)+1)/2]
	}
	return lines[0]
}

// valueOf is in millionths of a game. It is mostly the points that a line wins, so a lead is guarded and a lost game is gambled with.
// Strength and score steady it where few playouts differ.
func (s *search) valueOf(l *line) int {
	o, w := l.outcome, s.weights
	// Strength is worth nothing once the game is over.
	future := min(s.Turns/2+rules.Whole/10, rules.Whole)
	forRed := ((o.Wins-o.Losses)*rules.Whole/2 + part(o.Soon*w.soon+o.Late*w.late, future) + o.Lead*w.lead) / o.Count
	draws := rules.Whole - (o.Wins+o.Losses)/o.Count
	return signed(forRed, s.side) - draws*w.contempt - l.prior*w.prior - l.handicap*rules.Whole
}

// send gives a piece the assignment that an errand stands for.
func (s *search) send(c *piece, errand projection.Errand) {
	c.assignment = assignment{to: c.at, pull: s.weights.pull, raiding: errand.Invades}
	var at site
	for i, g := range s.goals {
		if errand.Wants(i) {
			at.goals, at.owner = append(at.goals, i), g.Owner
			at.at = at.at.Add(game.Point{X: (g.At.X - at.at.X) / game.Length(len(at.goals)), Y: (g.At.Y - at.at.Y) / game.Length(len(at.goals))})
		}
	}
	switch {
	case at.goals != nil:
		c.assignment.site, c.assignment.to = &at, at.at
	case errand.Invades:
		c.assignment.to = s.raidTarget(&c.position)
	case len(s.enemies) > 0:
		c.assignment.to = s.nearestEnemies(c, 1)[0].at
	}
	if s.Turn > 0 && errand.By > s.Turn && !s.root.Due(c.id, errand) {
		c.assignment.pull /= idlePull
	}
}

// idlePull is how many times weaker the pull of an errand is before it is due.
const idlePull = 6

// best finds the next order.
func (s *search) best(candidates []game.Choice) (*line, bool) {
	if s.search.throws == 0 || s.costly() || candidates[0].Order.Verb == game.PlacePrisoners {
		return nil, false
	}
	if s.Turn == 0 && candidates[0].Order.Verb == game.Deploy {
		return s.winner(s.deployments())
	}
	if order, found := s.withdrawal(candidates); found {
		return s.lineOf(order), true
	}
	waiting := s.waiting()
	if len(waiting) > 0 && !s.wholeTurns() {
		return s.bestActivation(waiting)
	}
	// Those that could board decide before their transport drives off.
	boards := func(c *piece) bool { return c.may(game.Embark) }
	waiting = append(lists.Filter(waiting, boards), slices.DeleteFunc(waiting, boards)...)
	for _, c := range waiting[:min(len(waiting), mostSearched)] {
		if !s.proposesMore() {
			break
		}
		if best, found := s.winner(append(s.proposals(c), s.partings(c, candidates)...)); found && best.order.Verb != "" {
			return best, true
		}
		c.offered = nil
	}
	return nil, false
}

// costly reports whether the referee would be too slow over many orders, so that the plan must be followed one move at a time.
func (s *search) costly() bool {
	const mostModels = 150
	models := 0
	for i := range s.Table.Units {
		models += len(s.Table.Units[i].Models)
	}
	return models > mostModels || s.Table.Intricate()
}

// mostSearched is how many units are searched in vain for one order, before the rest get only a look ahead.
const mostSearched = 5

func (s *search) winner(lines []*line) (*line, bool) {
	if len(lines) == 0 {
		return nil, false
	}
	for _, l := range lines[1:] {
		l.handicap = s.weights.doubt
	}
	return s.race(lines, s.search.throws*s.effort, s.search.playouts), true
}

func (s *search) lineOf(order game.Order) *line { return &line{order: order, plans: s.against(s.plan)} }

// bestActivation chooses the unit as well as its order, where play alternates.
func (s *search) bestActivation(waiting []*piece) (*line, bool) {
	const mostRivals, outOfTurn = 4, 30
	usual, found := s.action()
	if !found {
		return nil, false
	}
	lines, chosen := []*line{s.lineOf(usual)}, s.friend(usual.Unit())
	if usual.Verb == game.Vanish {
		return lines[0], true
	}
	if chosen != nil {
		lines = withLines(lines, s.proposals(chosen)...)
	}
	for _, c := range waiting[:min(len(waiting), mostRivals)] {
		if c == chosen {
			continue
		}
		if o, found := s.player.plan(c); found && o.order.Verb != "" {
			rival := s.lineOf(s.finish(c, o))
			rival.prior = outOfTurn
			lines = withLines(lines, rival)
		}
	}
	if order, found := s.firstAccepted(game.Order{Verb: game.Done}, game.Order{Verb: game.Hold}); found {
		pass := s.lineOf(order)
		pass.prior = outOfTurn
		lines = withLines(lines, pass)
	}
	return s.winner(lines)
}
