package battlescribe

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/internal/roster"
	"umpire/internal/names"
)

const (
	melee        = "Melee"
	pistol       = "Pistol"
	template     = "template"
	mostShots    = 40
	longestRange = 480
)

var (
	woundRoll    = regexp.MustCompile(`(?i)^(?:\(|x ?\(|wounds on (?:a )?|poison\w* ?\(?)?([2-6]) ?\+(?:$|[^\dd ]| [^\dd])`)
	rangePattern = regexp.MustCompile(`\d+(?:\.\d+)?`)
	plainRange   = regexp.MustCompile(`^(?i:up to |< ?|0"? ?- ?)?\d+(?:\.\d+)? ?(?:"|''|in|inches)?$`)
)

// arm is a weapon being converted.
type arm struct {
	roster.Weapon
	unwieldy bool
	// weapon is the same for profiles that may be modes of one weapon.
	weapon string
	// copies is how many each bearer has, if a name says more than one.
	copies int
}

func (a *arm) title() text { return text(a.Name.Text) }

func isPoison(ability roster.Word) bool { return strings.HasPrefix(ability.Text, poisoned) }

// hasLike reports whether a weapon has an ability, or its own sort of it.
func (a *arm) hasLike(ability string) bool {
	return a.has(ability) || ability == "Blast" && a.has("Large Blast") || isPoison(word(ability)) && slices.ContainsFunc(a.Abilities, isPoison)
}

func (a *arm) kind() string { return a.Stats["TYPE"].Text }

func (a *arm) has(ability string) bool { return slices.Contains(a.Abilities, word(ability)) }

func (a *arm) add(ability string) {
	if !a.hasLike(ability) {
		a.Abilities = append(a.Abilities, word(ability))
	}
}

// takes reports whether an ability is one for this kind of weapon.
func (a *arm) takes(ability string) bool {
	switch ability {
	case powerFist, powerWeapon, lightningClaw:
		return a.kind() == melee
	case oneShot, barrage:
		return a.kind() != melee
	}
	return true
}

// hasAsClaw reports whether a rule is one that later editions spell out for a lightning claw.
func (a *arm) hasAsClaw(rule string) bool {
	return a.has(lightningClaw) && mentions(rule, "shred", "specialist weapon")
}

func (a *arm) isGun() bool { return a.kind() != melee && a.kind() != pistol }

// isSpecial reports whether it is the sort of gun that one model of a squad carries.
func (a *arm) isSpecial() bool {
	return strings.HasPrefix(a.kind(), "Heavy") || a.Stats["RANGE"].Text == template || a.has("Blast") || a.has("Melta") || a.has("Gets Hot")
}

// weapon converts a profile of an entry, for a bearer.
func (c *converter) weapon(p *profile, entry *selection, bearer *model) *arm {
	a := &arm{Weapon: roster.Weapon{Name: word(p.Name), Stats: roster.Stats{}}, weapon: stem(p.Name)}
	own := len(entry.profiles(weapon)) <= 1 && !entry.holdsModels()
	if own && stem(entry.Name) != nameKey(entry.Name) {
		a.weapon = stem(entry.Name)
	}
	rules := c.readType(a, p)
	c.settleType(a, p, rules)
	if a.kind() == melee && mentions(p.Name, "lightning claw") {
		a.add(lightningClaw)
	}
	for _, rule := range rules {
		c.weaponRule(a, rule)
	}
	c.readName(p.Name, []*arm{a})
	a.Stats["AP"] = word("-")
	if ap, _ := firstNumber(p.figures["AP"]); ap >= 1 && ap <= 6 {
		a.Stats["AP"] = word(strconv.Itoa(ap))
	}
	if ap := p.figures["AP"]; !blank(ap) && ap != a.Stats["AP"].Text {
		c.guess(p.Name, "AP %s is played as %s", brief(ap), a.Stats["AP"].Text)
	}
	for _, rule := range entry.Rules {
		a.unwieldy = a.unwieldy || isUnwieldy(string(rule.Name))
		if ability, _ := weaponAbility(string(rule.Name)); own && ability == sniper {
			a.add(sniper)
		}
	}
	if a.kind() != melee {
		a.Stats["S"], a.Stats["RANGE"] = word(strconv.Itoa(c.gunStrength(a, p, bearer))), word(c.reach(p))
	} else if a.Stats["S"] = word(c.meleeStrength(a, p)); own {
		c.findFist(a, entry.Name)
	} else {
		c.findFist(a, "")
	}
	if a.has(barrage) && (a.Stats["RANGE"].Text == template || a.has("Template")) {
		a.Abilities = slices.DeleteFunc(a.Abilities, func(w roster.Word) bool { return w.Text == barrage })
		c.note(a.title(), "it is a template, so it is not played as Barrage")
	}
	return a
}

