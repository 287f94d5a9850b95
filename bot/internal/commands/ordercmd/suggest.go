package ordercmd

import (
	"maps"
	"slices"
	"strings"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/lists"
	"umpire/internal/text"
)

// suggestOrder offers the focused option's value in each order that the engine would accept.
func suggestOrder(c *commands.Call, verb game.Verb) ([]chat.Suggestion, error) {
	m, err := c.Seated()
	if err != nil {
		return nil, err
	}
	view := m.View()
	choices := lists.Filter(m.Choices(), func(choice game.Choice) bool { return choice.Order.Verb == verb })
	if c.Focused != "unit" {
		if choices, err = variations(c, m, view, verb, choices); err != nil {
			return nil, err
		}
	}
	var list []chat.Suggestion
	for _, choice := range choices {
		value := notation.Options(view, choice.Order)[string(c.Focused)]
		list = append(list, chat.Suggestion{Label: label(c, view, choice, value), Value: value})
	}
	return list, nil
}

func variations(c *commands.Call, m games.Seen, view game.View, verb game.Verb, choices []game.Choice) ([]game.Choice, error) {
	typed := c.Typed()
	maps.DeleteFunc(typed, func(name, value string) bool { return value == "" || name == string(c.Focused) })
	partial, err := notation.Order(view, verb, typed)
	if err != nil {
		return nil, err
	}
	choices = lists.Filter(choices, func(choice game.Choice) bool { return partial.Unit() == 0 || choice.Order.Unit() == partial.Unit() })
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
		return append(destinations(m, order), choices...), nil
	case "target", "shoot":
		if partial.Unit() == 0 {
			return choices, nil
		}
		return m.Targets(order), nil
	default:
		return append(m.Options(order), choices...), nil
	}
}

// destinations gives places that are legal as they stand. A suggestion sets one
// option, so one that needs "far" is replaced by the point where it would end.
func destinations(m games.Seen, order game.Order) []game.Choice {
	var list []game.Choice
	for _, choice := range m.Destinations(order) {
		if choice.Order.AsFarAsItCan == order.AsFarAsItCan {
			list = append(list, choice)
			continue
		}
		const tenth = game.Inch / 10
		choice.Order.AsFarAsItCan = false
		for _, to := range []game.Place{choice.Order.To, game.Point{X: choice.At.X / tenth * tenth, Y: choice.At.Y / tenth * tenth}.Place(), choice.At.Place()} {
			choice.Order.To = to
			if _, err := m.Preview(choice.Order); err == nil {
				list = append(list, choice)
				break
			}
		}
	}
	return list
}

func label(c *commands.Call, view game.View, choice game.Choice, value string) string {
	switch c.Focused {
	case "unit":
		if unit, found := view.Unit(choice.Order.Unit()); found && len(choice.Order.Units) == 1 {
			return commands.UnitSuggestion(unit).Label
		}
	case "target", "shoot":
		if unit, found := view.Unit(choice.Order.Target); found {
			return text.Dotted(unit.Label(), choice.Detail)
		}
	}
	if strings.EqualFold(value, choice.Label) {
		value = ""
	}
	return text.Dotted(value, choice.Label, choice.Detail)
}
