// Package helpcmd has /rules and /help.
package helpcmd

import (
	"slices"
	"strconv"
	"strings"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/text"
)

// Family lists them.
func Family() commands.Family {
	return commands.Family{Commands: []commands.Command{rulesCommand(), helpCommand()}, Presses: map[controls.Kind]commands.Handler{controls.Rule: pressRule}}
}

func helpCommand() commands.Command {
	return commands.Command{
		Command: chat.Command{Name: "help", About: "See what you can do right now, or how a command works", Options: []chat.Option{
			commands.SuggestedOption("topic", "A command"),
		}},
		Run: help,
		Suggest: func(c *commands.Call) ([]chat.Suggestion, error) {
			var list []chat.Suggestion
			for _, cmd := range c.Commands {
				list = append(list, chat.Suggestion{Label: text.Dotted("/"+string(cmd.Name), cmd.About), Value: string(cmd.Name)})
			}
			return list, nil
		},
	}
}

func help(c *commands.Call) (chat.Reply, error) {
	if topic := strings.TrimPrefix(c.Option("topic"), "/"); topic != "" {
		return helpWith(c, topic)
	}
	m, err := c.Game()
	if commands.IsRefusal(err) {
		return chat.Say(
			chat.Plain("Umpire is an unofficial referee for miniature wargames. You give the orders; it measures, rolls and draws the board."),
			c.Usage("learn", "game new", "game accept", "game list", "rules"),
			chat.Join(chat.Plain("In a game's thread, "), chat.Code("/help"), chat.Plain(" says what you can do at that moment.")),
		), nil
	}
	if err != nil {
		return chat.Reply{}, err
	}
	view := m.View()
	var orders chat.Text
	if m.Stage == games.Playing && view.Viewer != game.Nobody {
		orders = openOrders(c, m.Choices())
	}
	reply := chat.Say(chat.Paragraphs(show.Standing(m, view), orders, chat.Lines(
		chat.Join(chat.Plain("Free and private: "), chat.Code("/board /unit /odds /measure /rules")),
		chat.Join(chat.Plain("A command's options: "), chat.Code("/help topic:move")),
	)))
	if view.Viewer != game.Nobody {
		reply.Rows = controls.Rows(show.PlayButtons(m.Game)...)
	}
	return reply, nil
}

// openOrders gives each command that the side may use, and the units that it may name.
func openOrders(c *commands.Call, choices []game.Choice) chat.Text {
	var verbs []game.Verb
	units := map[game.Verb][]string{}
	for _, choice := range choices {
		verb, unit := choice.Order.Verb, strconv.Itoa(int(choice.Order.Unit()))
		if !slices.Contains(verbs, verb) {
			verbs = append(verbs, verb)
		}
		if choice.Order.Unit() != 0 && !slices.Contains(units[verb], unit) {
			units[verb] = append(units[verb], unit)
		}
	}
	if verbs == nil {
		return nil
	}
	lines := []chat.Text{chat.Bold("You can now")}
	for _, verb := range verbs {
		entry := c.Usage(chat.CommandName(verb))
		if units[verb] != nil {
			entry = chat.Join(entry, chat.Plainf(" Unit %s.", names.Or(units[verb])))
		}
		lines = append(lines, entry)
	}
	return chat.Lines(append(lines, chat.Plain("Each option suggests what is legal. A place can also be a square (F7) or a step (6 north)."))...)
}

func helpWith(c *commands.Call, topic string) (chat.Reply, error) {
	known := make([]string, len(c.Commands))
	for i, cmd := range c.Commands {
		known[i] = string(cmd.Name)
	}
	var fits []chat.CommandName
	for _, i := range names.Matches(topic, known) {
		fits = append(fits, c.Commands[i].Name)
	}
	if len(fits) == 0 {
		if reply, err := explainRule(c, rulesetInUse(c), topic); err == nil {
			return reply, nil
		}
		return chat.Reply{}, commands.Refusef("There is no command or rule %s.%s", names.Quote(topic), names.DidYouMean(topic, known))
	}
	lines := []chat.Text{c.Usage(fits...)}
	if cmd, _ := c.Find(fits[0]); len(fits) == 1 {
		for _, option := range cmd.Options {
			lines = append(lines, chat.Join(chat.Plain("• "), chat.Code(string(option.Name)), chat.Plain(" "+option.Describe())))
		}
	}
	return chat.Say(lines...), nil
}
