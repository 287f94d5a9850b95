package tablecmd

import (
	"fmt"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/lists"
	"umpire/internal/text"
	"umpire/render"
)

func unitCommand() commands.Command {
	return commands.Command{
		Command: chat.Command{Name: "unit", About: "Read a unit's condition, profile and weapons", Options: []chat.Option{
			commands.SuggestedOption("unit", "The unit's number or name. Leave it out to list them all"),
		}},
		Run: commands.InGame(unitCard),
		Suggest: func(c *commands.Call) ([]chat.Suggestion, error) {
			view, err := c.View()
			return commands.UnitSuggestions(view, func(game.Unit) bool { return true }), err
		},
	}
}

func unitCard(c *commands.Call, m games.Seen) (chat.Reply, error) {
	view := m.View()
	if c.Option("unit") == "" {
		return chat.Say(roster(m, view, game.Red), roster(m, view, game.Blue)), nil
	}
	id, err := notation.Unit(view, c.Option("unit"))
	if err != nil {
		return chat.Reply{}, err
	}
	card, err := m.Card(id)
	if err != nil {
		return chat.Reply{}, err
	}
	lines := []chat.Text{chat.Bold(card.Title)}
	for _, words := range card.Lines {
		lines = append(lines, chat.Plain(words))
	}
	reply := chat.Say(lines...)
	reply.Files = show.Pictures(c.Log, "card", func() ([]render.Picture, error) {
		picture, err := render.UnitCard(card)
		return []render.Picture{picture}, err
	})
	return reply, nil
}

func roster(m games.Seen, view game.View, side game.Side) chat.Text {
	lines := []chat.Text{show.Player(m.Players, side)}
	for _, unit := range lists.Filter(view.Units, func(u game.Unit) bool { return u.Side == side }) {
		facts := []string{unit.Label(), show.Whereabouts(unit), fmt.Sprintf("%d of %d left", len(unit.Models), len(unit.Models)+unit.Lost)}
		if unit.Suppression > 0 {
			facts = append(facts, fmt.Sprint("suppression ", unit.Suppression))
		}
		for _, badge := range unit.Badges {
			facts = append(facts, badge.Name)
		}
		if unit.Acted {
			facts = append(facts, "has acted")
		}
		lines = append(lines, chat.Plain(text.Dotted(facts...)))
	}
	return chat.Lines(lines...)
}
