// Package opponent is the computer player. It picks among the referee's choices.
package opponent

import (
	"errors"
	"math/rand/v2"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/referee"
)

// Choose gives an order for the side to act, knowing only that side's secrets.
func Choose(g referee.Game, purposeful bool, seed uint64) (game.Order, error) {
	side := g.View(game.Nobody).ToAct
	g = g.SeenBy(side)
	choices := g.Choices(side)
	if len(choices) == 0 {
		return game.Order{}, errors.New("nobody has an order to give")
	}
	random := rand.New(rand.NewPCG(seed, 0))
	if purposeful {
		if order, found := runErrand(g, side, choices); found {
			return order, nil
		}
	}
	return atRandom(g, side, choices, random), nil
}

// atRandom picks a choice, and then perhaps a destination, a target and an option for it.
func atRandom(g referee.Game, side game.Side, choices []game.Choice, random *rand.Rand) game.Order {
	choice := choices[random.IntN(len(choices))]
	order := choice.Order
	vary := func(among []game.Choice) {
		if len(among) > 0 {
			order = among[random.IntN(len(among))].Order
		}
	}
	if choice.Movable {
		vary(g.Destinations(side, order))
		if random.IntN(2) == 0 {
			vary(g.Targets(side, order))
		}
	}
	if random.IntN(2) == 0 {
		vary(g.Options(side, order))
	}
	return order
}

// runErrand has a scoring unit advance, and shoot if it can.
func runErrand(g referee.Game, side game.Side, choices []game.Choice) (game.Order, bool) {
	view := g.View(side)
	i := slices.IndexFunc(choices, func(c game.Choice) bool {
		u, _ := view.Unit(c.Order.Unit())
		return c.Order.Verb == game.Move && u.Scoring
	})
	if i < 0 {
		return choices[0].Order, view.Turn == 0
	}
	order := choices[i].Order
	var goals []game.Objective
	for _, o := range view.Objectives {
		if o.Owner != side.Other() && !o.Home {
			goals = append(goals, o)
		}
	}
	if len(goals) > 0 {
		goal := goals[int(order.Unit())%len(goals)]
		order.To = game.Place{Kind: game.AtObjective, Objective: goal.ID}
		if goal.Rescued {
			order.To, order.AsFarAsItCan = game.Point{X: goal.At.X, Y: view.Boundaries[slices.IndexFunc(view.Boundaries, func(b game.Boundary) bool { return b.Side == side })].Y}.Place(), true
		}
	}
	if targets := g.Targets(side, order); len(targets) > 0 {
		return targets[0].Order, true
	}
	_, err := g.Preview(side, order)
	return order, err == nil
}
