package commands

import (
	"cmp"

	"umpire/bot/internal/chat"
	"umpire/engine/game"
	"umpire/internal/notation"
)

func oddsCommand() command {
	return command{
		Command: chat.Command{Name: "odds", About: "See what a round of fire is likely to do", Options: []chat.Option{
			required(suggestedOption("unit", "The unit that fires, of either side")),
			required(suggestedOption("target", "The unit that it fires at")),
			suggestedOption("from", "As if it stood here: a square, a point, a step or a name on the board"),
		}},
		run:     odds,
		suggest: suggestOdds,
	}
}

func odds(c *call) (chat.Reply, error) {
	m, view, err := c.look()
	if err != nil {
		return chat.Reply{}, err
	}
	unit, unitErr := notation.Unit(view, c.option("unit"))
	target, targetErr := notation.Enemy(view, c.option("target"))
	from, fromErr := notation.Place(view, c.option("from"))
	if err := cmp.Or(unitErr, targetErr, fromErr); err != nil {
		return chat.Reply{}, err
	}
	preview, err := m.Table.Odds(view.Viewer, unit, target, from)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.forecast(preview, closeUp(view, preview, game.Order{Units: []game.UnitID{unit}, Target: target})), nil
}

func suggestOdds(c *call) ([]chat.Suggestion, error) {
	if c.Focused == "from" {
		return suggestPlaces(c)
	}
	_, view, err := c.look()
	friendly := game.Nobody
	if c.Focused == "target" {
		id, _ := notation.Unit(view, c.option("unit"))
		firer, _ := view.Unit(id)
		friendly = cmp.Or(firer.Side, view.Viewer)
	}
	return unitSuggestions(view, func(u game.Unit) bool { return onTable(u) && u.Side != friendly }), err
}
