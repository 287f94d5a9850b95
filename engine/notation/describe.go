package notation

import (
	"strings"

	"umpire/engine/game"
)

// Describe gives an order in a few words, for someone who does not type commands.
func Describe(view game.View, order game.Order) string {
	words := strings.ReplaceAll(string(order.Verb), "-", " ")
	switch {
	case order.ThroughTurn:
		words = "end the turn"
	case order.Verb == game.Done && len(order.Units) == 0 && view.Turn > 0:
		words = "pass"
	case order.Verb == game.PlacePrisoners:
		words = "place captives"
	case order.Reserve != "":
		words = "stay in reserve"
	}
	if unit, found := view.Unit(order.Unit()); found {
		words = unit.Label() + ": " + words
	}
	if order.To.Given() && order.Verb == game.Deploy {
		words += " at " + roughly(view, order.To)
	} else if order.To.Given() {
		words += " to " + roughly(view, order.To)
	}
	for i, spot := range order.Spots {
		if i == 0 {
			words += " at "
		} else {
			words += ", "
		}
		words += roughly(view, spot)
	}
	if target, found := view.Unit(order.Target); found {
		switch order.Verb {
		case game.Shoot:
			words += " at"
		case game.Charge:
		default:
			words += " and shoot at"
		}
		words += " " + target.Label()
	}
	return words
}

func roughly(view game.View, place game.Place) string {
	switch place.Kind {
	case game.AtPoint:
		return place.Point.Square()
	case game.AtAuto:
		return "Umpire's pick"
	default:
		return FormatPlace(view, place)
	}
}
