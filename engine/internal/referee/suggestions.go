package referee

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/geom"
	"umpire/engine/internal/rules"
)

const (
	mostSuggestions = 4
	// triesPerKind bounds the orders that are planned in search of one suggestion.
	triesPerKind = 4
	// leastChance is the lowest chance of a casualty for which an attack that cannot suppress is suggested.
	leastChance = 0.05
	// leastWin is the lowest chance of winning for which a charge is suggested.
	leastWin = 0.4
)

// draft is an order that may be worth suggesting. Of those of one kind, the lowest rank is tried first.
type draft struct {
	order game.Order
	// label is for a button, and deed follows the unit's name.
	label, deed string
	rank        int
	// shoots asks for a target to be added if there is one, and otherwise is tried if there is none.
	shoots    bool
	otherwise *draft
	// fits, if set, judges the table that the order leaves.
	fits func(after *rules.State) bool
	// leavesGuard allows the unit to give up a captive.
	leavesGuard bool
}

type suggester struct {
	Game
	side       game.Side
	candidates []game.Choice
	goals      []game.Objective
	found      []game.Suggestion
}

// Suggestions gives a few common whole orders, of different kinds and where it can for different units.
// Each kind is filled by a rule of thumb, such as the nearest cover: nothing weighs one kind against another.
func (g Game) Suggestions(side game.Side) []game.Suggestion {
	if g.state.Turn == 0 || side != g.state.ToAct || g.state.Over() {
		return nil
	}
	g = g.SeenBy(side)
	s := &suggester{Game: g, side: side, candidates: g.Candidates(side), goals: g.state.Mission.Objectives(g.state)}
	kinds := [][]draft{s.escorts(), s.arrivals(), s.charges(), s.shots(), s.objectiveMoves(), s.coverMoves(), s.rests(), s.advances()}
	for round := range mostSuggestions {
		for i := range kinds {
			if len(s.found) < mostSuggestions {
				kinds[i] = s.takeOne(kinds[i], round > 0)
			}
		}
	}
	return s.found
}

// takeOne suggests the first draft that works out, and gives those that are still worth a try.
func (s *suggester) takeOne(drafts []draft, newUnitsOnly bool) []draft {
	uses := func(d draft) (count int) {
		for _, found := range s.found {
			if found.Order.Unit() == d.order.Unit() {
				count++
			}
		}
		return count
	}
	drafts = slices.DeleteFunc(drafts, func(d draft) bool { return newUnitsOnly && uses(d) > 0 })
	slices.SortStableFunc(drafts, func(a, b draft) int { return cmp.Or(uses(a)-uses(b), a.rank-b.rank) })
	for i, d := range drafts[:min(len(drafts), triesPerKind)] {
		if suggestion, works := s.complete(d); works {
			s.found = append(s.found, suggestion)
			return drafts[i+1:]
		}
	}
	return nil
}

// complete plans a draft, gives it a target if it wants one, and words it.
func (s *suggester) complete(d draft) (game.Suggestion, bool) {
	plan, refusal := s.plan(s.side, d.order)
	if refusal != nil {
		return game.Suggestion{}, false
	}
	odds := oddsOf(plan)
	if d.shoots {
		if order, aimed, aimedOdds := s.withTarget(d.order, plan.Rehearsal.State); aimedOdds != nil {
			target := s.state.Name(order.Target)
			if order.To.Unit == order.Target {
				target = "it"
			}
			d.order, plan, odds = order, aimed, aimedOdds
			d.label, d.deed = d.label+" and shoot", d.deed+" and shoot "+target
		} else if d.otherwise != nil {
			if other, works := s.complete(*d.otherwise); works {
				return other, true
			}
		}
	}
	after := plan.Rehearsal.State
	lost, mayLose := s.givenUp(after, d.leavesGuard)
	if !mayLose || d.fits != nil && !d.fits(after) || d.order.Target != 0 && !worthwhile(odds) {
		return game.Suggestion{}, false
	}
	suggestion := game.Suggestion{
		Choice: game.Choice{Order: d.order, Label: d.label, At: after.Table.Footprint(d.order.Unit()).Centre(), Footing: footingOf(after, d.order.Unit())},
		Text:   s.state.Name(d.order.Unit()) + ": " + d.deed, Odds: odds, FailChance: plan.FailChance,
	}
	suggestion.Detail = detailOf(after, suggestion, lost)
	return suggestion, !slices.ContainsFunc(s.found, func(other game.Suggestion) bool { return alike(other.Choice, suggestion.Choice) })
}

