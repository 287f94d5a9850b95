package commands

import (
	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/notation"
	"umpire/render"
	"umpire/store"
)

func boardCommand() command {
	return command{
		Command: chat.Command{Name: "board", About: "See the table, a close-up, or what a unit can reach, see or fear", Options: []chat.Option{
			suggestedOption("focus", "A square, unit, prisoner or piece of terrain to look at closely"),
			wordOption("show", "Tint where the unit can move, what it can see, or where it is under threat", game.Reach, game.Sight, game.Threat),
			suggestedOption("unit", "The unit that show is about (default: the focus)"),
		}},
		run: board,
		suggest: func(c *call) ([]chat.Suggestion, error) {
			if c.Focused != "unit" {
				return suggestPlaces(c)
			}
			_, view, err := c.look()
			return unitSuggestions(view, onTable), err
		},
	}
}

func board(c *call) (chat.Reply, error) {
	m, view, err := c.look()
	if err != nil {
		return chat.Reply{}, err
	}
	focus, err := notation.Place(view, c.option("focus"))
	if err != nil {
		return chat.Reply{}, err
	}
	unit := focus.Unit
	if c.option("unit") != "" {
		if unit, err = notation.Unit(view, c.option("unit")); err != nil {
			return chat.Reply{}, err
		}
	}
	scene, err := c.boardScene(m, view, unit)
	if err != nil {
		return chat.Reply{}, err
	}
	if scene.Focus = placePoints(view, focus); focus.Given() && scene.Focus == nil {
		return chat.Reply{}, refusef("%s is not on the table. Focus on a square (F7), a unit, a prisoner or terrain.", names.Quote(c.option("focus")))
	}
	switch {
	case c.option("show") == "" && !focus.Given():
		scene.Focus = unitPoints(view, unit)
	case c.option("show") != "" && focus.Unit == unit:
		scene.Focus = append(scene.Focus, markedPoints(scene.Marks)...)
	}
	reply := say(standing(m, view))
	reply.Files = c.draw(scene)
	return reply, nil
}

// boardScene shows the overlay asked for, or else what last happened.
func (c *call) boardScene(m *match, view game.View, id game.UnitID) (render.Scene, error) {
	overlay := game.Overlay(c.option("show"))
	if overlay == "" {
		latest, err := records.Read(c.Store, func(tx *store.Tx) (records.Entry, error) {
			return records.Log.Get(tx, m.ID.At(records.Step{Number: m.Head.Number}))
		})
		return sceneAfter(view, latest.Events), err
	}
	unit, found := view.Unit(id)
	if !found {
		return render.Scene{}, refusef("Say which unit, as in /board show:%s unit:1.", overlay)
	}
	marks, err := m.Table.Overlay(overlay, id)
	return render.Scene{View: view, Marks: marks, Caption: dotted(unitLabel(unit), string(overlay))}, err
}

// standing says where a game stands, and what it waits for.
func standing(m *match, view game.View) chat.Text {
	if m.Stage == records.Finished {
		return verdict(m)
	}
	return chat.Lines(chat.Plainf("%s. Score: %s.", moment(view), scoreLine(view.Score)), whatNext(m, view.Viewer))
}
