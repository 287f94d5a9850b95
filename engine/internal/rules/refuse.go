package rules

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/table"
)

// Refuse turns an order down under a rule.
func Refuse(rule game.Slug, format string, args ...any) *game.Refusal {
	why, parts := say(format, args...)
	return &game.Refusal{Rule: rule, Why: why, WhyParts: parts}
}

// Advise adds what to do instead.
func Advise(refusal *game.Refusal, format string, args ...any) *game.Refusal {
	refusal.Fix, refusal.FixParts = say(format, args...)
	return refusal
}

// Offer adds another order to try. The referee drops it unless it is legal.
func Offer(refusal *game.Refusal, label string, instead game.Order) *game.Refusal {
	refusal.Instead = &game.Choice{Label: label, Order: instead}
	return refusal
}

// OfferFar adds the same move, shortened to what is allowed.
func OfferFar(refusal *game.Refusal, order game.Order) *game.Refusal {
	order.AsFarAsItCan = true
	return Offer(refusal, "As far as it can", order)
}

// Own finds a side's own surviving unit.
func (s *State) Own(side game.Side, id game.UnitID) (*table.Unit, *game.Refusal) {
	u, refusal := s.Surviving(id)
	if refusal == nil && u.Side != side {
		return nil, Advise(Refuse("naming", "%s is %s's unit.", s.Name(id), u.Side.Title()), "Yours are %s.",
			s.List(s.Table.UnitsIn(side, game.Undeployed, game.OnTable, game.InReserve, game.Embarked)))
	}
	return u, refusal
}

// Enemy finds the enemy unit on the table that id is, or has joined.
func (s *State) Enemy(side game.Side, id game.UnitID) (*table.Unit, *game.Refusal) {
	u, refusal := s.Surviving(id)
	switch {
	case id == 0:
		refusal = Refuse("naming", "Name a target.")
	case refusal != nil:
	case u.Side == side:
		refusal = Refuse("naming", "%s is on your own side.", s.Name(id))
	case u.Where != game.OnTable:
		refusal = Refuse("naming", "%s is not on the table.", s.Name(id))
	default:
		return s.Table.Host(id), nil
	}
	return nil, Advise(refusal, "Enemies on the table: %s.", s.List(s.Table.Fielded(side.Other())))
}

// Surviving finds a unit that has not been destroyed.
func (s *State) Surviving(id game.UnitID) (*table.Unit, *game.Refusal) {
	switch u := s.Table.Unit(id); {
	case id == 0:
		return nil, Refuse("naming", "Name a unit.")
	case u == nil:
		return nil, Refuse("naming", "There is no unit %d.", id)
	case u.Where == game.Destroyed:
		return nil, Refuse("naming", "%s has been destroyed.", s.Name(id))
	default:
		return u, nil
	}
}

// Option is the name of an order's option, as players type it.
type Option string

// OnlyTakes refuses an order that gives any other option, so that none is
// silently ignored. What names the order, as in "Dig In". "target" stands for
// "shoot" too, "to" for "at", "join" for "with" and "in" for "into".
func OnlyTakes[Name string | game.Verb](o game.Order, what Name, allowed ...Option) *game.Refusal {
	for _, option := range [...]struct {
		name  Option
		given bool
	}{
		{"unit", len(o.Units) > 0}, {"to", o.To.Given()}, {"via", len(o.Via) > 0}, {"face", o.Face.Given()},
		{"formation", o.Formation != ""}, {"model", len(o.Models) > 0}, {"target", o.Target != 0},
		{"weapons", len(o.Weapons) > 0}, {"toss", o.NoToss}, {"consolidate", o.Consolidate.Given()},
		{"escort", len(o.Escort.Prisoners) > 0}, {"prisoner-to", o.PrisonerTo.Given()},
		{"rally", o.Rally != 0}, {"trap", o.Trap != 0}, {"drag", o.Drag != nil}, {"join", o.Join != 0},
		{"alone", o.Alone}, {"in", o.Transport != 0}, {"reserve", o.Reserve != ""}, {"from", o.From.Given()},
		{"flank", o.Flank != ""},
	} {
		if option.given && !slices.Contains(allowed, option.name) {
			return Advise(Refuse("orders-and-options", "%s has no use for the %s option in this game.", what, option.name), "Leave it out.")
		}
	}
	return nil
}
