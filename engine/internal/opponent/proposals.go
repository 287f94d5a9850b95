package opponent

import (
	"cmp"
	"reflect"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/opponent/projection"
	"umpire/engine/internal/rules"
)

const (
	// mostTargets is how many other targets are tried for a shot.
	mostTargets = 2
	// unusual is the prior of an order that the one-move player would not think of.
	unusual = 60
)

// temper scales a style's caution and haste, in thousandths.
type temper struct{ caution, haste int }

var tempers = [...]temper{{1000, 1000}, {2000, 0}, {0, 0}, {500, 5000}}

func withLines(lines []*line, more ...*line) []*line {
	for _, l := range more {
		if !slices.ContainsFunc(lines, func(other *line) bool { return reflect.DeepEqual(other.order, l.order) }) {
			lines = append(lines, l)
		}
	}
	return lines
}

// finish adds to an option's order what costs it nothing.
func (s *search) finish(c *piece, o option) game.Order {
	if o.order = s.withCaptives(c, o); c.may(game.DigIn) {
		return s.withCommand(c, o.order)
	}
	return o.order
}

// proposals lists what a piece might do: on its errand in several tempers, on other errands, and at other targets.
// An order with no verb is to give it none.
func (s *search) proposals(c *piece) (lines []*line) {
	style, errand, position := s.Style, s.errandOf(c), c.position
	var options []option
	var plans []projection.Plan
	propose := func(t temper, plan projection.Plan) {
		if len(options) > 0 && !s.proposesMore() {
			return
		}
		s.caution, s.haste = part(style.caution, t.caution), part(style.haste, t.haste)
		o, found := s.player.plan(c)
		if !found && c.may(game.DigIn) {
			return
		}
		if !slices.ContainsFunc(options, func(other option) bool { return reflect.DeepEqual(other.order, o.order) }) {
			options, plans = append(options, o), append(plans, plan)
		}
		c.position = position
	}
	for _, t := range tempers {
		propose(t, s.plan)
	}
	for _, other := range s.otherErrands(c, errand, s.weights.errands) {
		s.send(c, other)
		propose(temper{1000, 2000}, s.replanned(c.id, other))
	}
	s.Style = style
	s.send(c, errand)
	options = append(options, s.otherPlaces(c, options)...)
	options = append(options, s.standardMoves(c, options)...)
	plans = append(plans, slices.Repeat([]projection.Plan{s.plan}, len(options)-len(plans))...)
	priors := s.priors(c, options)
	for i, o := range options {
		l := &line{plans: s.against(plans[i]), prior: priors[i]}
		if o.order.Verb == "" {
			l.settled = s.root.Skip(c.id)
		} else {
			l.order = s.finish(c, o)
		}
		lines = withLines(lines, l)
	}
	if len(lines) == 0 {
		return nil
	}
	return withLines(lines, s.variants(c, lines[0].order)...)
}

// otherPlaces gives the next best moves, each well away from all those before it.
func (s *search) otherPlaces(c *piece, taken []option) (more []option) {
	const apart = 5 * game.Inch / 2
	if c.where != game.OnTable || len(taken) == 0 || c.phased() && !s.accepts(c.offered[0]) {
		return nil
	}
	j := s.newEvaluator(c)
	options := j.options()
	for _, o := range j.ranked(options) {
		alike := func(other option) bool { return other.bodies != nil && geom.Within(o.at, other.at, apart) }
		if len(more) == s.search.breadth || !s.proposesMore() {
			break
		}
		if o.order.To.Given() && !slices.ContainsFunc(taken, alike) && !slices.ContainsFunc(more, alike) && j.rehearse(o) {
			more = append(more, *o)
		}
	}
	return more
}

