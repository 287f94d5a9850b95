package helpcmd

import (
	"slices"
	"strings"

	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
)

var basisNotes = map[game.Basis]string{
	game.FromSheet:    "from the faction sheet",
	game.FromScenario: "from the scenario sheet",
	game.Published:    "from published material about the game",
	game.Recalled:     "reconstructed from memory, so the rulebook may differ",
	game.HouseRule:    "Umpire's own ruling in whole or in part, where the sources are silent",
}

func rulesCommand() commands.Command {
	return commands.Command{
		Command: chat.Command{Name: "rules", About: "Read a rule, and where it comes from", Options: []chat.Option{
			commands.SuggestedOption("topic", "A rule, or any word on a card. Leave it out to list the rules"),
			commands.WordOption("rules", "The ruleset (default: this game's)", library.RulesetIDs()...),
		}},
		Run: func(c *commands.Call) (chat.Reply, error) { return explainRule(c, rulesetInUse(c), c.Option("topic")) },
		Suggest: func(c *commands.Call) ([]chat.Suggestion, error) {
			var list []chat.Suggestion
			ruleset := rulesetInUse(c)
			for _, rule := range library.Rules(ruleset) {
				list = append(list, chat.Suggestion{Label: rule.Title, Value: string(rule.Slug)})
			}
			words, err := c.Library.Glossary(ruleset)
			for _, term := range words.Terms {
				list = append(list, chat.Suggestion{Label: term.Word, Value: term.Word})
			}
			return list, err
		},
	}
}

// rulesetInUse is Ruleset, after looking for the caller's game. Having none is no fault.
func rulesetInUse(c *commands.Call) game.RulesetID {
	_, _ = c.Game()
	return c.Ruleset()
}

func explainRule(c *commands.Call, ruleset game.RulesetID, topic string) (chat.Reply, error) {
	rules := library.Rules(ruleset)
	var titles, slugs []string
	for _, rule := range rules {
		titles, slugs = append(titles, rule.Title), append(slugs, string(rule.Slug))
	}
	if topic == "" {
		return chat.Say(
			chat.Bold("The "+string(ruleset)+" rules"), chat.Plain(library.Ruleset(ruleset).About),
			chat.Join(chat.Plain("Read one with "), chat.Code("/rules topic:"), chat.Plain(" "+strings.Join(slugs, ", ")+".")),
			chat.Plain("Any word on a card works too: a figure, weapon, ability, model or status."),
		), nil
	}
	// A title here comes before another ruleset's slug, since autocomplete may send it.
	if i := slices.Index(titles, topic); i >= 0 {
		return ruleReply(ruleset, rules[i]), nil
	}
	var known []string
	for _, id := range slices.Insert(slices.DeleteFunc(library.RulesetIDs(), func(id game.RulesetID) bool { return id == ruleset }), 0, ruleset) {
		words, err := c.Library.Glossary(id)
		if err != nil {
			return chat.Reply{}, err
		}
		if term, found := words.Define(topic); found {
			return termReply(words, term), nil
		}
		if id == ruleset {
			known = lists.Map(words.Terms, func(t game.Term) string { return t.Word })
		}
	}
	return nearestRule(c, ruleset, topic, append(titles, known...), append(slugs, known...))
}

// nearestRule answers a topic that is part of a title, or of the slug or word that goes with each title.
func nearestRule(c *commands.Call, ruleset game.RulesetID, topic string, titles, slugs []string) (chat.Reply, error) {
	fits := names.Matches(topic, titles)
	if len(fits) == 0 {
		fits = names.Matches(topic, slugs)
	}
	switch len(fits) {
	case 0:
		return chat.Reply{}, commands.Refusef("There is no rule %s.%s /rules lists them all.", names.Quote(topic), names.DidYouMean(topic, append(slugs, titles...)))
	case 1:
		return explainRule(c, ruleset, slugs[fits[0]])
	}
	items := make([]chat.Item, len(fits))
	for i, fit := range fits {
		items[i] = chat.Item{Value: slugs[fit], Label: titles[fit]}
	}
	reply := chat.Say(chat.Plainf("Several rules fit %s.", names.Quote(topic)))
	reply.Rows = controls.Menu("Read…", controls.Rule.ID(ruleset), items)
	return reply, nil
}

func pressRule(c *commands.Call) (chat.Reply, error) {
	return explainRule(c, library.Ruleset(game.RulesetID(c.Args.Word(0))).ID, c.Args.Word(1))
}

func ruleReply(ruleset game.RulesetID, rule game.Rule) chat.Reply {
	return chat.Say(
		chat.Join(chat.Bold(rule.Title), chat.Plainf(" (%s)", ruleset)),
		chat.Plain(rule.Text),
		chat.Plainf("Standing: %s. This is %s.", rule.Basis, basisNotes[rule.Basis]),
	)
}
