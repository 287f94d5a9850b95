package ordercmd

import (
	"cmp"
	"slices"

	"umpire/app/games"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/internal/text"
)

const (
	unitScope = "unit"
	gameScope = "game"
	allScope  = "all-games"
	// defaultValue lifts a standing order.
	defaultValue = "default"
)

func standingCommand() commands.Command {
	return commands.Command{
		Command: chat.Command{Name: "standing", About: "See or secretly set what your units do when you are not asked", Options: []chat.Option{
			commands.SuggestedOption("order", "The standing order. Leave it out to list them"),
			commands.SuggestedOption("set", "What to do instead of the default, or default to lift the order"),
			commands.SuggestedOption("unit", "The one unit that it is for"),
			commands.WordOption("scope", "What it is for (default: the unit that you name, or else this game)", unitScope, gameScope, allScope),
		}},
		Run:     giveStanding,
		Suggest: suggestStanding,
	}
}

func giveStanding(c *commands.Call) (chat.Reply, error) {
	switch scope, unit := c.Option("scope"), c.Option("unit"); {
	case c.Option("order") == "" && c.Option("set") != "":
		return chat.Reply{}, commands.Refusef("Say which standing order to set, with the option order. /standing alone lists them.")
	case c.Option("set") == "":
		return listStanding(c)
	case scope == unitScope && unit == "":
		return chat.Reply{}, commands.Refusef("Name the unit, with the option unit.")
	case scope != "" && scope != unitScope && unit != "":
		return chat.Reply{}, commands.Refusef("A standing order for one unit cannot have the scope %s. Leave out unit or scope.", scope)
	case scope == allScope:
		return standEverywhere(c)
	}
	m, err := c.Seated()
	if err != nil {
		return chat.Reply{}, err
	}
	order, err := notation.Order(m.View(), game.SetStanding, c.Typed())
	if err != nil {
		return chat.Reply{}, err
	}
	return give(c, c.Req(), m, order)
}

// allStanding lists the standing orders of every ruleset.
func allStanding() (options []game.StandingOption) {
	for _, ruleset := range library.Catalogue().Rulesets {
		options = append(options, ruleset.Standing...)
	}
	return options
}

func findStanding(typed string, options []game.StandingOption) (game.StandingOption, error) {
	kinds := make([]string, len(options))
	for i, o := range options {
		kinds[i] = string(o.Kind)
	}
	i, found := names.Find(typed, kinds)
	if !found {
		return game.StandingOption{}, commands.Refusef("There is no standing order %s.%s", names.Quote(typed), cmp.Or(names.DidYouMean(typed, kinds), " /standing lists them."))
	}
	return options[i], nil
}

func standEverywhere(c *commands.Call) (chat.Reply, error) {
	option, err := findStanding(c.Option("order"), allStanding())
	if err != nil {
		return chat.Reply{}, err
	}
	values := append(slices.Clone(option.Values), defaultValue)
	i, found := names.Find(c.Option("set"), values)
	if !found {
		return chat.Reply{}, commands.Refusef("For all your games, %s takes %s, not %s.", option.Kind, names.Or(values), names.Quote(c.Option("set")))
	}
	order := game.StandingOrder{Kind: option.Kind}
	if i > 0 && values[i] != defaultValue {
		order.Value = values[i]
	}
	return chat.Say(chat.Join(chat.Plain("Noted in secret: "), chat.Code(string(order.Kind)), chat.Plain(" is "), chat.Code(cmp.Or(order.Value, option.Values[0])),
		chat.Plain(" in all your games on this server whose rules have it, now and later. An order for one unit still outranks it."))), c.Games.StandEverywhere(c.Req(), order)
}

// standingInView gives the standing orders that the caller may set: this game's, or else every ruleset's.
func standingInView(c *commands.Call) ([]game.StandingOption, game.View, error) {
	if c.Option("scope") == allScope {
		return allStanding(), game.View{}, nil
	}
	m, err := c.Seated()
	if commands.IsRefusal(err) {
		return allStanding(), game.View{}, nil
	}
	if err != nil {
		return nil, game.View{}, err
	}
	return library.Ruleset(m.Rules).Standing, m.View(), nil
}

func listStanding(c *commands.Call) (chat.Reply, error) {
	options, view, err := standingInView(c)
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Option("order") != "" {
		option, err := findStanding(c.Option("order"), options)
		if err != nil {
			return chat.Reply{}, err
		}
		options = []game.StandingOption{option}
	}
	preferred, err := c.Accounts.Preferences(c.Server, c.From.ID)
	lines := []chat.Text{chat.Bold("Standing orders, each with its default first")}
	for _, o := range options {
		takes := o.Values
		if o.List != "" {
			takes = append(slices.Clone(takes), "a list of "+o.List)
		}
		lines = append(lines, chat.Join(chat.Plain("• "), chat.Code(string(o.Kind)), chat.Plainf(" (%s): %s.", o.About, names.Or(takes))))
	}
	here := lists.Filter(view.Standing, func(o game.StandingOrder) bool { return games.HasStanding(view.Rules, o.Kind) })
	return chat.Say(chat.Paragraphs(
		chat.Lines(lines...),
		standingUnder("Yours in this game", here, view),
		standingUnder("Yours for all your games", preferred.Standing, view),
		chat.Join(chat.Plain("Set one in secret, as in "), chat.Code(standingExample(options[0])), chat.Plain(". Add unit for one unit, or scope:all-games.")),
	)), err
}

func standingExample(o game.StandingOption) string {
	return "/standing order:" + string(o.Kind) + " set:" + o.Values[len(o.Values)-1]
}

func standingUnder(heading string, orders []game.StandingOrder, view game.View) chat.Text {
	if len(orders) == 0 {
		return nil
	}
	lines := []chat.Text{chat.Bold(heading)}
	for _, o := range orders {
		subject := ""
		if unit, found := view.Unit(o.Unit); found {
			subject = " for " + unit.Label()
		}
		lines = append(lines, chat.Plainf("• %s%s: %s", o.Kind, subject, o.Value))
	}
	return chat.Lines(lines...)
}

func suggestStanding(c *commands.Call) (list []chat.Suggestion, err error) {
	options, view, err := standingInView(c)
	switch c.Focused {
	case "unit":
		return commands.UnitSuggestions(view, func(u game.Unit) bool { return u.Side == view.Viewer && u.Where != game.Destroyed }), err
	case "order":
		for _, o := range options {
			list = append(list, chat.Suggestion{Label: text.Dotted(string(o.Kind), o.About), Value: string(o.Kind)})
		}
		return list, err
	}
	option, err := findStanding(c.Option("order"), options)
	for _, value := range option.Values {
		list = append(list, chat.Suggestion{Label: value, Value: value})
	}
	return append(list, chat.Suggestion{Label: text.Dotted(defaultValue, "lift the order"), Value: defaultValue}), err
}
