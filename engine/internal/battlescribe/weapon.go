package battlescribe

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/internal/classic"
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
	typePattern  = regexp.MustCompile(`^(rapid ?fire|pistol|melee|assault|heavy|ordnance|salvo|primary weapon|destroyer)\b ?((?:\d+ ?/ ?)?(\d?d[36](?: ?\+ ?\d+)?|\d+))?(?: (.*))?$`)
	joinedShots  = regexp.MustCompile(`^(assault|heavy|ordnance|salvo|pistol)(\d)`)
	rangePattern = regexp.MustCompile(`\d+(?:\.\d+)?`)
	plainRange   = regexp.MustCompile(`^(?i:up to |< ?|0"? ?- ?)?\d+(?:\.\d+)? ?(?:"|''|in|inches)?$`)
	bearerPower  = regexp.MustCompile(`^(?:(?:as)?user|s)?(?:([-+x×*])(\d)|(\d)x)?$`)
)

// arm is a weapon being converted.
type arm struct {
	roster.Weapon
	// once marks a weapon that the roster lets fire only once.
	once bool
}

func (a *arm) kind() string { return a.Stats["TYPE"].Text }

func (a *arm) has(ability string) bool { return slices.Contains(a.Abilities, word(ability)) }

func (a *arm) add(ability string) {
	if !a.has(ability) {
		a.Abilities = append(a.Abilities, word(ability))
	}
}

func (a *arm) isGun() bool { return a.kind() != melee && a.kind() != pistol }

// isSpecial reports whether it is the sort of gun that one model of a squad carries.
func (a *arm) isSpecial() bool {
	return strings.HasPrefix(a.kind(), "Heavy") || a.Stats["RANGE"].Text == template || a.has("Blast") || a.has("Melta") || a.has("Gets Hot")
}

func (c *converter) weapon(p *profile) *arm {
	a := &arm{Weapon: roster.Weapon{Name: word(p.Name), Stats: roster.Stats{}}}
	var rules []string
	for _, part := range strings.FieldsFunc(p.figures["TYPE"]+","+p.figures["SPECIAL"], func(r rune) bool { return r == ',' || r == ';' }) {
		part = strings.Trim(part, " .*")
		m := typePattern.FindStringSubmatch(joinedShots.ReplaceAllString(names.Fold(part), "$1 $2"))
		if m != nil && a.kind() == "" {
			a.Stats["TYPE"], part = word(c.weaponType(m[1], m[2], m[3])), m[4]
		}
		if !blank(part) {
			rules = append(rules, part)
		}
	}
	reach := p.figures["RANGE"]
	if mentions(reach, "melee") || blank(reach) && !mentions(p.figures["TYPE"], template) {
		a.Stats["TYPE"] = word(melee)
	} else if a.kind() == "" {
		a.Stats["TYPE"] = word("Assault 1")
		c.note(p.Name, "the roster gives no type that classic has, so it is Assault 1")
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
		c.note(p.Name, "AP %s is played as %s", brief(ap), a.Stats["AP"].Text)
	}
	if a.kind() == melee {
		c.finishMelee(a, p, slices.ContainsFunc(rules, func(rule string) bool { return mentions(rule, "unwieldy") }))
	} else {
		a.Stats["S"], a.Stats["RANGE"] = word(strconv.Itoa(c.read(p, weaponPower))), word(c.reach(p))
	}
	return a
}

func (c *converter) weaponType(name, written, most string) string {
	shots, _ := amount(most)
	shots = min(max(shots, 1), mostShots)
	played := fmt.Sprintf("Heavy %d", shots)
	switch name {
	case "melee":
		return melee
	case "pistol":
		played = pistol
	case "rapid fire", "rapidfire":
		played = "Rapid Fire"
	case "assault":
		played = fmt.Sprintf("Assault %d", shots)
	}
	if said := strings.TrimSpace(name + " " + written); !names.Same(strings.TrimSuffix(said, " 1"), strings.TrimSuffix(played, " 1")) && said != "rapidfire" {
		c.note(text(strings.ToUpper(said[:1])+said[1:]), "played as %s", played)
	}
	return played
}

// weaponAbility gives classic's name for a weapon's rule, if it has one.
func weaponAbility(rule string) (string, bool) {
	if mentions(rule, "blast") && len(wordsOf(text(rule))) <= 3 {
		if size, _ := firstNumber(rule); size >= 5 || mentions(rule, "large", "massive", "apocalyptic") {
			return "Large Blast", true
		}
		if slices.Contains(wordsOf(text(rule)), "blast") {
			return "Blast", true
		}
	}
	known := classic.WeaponAbilities()
	i := slices.IndexFunc(known, func(name string) bool { return nameKey(text(name)) == nameKey(text(rule)) })
	if i < 0 {
		return "", false
	}
	return known[i], true
}

func (c *converter) weaponRule(a *arm, rule string) {
	ability, known := weaponAbility(rule)
	switch {
	case known && (a.kind() == melee || !strings.HasPrefix(ability, "Power")):
		a.add(ability)
		if mentions(rule, "massive", "apocalyptic") {
			c.note(text(brief(rule)), "played as %s", ability)
		}
	case names.Same(rule, "unwieldy"):
		c.rule(text(rule), nil)
	case mentions(rule, "one use", "one shot"):
		a.once = true
		c.note(text(a.Name.Text), "Umpire counts no ammunition, so it may fire every turn")
	default:
		c.noEffect(text(brief(rule)))
	}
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
	c.note(p.Name, "range %s is played as %s", brief(written), played)
	return played
}

// finishMelee reads a melee weapon's S, and knows a power fist by its figures.
func (c *converter) finishMelee(a *arm, p *profile, unwieldy bool) {
	const piercesAllArmour = 2
	switch m := bearerPower.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(p.figures["S"], " ", ""))); {
	case blank(p.figures["S"]) || m != nil && m[2]+m[3] == "":
		a.Stats["S"] = word("user")
	case m == nil:
		a.Stats["S"] = word(strconv.Itoa(c.read(p, weaponPower)))
	case m[1] == "+" || m[1] == "-":
		a.Stats["S"] = word(m[1] + m[2])
	default:
		a.Stats["S"] = word("x" + cmp.Or(m[2], m[3]))
	}
	if ap, _ := firstNumber(a.Stats["AP"].Text); unwieldy && a.Stats["S"].Text == "x2" && ap > 0 && ap <= piercesAllArmour {
		a.add("Power Fist")
	}
}

// The melee weapons that are known by name alone.
var (
	fistNames  = []string{"power fist", "powerfist", "power klaw", "chainfist", "thunder hammer"}
	powerNames = []string{"power weapon", "power sword", "power axe", "force weapon", "lightning claw"}
	bladeNames = []string{"close combat weapon", "chainsword", "combat blade"}
	meleeNames = slices.Concat(fistNames, powerNames, bladeNames)
)

// byName makes a melee weapon of a selection with no profile, as the older catalogues have them.
func (c *converter) byName(name text) *arm {
	a := &arm{Weapon: roster.Weapon{Name: word(name), Stats: roster.Stats{"TYPE": word(melee)}}}
	switch {
	case mentions(name, fistNames...):
		a.add("Power Fist")
		c.note(name, "the roster gives no profile, so it is a power fist")
	case mentions(name, powerNames...):
		a.add("Power Weapon")
		c.note(name, "the roster gives no profile, so it is a power weapon")
	case mentions(name, bladeNames...):
		c.note(name, "the roster gives no profile, so it is a plain melee weapon")
	default:
		return nil
	}
	return a
}
