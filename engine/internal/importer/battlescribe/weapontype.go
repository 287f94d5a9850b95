package battlescribe

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/internal/ruleset/classic"
	"umpire/internal/lists"
	"umpire/internal/names"
)

const (
	ordnance      = "Ordnance"
	poisoned      = "Poisoned"
	sniper        = "Sniper"
	barrage       = "Barrage"
	oneShot       = "One Shot"
	masterCrafted = "Master-crafted"
)

var (
	typeNames = strings.Fields("rapidfire pistol melee assault heavy ordnance salvo primaryweapon destroyer")
	shortType = map[string]string{"hvy": "heavy", "ord": "ordnance", "rf": "rapidfire", "rapid": "rapidfire", "aslt": "assault", "closecombat": "melee", "cc": "melee"}
	// typePattern is a word or two, perhaps the shots, and whatever follows.
	typePattern = regexp.MustCompile(`^((?:rap\w+ f\w+|primary weapon|close combat)|[a-z]+?)[.:]? ?(?:\(?(?:x ?)?((?:\d+ ?/ ?)?(\d?d[36](?: ?\+ ?\d+)?|\d+))(?: ?shots?)?(?:\)|\b)|\b)(.*)$`)
	lateShots   = regexp.MustCompile(`^(.*[a-z]) (\d{1,2})$`)
	ruleBreak   = regexp.MustCompile(`[,;|•]|\. `)
	// weakBreak may also stand within one rule's name. The slash in "Salvo 2/4" is not one.
	weakBreak  = regexp.MustCompile(`[/\\&]| [-–—+] | and | or `)
	twoShots   = regexp.MustCompile(`(\d) ?/ ?(\d+(?:$|[^\d"]))`)
	prose      = regexp.MustCompile(`\b(?:the|an?|is|are|not|no|if|when|after|this|that|has|may|must|can|against|vs|counts)\b`)
	pageNumber = regexp.MustCompile(`(?i)\(?\b(?:see )?(?:p|pg|page)\.? ?\d+\)?`)
	// partedShots, earlyShots and bracketedType are other ways to write "Heavy 2".
	partedShots   = regexp.MustCompile(`(?i)\b(heavy|assault|ordnance)(?: weapon)? ?[,/ ] ?(\d{1,2}|` + strings.Join(numbersInFull, "|") + `) ?($|[,/;])`)
	earlyShots    = regexp.MustCompile(`(?i)^(\d{1,2}) ?x? (heavy|assault|ordnance)\b`)
	bracketedType = regexp.MustCompile(`(?i)\(((?:heavy|assault|ordnance) ?\d{1,2})\)`)
	poisonous     = regexp.MustCompile(`^poison(?:ed|ous)?(?: weapons?| attacks?)? ?\(?(?:([2-6]) ?\+?)?\)?$`)
)

// readType gives a weapon its type and shots, and returns its other rules.
func (c *converter) readType(a *arm, p *profile) (rules []string) {
	const held = "\x00"
	for _, phrase := range ruleBreak.Split(plainType(p.figures["TYPE"]+","+p.figures["SPECIAL"]), -1) {
		var found []string
		understood := false
		for _, part := range weakBreak.Split(twoShots.ReplaceAllString(phrase, "$1"+held+"$2"), -1) {
			part = strings.Trim(strings.ReplaceAll(part, held, "/"), " .*")
			rest := c.takeType(a, p, part)
			if understood = understood || rest != part; !blank(rest) {
				found = append(found, splitRules(rest)...)
			}
		}
		known := func(rule string) bool { _, known := weaponAbility(rule); return known || isUnwieldy(rule) }
		if !understood && (!slices.ContainsFunc(found, known) || isProse(phrase)) && len(found) > 0 {
			found = []string{strings.Trim(phrase, " .*")}
		}
		rules = append(rules, found...)
	}
	return rules
}

// plainType puts a type's shots straight after it, and drops page numbers.
func plainType(written string) string {
	written = bracketedType.ReplaceAllString(pageNumber.ReplaceAllString(written, ""), ",$1,")
	return partedShots.ReplaceAllStringFunc(earlyShots.ReplaceAllString(written, "$2 $1"), func(found string) string {
		m := partedShots.FindStringSubmatch(found)
		if i := slices.Index(numbersInFull, strings.ToLower(m[2])); i >= 0 {
			m[2] = strconv.Itoa(i + 1)
		}
		return m[1] + " " + m[2] + m[3]
	})
}

func isProse(phrase string) bool { return prose.MatchString(names.Fold(phrase)) }

// takeType reads a type from a phrase, and gives what is left of it.
func (c *converter) takeType(a *arm, p *profile, phrase string) string {
	words := strings.Fields(phrase)
	// Rules may come first, as in "Twin-linked Heavy 2".
	for skip := range min(len(words), 3) {
		before := strings.Join(words[:skip], " ")
		if _, known := weaponAbility(before); skip > 0 && !known {
			continue
		}
		m := typePattern.FindStringSubmatch(names.Fold(strings.Join(words[skip:], " ")))
		if m == nil {
			continue
		}
		said := strings.ReplaceAll(m[1], " ", "")
		name := cmp.Or(shortType[said], respell(said, typeNames))
		switch {
		case !slices.Contains(typeNames, name):
			continue
		case a.kind() != "" && m[2] == "" && (name == "ordnance" || m[4] != ""):
			return phrase
		case a.kind() != "":
			c.guess(p.Name, "it has two types, and is always played as %s", a.kind())
			return strings.TrimSpace(m[4])
		case name != said && name+"s" != said:
			c.guess(p.Name, "its type %s is read as %s", brief(phrase), name)
		}
		written, shots, rest := shotsIn(m[2], m[3], m[4])
		shots = cmp.Or(shots, p.figures["SHOTS"])
		a.Stats["TYPE"] = word(c.weaponType(name, cmp.Or(written, brief(shots)), shots))
		if name == "ordnance" {
			a.add(ordnance)
		}
		return strings.TrimSpace(before + " " + rest)
	}
	return phrase
}

