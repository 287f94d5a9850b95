package referee

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// Choices lists what the side may do now.
func (g Game) Choices(side game.Side) []game.Choice { return g.accepted(side, g.Candidates(side)) }

func (g Game) accepted(side game.Side, candidates []game.Choice) []game.Choice {
	return slices.DeleteFunc(candidates, func(c game.Choice) bool {
		_, refusal := g.plan(side, c.Order)
		return refusal != nil
	})
}

// Targets varies an order's target over the enemies that it would be accepted for, the nearest first.
func (g Game) Targets(side game.Side, order game.Order) []game.Choice {
	enemies := g.state.Table.Fielded(side.Other())
	if u := g.state.Table.Host(order.Unit()); u != nil && u.Where == game.OnTable {
		enemies = g.nearestFirst(g.state.Table.Footprint(u.ID).Centre(), enemies)
	}
	var choices []game.Choice
	for _, enemy := range enemies {
		order.Target = enemy.ID
		plan, refusal := g.plan(side, order)
		if refusal != nil {
			continue
		}
		choice := game.Choice{Order: order, Label: g.state.Name(enemy.ID)}
		// A charge has closed the gap by the end of its rehearsal, so it is measured from the start.
		after := &plan.Rehearsal.Table
		if order.Verb == game.Charge {
			after = &g.state.Table
		}
		if u := after.Host(order.Unit()); u != nil && u.Where == game.OnTable {
			choice.Detail = fmt.Sprintf("%v away", after.Footprint(u.ID).Gap(after.Footprint(enemy.ID)))
		}
		choices = append(choices, choice)
	}
	return choices
}

func (g Game) nearestFirst(to game.Point, units []*table.Unit) []*table.Unit {
	return slices.SortedStableFunc(slices.Values(units), func(a, b *table.Unit) int {
		return cmp.Compare(g.state.Table.Footprint(a.ID).GapTo(to), g.state.Table.Footprint(b.ID).GapTo(to))
	})
}

// Options lists the legal variations of an order in its other options.
func (g Game) Options(side game.Side, order game.Order) []game.Choice {
	plan, refusal := g.plan(side, order)
	if refusal != nil || g.state.Table.Unit(order.Unit()) == nil {
		return nil
	}
	return append(g.escortOptions(side, order, plan), g.accepted(side, g.state.Ruleset.Variations(g.state, order))...)
}

// escortOptions offers to leave behind what the order takes, or to take what it leaves, where that is accepted.
func (g Game) escortOptions(side game.Side, order game.Order, plan rules.Plan) []game.Choice {
	if !slices.Contains([]game.Verb{game.Move, game.Run, game.Charge}, order.Verb) {
		return nil
	}
	taken, left := g.escorted(plan)
	var choices []game.Choice
	for _, id := range left {
		if g.outOfReach(order, id) {
			continue
		}
		order.Escort = game.Escort{Prisoners: append(slices.Clone(taken), id)}
		if with, refusal := g.plan(side, order); refusal == nil {
			if moved, _ := g.escorted(with); slices.Contains(moved, id) {
				choices = append(choices, game.Choice{Order: order, Label: "Escort " + string(id)})
			}
		}
	}
	if len(taken) > 0 {
		none := "Escort nobody"
		if g.state.Mission.Terms().VictoryPoints {
			none = "Leave marker " + rules.And(taken) + " behind"
		}
		order.Escort, order.PrisonerTo = game.Escort{None: true}, game.Place{}
		choices = append(choices, g.accepted(side, []game.Choice{{Order: order, Label: none}})...)
	}
	return choices
}

// outOfReach spares a route for a prisoner that is plainly too far away. A charge, or a character who joins, may yet bring it near.
func (g Game) outOfReach(order game.Order, id game.ObjectiveID) bool {
	u := g.state.Table.Host(order.Unit())
	if order.Verb == game.Charge || order.Join != 0 || len(order.Units) > 1 || u.Where != game.OnTable {
		return false
	}
	bodies, reach := g.state.Table.Footprint(u.ID), g.state.Mission.Outlook(g.state).Reach
	return slices.ContainsFunc(g.state.Mission.Objectives(g.state), func(o game.Objective) bool { return o.ID == id && bodies.GapTo(o.At) > 2*reach })
}

// escorted sorts the prisoners by whether a plan moves them.
func (g Game) escorted(plan rules.Plan) (taken, left []game.ObjectiveID) {
	after := plan.Rehearsal.Mission.Objectives(plan.Rehearsal.State)
	for i, o := range g.state.Mission.Objectives(g.state) {
		if after[i].At != o.At {
			taken = append(taken, o.ID)
		} else if o.Owner != game.Nobody {
			left = append(left, o.ID)
		}
	}
	return taken, left
}
