package battlescribe

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"umpire/internal/lists"
)

// lend finds profiles for the models that have none: one of their name in the roster, else one that
// their unit holds, else a comrade's.
func (c *converter) lend(bodies []*body) {
	comrades := lists.Filter(bodies, func(b *body) bool { return b.profile != nil && !b.isVehicle() })
	for _, b := range lists.Filter(bodies, func(b *body) bool { return b.profile == nil || b.borrowed }) {
		if p := c.named[nameKey(b.Name)]; p != nil {
			b.profile = p
			continue
		}
		if !b.borrowed {
			b.profile = lender(b, comrades)
		}
		if b.profile == nil {
			c.guess(b.Name, "the roster gives no profile, so it has a Regular's")
		} else {
			c.borrow(b, comrades)
		}
	}
}

// lender picks the comrade most like a model, and one of the rank and file for the rank and file.
func lender(b *body, comrades []*body) *profile {
	var all []*profile
	for _, comrade := range comrades {
		if comrade.count > 1 {
			all = slices.Insert(all, 0, comrade.profile)
		} else {
			all = append(all, comrade.profile)
		}
	}
	return b.likestOf(all)
}

func (b *body) likestOf(profiles []*profile) *profile {
	if plain := lists.Filter(profiles, func(p *profile) bool { return !p.isA("character") }); b.count > 1 && len(plain) > 0 {
		profiles = plain
	}
	if len(profiles) == 0 {
		return nil
	}
	return likest(b.Name, profiles)
}

// borrow takes out of another model's profile what its rank and its own armour put in.
func (c *converter) borrow(b *body, comrades []*body) {
	lent := b.profile
	b.profile = &profile{label: lent.label, figures: maps.Clone(lent.figures)}
	var changes []string
	if lent.isA("character") && b.count > 1 {
		b.profile.demote()
		changes = append(changes, "1 less A and Ld")
	}
	if lent.kind() == infantry && hasOwnArmour(lent, comrades) {
		b.profile.figures["SV"], b.profile.figures["INV"] = c.plainSave(lent), ""
		changes = append(changes, "a save of "+b.profile.figures["SV"]+" in place of its bought one")
	}
	if len(changes) > 0 {
		changes[0] = ", with " + changes[0]
	}
	c.guess(b.Name, "the roster gives no profile, so it has that of %s%s", lent.Name, strings.Join(changes, ", and "))
}

// demote takes away what classic adds for a sergeant.
func (p *profile) demote() {
	for _, f := range []figure{"A", "LD"} {
		if n, _ := firstNumber(p.figures[f]); n > 1 {
			p.figures[f] = strconv.Itoa(n - 1)
		}
	}
	p.figures["TYPE"] = strings.ReplaceAll(strings.ToLower(p.figures["TYPE"]), "character", "")
}

// hasOwnArmour reports whether a profile's saves may come from something that its model bought.
func hasOwnArmour(p *profile, comrades []*body) bool {
	bought := qualifier.MatchString(strings.ToLower(string(p.Name))) && isProtection(p.Name)
	for _, b := range lists.Filter(comrades, func(b *body) bool { return b.profile == p && !b.borrowed }) {
		b.walk(func(s *selection) {
			paid := s != b.selection && s.cost() > 0
			bought = bought || paid && (isProtection(s.Name) || mentions(p.Name, strings.ToLower(string(s.Name))) && !s.holdsModels())
		})
	}
	return bought
}

// plainSave is the save of the same model without its bought armour: as the roster has it elsewhere, else as
// most of the rank and file have it, else one worse.
func (c *converter) plainSave(bought *profile) string {
	own, invulnerable := saves(bought.figures["SV"])
	votes, best := map[string]int{}, ""
	for _, key := range slices.Sorted(maps.Keys(c.named)) {
		p := c.named[key]
		save, _ := saves(p.figures["SV"])
		switch {
		case p.kind() != infantry || p.Name == bought.Name || isProtection(p.Name) || save == "" || save <= own:
		case slices.Equal(p.noun, bought.noun):
			return save
		case !p.isA("character"):
			if votes[save]++; votes[save] > votes[best] {
				best = save
			}
		}
	}
	n, _ := firstNumber(own)
	switch {
	case own != "" && (invulnerable != "" || !blank(bought.figures["INV"])) && !mentions(bought.Name, "armour", "armor"):
		return own // What it bought is the invulnerable save.
	case best != "":
		return best
	case n > 0 && n < 6:
		return strconv.Itoa(n+1) + "+"
	}
	return "-"
}
