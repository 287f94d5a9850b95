package tablecmd

import (
	"cmp"
	"slices"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/show"
	"umpire/engine/notation"
	"umpire/render"
)

func measureCommand() commands.Command {
	return commands.Command{
		Command: chat.Command{Name: "measure", About: "Measure the distance and check the sight between two places", Options: []chat.Option{
			commands.Required(commands.SuggestedOption("from", "A unit, a prisoner, terrain, a square (F7) or a point (30,18)")),
			commands.Required(commands.SuggestedOption("to", "A unit, a prisoner, terrain, a square or a point")),
		}},
		Run:     commands.InGame(measure),
		Suggest: commands.SuggestPlaces,
	}
}

func measure(c *commands.Call, m games.Seen) (chat.Reply, error) {
	view := m.View()
	from, fromErr := notation.Place(view, c.Option("from"))
	to, toErr := notation.Place(view, c.Option("to"))
	if err := cmp.Or(fromErr, toErr); err != nil {
		return chat.Reply{}, err
	}
	measured, err := m.Measure(from, to)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Say(chat.Plain(measured.Text))
	reply.Files = c.Draw(render.Scene{
		View: view, Marks: measured.Marks, Caption: measured.Text,
		Focus: slices.Concat(show.MarkedPoints(measured.Marks), show.PlacePoints(view, from), show.PlacePoints(view, to)),
	})
	return reply, nil
}
