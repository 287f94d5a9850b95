package opponent

import (
	"math/rand/v2"

	"umpire/engine/game"
	"umpire/engine/internal/referee"
)

// atRandom picks any accepted choice, gives it a destination, and perhaps a target and an option.
func atRandom(g referee.Game, candidates []game.Choice, random *rand.Rand) (game.Order, bool) {
	side := g.State().ToAct
	random.Shuffle(len(candidates), func(i, j int) { candidates[i], candidates[j] = candidates[j], candidates[i] })
	for _, choice := range candidates {
		order := choice.Order
		if _, accepted := g.Rehearse(side, order); !accepted {
			continue
		}
		vary := func(among []game.Choice) {
			if len(among) == 0 {
				return
			}
			varied := among[random.IntN(len(among))].Order
			if _, accepted := g.Rehearse(side, varied); accepted {
				order = varied
			}
		}
		if choice.Movable {
			vary(anywhere(g, order, random))
			if random.IntN(2) == 0 {
				vary(anyTarget(g, order))
			}
		}
		if s := g.State(); random.IntN(2) == 0 && s.Table.Unit(order.Unit()) != nil {
			vary(append(s.Ruleset.Variations(s, order), anyEscort(g, order)...))
		}
		return order, true
	}
	return game.Order{}, false
}

// anywhere sends an order toward an objective, some terrain or a point of the compass, or sets it down in the side's zone.
func anywhere(g referee.Game, order game.Order, random *rand.Rand) (choices []game.Choice) {
	s := g.State()
	add := func(place game.Place, far bool) {
		order.To, order.AsFarAsItCan = place, far
		choices = append(choices, game.Choice{Order: order})
	}
	for _, o := range s.Mission.Objectives(s) {
		add(game.Place{Kind: game.AtObjective, Objective: o.ID}, false)
	}
	for range min(len(s.Table.Terrain), mostShelters) {
		if name := s.Table.Terrain[random.IntN(len(s.Table.Terrain))].Name; name != "" {
			add(game.Place{Kind: game.AtTerrain, Terrain: name}, false)
		}
	}
	for bearing := game.North; bearing < 360; bearing += 45 {
		if order.Verb != game.Deploy {
			add(game.Place{Kind: game.AtStep, Bearing: bearing, Distance: s.Ruleset.Ranges(s, order.Unit()).Run}, true)
			continue
		}
		zone := s.Zone(s.ToAct)
		along, away := random.Int64N(int64(zone.Length)), random.Int64N(int64(zone.Depth))
		add(rounded(zone.Inside(zone.Point(game.Length(along), game.Length(away)), 0)).Place(), false)
	}
	return choices
}

func anyTarget(g referee.Game, order game.Order) (choices []game.Choice) {
	s := g.State()
	for _, enemy := range s.Table.Fielded(s.ToAct.Other()) {
		order.Target = enemy.ID
		choices = append(choices, game.Choice{Order: order})
	}
	return choices
}

// anyEscort has an order take one of the prisoners near its unit, or none.
func anyEscort(g referee.Game, order game.Order) (choices []game.Choice) {
	s := g.State()
	for _, o := range s.Mission.Objectives(s) {
		if (o.Owner != game.Nobody || o.Carried) && s.Near(order.Unit(), o.At, s.Mission.Outlook(s).Reach) {
			for _, order.Escort = range []game.Escort{{None: true}, {Prisoners: []game.ObjectiveID{o.ID}}} {
				choices = append(choices, game.Choice{Order: order})
			}
		}
	}
	return choices
}
