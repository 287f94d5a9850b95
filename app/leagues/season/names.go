package season

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"umpire/internal/names"
)

// LongestName is the limit, in characters, on the name of a player or a league.
const LongestName = 64

// Names holds each player's name, in the order of their numbers.
type Names []string

// Of gives a player's name. Nobody's is empty.
func (n Names) Of(p Player) string {
	if p == Nobody {
		return ""
	}
	return n[p-1]
}

// Find gives the player of exactly this name, in any letter case, or Nobody.
func (n Names) Find(name string) Player {
	key := nameKey(name)
	return Player(1 + slices.IndexFunc(n, func(known string) bool { return nameKey(known) == key }))
}

// Distinct numbers the later of any namesakes, as in "Sam (2)".
func (n Names) Distinct() Names {
	distinct, taken := make(Names, len(n)), map[string]bool{}
	for i, name := range n {
		distinct[i] = name
		for count := 2; taken[nameKey(distinct[i])]; count++ {
			distinct[i] = fmt.Sprintf("%s (%d)", name, count)
		}
		taken[nameKey(distinct[i])] = true
	}
	return distinct
}

// Lookalikes warns of the first few pairs of names that differ only by accents, hyphens or the like.
func (n Names) Lookalikes() (warnings []string) {
	first := map[string]string{}
	for _, name := range n {
		if earlier, seen := first[names.Fold(name)]; !seen {
			first[names.Fold(name)] = name
		} else if len(warnings) < problemsShown {
			warnings = append(warnings, fmt.Sprintf("%s and %s count as two players.", names.Quote(earlier), names.Quote(name)))
		}
	}
	return warnings
}

// Tidy puts typed text on one line, with single spaces and nothing invisible.
func Tidy(typed string) string { return names.Clean(typed) }

// CheckName refuses a tidy name that is empty or too long.
func CheckName(name string) error {
	if length := utf8.RuneCountInString(name); length == 0 || length > LongestName {
		return refuse("%s has %d characters, and a name takes from 1 to %d.", names.Quote(name), length, LongestName)
	}
	return nil
}

// nameKey keeps accents, which names.Fold drops, since they can be all that parts two people.
func nameKey(name string) string {
	return cases.Fold().String(norm.NFKC.String(names.Straighten(Tidy(name))))
}
