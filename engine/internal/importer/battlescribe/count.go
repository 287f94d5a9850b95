package battlescribe

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"umpire/internal/lists"
)

// tally is a count that a name gives, as in "Two Cannons", "2x Cannon" or "Cannon x 2".
type tally struct {
	// of is what is counted.
	of text
	n  int
	// set says that they go together to one bearer, as a pair does.
	set bool
	// loose says that the word might describe one weapon, as "Dual" may.
	loose bool
}

var (
	times      = regexp.MustCompile(`(?:^|[\s(\[])(?:(\d{1,2}) ?[x×*]|[x×*] ?(\d{1,2}))(?:$|[\s)\]])|×(\d{1,2})$|^(\d{1,2})[x×]|s ?[(\[](\d{1,2})[)\]]$|^[(\[](\d{1,2})[)\]]`)
	setWord    = regexp.MustCompile(`\b(?:(?:pair|brace)s?(?: of)?|paired|both)\b`)
	looseWord  = regexp.MustCompile(`^(twin|dual|double|triple|quad) `)
	looseCount = map[string]int{"twin": 2, "dual": 2, "double": 2, "triple": 3, "quad": 4}
	mountFirst = regexp.MustCompile(`^(?:\w+[ -]mounted|additional|extra|a set of|set of|(?:upgrade|swap|exchange|change)\b.* (?:to|for)) `)
	// measure follows a number that describes a thing, as in "Two Handed Axe".
	measure  = regexp.MustCompile(`^(?:hand(?:ed|er)|linked|barrel|pounder|pdr|inch|in |mm|cm|cal|gauge|bore|shot |stage|headed|edged|bladed|pronged|points? |pts)`)
	nameItem = regexp.MustCompile(`(?i)[,&+;:]| - | and | with | w/`)
	bracket  = regexp.MustCompile(`^(.*?) ?[(\[](.+)[)\]]$`)
)

// tallies gives each thing that a name lists, with its count.
func tallies(name text) []tally {
	var all []tally
	for _, item := range nameItem.Split(norm.NFKC.String(string(name)), -1) {
		item = strings.TrimSpace(item)
		t := tallyOf(item)
		if m := bracket.FindStringSubmatch(item); m != nil && t.n == 1 && tallyOf(m[2]).n > 1 {
			t = tallyOf(m[2])
			t.of += " " + text(m[1])
		}
		if t.of == "" && len(all) > 0 { // "Cannon, x2"
			t.of, all = all[len(all)-1].of, all[:len(all)-1]
		}
		all = append(all, t)
	}
	return all
}

func tallyOf(item string) tally {
	item = mountFirst.ReplaceAllString(strings.ToLower(item), "")
	without := func(p *regexp.Regexp) text { return text(strings.Trim(p.ReplaceAllString(item, " "), " ()")) }
	if m := times.FindStringSubmatch(item); m != nil {
		n, _ := strconv.Atoi(cmp.Or(m[1:]...))
		return tally{of: without(times), n: max(n, 1)}
	}
	first, rest, _ := strings.Cut(item, " ")
	n, err := strconv.Atoi(first)
	if err != nil {
		n = slices.Index(numbersInFull, first) + 1
	}
	switch {
	case measure.MatchString(rest):
	case n > 1 && n <= len(numbersInFull) && setWord.MatchString(rest):
		return tally{of: text(setWord.ReplaceAllString(rest, "")), n: 2 * n}
	case n > 1 && n <= len(numbersInFull):
		return tally{of: text(rest), n: n}
	case setWord.MatchString(item):
		return tally{of: without(setWord), n: 2, set: true}
	case looseWord.MatchString(item):
		return tally{of: text(rest), n: looseCount[first], set: true, loose: true}
	}
	return tally{of: text(item), n: 1}
}

// counted gives the greatest count in a name.
func counted(name text) tally {
	return slices.MaxFunc(tallies(name), func(a, b tally) int { return a.n - b.n })
}

// countModels makes several models of a selection of one, such as "Two Drones".
func (c *converter) countModels(s *selection) {
	t, p := tallies(s.Name)[0], s.ownProfile()
	switch {
	case t.n == 1 || t.loose || s.count != 1 || slices.ContainsFunc(s.Selections, (*selection).holdsModels):
	case p == nil && (!s.Type.is("model") || s.namedForWeapon):
	case p != nil && counted(p.Name).n == t.n:
		c.guess(s.Name, "its profile has the same name, so it is played as one model")
	default:
		s.count, s.namedForWeapon = t.n, p != nil
		c.guess(s.Name, "the roster lists one, and its name makes it %d models", t.n)
	}
}

// countArms gives weapons the counts that a selection's name has for them.
func (o *equipment) countArms(s *selection, grants []*weaponGrant, isModel bool) {
	items := tallies(s.Name)
	for i, t := range items {
		if t.n == 1 || isModel && i == 0 && !s.isOnlyAWeapon() || s.Type.is("unit") && i == 0 {
			continue
		}
		meant := likestArms(t.of, armsOf(grants))
		if len(meant) == 0 && !isModel && (len(items) == 1 || len(grants) == 1 && len(grants[0].arms) == 1) {
			meant = armsOf(grants)
		}
		for _, is := range grants {
			o.multiply(s, is, meant, t)
		}
	}
}

func (o *equipment) multiply(s *selection, is *weaponGrant, meant []*arm, t tally) {
	own := lists.Filter(is.arms, func(a *arm) bool { return slices.Contains(meant, a) })
	switch {
	case len(own) == 0 || is.selection != s && (is.count > s.count || is.counted):
		return // The entry under a heading has its own count.
	case counted(own[0].title()).n == t.n && (t.loose || own[0].kind() != melee):
		if !t.loose {
			o.guess(s.Name, "its profile has the same name, so it fires as one weapon")
		}
		return
	case t.loose || is.count > len(is.to):
		o.guess(s.Name, "each is played as %d of %s", t.n, own[0].title())
	}
	is.counted = true
	if !t.set && is.count%len(is.to) != 0 && len(own) == len(is.arms) && len(tallies(s.Name)) == 1 {
		is.count *= t.n
		return
	}
	for _, a := range own {
		a.copies = t.n
	}
}

// countSponsons doubles a vehicle's guns that are listed once and named as a pair of mounts.
func (o *equipment) countSponsons(s *selection, grants []*weaponGrant) {
	if len(grants) != 1 || grants[0].counted || grants[0].count > len(grants[0].to) || !grants[0].to[0].isVehicle() || s.holdsModels() {
		return
	}
	is, first := grants[0], grants[0].arms[0]
	switch {
	case mentions(s.Name, "sponsons", "left and right", "left & right") || mentions(s.Name, "sponson") && isPlural(s.Name):
		o.multiply(s, is, likestOrAll(s.Name, is.arms), tally{n: 2, set: true, loose: true})
	case is.selection == s && len(is.arms) == 1 && first.isGun() && isPlural(s.Name) && !isPlural(first.title()):
		o.guess(s.Name, "the roster does not say how many, so it is one %s", first.title())
	}
}

func isPlural(name text) bool { return strings.HasSuffix(strings.ToLower(string(name)), "s") }

func likestOrAll(name text, arms []*arm) []*arm {
	if meant := likestArms(name, arms); len(meant) > 0 {
		return meant
	}
	return arms
}
