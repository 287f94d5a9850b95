package battlescribe

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/internal/roster"
)

const powerFist, powerWeapon, lightningClaw = "Power Fist", "Power Weapon", "Lightning Claw"

// The melee weapons that are known by name alone.
var (
	fistNames = []string{"power fist", "powerfist", "power klaw", "powerklaw", "power claw", "power gauntlet", "power glove", "chainfist", "chain fist", "thunder hammer", "thunderhammer",
		"dreadnought close combat weapon"}
	powerNames = []string{"power weapon", "power sword", "power axe", "power maul", "power lance", "force weapon", "force sword", "lightning claw"}
	bladeNames = []string{"close combat weapon", "chainsword", "combat blade"}
	meleeNames = slices.Concat(fistNames, powerNames, bladeNames)
)

var (
	bearerWord  = regexp.MustCompile(`(?:as)?(?:user|bearer|wielder|model)(?:'?s)?|strength|str|s|^u`)
	bearerPower = regexp.MustCompile(`^(?:([-+x×*])(\d)|(\d)[x×])?$`)
	secondPower = regexp.MustCompile(`[/,;]|\bor\b`)
	doubled     = strings.NewReplacer(" ", "", "double", "x2", "−", "-", "–", "-")
)

// relative reads a strength that rests on its bearer's, as "user", "+1" or "x2". Of "User/+1" it takes the first.
func relative(written string) (strength string, ok, whole bool) {
	parts := secondPower.Split(strings.ToLower(written), 2)
	said := bearerWord.ReplaceAllString(doubled.Replace(parts[0]), "")
	if said == "" && len(parts) > 1 && !bearerWord.MatchString(parts[0]) {
		return "", false, false
	}
	first, aside, _ := strings.Cut(strings.Trim(said, "()"), "(")
	if blank(first) {
		first = ""
	}
	m := bearerPower.FindStringSubmatch(strings.TrimRight(first, "*."))
	switch whole = len(parts) == 1 && aside == ""; {
	case m == nil:
		return "", false, false
	case m[2]+m[3] == "":
		return "user", true, whole
	case m[1] == "+" || m[1] == "-":
		return m[1] + m[2], true, whole
	}
	return "x" + cmp.Or(m[2], m[3]), true, whole
}

func (c *converter) meleeStrength(a *arm, p *profile) string {
	written := p.figures["S"]
	strength, ok, whole := relative(written)
	switch {
	case c.rollToWound(a, p):
		return "user"
	case ok && whole:
		return strength
	case !ok && (strings.EqualFold(written, "D") || strings.IndexAny(written, "0123456789") == 0 || dicePattern.MatchString(written)):
		return strconv.Itoa(c.read(p, weaponPower))
	case !ok && strings.HasPrefix(written, "+") && dicePattern.MatchString(written[1:]):
		n, _ := amount(written[1:])
		strength = "+" + strconv.Itoa(min(n, 9))
	}
	strength = cmp.Or(strength, "user")
	c.guess(p.Name, "S %s is played as %s", brief(written), strength)
	return strength
}

func isUnwieldy(rule string) bool {
	return mentions(rule, "unwield", "unweild", "strikes last", "strike last", "initiative 1", "initiative step 1")
}

// findFist knows a power fist by its name or its figures, and a power weapon by its name where it has no AP.
func (c *converter) findFist(a *arm, entry text) {
	const piercesAllArmour = 2
	name, strength := a.title()+" "+entry, a.Stats["S"].Text
	ap, _ := firstNumber(a.Stats["AP"].Text)
	pierces := ap > 0 && ap <= piercesAllArmour
	switch named := mentions(name, fistNames...) || a.has(powerFist); {
	case named || a.unwieldy && strength == "x2" && pierces:
		if strength != "x2" && strength != "user" || ap > piercesAllArmour {
			c.guess(a.title(), "it is played as a power fist, at S x2 with no armour save, and not as S %s AP %s", strength, a.Stats["AP"].Text)
		}
		a.Stats["S"] = word("x2")
		a.add(powerFist)
	case a.unwieldy:
		c.note(a.title(), "it strikes at its bearer's I, as Unwieldy is played only in a power fist")
	case mentions(name, powerNames...) && ap == 0 && !a.has(powerWeapon):
		a.add(powerWeapon)
		c.guess(a.title(), "it has no AP, so its name makes it a power weapon")
	}
}

// byName makes a melee weapon of a selection with no profile, as the older catalogues have them.
func (c *converter) byName(name text) *arm {
	a := &arm{Weapon: roster.Weapon{Name: word(name), Stats: roster.Stats{"TYPE": word(melee)}}, weapon: nameKey(name)}
	switch {
	case mentions(name, fistNames...):
		a.add(powerFist)
		c.guess(name, "the roster gives no profile, so it is a power fist")
	case mentions(name, powerNames...):
		a.add(powerWeapon)
		if mentions(name, "lightning claw") {
			a.add(lightningClaw)
		}
		c.guess(name, "the roster gives no profile, so it is a power weapon")
	case mentions(name, bladeNames...):
		c.aside(name, "the roster gives no profile, so it is a plain melee weapon")
	default:
		return nil
	}
	return a
}
