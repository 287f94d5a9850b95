package commands

import (
	"fmt"

	"umpire/bot/internal/chat"
	"umpire/engine/game"
	"umpire/internal/notation"
)

func unitCommand() command {
	return command{
		Command: chat.Command{Name: "unit", About: "Read a unit's condition, profile and weapons", Options: []chat.Option{
			suggestedOption("unit", "The unit's number or name. Leave it out to list them all"),
		}},
		run: unitCard,
		suggest: func(c *call) ([]chat.Suggestion, error) {
			_, view, err := c.look()
			return unitSuggestions(view, func(game.Unit) bool { return true }), err
		},
	}
}

func unitCard(c *call) (chat.Reply, error) {
	m, view, err := c.look()
	if err != nil {
		return chat.Reply{}, err
	}
	if c.option("unit") == "" {
		return say(roster(m, view, game.Red), roster(m, view, game.Blue)), nil
	}
	id, err := notation.Unit(view, c.option("unit"))
	if err != nil {
		return chat.Reply{}, err
	}
	card, err := m.Table.Card(id)
	lines := []chat.Text{chat.Bold(card.Title)}
	for _, words := range card.Lines {
		lines = append(lines, chat.Plain(words))
	}
	return say(lines...), err
}

func roster(m *match, view game.View, side game.Side) chat.Text {
	lines := []chat.Text{m.player(side)}
	for _, unit := range filter(view.Units, func(u game.Unit) bool { return u.Side == side }) {
		facts := []string{unitLabel(unit), whereabouts(unit), fmt.Sprintf("%d of %d left", len(unit.Models), len(unit.Models)+unit.Lost)}
		if unit.Suppression > 0 {
			facts = append(facts, fmt.Sprint("suppression ", unit.Suppression))
		}
		for _, badge := range unit.Badges {
			facts = append(facts, badge.Name)
		}
		if unit.Acted {
			facts = append(facts, "has acted")
		}
		lines = append(lines, chat.Plain(dotted(facts...)))
	}
	return chat.Lines(lines...)
}

// whereabouts gives the square of a unit's centre, or why it has none.
func whereabouts(unit game.Unit) string {
	if unit.Where != game.OnTable || len(unit.Models) == 0 {
		return string(unit.Where)
	}
	var sum game.Point
	for _, model := range unit.Models {
		sum = sum.Add(model.At)
	}
	count := game.Length(len(unit.Models))
	return game.Point{X: sum.X / count, Y: sum.Y / count}.Square()
}
