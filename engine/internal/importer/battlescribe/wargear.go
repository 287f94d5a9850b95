package battlescribe

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"umpire/internal/lists"
	"umpire/internal/names"
)

const meltaBombs = "Melta Bombs"

var (
	protection = regexp.MustCompile(`\b(?:armou?r|\w*shield\w*|field|halo|plate|carapace|mail|suit|rosarius)s?\b`)
	forAllWord = regexp.MustCompile(`^(?:additional|extra)\b|\b(?:squad|unit|all|each|every|entire|whole)\b`)
	forOneWord = regexp.MustCompile(`(?i)\b(?:all|extra)-|\b(?:squad|unit) (?:support|heavy|special|automatic)\b`)
	// statedSave is a save that wargear gives outright: its clause ends with it, or goes on to another.
	statedSave = regexp.MustCompile(`(?:\+([2-6])|([2-6])\+\+?) (armou?r|inv\w*)(?: s\w{1,3}| saving throw)?(?:$|,| and )`)
	// anySave is a save however it is given.
	anySave   = regexp.MustCompile(`([2-6])\+(\+| inv| armou?r| save\b| sv\b)|(inv\w*|armou?r) save (?:of|to) (?:a )?([2-6])\+`)
	condition = regexp.MustCompile(`\b(?:if|when|while|within|against|once|may|unless|enemy|friendly|not|no|re ?roll\w*|loses?)\b`)
)

func isProtection(name text) bool { return says(name, protection) }

// isForSquad reports whether a name says that every model has it, as "Squad Leader's Sword" does not.
func isForSquad(name text) bool {
	return says(name, forAllWord) && !says(name, rankWord) && !forOneWord.MatchString(string(name))
}

// bearers gives the models that have a piece of wargear.
func (o *equipment) bearers(s *selection, name text, to []*model, within setting) []*model {
	// Wargear for a squad costs at least this for each model.
	const leastEach = 3
	switch paid := s.cost(); {
	case s.holdsModels() || s.count >= len(to) || s.count == 1 && (paid == 0 && !within.paid || within.standard):
		return to
	case s.count == 1 && (isForSquad(s.Name) || len(to) > 2 && paid >= float64(leastEach*len(to))):
		o.guess(name, "the roster lists one for %s, so every model has it", o.unit)
		return to
	}
	order := slices.Concat(lists.Filter(to, (*model).isLeader), lists.Filter(to, func(m *model) bool { return !m.isLeader() }))
	o.guess(name, "the roster lists %d for %d models of %s, so %s has it first", s.count, len(to), o.unit, order[0].title())
	return order[:s.count]
}

func isMeltaBomb(name text) bool {
	return mentions(name, "melta bomb", "meltabomb", "melta charge", "melta grenade") && !mentions(name, "launcher")
}

func isGrenade(name text) bool {
	return isMeltaBomb(name) || mentions(name, "grenade") && !mentions(name, "launcher", "harness", "gun", "thrower", "pack", "discharger", "rifle", "cannon")
}

// grenade gives models something thrown or planted, which classic has as an ability.
func (c *converter) grenade(name text, to []*model) {
	assault, tank := mentions(name, "frag", "assault grenade", "plasma"), mentions(name, "krak", "haywire", "emp ")
	if assault {
		grant("Grenades", to)
		c.aside(name, "played as Grenades, which are not thrown in the Shooting phase")
	}
	if tank {
		grant("Charges", to)
		c.aside(name, "played as Charges, for use against vehicles in an assault")
	}
	if isMeltaBomb(name) {
		grant(meltaBombs, to)
	} else if !assault && !tank {
		c.noEffect(name)
	}
}

// statedSaves reads the saves that a piece of wargear gives, from its figures or the first sentence of its text.
func (p *profile) statedSaves() (armour, invulnerable string) {
	armour, invulnerable = saves(p.figures["SV"])
	if m := savePattern.FindStringSubmatch(p.figures["INV"]); m != nil {
		invulnerable = m[2] + "+"
	}
	sentence, _, _ := strings.Cut(names.Fold(p.figures["TEXT"]), ".")
	sentence, _, _ = strings.Cut(sentence, " and, ") // What follows is another matter, with its own conditions.
	if condition.MatchString(sentence) {
		return armour, invulnerable
	}
	for _, m := range statedSave.FindAllStringSubmatch(sentence, -1) {
		if roll := cmp.Or(m[1], m[2]) + "+"; strings.HasPrefix(m[3], "inv") {
			invulnerable = cmp.Or(invulnerable, roll)
		} else {
			armour = cmp.Or(armour, roll)
		}
	}
	return armour, invulnerable
}

// wear gives models the saves of a piece of wargear where they beat the profile's, and reports whether it speaks of any.
func (o *equipment) wear(s *selection, p *profile, to []*model, within setting) bool {
	armour, invulnerable := p.statedSaves()
	if to[0].isVehicle() {
		return false
	}
	if armour+invulnerable == "" {
		return o.noteUnplayedSave(p, to)
	}
	for _, m := range o.bearers(s, p.Name, to, within) {
		if m.profile == nil {
			o.noEffect(p.Name)
			continue
		}
		own, ownInvulnerable := m.profile.statedSaves()
		if beats(armour, own) && beats(armour, m.armour) {
			m.armour = armour
			o.guess(p.Name, "its text gives a %s save, which %s has in place of its profile's", armour, m.title())
		}
		if beats(invulnerable, ownInvulnerable) && beats(invulnerable, m.invulnerable) {
			m.invulnerable = invulnerable
			o.guess(p.Name, "its text gives a %s invulnerable save, which %s has though its profile does not", invulnerable, m.title())
		}
	}
	if !isTerminatorArmour(p.Name) {
		o.aside(p.Name, "has no effect beyond the saves on the card")
	}
	return true
}

// noteUnplayedSave says so where wargear speaks of a better save than a profile has, but does not give it outright.
func (o *equipment) noteUnplayedSave(p *profile, to []*model) bool {
	for _, said := range anySave.FindAllStringSubmatch(names.Fold(p.figures["TEXT"]), -1) {
		roll, isInvulnerable := said[1]+said[4]+"+", said[2] == "+" || strings.Contains(said[0], "inv")
		for _, m := range lists.Filter(to, func(m *model) bool { return m.profile != nil }) {
			own, invulnerable := m.profile.statedSaves()
			if isInvulnerable {
				own = invulnerable
			}
			if beats(roll, own) {
				o.guess(p.Name, "its text speaks of a %s save but does not give it outright, so it is not played", roll)
				return true
			}
		}
	}
	return false
}

// beats compares saves such as "3+", where "" is none.
func beats(a, b string) bool { return a != "" && (b == "" || a < b) }
