package rulebook

import (
	"regexp"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/internal/names"
)

// Terms gives the words that a ruleset's pages define, after those that come from its catalogue.
func Terms(ruleset game.RulesetID, catalogued []game.Term) []game.Term {
	terms := slices.Clone(catalogued)
	for _, p := range pages() {
		if !p.serves(ruleset) {
			continue
		}
		for _, term := range p.Words {
			// A weapon may be named after its one ability.
			if i := slices.IndexFunc(terms, func(t game.Term) bool { return names.Same(t.Word, term.Word) }); i >= 0 {
				terms[i].Text, terms[i].See = terms[i].Text+"\n"+term.Text, term.See
			} else {
				terms = append(terms, term)
			}
		}
	}
	return terms
}

// value matches what follows an ability's name, as in "Burst (6+)", "Burst 6+" or "Assault 2".
var value = regexp.MustCompile(`( ?\(.*| [+\d].*)$`)

// Define finds a word as a card would show it, among the ruleset's rules and then some terms.
func Define(ruleset game.RulesetID, terms []game.Term, word string) (game.Term, bool) {
	rules := For(ruleset)
	for _, word := range []string{word, value.ReplaceAllString(strings.TrimSpace(word), "")} {
		same := func(known string) bool { return names.Same(known, word) }
		if i := slices.IndexFunc(rules, func(r game.Rule) bool { return same(string(r.Slug)) }); i >= 0 {
			return game.Term{Word: rules[i].Title, See: []string{string(rules[i].Slug)}}, true
		}
		if i := slices.IndexFunc(terms, func(t game.Term) bool { return same(t.Word) || slices.ContainsFunc(t.Also, same) }); i >= 0 {
			return terms[i], true
		}
	}
	return game.Term{}, false
}
