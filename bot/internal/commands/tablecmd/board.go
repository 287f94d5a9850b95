// Package tablecmd has the commands that look at the table. Anyone may use them.
package tablecmd

import (
	"cmp"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/names"
	"umpire/internal/text"
	"umpire/render"
)

// Family lists them.
func Family() commands.Family {
	return commands.Family{
		Commands: []commands.Command{boardCommand(), unitCommand(), oddsCommand(), measureCommand()},
		Presses:  map[controls.Kind]commands.Handler{controls.Dice: commands.InGame(pressDice), controls.Table: commands.InGame(pressTable)},
	}
}

func boardCommand() commands.Command {
	return commands.Command{
		Command: chat.Command{Name: "board", About: "See the table, a close-up, or what a unit can reach, see or fear", Options: []chat.Option{
			commands.SuggestedOption("focus", "A square, unit, prisoner or piece of terrain to look at closely"),
			commands.WordOption("show", "Tint where the unit can move, what it can see, or where it is under threat", game.Reach, game.Sight, game.Threat),
			commands.SuggestedOption("unit", "The unit that show is about (default: the focus)"),
			commands.FlagOption("key", "Say what every sign on the board means"),
		}},
		Run: commands.InGame(board),
		Suggest: func(c *commands.Call) ([]chat.Suggestion, error) {
			if c.Focused != "unit" {
				return commands.SuggestPlaces(c)
			}
			view, err := c.View()
			return commands.UnitSuggestions(view, commands.OnTable), err
		},
	}
}

func board(c *commands.Call, m games.Seen) (chat.Reply, error) {
	view := m.View()
	focus, err := notation.Place(view, c.Option("focus"))
	if err != nil {
		return chat.Reply{}, err
	}
	unit := focus.Unit
	if c.Option("unit") != "" {
		if unit, err = notation.Unit(view, c.Option("unit")); err != nil {
			return chat.Reply{}, err
		}
	}
	scene, err := boardScene(c, m, view, unit)
	if err != nil {
		return chat.Reply{}, err
	}
	if scene.Focus = show.PlacePoints(view, focus); focus.Given() && scene.Focus == nil {
		return chat.Reply{}, commands.Refusef("%s is not on the table. Focus on a square (F7), a unit, a prisoner or terrain.", names.Quote(c.Option("focus")))
	}
	switch {
	case c.Option("show") == "" && !focus.Given():
		scene.Focus = show.UnitPoints(view, unit)
	case c.Option("show") != "" && focus.Unit == unit:
		scene.Focus = append(scene.Focus, show.MarkedPoints(scene.Marks)...)
	}
	scene.Whole, scene.FullKey = scene.Focus == nil, c.Flag("key", false)
	reply := chat.Say(show.Standing(m, view))
	reply.Files = c.Draw(scene)
	return reply, nil
}

// boardScene shows the overlay asked for, or else what has happened since the viewer, or the side to act, last acted.
func boardScene(c *commands.Call, g games.Seen, view game.View, id game.UnitID) (render.Scene, error) {
	overlay := game.Overlay(c.Option("show"))
	if overlay == "" {
		since := *g.LastActed.Of(cmp.Or(g.Viewer(), g.ToAct))
		story, err := show.Tell(c.Games, g.ID, show.Span{After: min(since, g.Head.Number-min(g.Head.Number, 1)), Last: g.Head.Number})
		return story.Scene(), err
	}
	unit, found := view.Unit(id)
	if !found {
		return render.Scene{}, commands.Refusef("Say which unit, as in /board show:%s unit:1.", overlay)
	}
	marks, err := g.Overlay(overlay, id)
	return render.Scene{View: view, Marks: marks, Caption: text.Dotted(unit.Label(), string(overlay))}, err
}
