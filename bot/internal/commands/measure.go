package commands

import (
	"cmp"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/internal/notation"
	"umpire/render"
)

func measureCommand() command {
	return command{
		Command: chat.Command{Name: "measure", About: "Measure the distance and check the sight between two places", Options: []chat.Option{
			required(suggestedOption("from", "A unit, a prisoner, terrain, a square (F7) or a point (30,18)")),
			required(suggestedOption("to", "A unit, a prisoner, terrain, a square or a point")),
		}},
		run:     measure,
		suggest: suggestPlaces,
	}
}

func measure(c *call) (chat.Reply, error) {
	m, view, err := c.look()
	if err != nil {
		return chat.Reply{}, err
	}
	from, fromErr := notation.Place(view, c.option("from"))
	to, toErr := notation.Place(view, c.option("to"))
	if err := cmp.Or(fromErr, toErr); err != nil {
		return chat.Reply{}, err
	}
	measured, err := m.Table.Measure(from, to)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := say(chat.Plain(measured.Text))
	reply.Files = c.draw(render.Scene{
		View: view, Marks: measured.Marks, Caption: measured.Text,
		Focus: slices.Concat(markedPoints(measured.Marks), placePoints(view, from), placePoints(view, to)),
	})
	return reply, nil
}
