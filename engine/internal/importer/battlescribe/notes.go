package battlescribe

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"umpire/internal/names"
)

// notes gathers what Umpire does not referee as written, each thing once.
type notes struct {
	guessed, changed, idle, usual []string
	seen                          map[string]bool
}

func (n *notes) add(to *[]string, name text, format string, args ...any) {
	line := fmt.Sprintf("%s: %s.", name, fmt.Sprintf(format, args...))
	if key := names.Fold(line); !n.seen[key] {
		n.seen[key], *to = true, append(*to, line)
	}
}

// guess says what was decided where the roster could be read another way.
func (n *notes) guess(name text, format string, args ...any) {
	n.add(&n.guessed, name, format, args...)
}

// note says what is done instead of something.
func (n *notes) note(name text, format string, args ...any) { n.add(&n.changed, name, format, args...) }

// aside says what is done with nearly every roster, and would surprise nobody.
func (n *notes) aside(name text, format string, args ...any) { n.add(&n.usual, name, format, args...) }

func (n *notes) noEffect(name text) {
	switch {
	case name == "" || isBookkeeping(name):
	case isProtection(name):
		n.add(&n.idle, name, "has no effect beyond the saves on the card")
	default:
		n.add(&n.idle, name, "has no effect")
	}
}

// lines puts first what most changes play.
func (n *notes) lines() []string {
	slices.SortFunc(n.idle, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return slices.Concat(n.guessed, n.changed, n.idle, n.usual)
}

var bookkeeping = regexp.MustCompile(`\b(?:playtest|errata|faq|compulsory|allegiance|restrictions?|force org\w*|battle size|game type|points? limit)\b` +
	`|^(?:show|hide|enable|disable|permits|unlocks|allows?|dedicated transports?|master of the legion|motl)\b` +
	`|^(?:on foot|loyalist|traitor|legio|legion|rites? of war|detachment|configuration|none|no upgrades?|character|support (?:squad|unit))$` +
	`|^(?:the |death of the )?warlord(?: traits?(?: and unique units)?)?$` +
	`|^(?:(?:additional|standard|default|optional|unit|squad|army|game) )?(?:wargear|options?|upgrades?|equipment|weapons)$`)

// isBookkeeping reports whether an entry only steers the army builder, or says what an army may include.
func isBookkeeping(name text) bool { return bookkeeping.MatchString(names.Fold(string(name))) }

// brief keeps a name or a figure, and nothing that is long enough to be the text of a rule.
func brief(written string) string {
	const mostWords = 6
	words := strings.Fields(written)
	if len(words) > mostWords {
		return strings.Join(words[:mostWords/2], " ") + "…"
	}
	return strings.Join(words, " ")
}
