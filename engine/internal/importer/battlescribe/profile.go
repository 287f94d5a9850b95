package battlescribe

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"umpire/internal/names"
)

// figure is a characteristic, under the name that a force file gives it.
type figure string

// spellings are what catalogues call each figure, folded.
var spellings = map[string]figure{
	"m": "MOVE", "mv": "MOVE", "move": "MOVE", "movement": "MOVE",
	"ws": "WS", "weapon skill": "WS", "bs": "BS", "ballistic skill": "BS",
	"s": "S", "str": "S", "strength": "S", "t": "T", "toughness": "T", "w": "W", "wounds": "W",
	"i": "I", "init": "I", "initiative": "I", "a": "A", "attacks": "A", "ld": "LD", "leadership": "LD",
	"sv": "SV", "save": "SV", "saves": "SV", "armour save": "SV", "armor save": "SV", "saving throw": "SV",
	"inv": "INV", "invuln": "INV", "invulnerable": "INV", "inv save": "INV", "invulnerable save": "INV",
	"f": "FRONT", "fa": "FRONT", "front": "FRONT", "front armour": "FRONT", "front armor": "FRONT", "armour front": "FRONT",
	"av": "FRONT", "armour value": "FRONT", "armor value": "FRONT",
	"sa": "SIDE", "side": "SIDE", "side armour": "SIDE", "side armor": "SIDE", "armour side": "SIDE",
	"r": "REAR", "ra": "REAR", "rear": "REAR", "rear armour": "REAR", "rear armor": "REAR", "armour rear": "REAR",
	"hp": "HP", "hull points": "HP", "capacity": "CAPACITY", "transport capacity": "CAPACITY", "fire points": "FIRE POINTS",
	"range": "RANGE", "rng": "RANGE", "ap": "AP", "armour piercing": "AP", "armor piercing": "AP",
	"type": "TYPE", "unit type": "TYPE", "vehicle type": "TYPE", "building type": "TYPE", "weapon type": "TYPE",
	"special": "SPECIAL", "special rules": "SPECIAL", "special rule": "SPECIAL", "notes": "SPECIAL", "abilities": "SPECIAL", "ability": "SPECIAL",
	"special abilities": "SPECIAL", "rules": "SPECIAL", "traits": "SPECIAL", "shots": "SHOTS", "rof": "SHOTS", "rate of fire": "SHOTS",
	"description": "TEXT", "effect": "TEXT", "details": "TEXT",
}

func (p *profile) index(owner text) {
	p.Name, p.figures = cmp.Or(p.Name, owner), map[figure]string{}
	p.noun = nounOf(p.Name)
	var rest []string
	for _, c := range p.Characteristics {
		value := norm.NFKC.String(names.Straighten(string(cmp.Or(c.Text, c.Value))))
		switch name, known := spellings[strings.Trim(names.Fold(string(c.Name)), ".:")]; {
		case known && name != "SPECIAL":
			p.figures[name] = value
		case blank(value):
		case known:
			p.figures[name] += "," + value
		case strings.ContainsFunc(value, unicode.IsLetter) && !dicePattern.MatchString(value):
			rest = append(rest, value)
		default:
			rest = append(rest, string(c.Name)+" "+value)
		}
	}
	switch p.kind() {
	case weapon:
		// Whatever a weapon's other columns are called, they hold its rules.
		p.figures["SPECIAL"] += "," + p.figures["TEXT"] + "," + strings.Join(rest, ",")
	case infantry, vehicle:
		if delete(p.figures, "TEXT"); p.has("TYPE") {
			p.figures["TYPE"] = respellType(p.figures["TYPE"])
		}
	default:
		p.figures["TEXT"] = cmp.Or(p.figures["TEXT"], p.figures["SPECIAL"])
	}
}

func (p *profile) has(figures ...figure) bool {
	return !slices.ContainsFunc(figures, func(f figure) bool { _, has := p.figures[f]; return !has })
}

// kind is what a profile describes. Catalogues name the kinds as they please, so its figures decide.
type kind int

const (
	other kind = iota
	infantry
	vehicle
	weapon
	hold
)

func (p *profile) kind() kind {
	switch {
	case p.has("FRONT") && (!blank(p.figures["FRONT"]) || !p.has("T")):
		return vehicle
	case p.has("T", "W"), p.has("T", "WS"):
		return infantry
	case p.has("S", "RANGE"), p.has("S", "AP"):
		return weapon
	case p.has("CAPACITY"):
		return hold
	}
	return other
}

// isOfLaterGame spots a model with a Move figure, which the games that classic follows lack.
func (p *profile) isOfLaterGame() bool {
	return p.has("MOVE") && (p.kind() == infantry || p.kind() == vehicle || p.has("SV"))
}

func (p *profile) isA(word string) bool { return mentions(p.figures["TYPE"], word) }

// mentions reports whether a name holds any of the folded phrases.
func mentions[S ~string](name S, phrases ...string) bool {
	folded := names.Fold(string(name))
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(folded, phrase) })
}

func blank(value string) bool {
	return strings.Trim(value, "-–—− ") == "" || strings.EqualFold(value, "n/a") || strings.EqualFold(value, "none")
}

var digits = regexp.MustCompile(`\d+`)

// firstNumber reads 4 from "4", "4+", "4(5)" or "4*".
func firstNumber(value string) (int, bool) {
	n, err := strconv.Atoi(digits.FindString(value))
	return n, err == nil
}

func wordsOf(name text) []string {
	words := strings.FieldsFunc(names.Fold(string(name)), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, word := range words {
		words[i] = strings.TrimSuffix(word, "s")
	}
	return words
}

// likeness counts the words that two names share, less a little for each that they do not.
func likeness(a, b text) int {
	first, second := wordsOf(a), wordsOf(b)
	shared := 0
	for _, word := range first {
		if slices.Contains(second, word) {
			shared++
		}
	}
	if shared == 0 {
		return 0
	}
	return max(10*shared-len(second), 1)
}

// likest gives the profile whose name is most like the given one, or else the first.
func likest(name text, profiles []*profile) *profile {
	return slices.MaxFunc(profiles, func(a, b *profile) int { return likeness(name, a.Name) - likeness(name, b.Name) })
}
