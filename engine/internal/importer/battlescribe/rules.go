package battlescribe

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

const (
	jump      = "Jump Infantry"
	character = "Independent Character"
)

// abilities are classic's names for a unit's rules, by nameKey.
var abilities = map[string]string{
	"deepstrike": "Deep Strike", "deepstriker": "Deep Strike",
	"infiltrate": "Infiltrators", "infiltrator": "Infiltrators", "scout": "Scouts",
	"independentcharacter": character,
}

var (
	unitKeys = slices.Sorted(maps.Keys(abilities))
	denial   = regexp.MustCompile(`\b(?:no|non|not|without|anti)\b`)
	jumpers  = regexp.MustCompile(`^jump(?:pack)?(?:infantry|troop|trooper|unit)?$`)
)

// nameKey is the same for names that differ only in case, spaces, punctuation or plurals.
func nameKey(name text) string { return strings.Join(wordsOf(name), "") }

func grant(ability string, to []*model) {
	for _, m := range to {
		if !slices.Contains(m.abilities, ability) {
			m.abilities = append(m.abilities, ability)
		}
	}
}

// unitAbility gives classic's name for a unit's rule or category, such as "Jump Pack Troops", if it has one.
func unitAbility(name text) (string, bool) {
	_, after, labelled := strings.Cut(string(name), ":")
	if labelled && mentions(name, "type:", "keyword:") {
		name = text(after)
	}
	key := nameKey(name)
	if jumpers.MatchString(key) {
		return jump, true
	}
	ability, known := abilities[respell(key, unitKeys)]
	return ability, known
}

// categoryAbility is unitAbility for a category, which may say more, as "Infantry (Jump)" and "Deep Strike Troops" do.
func categoryAbility(name text) (string, bool) {
	words := wordsOf(name)
	if (slices.Contains(words, "jump") || slices.Contains(words, "jumppack")) && !says(name, denial) && !isBookkeeping(name) {
		return jump, true
	}
	if n := len(words); n > 1 && (words[n-1] == troops || words[n-1] == "unit") {
		name = text(strings.Join(words[:n-1], " "))
	}
	return unitAbility(name)
}

// rule gives models a rule or a piece of wargear, or else notes that it has no effect.
func (c *converter) rule(name text, to []*model) {
	if ability, known := unitAbility(name); known {
		grant(ability, to)
	} else if isGrenade(name) {
		c.grenade(name, to)
	} else {
		c.noEffect(name)
	}
}
