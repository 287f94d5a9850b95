package commands

import (
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/internal/notation"
)

func rulingCommand() command {
	return command{
		Command: chat.Command{Name: "ruling", About: "Correct the table, if both players agree or an organiser decides", Options: []chat.Option{
			required(wordOption("change", "Move a model, set suppression, restore a casualty or set a score",
				game.MoveModel, game.SetSuppression, game.RestoreModel, game.SetScore)),
			required(reasonOption),
			suggestedOption("unit", "The unit, of either side"),
			{Name: "model", About: "The model's number (default: the leader to move, or the latest casualty to restore)"},
			suggestedOption("to", "Where the model goes: a square (F7), a point (30,18) or a step (2 north)"),
			wordOption("side", "Whose score to set", game.Red, game.Blue),
			{Name: "value", About: "The new suppression or score"},
		}},
		run:     ruling,
		suggest: suggestRuling,
	}
}

// rulingNeeds lists the options that each change cannot do without.
var rulingNeeds = map[game.RulingKind][]chat.OptionName{
	game.MoveModel:      {"unit", "to"},
	game.SetSuppression: {"unit", "value"},
	game.RestoreModel:   {"unit"},
	game.SetScore:       {"side", "value"},
}

func ruling(c *call) (chat.Reply, error) {
	m, _, err := c.disputed()
	if err != nil {
		return chat.Reply{}, err
	}
	order, err := notation.Order(m.view(game.Nobody), game.MakeRuling, c.typed())
	if err != nil {
		return chat.Reply{}, err
	}
	for _, name := range rulingNeeds[order.Ruling.Kind] {
		if c.option(name) == "" {
			return chat.Reply{}, refusef("A ruling with change:%s needs the option %s.", order.Ruling.Kind, name)
		}
	}
	preview, err := m.Table.Preview(game.Nobody, order)
	if err != nil {
		return chat.Reply{}, err
	}
	effect := strings.TrimSpace(narrate(public(preview.Events)).String())
	return c.ask(m, records.Motion{Kind: records.Ruled, Ruling: order.Ruling}, effect, records.Remark{})
}

func suggestRuling(c *call) ([]chat.Suggestion, error) {
	_, view, err := c.look()
	if c.Focused != "unit" {
		return placeSuggestions(view), err
	}
	restoring := c.option("change") == string(game.RestoreModel)
	return unitSuggestions(view, func(u game.Unit) bool {
		return restoring && u.Lost > 0 || !restoring && u.Where != game.Destroyed
	}), err
}

// rule prepares a ruling's entry. It may roll, since play goes on from where the ruling leaves it.
func (c *call) rule(m *match, ruling game.Ruling) (*change, error) {
	entry := records.Entry{Kind: records.Ruled, Order: game.Order{Verb: game.MakeRuling, Ruling: ruling}, Release: string(c.ID)}
	table, events, err := m.Table.Apply(game.Nobody, entry.Order, c.dice.entropy(m.Secret, m.Head.Number+1, entry.Release))
	if err != nil {
		return nil, err
	}
	entry.Events = events
	return c.prepare(m, table, entry)
}
