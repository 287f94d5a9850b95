package commands

import (
	"maps"
	"slices"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/engine/game"
	"umpire/internal/notation"
)

// suggestOrder offers the focused option's value in each order that the engine would accept.
func (c *call) suggestOrder(verb game.Verb) ([]chat.Suggestion, error) {
	m, side, err := c.seated()
	if err != nil {
		return nil, err
	}
	view := m.view(side)
	choices := filter(m.Table.Choices(side), func(choice game.Choice) bool { return choice.Order.Verb == verb })
	if c.Focused != "unit" {
		if choices, err = c.variations(m, view, verb, choices); err != nil {
			return nil, err
		}
	}
	var list []chat.Suggestion
	for _, choice := range choices {
		value := notation.Options(view, choice.Order)[string(c.Focused)]
		list = append(list, chat.Suggestion{Label: c.label(view, choice, value), Value: value})
	}
	return list, nil
}

// variations varies the order typed so far in the focused option. What has not
// been typed is borrowed from the first choice for that unit.
func (c *call) variations(m *match, view game.View, verb game.Verb, choices []game.Choice) ([]game.Choice, error) {
	typed := c.typed()
	maps.DeleteFunc(typed, func(name, value string) bool { return value == "" || name == string(c.Focused) })
	partial, err := notation.Order(view, verb, typed)
	if err != nil {
		return nil, err
	}
	choices = filter(choices, func(choice game.Choice) bool { return partial.Unit() == 0 || choice.Order.Unit() == partial.Unit() })
	if len(choices) == 0 {
		return nil, nil
	}
	base := choices[0]
	if i := slices.IndexFunc(choices, func(choice game.Choice) bool { return choice.Movable }); i >= 0 {
		base = choices[i]
	}
	options := notation.Options(view, base.Order)
	maps.Copy(options, typed)
	order, err := notation.Order(view, verb, options)
	if err != nil {
		return nil, err
	}
	switch c.Focused {
	case "to", "at":
		return append(destinations(m, view.Viewer, order), choices...), nil
	case "target", "shoot":
		if partial.Unit() == 0 {
			return choices, nil
		}
		return m.Table.Targets(view.Viewer, order), nil
	default:
		return append(m.Table.Options(view.Viewer, order), choices...), nil
	}
}

// destinations gives places that are legal as they stand. A suggestion sets one
// option, so one that needs "far" is replaced by the point where it would end.
func destinations(m *match, side game.Side, order game.Order) []game.Choice {
	var list []game.Choice
	for _, choice := range m.Table.Destinations(side, order) {
		if choice.Order.AsFarAsItCan == order.AsFarAsItCan {
			list = append(list, choice)
			continue
		}
		const tenth = game.Inch / 10
		choice.Order.AsFarAsItCan = false
		for _, to := range []game.Place{choice.Order.To, game.Point{X: choice.At.X / tenth * tenth, Y: choice.At.Y / tenth * tenth}.Place(), choice.At.Place()} {
			choice.Order.To = to
			if _, err := m.Table.Preview(side, choice.Order); err == nil {
				list = append(list, choice)
				break
			}
		}
	}
	return list
}

// label leads with the value, so that a player learns what to type.
func (c *call) label(view game.View, choice game.Choice, value string) string {
	switch c.Focused {
	case "unit":
		if unit, found := view.Unit(choice.Order.Unit()); found && len(choice.Order.Units) == 1 {
			return unitSuggestion(unit).Label
		}
	case "target", "shoot":
		if unit, found := view.Unit(choice.Order.Target); found {
			return dotted(unitLabel(unit), choice.Detail)
		}
	}
	if strings.EqualFold(value, choice.Label) {
		value = ""
	}
	return dotted(value, choice.Label, choice.Detail)
}