// alike reports whether two orders come to much the same.
func alike(a, b game.Choice) bool {
	return a.Order.Unit() == b.Order.Unit() && a.Order.Verb == b.Order.Verb && a.Order.Target == b.Order.Target && geom.Within(a.At, b.At, game.SquareSize)
}

func oddsOf(plan rules.Plan) *game.Odds {
	if plan.Odds == nil {
		return nil
	}
	return plan.Odds()
}

func worthwhile(odds *game.Odds) bool {
	if odds != nil && odds.Win != nil {
		return *odds.Win >= leastWin
	}
	return odds != nil && (dice.Distribution(odds.Casualties).AtLeast(1) >= leastChance || dice.Distribution(odds.Suppression).Mean() >= 1)
}

// withTarget aims a move at the nearest enemy that is worth a shot from where it ends. With none, it gives no odds.
func (s *suggester) withTarget(order game.Order, after *rules.State) (game.Order, rules.Plan, *game.Odds) {
	id := order.Unit()
	if after.Table.Unit(id).Where != game.OnTable {
		return order, rules.Plan{}, nil
	}
	targets := slices.DeleteFunc(after.EnemiesByDistance(id), func(enemy game.UnitID) bool {
		return !inRange(after, id, enemy) || !mayAim(after, id, enemy) || roughHarm(after, id, enemy, rules.Walking) == 0
	})
	for _, order.Target = range targets[:min(len(targets), 2)] {
		if plan, refusal := s.plan(s.side, order); refusal == nil {
			if odds := oddsOf(plan); worthwhile(odds) {
				return order, plan, odds
			}
		}
	}
	return order, rules.Plan{}, nil
}

func roughHarm(s *rules.State, attacker, target game.UnitID, how rules.ActionKind) int {
	to := s.Table.Footprint(target)
	return s.Ruleset.Forecast(s, attacker, target)(rules.Attack{
		Action: how, Gap: s.Table.Footprint(attacker).Gap(to), Cover: s.Table.CoverAt(to.Centre()),
	}).Loss
}

// givenUp names the captives that an order leaves unguarded. It is false if the order lets go of more than it may.
func (s *suggester) givenUp(after *rules.State, leavesGuard bool) (captives []string, allowed bool) {
	for i, now := range after.Mission.Objectives(after) {
		if was := s.goals[i]; was.Holder == s.side && now.State == game.Untended && !now.Home {
			if !leavesGuard || was.Owner != s.side.Other() {
				return nil, false
			}
			captives = append(captives, string(was.ID))
		}
	}
	return captives, true
}

func detailOf(after *rules.State, s game.Suggestion, unguarded []string) string {
	var parts []string
	if s.Odds != nil {
		parts = append(parts, oddsWords(s.Odds, len(after.Table.Members(s.Order.Target))))
	}
	if s.Footing != nil && s.Order.Verb != game.Charge {
		parts = append(parts, strings.Join(footingWords(after, s.Footing, false), ", "))
	}
	if s.FailChance > 0 {
		parts = append(parts, fmt.Sprintf("%v to fail its check", s.FailChance))
	}
	if unguarded != nil {
		parts = append(parts, "leaves "+rules.And(unguarded)+" unguarded")
	}
	return strings.Join(parts, "; ")
}

func oddsWords(odds *game.Odds, models int) string {
	casualties := dice.Distribution(odds.Casualties)
	chance := game.Chance(casualties.AtLeast(1))
	switch {
	case odds.Win != nil:
		return fmt.Sprintf("about %v to win the fight", *odds.Win)
	case chance < leastChance:
		return fmt.Sprintf("%.1f STs on average", dice.Distribution(odds.Suppression).Mean())
	case models == 1:
		return fmt.Sprintf("%v to destroy it", chance)
	default:
		if casualties.Mean() < rules.LeastMean {
			return fmt.Sprintf("%v for a casualty", chance)
		}
		return fmt.Sprintf("%v for a casualty, %.1f on average", chance, casualties.Mean())
	}
}
