package tablecmd

import (
	"cmp"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/engine/notation"
)

func oddsCommand() commands.Command {
	return commands.Command{
		Command: chat.Command{Name: "odds", About: "See what a round of fire is likely to do", Options: []chat.Option{
			commands.Required(commands.SuggestedOption("unit", "The unit that fires, of either side")),
			commands.Required(commands.SuggestedOption("target", "The unit that it fires at")),
			commands.SuggestedOption("from", "As if it stood here: a square, a point, a step or a name on the board"),
		}},
		Run:     commands.InGame(odds),
		Suggest: suggestOdds,
	}
}

func odds(c *commands.Call, m games.Seen) (chat.Reply, error) {
	view := m.View()
	unit, unitErr := notation.Unit(view, c.Option("unit"))
	target, targetErr := notation.Enemy(view, c.Option("target"))
	from, fromErr := notation.Place(view, c.Option("from"))
	if err := cmp.Or(unitErr, targetErr, fromErr); err != nil {
		return chat.Reply{}, err
	}
	preview, err := m.Odds(unit, target, from)
	if err != nil {
		return chat.Reply{}, err
	}
	return show.Forecast(c.Log, preview, show.CloseUp(view, preview, game.Order{Units: []game.UnitID{unit}, Target: target})), nil
}

func suggestOdds(c *commands.Call) ([]chat.Suggestion, error) {
	if c.Focused == "from" {
		return commands.SuggestPlaces(c)
	}
	view, err := c.View()
	friendly := game.Nobody
	if c.Focused == "target" {
		id, _ := notation.Unit(view, c.Option("unit"))
		firer, _ := view.Unit(id)
		friendly = cmp.Or(firer.Side, view.Viewer)
	}
	return commands.UnitSuggestions(view, func(u game.Unit) bool { return commands.OnTable(u) && u.Side != friendly }), err
}