// shotsIn allows for a marker's size after a type, as in `Heavy 5" Blast`, and for shots after a rule.
func shotsIn(written, most, after string) (_, _, rest string) {
	rest = strings.Trim(after, " .:*")
	if strings.HasPrefix(rest, "(") {
		rest = strings.TrimSuffix(rest[1:], ")")
	}
	if m := lateShots.FindStringSubmatch(rest); m != nil && most == "" {
		return m[2], m[2], m[1]
	}
	if strings.HasPrefix(rest, `"`) {
		return "", "", written + rest
	}
	return written, most, rest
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
	case "rapidfire":
		name, played = "rapid fire", "Rapid Fire"
	case "primaryweapon":
		name = "primary weapon"
	case "assault":
		played = fmt.Sprintf("Assault %d", shots)
	}
	switch said := strings.TrimSpace(strings.ToUpper(name[:1]) + name[1:] + " " + written); {
	case name == "ordnance":
		if _, err := strconv.Atoi(cmp.Or(written, "1")); err != nil {
			c.note(text(said), "played as %s, with the better of two dice to penetrate", played)
		}
	case !names.Same(strings.TrimSuffix(said, " 1"), strings.TrimSuffix(played, " 1")):
		c.note(text(said), "played as %s", played)
	}
	return played
}

// splitRules parts rules that have only spaces between them, as in "Blast Pinning".
func splitRules(phrase string) []string {
	const mostWords, longestRule = 8, 3
	words := strings.Fields(phrase)
	if len(words) > mostWords || isProse(phrase) {
		return []string{phrase}
	}
	var rules, unknown []string
	for len(words) > 0 {
		n := min(len(words), longestRule)
		for ; n > 0; n-- {
			if _, known := weaponAbility(strings.Join(words[:n], " ")); known {
				break
			}
		}
		if n == 0 {
			unknown, words = append(unknown, words[0]), words[1:]
		} else {
			rules, words = append(rules, strings.Join(words[:n], " ")), words[n:]
		}
	}
	if len(unknown) > 0 {
		rules = append(rules, strings.Join(unknown, " "))
	}
	return rules
}

// abilityKeys are the nameKeys of classic's weapon abilities, in its order.
var abilityKeys = func() (keys []string) {
	for _, name := range classic.WeaponAbilities() {
		keys = append(keys, nameKey(text(name)))
	}
	return keys
}()

// weaponAbility gives classic's name for a weapon's rule, if it has one.
func weaponAbility(rule string) (string, bool) {
	if m := poisonous.FindStringSubmatch(names.Fold(rule)); m != nil {
		return poison(cmp.Or(m[1], "4")), true
	}
	words := lists.Filter(wordsOf(text(rule)), func(w string) bool { return w != "inch" && w != "in" })
	if len(words) > 1 && words[0] != "power" && slices.Contains([]string{"marker", "template", "weapon"}, words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	key := strings.Join(words, "")
	switch size, _ := firstNumber(rule); {
	case key == "blast" && size >= 5, slices.Contains([]string{"massiveblast", "apocalypticblast", "apocalypticmegablast", "blastlarge", "lgblast", "ordnanceblast"}, key):
		return "Large Blast", true
	case key == "smallblast", key == "blastsmall":
		return "Blast", true
	case slices.Contains([]string{"oneuse", "oneuseonly", "oneshotonly", "singleuse", "singleuseonly", "oncepergame", "onceperbattle"}, key):
		return oneShot, true
	case key == "tl":
		return twinLinked, true
	}
	i := slices.Index(abilityKeys, respell(key, abilityKeys))
	if i < 0 {
		return "", false
	}
	if name := classic.WeaponAbilities()[i]; name != poisoned {
		return name, true
	}
	return poison(cmp.Or(rollIn.FindString(rule), "4")), true
}

var rollIn = regexp.MustCompile(`[2-6]`)

func poison(roll string) string { return poisoned + " (" + roll + "+)" }

func firesOnce(rule string) bool {
	return mentions(rule, "one use", "one shot", "single use", "once per game", "once per battle")
}

// weaponRule gives a weapon a rule, or else notes what becomes of it.
func (c *converter) weaponRule(a *arm, rule string) {
	ability, known := weaponAbility(rule)
	switch {
	case known && a.takes(ability):
		a.add(ability)
		if mentions(rule, "massive", "apocalyptic") {
			c.note(text(brief(rule)), "played as %s", ability)
		}
	case isUnwieldy(rule):
		a.unwieldy = true
	case a.hasAsClaw(rule):
	case a.takes(oneShot) && firesOnce(rule):
		a.add(oneShot)
	case isProse(rule) && len(strings.Fields(rule)) > 3:
		c.note(a.title(), "its text “%s” is not read", strings.Join(strings.Fields(rule)[:3], " ")+"…")
	default:
		c.noEffect(text(brief(rule)))
	}
}
