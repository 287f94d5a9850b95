package battlescribe

import (
	"regexp"
	"slices"

	"umpire/internal/lists"
	"umpire/internal/names"
)

const twinLinked = "Twin-linked"

var (
	twinMark = regexp.MustCompile(`\b(?:twin\W?linked|t\W?l)\b`)
	nextItem = regexp.MustCompile(`[,&+]| and | with | w/`)
)

// readName takes what only a name says of the weapons at and under it.
func (c *converter) readName(name text, arms []*arm) {
	if isCrafting(name) && len(arms) > 0 {
		c.craft(name, arms)
	}
	guns := lists.Filter(arms, func(a *arm) bool { return a.kind() != melee })
	items := nextItem.Split(names.Fold(string(name)), -1)
	for _, item := range items {
		if !twinMark.MatchString(item) {
			continue
		}
		meant := likestArms(text(twinMark.ReplaceAllString(item, "")), guns)
		if len(meant) == 0 && len(items) == 1 {
			meant = guns
		} else if len(meant) == 0 {
			meant = onlyUnnamed(name, guns)
		}
		for _, a := range meant {
			a.add(twinLinked)
		}
		if len(meant) == 0 {
			c.note(name, "no profile matches the gun that it names, so its Twin-linked has no effect")
		}
	}
}

func isCrafting(name text) bool { return mentions(name, "master craft", "mastercraft") }

// craftOne spends a model's upgrade that names no weapon on its first melee weapon, or else its first gun.
func (c *converter) craftOne(m *model) {
	switch {
	case m.crafted == "":
	case len(m.arms) == 0:
		c.noEffect(m.crafted)
	default:
		i := max(slices.IndexFunc(m.arms, func(a *arm) bool { return a.kind() == melee }), 0)
		own := *m.arms[i]
		own.Abilities = slices.Clone(own.Abilities)
		own.add(masterCrafted)
		m.arms[i] = &own
		c.guess(m.crafted, "it names no weapon, so the %s of %s is %s", own.title(), m.title(), masterCrafted)
	}
}

// craft makes master-crafted the weapon that a name means.
func (c *converter) craft(name text, arms []*arm) {
	meant := likestArms(name, arms)
	if len(arms) == 1 {
		meant = arms
	}
	for _, a := range meant {
		a.add(masterCrafted)
	}
	if len(meant) == 0 {
		c.note(name, "it names no weapon, so none is played as Master-crafted")
	}
}

// onlyUnnamed gives the one gun that a name does not mention, which it must call something else.
func onlyUnnamed(name text, guns []*arm) []*arm {
	left := lists.Filter(guns, func(a *arm) bool { return a.isGun() && likeness(name, text(a.Name.Text)) == 0 })
	if len(left) != 1 {
		return nil
	}
	return left
}

// likestArms gives the weapons that share the most words with a name, if any share one.
func likestArms(name text, arms []*arm) []*arm {
	words := wordsOf(name)
	var best []*arm
	most := 1
	for _, a := range arms {
		own := wordsOf(text(a.Name.Text))
		switch shared := len(lists.Filter(words, func(word string) bool { return slices.Contains(own, word) })); {
		case shared > most:
			best, most = []*arm{a}, shared
		case shared == most:
			best = append(best, a)
		}
	}
	return best
}
