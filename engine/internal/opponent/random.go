package opponent

import (
	"errors"
	"math/rand/v2"
	"sync"

	"umpire/engine/game"
	"umpire/engine/internal/referee"
	"umpire/engine/internal/rules"
)

// Decide is Choose, but gives the order planned, ready to be played on g.
func Decide(g referee.Game, style Style, seed uint64) (referee.Planned, error) {
	side := g.State().ToAct
	if style.random {
		if planned, found := atRandom(g.SeenBy(side), rand.New(rand.NewPCG(seed, 0))); found {
			return planned.On(g), nil
		}
	}
	order, err := Choose(g, style, seed)
	if err != nil {
		return referee.Planned{}, err
	}
	planned, accepted := g.Plan(side, order)
	if !accepted {
		_, _, err = g.Apply(side, order, game.Entropy{})
		return planned, errors.Join(errors.New("the order was refused"), err)
	}
	return planned, nil
}

// candidateRoom is used again and again, since a choice takes a kilobyte.
var candidateRoom = sync.Pool{New: func() any { return new([]game.Choice) }}

// atRandom picks any accepted choice. Each unit, and the side as a whole, has a
// number of tickets in a draw, so that its candidates are listed only when one comes up.
func atRandom(g referee.Game, random *rand.Rand) (referee.Planned, bool) {
	// Few units have more candidates than this, so that all are about as likely.
	const tickets = 12
	type actor struct {
		whose      rules.Whose
		listed     bool
		candidates []game.Choice
		first      int
	}
	s, actors := g.State(), append(make([]actor, 0, 8), actor{whose: rules.WholeSide})
	for i := range s.Table.Units {
		if u := &s.Table.Units[i]; u.Side == s.ToAct && u.Joined == 0 && u.Where != game.Destroyed {
			actors = append(actors, actor{whose: rules.Whose(u.ID)})
		}
	}
	room, _ := candidateRoom.Get().(*[]game.Choice)
	defer candidateRoom.Put(room)
	*room = (*room)[:0]
	for _, ticket := range random.Perm(len(actors) * tickets) {
		a := &actors[ticket/tickets]
		if !a.listed {
			before := len(*room)
			*room = g.AppendCandidates(*room, s.ToAct, a.whose)
			a.listed, a.candidates = true, (*room)[before:]
			a.first = random.IntN(max(len(a.candidates), 1))
		}
		for i := ticket % tickets; i < len(a.candidates); i += tickets {
			if planned, accepted := elaborate(g, &a.candidates[(a.first+i)%len(a.candidates)], random); accepted {
				return planned, true
			}
		}
	}
	return referee.Planned{}, false
}

// elaborate gives a choice a destination, and perhaps a target and an option. It drops what is not accepted.
func elaborate(g referee.Game, choice *game.Choice, random *rand.Rand) (referee.Planned, bool) {
	s := g.State()
	sent, varied := choice.Order, false
	if choice.Movable && s.Ruleset.Status(s, sent.Unit()).Acted {
		return referee.Planned{}, false
	}
	if choice.Movable {
		sendAnywhere(g, &sent, random)
	}
	whole := sent
	if enemies := s.Table.Fielded(s.ToAct.Other()); choice.Movable && len(enemies) > 0 && random.IntN(2) == 0 {
		whole.Target, varied = enemies[random.IntN(len(enemies))].ID, true
	}
	if random.IntN(2) == 0 && s.Table.Unit(whole.Unit()) != nil {
		if options := append(s.Ruleset.Variations(s, whole), anyEscort(g, &whole)...); len(options) > 0 {
			whole, varied = options[random.IntN(len(options))].Order, true
		}
	}
	for _, try := range [...]struct {
		order *game.Order
		worth bool
	}{{&whole, varied}, {&sent, choice.Movable}} {
		if !try.worth {
			continue
		}
		if planned, accepted := g.Plan(s.ToAct, *try.order); accepted {
			return planned, true
		}
	}
	return g.Plan(s.ToAct, choice.Order)
}

// sendAnywhere sends an order toward an objective, some terrain or a point of the compass, or sets it down in the side's zone.
func sendAnywhere(g referee.Game, order *game.Order, random *rand.Rand) {
	const bearings = 8
	s := g.State()
	objectives, shelters := s.Mission.Objectives(s), min(len(s.Table.Terrain), mostShelters)
	switch n := random.IntN(len(objectives)+shelters+bearings) - len(objectives); {
	case n < 0:
		order.To = game.Place{Kind: game.AtObjective, Objective: objectives[len(objectives)+n].ID}
	case n < shelters:
		if name := s.Table.Terrain[random.IntN(len(s.Table.Terrain))].Name; name != "" {
			order.To = game.Place{Kind: game.AtTerrain, Terrain: name}
		}
	case order.Verb != game.Deploy:
		order.To = game.Place{Kind: game.AtStep, Bearing: game.Bearing((n - shelters) * 360 / bearings), Distance: s.Ruleset.Ranges(s, order.Unit()).Run}
		order.AsFarAsItCan = true
	default:
		zone := s.Zone(s.ToAct)
		along, away := random.Int64N(int64(zone.Length)), random.Int64N(int64(zone.Depth))
		order.To = rounded(zone.Inside(zone.Point(game.Length(along), game.Length(away)), 0)).Place()
	}
}

// anyEscort has an order take one of the prisoners near its unit, or none.
func anyEscort(g referee.Game, order *game.Order) (choices []game.Choice) {
	if order.Verb != game.Move && order.Verb != game.Run && order.Verb != game.Charge {
		return nil
	}
	s := g.State()
	for _, o := range s.Mission.Objectives(s) {
		if (o.Owner != game.Nobody || o.Carried) && s.Near(order.Unit(), o.At, s.Mission.Outlook(s).Reach) {
			for _, escort := range []game.Escort{{None: true}, {Prisoners: []game.ObjectiveID{o.ID}}} {
				choices = append(choices, game.Choice{Order: *order})
				choices[len(choices)-1].Order.Escort = escort
			}
		}
	}
	return choices
}
