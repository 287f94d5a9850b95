package battlescribe

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/roster"
	"umpire/internal/names"
)

// span is the range of a figure in classic, and what stands in for one that cannot be read.
type span struct {
	figure
	least, most, usual int
}

var (
	skill         = span{"BS", 0, 10, 3}
	modelFigures  = []span{{"WS", 0, 10, 3}, skill, {"S", 1, 10, 3}, {"T", 1, 10, 3}, {"W", 1, 10, 1}, {"I", 1, 10, 3}, {"A", 0, 10, 1}, {"LD", 2, 10, 7}}
	weaponPower   = span{"S", 1, 10, 4}
	plainNumber   = regexp.MustCompile(`^\d+(?:\.0+)?$`)
	dicePattern   = regexp.MustCompile(`(?i)^(\d?)d([36])(?: ?\+ ?(\d{1,2}))?$`)
	savePattern   = regexp.MustCompile(`(\()?\b([2-6])\b ?(\+\+|\+? ?\(?(?i:i|inv)\b|\+?\*)?`)
	numbersInFull = strings.Fields("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")
)

// amount reads a number, or gives a roll's average, rounded down.
func amount(value string) (int, bool) {
	m := dicePattern.FindStringSubmatch(value)
	if m == nil {
		return firstNumber(value)
	}
	count, _ := firstNumber(cmp.Or(m[1], "1"))
	sides, _ := firstNumber(m[2])
	plus, _ := firstNumber(m[3])
	return count*(sides+1)/2 + plus, true
}

// read gives a figure within its span, and notes one that was written any other way.
func (c *converter) read(p *profile, s span) int {
	value := p.figures[s.figure]
	n, ok := amount(value)
	switch {
	case p.has(s.figure) && blank(value) && s.least == 0:
		return 0
	case s.figure == "S" && strings.EqualFold(value, "D"):
		n = s.most
	case s.figure == "BS" && woundRoll.MatchString(value):
		n = dice.Sides + 1 - n // It is the roll to hit.
	case !ok:
		n = s.usual
	}
	if kept := min(max(n, s.least), s.most); kept != n || !plainNumber.MatchString(value) {
		c.guess(p.Name, "%s %s is played as %d", s.figure, cmp.Or(brief(value), "is missing, and"), kept)
		return kept
	}
	return n
}

func word[S ~string](s S) roster.Word { return roster.Word{Text: string(s)} }

func (c *converter) modelStats(m *model) roster.Stats {
	p, stats := m.profile, roster.Stats{}
	for _, s := range modelFigures {
		stats[string(s.figure)] = word(strconv.Itoa(c.read(p, s)))
	}
	armour, invulnerable := p.statedSaves()
	armour, invulnerable = cmp.Or(m.armour, armour), cmp.Or(m.invulnerable, invulnerable)
	if armour+invulnerable == "" && (!p.has("SV") || !blank(p.figures["SV"])) {
		c.guess(p.Name, "its save cannot be read, so it has none")
	}
	if stats["SV"] = word(cmp.Or(armour, "-")); invulnerable != "" {
		stats["INV"] = word(invulnerable)
	}
	return stats
}

// saves reads "3+", "2", "3+/4++", "-/4++", "2+/4", "3+ (5+)" or "4++".
func saves(value string) (armour, invulnerable string) {
	for i, part := range strings.Split(value, "/") {
		for _, m := range savePattern.FindAllStringSubmatch(part, -1) {
			if i == 0 && armour == "" && m[1]+m[3] == "" {
				armour = m[2] + "+"
			} else {
				invulnerable = cmp.Or(invulnerable, m[2]+"+")
			}
		}
	}
	return armour, invulnerable
}

// radius gives the larger models a base to suit, because a roster states none.
func radius(p *profile) game.Length {
	const of40mm, of60mm = 787, 1181
	switch {
	case p.isA("monstrous"), p.isA("gargantuan"):
		return of60mm
	case p.isA("bike"), p.isA("cavalry"):
		return of40mm
	}
	return 0
}

func (c *converter) hull(b *body) *roster.Vehicle {
	const weakest, strongest, heavilyArmoured = 1, 20, 14
	p := b.profile
	v := &roster.Vehicle{Front: c.read(p, span{"FRONT", weakest, strongest, 10}), Hull: game.Hull{Length: 4500, Width: 3000}}
	if v.Side, v.Rear = v.Front, v.Front; p.has("SIDE") || p.has("REAR") {
		v.Side = c.read(p, span{"SIDE", weakest, strongest, v.Front})
		v.Rear = c.read(p, span{"REAR", weakest, strongest, v.Side})
	}
	switch {
	case p.isA("super heavy"), v.Rear >= heavilyArmoured:
		v.Hull = game.Hull{Length: 6000, Width: 4000}
	case p.has("WS"):
		v.Hull = game.Hull{Length: 2500, Width: 2500}
	}
	c.aside(b.Name, "the roster gives no size, so its hull is %v by %v", v.Hull.Length, v.Hull.Width)
	if p.has("HP") {
		c.note("Hull Points", "each hit that gets through rolls on the damage table instead")
	}
	if b.isTransport() {
		v.Capacity = c.seats(b)
	}
	return v
}

// numberSaid reads the number in "10 models" or "Two - top hatch", or gives 0.
func numberSaid(said string) int {
	if n, ok := firstNumber(said); ok {
		return n
	}
	first, _, _ := strings.Cut(names.Fold(said), " ")
	return slices.Index(numbersInFull, strings.Trim(first, ".,")) + 1
}

func (c *converter) readFirePoints(m *model) {
	const most = 99
	switch said := m.ofHold("FIRE POINTS"); {
	case numberSaid(said) > 0:
		grant(fmt.Sprintf("%s (%d)", firePoints, min(numberSaid(said), most)), []*model{m})
	case !blank(strings.TrimSuffix(said, ".")):
		c.guess(m.Name, "the roster gives no number of fire points that can be read, so it has none")
	}
}

func (c *converter) seats(b *body) int {
	n := numberSaid(b.capacity())
	if n == 0 {
		c.guess(b.Name, "the roster gives no capacity that can be read, so it carries nobody")
	}
	c.aside("Access Points", "passengers get in and out anywhere round the hull")
	return min(n, roster.MaxModels)
}
