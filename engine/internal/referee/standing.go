package referee

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/internal/names"
)

const standingRule = game.Slug("standing-orders")

func planStanding(s *rules.State, side game.Side, order game.StandingOrder, options []game.StandingOption) (rules.Plan, *game.Refusal) {
	option, err := pick("standing order", string(order.Kind), options, func(o game.StandingOption) string { return string(o.Kind) })
	if err != nil || order.Kind == "" {
		kinds := make([]string, len(options))
		for i, o := range options {
			kinds[i] = string(o.Kind)
		}
		return rules.Plan{}, rules.Refuse(standingRule, "This game's standing orders are %s.%s", rules.And(kinds), names.DidYouMean(string(order.Kind), kinds))
	}
	order.Kind = option.Kind
	subject := "all your units"
	if order.Unit != 0 {
		if !option.PerUnit {
			return rules.Plan{}, rules.Advise(rules.Refuse(standingRule, "The standing order %s is for your whole force.", order.Kind), "Leave out the unit.")
		}
		if _, refusal := s.Own(side, order.Unit); refusal != nil {
			return rules.Plan{}, refusal
		}
		subject = s.Name(order.Unit)
	}
	var refusal *game.Refusal
	if order.Value, refusal = readStanding(s, side, order, option); refusal != nil {
		return rules.Plan{}, refusal
	}
	return rules.Steps(s, func(p *rules.Play) {
		p.Stand(side, order)
		if order.Value == "" {
			p.TellPrivately(side, "Standing order %s for %s is back to the default.", order.Kind, subject)
		} else {
			p.TellPrivately(side, "Standing order %s for %s: %s.", order.Kind, subject, order.Value)
		}
	}), nil
}

// readStanding gives the value as it is stored. A unit keeps the default word, to override an order for all.
func readStanding(s *rules.State, side game.Side, order game.StandingOrder, option game.StandingOption) (string, *game.Refusal) {
	if order.Value == "" || names.Same(order.Value, "default") {
		return "", nil
	}
	if i, found := names.Find(order.Value, option.Values); found {
		if i == 0 && order.Unit == 0 {
			return "", nil
		}
		return option.Values[i], nil
	}
	numbers := rules.Numbers[int](order.Value)
	if option.List == "" || numbers == nil {
		takes := option.Values
		if option.List != "" {
			takes = append(slices.Clone(takes), "a list of "+option.List)
		}
		return "", rules.Refuse(standingRule, "The standing order %s takes %s.%s", order.Kind, rules.And(takes), names.DidYouMean(order.Value, option.Values))
	}
	for _, n := range numbers {
		switch {
		case option.List == rules.UnitNumbers:
			if _, refusal := s.Own(side, game.UnitID(n)); refusal != nil {
				return "", refusal
			}
		case order.Unit == 0:
			return "", rules.Refuse(standingRule, "Name the unit whose models you are listing.")
		case n < 1 || n > len(s.Table.Unit(order.Unit).Models):
			return "", rules.Refuse(standingRule, "%s has no model %d.", s.Name(order.Unit), n)
		}
	}
	return rules.Listed(numbers), nil
}

// lapse drops the standing orders that can no longer be followed, and tells their owners.
func lapse(p *rules.Play, options []game.StandingOption) {
	alive := func(id game.UnitID) bool { return p.Table.Unit(id).Where != game.Destroyed }
	for _, side := range rules.Sides {
		for _, order := range *p.Standing.Of(side) {
			listsUnits := slices.ContainsFunc(options, func(o game.StandingOption) bool { return o.Kind == order.Kind && o.List == rules.UnitNumbers })
			listed := rules.Numbers[game.UnitID](order.Value)
			switch {
			case order.Unit != 0 && !alive(order.Unit):
				p.TellPrivately(side, "Your standing order %s for %s has lapsed: the unit is destroyed.", order.Kind, p.Name(order.Unit))
			case listsUnits && listed != nil && !slices.ContainsFunc(listed, alive):
				p.TellPrivately(side, "Your standing order %s has lapsed: the units that it lists are destroyed.", order.Kind)
			default:
				continue
			}
			p.Stand(side, game.StandingOrder{Kind: order.Kind, Unit: order.Unit})
		}
	}
}
