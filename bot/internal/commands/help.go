package commands

import (
	"slices"
	"strconv"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/internal/names"
)

func helpCommand() command {
	return command{
		Command: chat.Command{Name: "help", About: "See what you can do right now, or how a command works", Options: []chat.Option{
			suggestedOption("topic", "A command"),
		}},
		run: help,
		suggest: func(c *call) ([]chat.Suggestion, error) {
			var list []chat.Suggestion
			for _, cmd := range c.commands {
				list = append(list, chat.Suggestion{Label: dotted("/"+string(cmd.Name), cmd.About), Value: string(cmd.Name)})
			}
			return list, nil
		},
	}
}

func help(c *call) (chat.Reply, error) {
	if topic := strings.TrimPrefix(c.option("topic"), "/"); topic != "" {
		return c.helpWith(topic)
	}
	m, view, err := c.look()
	if isRefusal(err) {
		return say(
			chat.Plain("Umpire is an unofficial referee for miniature wargames. You give the orders; it measures, rolls and draws the board."),
			c.usage("learn", "game new", "game accept", "game list", "rules"),
			chat.Join(chat.Plain("In a game's thread, "), chat.Code("/help"), chat.Plain(" says what you can do at that moment.")),
		), nil
	}
	if err != nil {
		return chat.Reply{}, err
	}
	var orders chat.Text
	if m.Stage == records.Playing && view.Viewer != game.Nobody {
		orders = c.openOrders(m.Table.Choices(view.Viewer))
	}
	reply := say(paragraphs(standing(m, view), orders, chat.Lines(
		chat.Join(chat.Plain("Free and private: "), chat.Code("/board /unit /odds /measure /rules")),
		chat.Join(chat.Plain("A command's options: "), chat.Code("/help topic:move")),
	)))
	if view.Viewer != game.Nobody {
		reply.Rows = rows(playButtons(m)...)
	}
	return reply, nil
}

// openOrders gives each command that the side may use, and the units that it may name.
func (c *call) openOrders(choices []game.Choice) chat.Text {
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
		entry := c.usage(chat.CommandName(verb))
		if units[verb] != nil {
			entry = chat.Join(entry, chat.Plainf(" Unit %s.", names.Or(units[verb])))
		}
		lines = append(lines, entry)
	}
	return chat.Lines(append(lines, chat.Plain("Each option suggests what is legal. A place can also be a square (F7) or a step (6 north)."))...)
}

// usage gives each command a line.
func (c *call) usage(wanted ...chat.CommandName) chat.Text {
	lines := make([]chat.Text, len(wanted))
	for i, name := range wanted {
		cmd, _ := c.command(name)
		lines[i] = chat.Join(chat.Code("/"+string(name)), chat.Plainf(" %s.", cmd.About))
	}
	return chat.Lines(lines...)
}

// helpWith describes a command or a family of them, or else a rule.
func (c *call) helpWith(topic string) (chat.Reply, error) {
	known := make([]string, len(c.commands))
	for i, cmd := range c.commands {
		known[i] = string(cmd.Name)
	}
	var fits []chat.CommandName
	for _, i := range names.Matches(topic, known) {
		fits = append(fits, c.commands[i].Name)
	}
	if len(fits) == 0 {
		if reply, err := explainRule(c.rulesetInUse(), topic); err == nil {
			return reply, nil
		}
		return chat.Reply{}, refusef("There is no command or rule %s.%s", names.Quote(topic), names.DidYouMean(topic, known))
	}
	lines := []chat.Text{c.usage(fits...)}
	if cmd, _ := c.command(fits[0]); len(fits) == 1 {
		for _, option := range cmd.Options {
			lines = append(lines, chat.Join(chat.Plain("• "), chat.Code(string(option.Name)), chat.Plain(" "+describeOption(option))))
		}
	}
	return say(lines...), nil
}

func describeOption(option chat.Option) string {
	if option.Values == nil {
		return option.About + "."
	}
	return option.About + ". One of " + names.Or(option.Values) + "."
}