// priors says how much worse than the first each option looks one move ahead.
func (s *search) priors(c *piece, options []option) []int {
	priors := make([]int, len(options))
	if len(options) < 2 || c.where != game.OnTable || options[0].bodies == nil {
		return priors
	}
	j, values := s.newEvaluator(c), make([]int, len(options))
	for i, o := range options {
		if o.bodies == nil {
			values[i] = values[0] - unusual
			continue
		}
		if o.value = 0; j.diced(o.order) {
			j.weighRun(&o)
		} else {
			j.weigh(&o)
		}
		values[i] = o.value
	}
	for i := range priors {
		priors[i] = min(max(values[0]-values[i], 0), rules.Whole/2)
	}
	return priors
}

func (s *search) replanned(id game.UnitID, errand projection.Errand) projection.Plan {
	plan := slices.Clone(s.plan)
	plan[s.sampler.model.Listed(id)] = errand
	return plan
}

// otherErrands lists the nearest.
func (s *search) otherErrands(c *piece, own projection.Errand, most int) []projection.Errand {
	errands := slices.DeleteFunc(s.root.Errands(s.side), func(e projection.Errand) bool { return e.Goals == own.Goals && e.Invades == own.Invades })
	away := func(e projection.Errand) game.Length {
		s.send(c, e)
		return geom.Distance(c.at, c.assignment.to)
	}
	slices.SortStableFunc(errands, func(a, b projection.Errand) int { return cmp.Compare(away(a), away(b)) })
	return errands[:min(len(errands), most)]
}

// variants lists what the one-move player passes over: other targets, charges, boarding, and characters who join or leave.
func (s *search) variants(c *piece, usual game.Order) (lines []*line) {
	add := func(order game.Order) bool {
		accepted := s.proposesMore() && s.accepts(order)
		if accepted {
			lines = append(lines, &line{order: order, plans: s.against(s.plan), prior: unusual})
		}
		return accepted
	}
	others := 0
	for _, enemy := range s.nearestEnemies(c, mostEnemies) {
		if order := usual; order.Target != 0 && order.Target != enemy.id && order.Verb != game.Charge && others < mostTargets {
			if order.Target = enemy.id; add(order) {
				others++
			}
		}
	}
	charges := 0
	for _, order := range c.offered {
		if order.Verb == game.Embark || order.Verb == game.Charge && charges < mostTargets {
			if add(order) {
				charges++
			}
		}
	}
	if usual.Verb == "" || usual.Verb == game.Done {
		return lines
	}
	for _, choice := range s.Ruleset.Variations(s.State, usual) {
		if order := choice.Order; order.Join != usual.Join || order.Alone != usual.Alone && s.Ending > 0 {
			add(order)
		}
	}
	return lines
}

// partings sends a character off from its unit, late in the game, to an objective that it can reach.
func (s *search) partings(c *piece, candidates []game.Choice) (lines []*line) {
	for _, choice := range candidates {
		order := choice.Order
		if !order.Alone || s.Ending == 0 || s.Table.Host(order.Unit()).ID != c.id {
			continue
		}
		for _, errand := range s.otherErrands(c, s.errandOf(c), s.search.usual.errands) {
			s.send(c, errand)
			if parting := heading(order, rounded(c.assignment.to)); c.gapTo(c.assignment.to, 0) <= c.Run+s.Reach && s.accepts(parting) {
				lines = append(lines, &line{order: parting, plans: s.against(s.replanned(order.Unit(), errand)), prior: unusual})
			}
		}
		s.send(c, s.errandOf(c))
	}
	return lines
}

// deployments lists ways to start the unit that would be set up next: where it would be, and off the table.
// Other places are not tried, since playouts of a whole game cannot tell them apart.
func (s *search) deployments() []*line {
	usual, found := s.deployment()
	if !found {
		return nil
	}
	lines := []*line{s.lineOf(usual)}
	c := s.friend(usual.Unit())
	for _, order := range c.offered {
		if order.Join = usual.Join; order.Reserve != "" && order.Reserve != game.ByEdge && s.accepts(order) {
			lines = withLines(lines, &line{order: order, plans: s.against(s.plan), prior: unusual})
		}
	}
	return lines
}
