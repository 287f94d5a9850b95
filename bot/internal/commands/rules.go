package commands

import (
	"cmp"
	"slices"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
)

const ruleControl controlKind = "rule"

var basisNotes = map[game.Basis]string{
	game.FromSheet:    "from the faction sheet",
	game.FromScenario: "from the scenario sheet",
	game.Published:    "from published material about the game",
	game.Recalled:     "reconstructed from memory, so the rulebook may differ",
	game.HouseRule:    "Umpire's own ruling in whole or in part, where the sources are silent",
}

func rulesCommand() command {
	return command{
		Command: chat.Command{Name: "rules", About: "Read a rule, and where it comes from", Options: []chat.Option{
			suggestedOption("topic", "The rule. Leave it out to list them all"),
			wordOption("rules", "The ruleset (default: this game's)", rulesetIDs()...),
		}},
		run: func(c *call) (chat.Reply, error) { return explainRule(c.rulesetInUse(), c.option("topic")) },
		suggest: func(c *call) ([]chat.Suggestion, error) {
			var list []chat.Suggestion
			for _, rule := range engine.Rules(c.rulesetInUse()) {
				list = append(list, chat.Suggestion{Label: rule.Title, Value: string(rule.Slug)})
			}
			return list, nil
		},
	}
}

// rulesetIDs lists the rulesets, the default first.
func rulesetIDs() []game.RulesetID {
	var ids []game.RulesetID
	for _, ruleset := range engine.Catalogue().Rulesets {
		ids = append(ids, ruleset.ID)
	}
	return ids
}

// rulesetInUse is ruleset, after looking for the caller's game. Having none is no fault.
func (c *call) rulesetInUse() game.RulesetID {
	_, _ = c.match()
	return c.ruleset()
}

// ruleset gives the one asked for, or the one of the game in hand, or the default.
func (c *call) ruleset() game.RulesetID {
	id := game.RulesetID(c.option("rules"))
	if c.about != nil {
		id = cmp.Or(id, c.about.Rules)
	}
	return rulesetEntry(id).ID
}

// findRule looks in the preferred ruleset, and then in the others.
func findRule(preferred game.RulesetID, slug game.Slug) (game.RulesetID, game.Rule, bool) {
	for _, id := range append([]game.RulesetID{preferred}, rulesetIDs()...) {
		rules := engine.Rules(id)
		if i := slices.IndexFunc(rules, func(r game.Rule) bool { return r.Slug == slug }); i >= 0 {
			return id, rules[i], true
		}
	}
	return "", game.Rule{}, false
}

func explainRule(ruleset game.RulesetID, topic string) (chat.Reply, error) {
	rules := engine.Rules(ruleset)
	var titles, slugs []string
	for _, rule := range rules {
		titles, slugs = append(titles, rule.Title), append(slugs, string(rule.Slug))
	}
	if topic == "" {
		return say(
			chat.Bold("The "+string(ruleset)+" rules"), chat.Plain(rulesetEntry(ruleset).About),
			chat.Join(chat.Plain("Read one with "), chat.Code("/rules topic:"), chat.Plain(" "+strings.Join(slugs, ", ")+".")),
		), nil
	}
	// A title here comes before another ruleset's slug, since autocomplete may send it.
	if i := slices.Index(titles, topic); i >= 0 {
		return ruleReply(ruleset, rules[i]), nil
	}
	if id, rule, found := findRule(ruleset, game.Slug(strings.ReplaceAll(names.Fold(topic), " ", "-"))); found {
		return ruleReply(id, rule), nil
	}
	fits := names.Matches(topic, titles)
	if len(fits) == 0 {
		fits = names.Matches(topic, slugs)
	}
	switch len(fits) {
	case 0:
		return chat.Reply{}, refusef("There is no rule %s.%s /rules lists them all.", names.Quote(topic), names.DidYouMean(topic, append(slugs, titles...)))
	case 1:
		return ruleReply(ruleset, rules[fits[0]]), nil
	}
	items := make([]chat.Item, len(fits))
	for i, fit := range fits {
		items[i] = chat.Item{Value: slugs[fit], Label: titles[fit]}
	}
	reply := say(chat.Plainf("Several rules fit %s.", names.Quote(topic)))
	reply.Rows = menu("Read…", ruleControl.id(ruleset), items)
	return reply, nil
}

func pressRule(_ *call, args arguments) (chat.Reply, error) {
	return explainRule(rulesetEntry(game.RulesetID(args.word(0))).ID, args.word(1))
}

func ruleReply(ruleset game.RulesetID, rule game.Rule) chat.Reply {
	return say(
		chat.Join(chat.Bold(rule.Title), chat.Plainf(" (%s)", ruleset)),
		chat.Plain(rule.Text),
		chat.Plainf("Standing: %s. This is %s.", rule.Basis, basisNotes[rule.Basis]),
	)
}
