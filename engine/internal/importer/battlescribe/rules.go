package battlescribe

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"umpire/engine/internal/ruleset/classic"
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

const feelNoPain, firePoints, terminatorArmour = "Feel No Pain", "Fire Points", "Terminator Armour"

// exactAbilities are those whose names are too like other words to be read through a slip, by nameKey.
var exactAbilities = func() map[string]string {
	known := map[string]string{
		"turboboost": "Bikes", "turbobooster": "Bikes", "fleetoffoot": "Fleet", "fleetofclaw": "Fleet", "fleetofhoof": "Fleet",
		"powerofthemachinespirit": "Machine Spirit", "armouredceramite": "Ceramite", "ceramiteplating": "Ceramite",
		"fragassaultlauncher": "Assault Launchers", "assaultramp": "Assault Vehicle", "extraarmor": "Extra Armour",
	}
	for _, name := range classic.UnitAbilities() {
		if name != meltaBombs && name != "Grenades" && name != "Charges" && name != firePoints {
			known[nameKey(text(name))] = name
		}
	}
	return known
}()

// mounts are the wargear that makes its bearer another type of model, by the last word of its name.
var mounts = map[string]string{"bike": "Bikes", "warbike": "Bikes", "jetbike": "Jetbikes"}

func isTerminatorArmour(name text) bool {
	return mentions(name, "terminator armour", "terminator armor") && !says(name, denial)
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
	switch words := wordsOf(name); {
	case exactAbilities[key] == feelNoPain:
		return feelNoPain + " (" + cmp.Or(rollIn.FindString(string(name)), "4") + "+)", true
	case exactAbilities[key] != "":
		return exactAbilities[key], true
	case says(name, denial) || len(words) == 0:
	case isTerminatorArmour(name):
		return terminatorArmour, true
	case mentions(name, "smoke launcher"):
		return "Smoke Launchers", true
	case mounts[words[len(words)-1]] != "":
		return mounts[words[len(words)-1]], true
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
		if ability == terminatorArmour && mentions(name, "cataphractii") {
			c.note("Cataphractii", "it is played as any Terminator Armour, so its wearer may run")
		}
	} else if isGrenade(name) {
		c.grenade(name, to)
	} else {
		c.noEffect(name)
	}
}