// settleType squares a weapon's type with its range.
func (c *converter) settleType(a *arm, p *profile, rules []string) {
	reach := p.figures["RANGE"]
	sprays := slices.ContainsFunc(rules, func(rule string) bool { return mentions(rule, template) })
	switch {
	case mentions(reach, "melee", "combat") || blank(reach) && !sprays:
		if a.kind() != "" && a.kind() != melee {
			c.guess(p.Name, "it has no range, so it is a melee weapon")
		}
		a.Stats["TYPE"] = word(melee)
	case a.kind() == "":
		shots, _ := amount(p.figures["SHOTS"])
		a.Stats["TYPE"] = word(fmt.Sprintf("Assault %d", min(max(shots, 1), mostShots)))
		c.guess(p.Name, "the roster gives no type that classic has, so it is %s", a.kind())
	}
}

// rollToWound reports whether a weapon's S is a roll such as "2+", which makes it poisoned.
func (c *converter) rollToWound(a *arm, p *profile) bool {
	m := woundRoll.FindStringSubmatch(p.figures["S"])
	if m != nil {
		a.Abilities = slices.DeleteFunc(a.Abilities, isPoison)
		a.add(poison(m[1]))
		c.guess(p.Name, "S %s is taken for a roll to wound, so it is %s", brief(p.figures["S"]), poison(m[1]))
	}
	return m != nil
}

// gunStrength allows for a gun that wounds without one, or that has its bearer's.
func (c *converter) gunStrength(a *arm, p *profile, bearer *model) int {
	const sniperStrength = 3
	written := p.figures["S"]
	_, numbered := firstNumber(written)
	strength, isRelative, _ := relative(written)
	rolled := c.rollToWound(a, p)
	switch unstated := rolled || !numbered && len(written) <= 1 && !strings.EqualFold(written, "D"); {
	case unstated && a.has(sniper):
		c.aside(p.Name, "as a sniper's gun it has S %d against a vehicle", sniperStrength)
		return sniperStrength
	case unstated && slices.ContainsFunc(a.Abilities, isPoison):
		return weaponPower.least
	case !isRelative || blank(written) || bearer.profile == nil || !bearer.profile.has("S"):
		return c.read(p, weaponPower)
	}
	own, _ := firstNumber(bearer.profile.figures["S"])
	if by, _ := strconv.Atoi(strings.TrimPrefix(strength, "x")); strings.HasPrefix(strength, "x") {
		own = min(own, weaponPower.most) * by
	} else {
		own = min(own, weaponPower.most) + by
	}
	own = min(max(own, weaponPower.least), weaponPower.most)
	c.guess(p.Name, "S %s is played as %d", brief(written), own)
	return own
}

func (c *converter) reach(p *profile) string {
	written := p.figures["RANGE"]
	played := strconv.Itoa(longestRange)
	switch numbers := rangePattern.FindAllString(written, -1); {
	case blank(written), names.Same(written, template):
		return template
	case mentions(written, template, "hellstorm", "flame"):
		played = template
	case len(numbers) > 0:
		if n, _ := strconv.ParseFloat(numbers[len(numbers)-1], 64); n < 1 {
			played = "1"
		} else if n <= longestRange {
			if played = strconv.Itoa(int(n)); plainRange.MatchString(written) && n == float64(int(n)) {
				return played
			}
		}
	case !mentions(written, "infinite", "unlimited", "∞"):
		played = "24"
	}
	say := c.guess
	if mentions(written, "infinite", "unlimited", "∞") {
		say = c.aside
	}
	say(p.Name, "range %s is played as %s", brief(written), played)
	return played
}
