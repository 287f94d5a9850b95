package battlescribe

import (
	"regexp"
	"slices"
	"strings"

	"umpire/internal/lists"
	"umpire/internal/names"
)

var (
	// qualifier starts what follows the noun of a name, as in "Trooper w/ Rifle" or "Troopers, Line".
	qualifier = regexp.MustCompile(`[(\[,:]| w/| (?:with|w|in|on|of|to|for) `)
	plural    = regexp.MustCompile(`(?:ie|[eyz])$`)
)

// noun is the words that say what a name is of, alike in the singular and the plural.
type noun []string

func nounOf(name text) noun {
	words := wordsOf(text(qualifier.Split(names.Fold(string(name)), 2)[0]))
	for i, word := range words {
		words[i] = plural.ReplaceAllString(strings.TrimSuffix(strings.ReplaceAll(word, "men", "man"), "z"), "")
	}
	// A possessive leaves an empty word.
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// matches reports whether one is the other or a sort of it: "Axe Troopers" and "Trooper", but not "Trooper Armour".
func (a noun) matches(b noun) bool {
	n := min(len(a), len(b))
	return n > 0 && slices.Equal(a[len(a)-n:], b[len(b)-n:])
}

// calledAs gives the profile that a selection is named after, or nil.
func (s *selection) calledAs(profiles []*profile) *profile {
	found := lists.Filter(profiles, func(p *profile) bool { return s.noun.matches(p.noun) })
	if len(found) == 0 {
		return nil
	}
	if i := slices.IndexFunc(found, func(p *profile) bool { return p.Name.is(string(s.Name)) }); i >= 0 {
		return found[i]
	}
	gap := func(p *profile) int { return max(len(p.noun)-len(s.noun), len(s.noun)-len(p.noun)) }
	return slices.MinFunc(found, func(a, b *profile) int { return gap(a) - gap(b) })
}
