package commands

import (
	"cmp"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/notation"
	"umpire/store"
)

const (
	unitScope = "unit"
	gameScope = "game"
	allScope  = "all-games"
	// defaultValue lifts a standing order.
	defaultValue = "default"
)

func standingCommand() command {
	return command{
		Command: chat.Command{Name: "standing", About: "See or secretly set what your units do when you are not asked", Options: []chat.Option{
			suggestedOption("order", "The standing order. Leave it out to list them"),
			suggestedOption("set", "What to do instead of the default, or default to lift the order"),
			suggestedOption("unit", "The one unit that it is for"),
			wordOption("scope", "What it is for (default: the unit that you name, or else this game)", unitScope, gameScope, allScope),
		}},
		run:     giveStanding,
		suggest: suggestStanding,
	}
}

func giveStanding(c *call) (chat.Reply, error) {
	switch scope, unit := c.option("scope"), c.option("unit"); {
	case c.option("order") == "" && c.option("set") != "":
		return chat.Reply{}, refusef("Say which standing order to set, with the option order. /standing alone lists them.")
	case c.option("set") == "":
		return c.listStanding()
	case scope == unitScope && unit == "":
		return chat.Reply{}, refusef("Name the unit, with the option unit.")
	case scope != "" && scope != unitScope && unit != "":
		return chat.Reply{}, refusef("A standing order for one unit cannot have the scope %s. Leave out unit or scope.", scope)
	case scope == allScope:
		return c.standEverywhere()
	}
	m, side, err := c.seated()
	if err != nil {
		return chat.Reply{}, err
	}
	order, err := notation.Order(m.view(side), game.SetStanding, c.typed())
	if err != nil {
		return chat.Reply{}, err
	}
	return c.give(m, submission{Side: side, Order: order})
}

// allStanding lists the standing orders of every ruleset.
func allStanding() (options []game.StandingOption) {
	for _, ruleset := range engine.Catalogue().Rulesets {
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
		return game.StandingOption{}, refusef("There is no standing order %s.%s", names.Quote(typed), cmp.Or(names.DidYouMean(typed, kinds), " /standing lists them."))
	}
	return options[i], nil
}

// standEverywhere gives a standing order in each of the caller's games, and keeps it for those to come.
func (c *call) standEverywhere() (chat.Reply, error) {
	option, err := findStanding(c.option("order"), allStanding())
	if err != nil {
		return chat.Reply{}, err
	}
	values := append(slices.Clone(option.Values), defaultValue)
	i, found := names.Find(c.option("set"), values)
	if !found {
		return chat.Reply{}, refusef("For all your games, %s takes %s, not %s.", option.Kind, names.Or(values), names.Quote(c.option("set")))
	}
	order := game.StandingOrder{Kind: option.Kind}
	if i > 0 && values[i] != defaultValue {
		order.Value = values[i]
	}
	err = c.update(c.receipt(), func(tx *store.Tx) error {
		_, err := records.Preferred.Edit(tx, records.PersonKey(c.Server, c.From.ID), func(p *records.Preferences) {
			p.Standing = slices.DeleteFunc(p.Standing, func(o game.StandingOrder) bool { return o.Kind == order.Kind })
			if order.Value != "" {
				p.Standing = append(p.Standing, order)
			}
		})
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	current, err := c.currentGames()
	for _, heading := range current {
		if err == nil {
			err = c.onLatest(heading.ID, func(m *match) error { return c.standIn(m, order) })
		}
	}
	return say(chat.Join(chat.Plain("Noted in secret: "), chat.Code(string(order.Kind)), chat.Plain(" is "), chat.Code(cmp.Or(order.Value, option.Values[0])),
		chat.Plain(" in all your games on this server whose rules have it, now and later. An order for one unit still outranks it."))), err
}

func (c *call) standIn(m *match, order game.StandingOrder) error {
	if m.Stage != records.Playing || !hasStanding(m.Rules, order.Kind) {
		return nil
	}
	_, err := c.play(m, submission{Side: m.side(c.From.ID), Order: game.Order{Verb: game.SetStanding, Standing: order}, Release: string(c.ID)})
	return err
}

func hasStanding(rules game.RulesetID, kind game.StandingKind) bool {
	return slices.ContainsFunc(rulesetEntry(rules).Standing, func(o game.StandingOption) bool { return o.Kind == kind })
}

// standAsUsual gives each player's orders for all their games, as secret entries after a new game's first.
func (s *Service) standAsUsual(tx *store.Tx, m *match) error {
	for _, side := range sides {
		preferred, err := preferencesOf(tx, m.ID.Server, m.Players.Of(side).ID)
		if err != nil {
			return err
		}
		for _, standing := range preferred.Standing {
			if m.Stage != records.Playing || !hasStanding(m.Rules, standing.Kind) {
				continue
			}
			r := relay{Service: s, now: m}
			if err := r.apply(side, game.Order{Verb: game.SetStanding, Standing: standing}, records.FromPlayer); err != nil {
				return err
			}
			if err := s.record(tx, r.changes[0], nil); err != nil {
				return err
			}
			m = r.now
		}
	}
	return nil
}

// standingInView gives the standing orders that the caller may set: this game's, or else every ruleset's.
func (c *call) standingInView() ([]game.StandingOption, game.View, error) {
	if c.option("scope") == allScope {
		return allStanding(), game.View{}, nil
	}
	m, side, err := c.seated()
	if isRefusal(err) {
		return allStanding(), game.View{}, nil
	}
	if err != nil {
		return nil, game.View{}, err
	}
	return rulesetEntry(m.Rules).Standing, m.view(side), nil
}

func (c *call) listStanding() (chat.Reply, error) {
	options, view, err := c.standingInView()
	if err != nil {
		return chat.Reply{}, err
	}
	if c.option("order") != "" {
		option, err := findStanding(c.option("order"), options)
		if err != nil {
			return chat.Reply{}, err
		}
		options = []game.StandingOption{option}
	}
	preferred, err := c.preferences(c.Server, c.From.ID)
	lines := []chat.Text{chat.Bold("Standing orders, each with its default first")}
	for _, o := range options {
		takes := o.Values
		if o.List != "" {
			takes = append(slices.Clone(takes), "a list of "+o.List)
		}
		lines = append(lines, chat.Join(chat.Plain("• "), chat.Code(string(o.Kind)), chat.Plainf(" (%s): %s.", o.About, names.Or(takes))))
	}
	here := filter(view.Standing, func(o game.StandingOrder) bool { return hasStanding(view.Rules, o.Kind) })
	return say(paragraphs(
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
			subject = " for " + unitLabel(unit)
		}
		lines = append(lines, chat.Plainf("• %s%s: %s", o.Kind, subject, o.Value))
	}
	return chat.Lines(lines...)
}

func suggestStanding(c *call) (list []chat.Suggestion, err error) {
	options, view, err := c.standingInView()
	switch c.Focused {
	case "unit":
		return unitSuggestions(view, func(u game.Unit) bool { return u.Side == view.Viewer && u.Where != game.Destroyed }), err
	case "order":
		for _, o := range options {
			list = append(list, chat.Suggestion{Label: dotted(string(o.Kind), o.About), Value: string(o.Kind)})
		}
		return list, err
	}
	option, err := findStanding(c.option("order"), options)
	for _, value := range option.Values {
		list = append(list, chat.Suggestion{Label: value, Value: value})
	}
	return append(list, chat.Suggestion{Label: dotted(defaultValue, "lift the order"), Value: defaultValue}), err
}
