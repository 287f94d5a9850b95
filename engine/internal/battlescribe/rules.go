package battlescribe

import (
	"fmt"
	"slices"
	"strings"

	"umpire/internal/names"
)

const (
	jump      = "Jump Infantry"
	character = "Independent Character"
)

// abilities are classic's names for a unit's rules, by nameKey.
var abilities = map[string]string{
	"deepstrike": "Deep Strike", "deepstriker": "Deep Strike",
	"infiltrate": "Infiltrators", "infiltrator": "Infiltrators", "scout": "Scouts",
	"independentcharacter": character, "independantcharacter": character,
	"jumpinfantry": jump, "jumpunit": jump, "jumppack": jump,
}

// nameKey is the same for names that differ only in case, spaces, punctuation or plurals.
func nameKey(name text) string { return strings.Join(wordsOf(name), "") }

func grant(ability string, to []*model) {
	for _, m := range to {
		if !slices.Contains(m.abilities, ability) {
			m.abilities = append(m.abilities, ability)
		}
	}
}

// rule gives models a rule or a piece of wargear, or else notes that it has no effect.
func (c *converter) rule(name text, to []*model) {
	if ability, known := abilities[nameKey(name)]; known {
		grant(ability, to)
	} else if name.is("unwieldy") {
		c.note(name, "only a weapon of S x2 and AP 1 or 2, which is played as a power fist, strikes last")
	} else if !c.grenade(name, to) {
		c.noEffect(name)
	}
}

// grenade reports whether a name is of something thrown or planted, which classic has as a unit's ability.
func (c *converter) grenade(name text, to []*model) bool {
	if !mentions(name, "grenade", "melta bomb", "meltabomb") || mentions(name, "launcher", "harness", "gun") {
		return false
	}
	assault, tank := mentions(name, "frag", "assault grenade", "plasma"), mentions(name, "krak", "melta", "haywire", "emp ")
	if assault {
		grant("Grenades", to)
		c.note(name, "played as Grenades, which are not thrown in the Shooting phase")
	}
	if tank {
		grant("Charges", to)
		c.note(name, "played as Charges, for use against vehicles in an assault")
	}
	if !assault && !tank {
		c.noEffect(name)
	}
	return true
}

// brief keeps a name or a figure, and nothing that is long enough to be the text of a rule.
func brief(written string) string {
	const mostWords = 6
	words := strings.Fields(written)
	if len(words) > mostWords {
		return strings.Join(words[:mostWords/2], " ") + "…"
	}
	return strings.Join(words, " ")
}

// notes gathers what Umpire does not referee, each thing once.
type notes struct {
	changed, idle []string
	seen          map[string]bool
}

func (n *notes) add(to *[]string, line string) {
	if key := names.Fold(line); !n.seen[key] {
		n.seen[key], *to = true, append(*to, line)
	}
}

// note says what is done instead of something.
func (n *notes) note(name text, format string, args ...any) {
	n.add(&n.changed, fmt.Sprintf("%s: %s.", name, fmt.Sprintf(format, args...)))
}

func (n *notes) noEffect(name text) {
	switch {
	case mentions(name, " armour", " armor", "shield", "field", "halo"):
		n.add(&n.idle, string(name)+": has no effect beyond the saves in the profile.")
	case name != "":
		n.add(&n.idle, string(name)+": has no effect.")
	}
}

// lines puts what is played differently ahead of what is not played at all.
func (n *notes) lines() []string {
	slices.SortFunc(n.idle, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return slices.Concat(n.changed, n.idle)
}
